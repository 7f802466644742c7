# Turkish grammar: model-written, and not checked by a linguist. docs/packs.md explains the cues.

lowercase: {I: ı, İ: i}

spelling:
  'â': a
  'î': i
  'û': u
  '(?<=m[ae])ğ(?=[aeıi]$)': y  # yapmağa
  'mıya(?=c|n|r)': maya  # olmıyacak
  'miye(?=c|n|r)': meye
  '(?<=\w{3})b$': p  # sebeb
  '(?<=\w{3})d$': t  # maksad
  '^hükumet': hükümet
  '^mümkin': mümkün

pronouns:
  # "O" and "bunlar" are left out: they can stand for anything.
  human: [ben, biz, sen, siz, bizler, sizler, onlar, kim, kimse, herkes, birisi, birileri, kendisi, kendileri, hepimiz,
    hepiniz]
  abstract: [bu, şu, ne, şey]

cues:
  light_verb:
    match:
      - _/VERB/compound/!compound:redup
  conditional:  # the aorist's past, after an if-clause, is "would"
    match:
      - _/Aspect=Hab/Tense=Past > _/advcl/Mood=Cnd|Mood=Des|Mood=CndPot|Mood=DesPot

  nominalization:
    match:
      - _/VerbForm=Vnoun
      - -ma|-me|-ış|-iş|-uş|-üş/NOUN
      - seçim|üretim|tüketim|yönetim|eğitim|öğretim|denetim|yatırım|değişim|gelişim|katılım|kullanım|dağıtım/NOUN
      - dönüşüm|girişim|yaklaşım|çözüm|bakım|onarım|yapım|alım|satım|birikim|paylaşım|ulaşım|iletişim|tanıtım/NOUN
      - yıkım|ölüm|doğum|tutum|anlatım|oluşum|dağılım|indirim|artırım|kazanım|öneri|eleştiri|başvuru|saldırı/NOUN
    exclude:
      - _/Aspect=Prog
      - -makta|-mekte|-maktadır|-mektedir|-maktayız|-mekteyiz|-maktayım|-mekteyim|-maktaydı|-mekteydi
      - sermaye|kuruluş|içişleri|dışişleri|ortalama
      - mahkeme|kelime|malzeme|firma|tema|sinema|elma|şema|forma|drama|diploma|reklam|hazine|kademe|lokma|cuma
      - iş|diş|kış|dış|kuş|kuruş|gümüş|barış|yanlış|geniş|afiş|fiş|şiş|duş|tuş|düş|teftiş|çavuş|geçmiş|altmış|yetmiş
      - -ıma|-ime|-uma|-üme|-ama|-eme/NOUN/Case=Dat

  negation:
    match:
      - _/Polarity=Neg/!INTJ|discourse
      - değil|yok|yoktur|yoktu|hiçbir|hiçbiri|asla|katiyen
      - ne/CCONJ
    exclude:  # "-madan" is "without" or "before"
      - -madan|-meden|-maksızın|-meksizin
      - yok et|ol|edil

  quantifier:
    match:
      - her|tüm|bütün|bazı|birçok|birkaç|birtakım|kimi|çoğu|herkes|hepsi|hepimiz|hepiniz|tümü|bilumum|herhangi
      - çok|az|fazla|biraz|hayli|epey/det|amod
      - pek çok
      - çok sayıda
      - çeşitli|muhtelif|sayısız|müteaddit|onlarca|yüzlerce|binlerce|milyonlarca|milyarlarca
      - yarı|yarısı|yarım|çoğunluk|azınlık|ekseriyet|yüzde|%|milyon|milyar|trilyon|katrilyon

  personal:
    match:
      - ben|biz|sen|siz|bizler|sizler/PRON
    exclude:  # "evinde" is "in your house" and "in its house", and nearly always the second
      - _/Person[psor]=2/Number[psor]=Sing/!Person=1|Person=2

  demonstrative:
    match:
      - bu|şu|işbu|böyle|şöyle|öyle|bura|şura|ora|burada|şurada|orada|buraya|oraya|buradan|oradan|burası|orası
      - o/DET
      - şimdi|şimdiki|şimdilik|bugün|bugünkü|dün|dünkü|yarın|demin|halen|günümüz
      - geçen|gelecek|önümüzdeki|geçtiğimiz yıl|sene|ay|hafta

  stance:
    match:
      - maalesef|maatteessüf|elbette|elbet|tabii|kuşkusuz|şüphesiz|kesinlikle|mutlaka|muhakkak|gerçekten
      - hakikaten|cidden|açıkçası|doğrusu|bence|bizce|kanaatimce|kanaatimizce|kanımca|inşallah|keşke|yazık
      - umarım|malesef|bereket|şükür|hamdolsun
      - abes|acı|anlamlı|berbat|çirkin|dehşet|elzem|fevkalade|feci|gülünç|haksız|harika|hayati|korkunç/ADJ
      - manidar|muazzam|muhteşem|mühim|mükemmel|olağanüstü|önemli|saçma|sakıncalı|sevindirici|şaşırtıcı/ADJ
      - tehlikeli|trajik|utanç|üzücü|vahim|düşündürücü|ilginç|isabetli|talihsiz|sorumsuz/ADJ
      - doğru|yanlış|iyi|kötü|güzel|açık|ayıp|günah|rezalet|skandal/root|ccomp
      - kabul edilemez
      - bana|bize göre
      - iyi ki
      - neyse ki
  stance_verb:
    match:
      - düşün|inan|san|zannet|um|kork|destekle|kına|reddet|üzül|sevin|dile|karşıla|benimse/VERB
      - ümit|umut|temenni|tahmin|takdir|tercih|itiraf|şüphe|endişe|tasvip > et
      - emin|memnun|mutlu|üzgün|umutlu|gururlu|karşı|kanaat|kanı|görüş|düşünce|inanç|taraftar/root|ccomp|conj

  deontic:
    match:
      - -malı|-meli|-malıdır|-melidir|-malıyız|-meliyiz|-malıyım|-meliyim|-malısınız|-melisiniz/VERB|AUX
      - -malıydı|-meliydi|-malıdırlar|-melidirler|-malılar|-meliler|-malısın|-melisin/VERB|AUX
      - gerek/!CCONJ|cc
      - lazım|zorunda|mecbur|mecburiyetinde|yükümlü|mükellef
      - şart|zorunlu|gerekli|zaruri|elzem|mecburi|yasak|serbest/root|ccomp|conj
      - icap|iktiza > et
    exclude:
      - gereği|gereğince|gereğini|gerekse|gerekçe
  epistemic:
    match:
      - belki|muhtemelen|herhalde|galiba|sanırım|zannederim|zannımca|kuşkusuz|şüphesiz|muhakkak|ihtimal|olasılık
      - muhtemel|olası
      - olabilir|olabilirler|olabilirdi|olabileceğini|olabileceği
      - -mış|-miş|-muş|-müş olmalı|olmalılar
      - olsa gerek

  question:
    match:
      - mi|mı|mu|mü/AUX/aux
  directive:
    match:
      - lütfen|haydi|hadi
      - _/root|compound/Mood=Opt/Person=1/Number=Plur  # "let us"
  request_verb:
    match:
      - rica|istirham|talep|davet|tavsiye > et
      - çağır/VERB
      - iste/VERB > _/obj|ccomp/Person[psor]=2

  reported:
    match:
      - güya|sözde|rivayet|söylentiye
      - iddia|haber|rapor|açıklama|ifade|kaynak|uzman|araştırma|veri|bilgi|tahmin|yetkili|anket/Case=Dat göre
      - _/PROPN/Case=Dat göre
      - ona|onlara göre
      - -yormuş|-acakmış|-ecekmiş|-mışmış|-mişmiş|-ymış|-ymiş|-ymuş|-ymüş|-malıymış|-meliymiş/VERB|AUX
      - _/cop/Evident=Nfh
      - imiş
      - dediği|söylediği|belirttiği|buyurduğu gibi|üzere
      - duy|işit|öğren/VERB > _/ccomp|obj/VERB
    exclude:
      - ol
      - kanun|anayasa|içtüzük|yasa|madde|yönetmelik
      - duymuş|koymuş|uymuş|saymış|giymiş|yaymış|kaymış|doymuş|soymuş
  speech_verb:
    match:
      - de|söyle|belirt|açıkla|bildir|anlat|yaz|vurgula|kaydet|ekle|duyur|savun|yanıtla|cevapla|doğrula/VERB
      - yalanla|uyar|aktar|konuş/VERB
      - ifade|iddia|beyan|ilan|itiraf|inkar|vaat|rapor|teyit > et
      - ileri|öne sür
      - dile getir
  inferred:
    match:
      - anlaşılan|görünüşe|görünüşte|belli|besbelli|meğer|meğerse|galiba|herhalde/!amod|acl
      - demek ki
      - anlaşıl-|görün-|gözük-|görülüyor|görülmektedir|görülmekte/VERB/!acl|amod
      - benze/VERB > -mışa|-mişe|-muşa|-müşe
      - -mış|-miş|-muş|-müş olmalı|olmalılar
      - olsa gerek
      # Bare "-miş" marks what the speaker did not witness. "-miştir" and "-mişti" do not.
      # Before a comma or "ve" it may share the "-tir" of a later verb.
      - -mış|-miş|-muş|-müş/VERB/Evident=Nfh .|!|?|…|...|"|”|ki
      - -mışlar|-mişler|-muşlar|-müşler/VERB/Evident=Nfh .|!|?|…|...|"|”|ki
    exclude:
      - belli/ADJ/!root

  politeness:
    match:
      - sayın|muhterem|efendim|beyefendi|hanımefendi|ekselans|ekselansları|zatıaliniz|zatıalileri|hazretleri
      - değerli|kıymetli|saygıdeğer|sevgili|aziz/amod
      - _/PROPN bey|hanım|beyefendi|hanımefendi
      - yüce meclis|heyet|kurul|millet
      - lütfen|teşekkür|şükran|minnettar|müteşekkir|tebrik|rica|istirham|affedersiniz|buyurun|buyurunuz|buyrun
      - saygıyla|saygılarımla|saygılarımı|saygılarımızı|saygılar|hürmetle|hürmetlerimi|hürmetlerimle
      - arz > et
      - özür dile
      - müsaadenizle|izninizle
      - sağ ol
