# Turkish abbreviations and stage notes. Model-written. docs/text.md explains the keys.
splitting:
  abbreviations: [
    Dr, Prof, Doç, Yrd, Yard, Öğr, Arş, Uzm, Op, Opr, Av, Müh, Mim, Ecz, Dt, Vet, Sn, Hz, Bşk, Başk, Bşkn, Gn,
    Gnl, Md, Müd, Org, Korg, Tümg, Tuğg, Ora, Kora, Tüma, Tuğa, Alb, Yb, Yarb, Bnb, Yzb, Ütğm, Tğm, Atğm,
    Astsb, Bçvş, Çvş, Onb, Em, Mr, Mrs, St, T.C, bkz, bk, krş, örn, Mah, Mh, Cad, Cd, Sk, Blv, Apt, Ord, Muh,
    Mv, Mvl,
  ]
  before_numbers: [no, nu, md, mad, m, s, sy, sf, c, tel, fık, par, Sok]
  final_abbreviations: [
    II, III, IV, VI, VII, VIII, IX, XI, XII, XIII, XIV, XV, XVI, vb, vs, vd, v.b, v.s, yy, A.Ş, Ltd, Şti, Tic,
    San, Koll, Ort, M.Ö, M.S, MÖ, age, a.g.e, sa, dk, sn, krş, Üniv, Ün, Fak,
  ]
  starters: [
    Acaba, Aksi, Ama, Ancak, Arkadaşlar, Artık, Aslında, Aynı, Ayrıca, Az, Bakın, Bakınız, Bana, Bazı, Belki,
    Ben, Bence, Benim, Bir, Biraz, Biz, Bize, Bizim, Böyle, Böylece, Bu, Bugün, Buna, Bunda, Bundan, Bunlar,
    Bunları, Bunların, Bunu, Bunun, Burada, Buradan, Buyurun, Çok, Çünkü, Daha, Değerli, Demek, Diğer,
    Dolayısıyla, Efendim, Eğer, Elbette, En, Evet, Fakat, Gerçekten, Hâlbuki, Halbuki, Hangi, Hani, Hatta,
    Hayır, Hem, Hep, Her, Herkes, Hiç, Hiçbir, İkincisi, İşte, Kaldı, Kim, Lütfen, Maalesef, Mesela, Nasıl,
    Ne, Neden, Nedir, Niçin, Nitekim, Niye, O, Ona, Onlar, Onu, Onun, Orada, Oysa, Önce, Öyle, Özellikle,
    Peki, Sadece, Sayın, Sen, Siz, Size, Sizin, Sonra, Şimdi, Şu, Şunu, Tabii, Tabiî, Teşekkür, Tüm, Üstelik,
    Ve, Ya, Yani, Yine, Yoksa, Zaten, Zira,
  ]
  after_ordinals: [
    Madde, Fıkra, Bent, Bend, Paragraf, Bölüm, Kısım, Kısm, Dönem, Yasama, Birleşim, Oturum, Daire, Ağır,
    Asliye, Sulh, İdare, İcra, Hukuk, Ceza, Bölge, Ordu, Kolordu, Tümen, Tugay, Alay, Tabur, Dünya, Cihan,
    Meşrutiyet, Cumhuriyet, Cumhurbaşkan, Hükümet, Hükûmet, Beş, Kalkınma, Plan, Yüzyıl, Yıl, Asır, Sınıf,
    Lig, Kongre, Kurultay, Olağan, Uluslararası, Ulusal, Sıra, Etap, Köprü, Havaliman, Cadde, Sokak, Noter,
    Mahmut, Mahmud, Murat, Murad, Mehmet, Mehmed, Selim, Abdülhami, Bayezi, Beyazı, Ahmet, Ahmed, Osman,
    Mustafa, Süleyman, Elizabeth,
  ]
  after_hyphens: [ve, veya, ile]
  notes: [
    alkış, gürültü, gülüşme, uğultu, sıralarından, sıralardan, sesleri, sesi), mikrofon, sıra kapaklarına,
    kürsüye vur, laf atma, ayağa kalk, soldan, sağdan, ortadan alkış, bravo, handeler, şiddetli alkış,
    elektronik cihazla, oyların ayrım, oyların ayırım, oyların toplan, oylar toplan, yoklama yapıl,
    saygı duruşu, devam), devamla), x), xx), xxx),
  ]
