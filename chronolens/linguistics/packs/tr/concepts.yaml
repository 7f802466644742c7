# The 13 concepts in Turkish, with historical spellings. Model-written. docs/text.md explains the matching.
concepts:
  migration:
    stems: [
      göç$, göçü, göçe$, göçle, göçte, göçmen, göçer, mülteci, iltica, sığınmac, muhacir, muhaceret, mübadil,
      sınır dışı, sınırdışı, geçici koruma, vatandaşlığa alın,
    ]
    exclude: [göçük, göçüğ, göçüp]
  gender:
    stems: [kadın, cinsiyet, feminis, feminiz, ataerkil, kız çocuk, kız çocuğ]
    exclude: [kadınhanı]
  defence:
    stems: [
      millî savunma, milli savunma, savunma sanayi, savunma bakan, savunma harcama, savunma bütçe,
      savunma politika, savunma sistem, hava savunma, millî müdafaa, milli müdafaa, asker, ordumuz, ordusu,
      ordunun, orduya, orduyu, orduda, ordudan, ordular, silahlı kuvvet, silâhlı kuvvet, tsk$, genelkurmay,
      nato$, silahlanma, silâhlanma, silahsızlan, silâhsızlan, füze, donanma, kara kuvvet, hava kuvvet,
      deniz kuvvet, mehmetçi, kışla$, kışlada, kışlası, kışlaya,
    ]
  democracy:
    stems: [
      demokrasi, demokratik, antidemokrat, seçim, seçmen, referandum, halkoyla, halk oyla, plebisit,
      millî irade, milli irade, millet irade, millî egemenli, milli egemenli, intihabat,
    ]
    exclude: [
      demokratik sol, demokratik toplum parti, halkların demokratik, demokrasi partisi,
      demokratik cumhuriyeti,
    ]
  economy:
    stems: [
      ekonomi, makroekonomi, sosyoekonomi, iktisa, iktısa, enflasyon, deflasyon, resesyon, devalüasyon,
      konjonktür, gayrisafi, gayri safi, gayrisafî, gayri safî, millî gelir, milli gelir, gsyh$, gsmh$,
    ]
    exclude: [iktisap, iktisab]
  environment:
    stems: [
      çevre kirl, çevre koru, çevre sorun, çevre bakan, çevre kanun, çevre politika, çevre sağlı,
      çevre felaket, çevre katliam, çevre dostu, çevre bilinc, çevre hakk, çevre ve orman, çevre ve şehir,
      çevre komisyon, çevreyi koru, çevreyi kirlet, çevrenin korun, çevreye zarar, çevreye duyarl, çevresel,
      çevreci, ekoloji, ekosistem, iklim değişik, iklim kriz, küresel ısınma, sera gaz, emisyon, kirlili,
      biyoçeşitli, biyolojik çeşitli, doğal hayat, erozyon, geri dönüşüm, atık, atığ,
    ]
    exclude: [bilgi kirlili, emisyon hacm]
  europe:
    stems: [avrupa, ab$, aet$, gümrük birliğ, ortak pazar, avro bölge, brexit, maastricht, kopenhag kriter]
  religion:
    stems: [
      din$, dinî, dini$, dinin$, dine$, dinden, dinde$, dinim, dinine, dinini, dinler$, dinlerin, dinlere,
      dindar, dinsel, dinsiz, dinci, diyanet, islam, islâm, müslüman, hristiyan, hıristiyan, musevi, yahudi,
      alevi, alevî, sünni, sünnî, cami$, camii, camiler, camide, camiye, camiyi, caminin, camisi, cemev,
      kilise, sinagog, imam, müftü, ibadet, namaz, mezhep, mezheb, laik, lâik, ilahiyat, ilâhiyat, kur'an,
      şeriat,
    ]
    exclude: [imamoğlu, islamabad, müftüoğlu]
  security:
    stems: [
      güvenlik, güvenliğ, emniyet, asayiş, polis, jandarma, terör, tedhiş, anarşi, istihbarat, casus,
      kamu düzen, suç örgüt, organize suç, kolluk,
    ]
    exclude: [
      sosyal güvenlik, sosyal güvenliğ, iş güvenliğ, sağlığı ve güvenliğ, gıda güvenliğ, emniyet kemer,
      polisaj,
    ]
  taxation:
    stems: [vergi, kdv$, ötv$, stopaj, matrah, gümrük resm, damga resm]
  technology:
    stems: [
      teknoloji, biyoteknoloji, nanoteknoloji, bilişim, bilgisayar, internet, dijital, yazılım, otomasyon,
      robot, yapay zek, elektronik, telekom, telgraf, ar-ge$, arge$, teknopark, teknokent, genişbant,
    ]
    exclude: [elektronik cihazla, elektronik oylama, elektronik sistem]
  road:
    stems: [
      karayol, kara yol, otoyol, oto yol, otoban, duble yol, bölünmüş yol, çevre yol, çevreyol, köy yol,
      devlet yol, il yol, asfalt, yol yapım, yol inşa, yol çalışma, yol ağı, yol bakım, şose, cadde, kavşa,
      viyadük, trafik, trafiğ,
    ]
  water:
    stems: [
      su$, suyu$, suyun, suya$, suda$, sudan yararlan, suyla, sular, sulama, sulan, sulu$, susuz, içmesu,
      akarsu, baraj, nehir, nehri, ırmak, ırmağ, gölet, kanalizasyon, atıksu, dsi$,
    ]
    exclude: [sularında, sulandır, seçim baraj, ülke baraj, 10 baraj, 10'luk baraj, barajı aş]
