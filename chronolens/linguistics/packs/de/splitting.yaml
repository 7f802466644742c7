# German abbreviations and stage notes. Model-written. docs/text.md explains the keys.
splitting:
  abbreviations: [
    Dr, Dres, Prof, Dipl, Ing, Abg, Abgg, Hr, Hrn, Fr, Frl, Frhr, Frh, Parl, Min, Präs, Vizepräs, Staatssekr,
    Sekr, Exz, St, Mr, Mrs, Mme, hl, Kgl, Kais, königl, kaiserl, Geh, Reg, Gebr, Fa, Hrsg, med, jur, iur,
    phil, rer, nat, pol, theol, oec, habil, h. c, h.c, E. h, e. h, n, z, z. B, z.B, z. T, z.T, z. Z, z. Zt,
    z.Zt, Zt, d. h, d.h, d. i, u, u. a, u.a, u. U, u.U, v, v. a, v.a, i, i. V, i.V, i. A, i. S, i. d, o, sog,
    sogen, bzw, beziehungsw, bezw, resp, ca, vgl, vergl, s, betr, bzgl, bez, gem, lt, inkl, einschl, exkl,
    ausschl, zzgl, abzgl, ggf, gegebenenf, evtl, event, bspw, beisp, insb, insbes, allg, ehem, eigtl, entspr,
    geb, gest, verh, gez, rd, mind, max, zit, dt, europ, öffentl, staatl, stellv, stv, ev, kath, röm, bayer,
    preuß, sächs, württ, bad, engl, franz, frz, amerik, sowj, vs, Nr, Nrn, Abs, Ziff, Tit, Kap, Drucks, Drs,
    Bd, Bde, Buchst, Lit, Tz, Rn, Rdnr, Anl, Anm, Abschn, Abt, Az, Epl, Einzelpl, BGBl, RGBl, Bl, Umdr, Aufl,
    Abb, Tab, Pos, Sp, Mill, Mio, Mrd, Md, Milliard, Tsd,
  ]
  before_numbers: [Art, Artt, S, Tel, Jan, Feb, Febr, Apr, Aug, Sept, Okt, Nov, Dez, Fig, Pkt, Jg, Kl, Gr]
  final_abbreviations: [
    usw, usf, etc, pp, ff, f, dgl, dergl, ä, a.D, Chr, Jh, Jhd, Jahrh, Co, Str, Pf, Pfg, Mk, Thlr, Rthlr, Sgr,
    Ctr, Ztr, Pfd, Proz, Prozt, Std, Sek, Ew, jun, sen, Jr, Mts, Js,
  ]
  starters: [
    Aber, Alle, Allein, Allerdings, Alles, Als, Also, Am, An, Andere, Andererseits, Angesichts, Auch, Auf,
    Aus, Außerdem, Bei, Beide, Beim, Bereits, Bevor, Bis, Bisher, Bitte, Da, Dabei, Dadurch, Dafür, Dagegen,
    Daher, Damals, Damit, Danach, Danke, Dann, Daran, Darauf, Daraus, Darf, Darin, Darüber, Darum, Das, Dass,
    Daß, Davon, Dazu, Dem, Den, Denn, Dennoch, Der, Des, Deshalb, Deswegen, Die, Dies, Diese, Diesem, Diesen,
    Dieser, Dieses, Doch, Dort, Du, Durch, Ein, Eine, Einem, Einen, Einer, Eines, Einige, Er, Erst, Erstens,
    Es, Etwa, Ferner, Frau, Für, Ganz, Gegen, Genau, Gerade, Gibt, Gleichzeitig, Haben, Hat, Herr, Herzlichen,
    Heute, Hier, Hierbei, Hierzu, Hinzu, Ich, Ihr, Ihre, Im, Immer, In, Insgesamt, Insofern, Inzwischen, Ist,
    Ja, Jede, Jeder, Jedoch, Jetzt, Kann, Kein, Keine, Können, Lassen, Leider, Liebe, Man, Mehr, Mein, Meine,
    Mir, Mit, Nach, Nachdem, Natürlich, Neben, Nein, Nicht, Noch, Nun, Nur, Ob, Obwohl, Oder, Ohne,
    Schließlich, Schon, Sehr, Seit, Selbst, Sie, Sind, So, Sollte, Später, Trotz, Trotzdem, Über, Um, Und,
    Uns, Unser, Unsere, Unter, Viele, Vielen, Vielleicht, Vom, Von, Vor, Während, Wann, Warum, Was, Weil,
    Welche, Wenn, Wer, Wie, Wir, Wird, Wo, Zu, Zudem, Zum, Zunächst, Zur, Zwar, Zweitens, Drittens,
  ]
  ordinal_dot: true
  after_hyphens: [und, oder, bzw., beziehungsweise, sowie, bis, als, wie, noch, u.]
  notes: [
    beifall, applaus, zuruf, zwischenruf, gegenruf, rufe von, rufe bei, rufe links, rufe rechts, heiterkeit,
    lachen, gelächter, unruhe, lärm, tumult, erneute zuruf, erneuter beifall, erneutes lachen,
    erneute heiterkeit, weitere zuruf, lebhafter beifall, lebhafte zuruf, anhaltender beifall,
    anhaltende zuruf, große heiterkeit, protestruf, entrüstungsruf, schlußruf, glocke, hört! hört,
    "hört, hört", sehr richtig, sehr wahr, sehr gut!, bravo, pfui, oho$, aha!, zischen, händeklatschen, abg.,
    zustimmung), zustimmung., zustimmung bei, zustimmung beim, zustimmung links, zustimmung rechts,
    zustimmung in der mitte, zustimmung des abg, widerspruch), widerspruch., widerspruch bei, widerspruch von,
    widerspruch links, widerspruch rechts, widerspruch des abg, bewegung), bewegung.,
    unterbrechung der sitzung, unterbrechung von, erheben sich, erhebt sich, zwischenfrage, mikrofon,
    mikrophon, "vorsitz:", sic), "sic]", sic!, "cdu/csu]", "spd]", "fdp]", "f.d.p.]", "grünen]", "grüne]",
    "linke]", "afd]", "pds]", "fraktionslos]",
  ]
  page_headers:
    # The head, its page number, and the next line if that holds only the speaker's name.
    - "Deutscher Bundestag ?[-–—]{1,2} ?\\d+\\. ?Wahlperiode ?[-–—]{1,2} ?\\d+\\. ?Sitzung\
      \\W{1,3}\\w+\\W{1,3}\\w+\\W{1,3}(?:den\\W{1,2})?\\d+\\W{1,3}\\w+\\W{1,2}\\d{4}\
      (?: \\d+\\b)?(?:\\n(?:[A-ZÄÖÜ][\\w.-]{0,30} |von |\\([\\w -]{1,30}\\) ){0,7}[A-ZÄÖÜ(][\\w-]{1,30}\\)?(?=\\n|$))?"
