# Polish abbreviations and stage notes. Model-written. docs/text.md explains the keys.
splitting:
  abbreviations: [
    np, tzw, tzn, tj, m.in, m. in, ds, dot, ws, wg, ww, ok, godz, art, pkt, poz, rozdz, zał, nr, str, s, t,
    cz, tab, rys, zob, por, ul, al, pl, os, woj, pow, gm, im, św, śp, ś.p, bł, ks, kard, bp, abp, prof, dr,
    hab, doc, inż, mgr, mec, red, dyr, prez, wiceprez, przew, pos, amb, gen, płk, ppłk, mjr, kpt, ppor, sierż,
    kpr, kmdr, adm, marsz, p, pp, ob, tow, ur, tel, ew, wł, ang, niem, łac, franc, ros, Dz, Dz.U, U, sygn,
    ppkt, zw,
  ]
  before_numbers: [par, lit, ust, min, sen, dn]
  final_abbreviations: [
    ub, tys, mln, mld, proc, szt, sek, mies, zm, późn, cd, jw, sp, S.A, k.c, k.k, k.p.a, k.p.k, k.p.c, in,
    o.o,
  ]
  date_abbreviations: [r, rr, w, br, bm, ub.r, p.n.e, n.e]
  starters: [
    A, Aby, Albo, Ale, Ani, Bardzo, Bez, Będzie, Bo, By, Był, Była, Było, Były, Chcę, Chciałbym, Chciałabym,
    Chodzi, Choć, Chociaż, Co, Czy, Czyli, Dla, Dlaczego, Dlatego, Do, Dodatkowo, Dopiero, Dotyczy, Druga,
    Drugi, Dziękuję, Dzisiaj, Dziś, Gdy, Gdyby, Gdzie, I, Ich, Ile, Ja, Jak, Jaka, Jaki, Jakie, Jako, Jednak,
    Jednocześnie, Jego, Jej, Jest, Jestem, Jesteśmy, Jeszcze, Jeśli, Jeżeli, Już, Każdy, Kiedy, Kolejna,
    Kolejny, Kto, Lecz, Ma, Mam, Mamy, Mimo, Może, Można, Musimy, My, Myślę, Na, Nad, Należy, Natomiast,
    Nawet, Nie, Niech, Niestety, No, O, Obecnie, Oczywiście, Od, On, Ona, Oni, Oprócz, Otóż, Oznacza, Pan,
    Pani, Panie, Państwo, Po, Pod, Podczas, Podobnie, Ponadto, Ponieważ, Potem, Poza, Później, Proszę,
    Przecież, Przed, Przede, Przez, Przy, Przypomnę, Pytanie, Również, Są, Skoro, Stąd, Szanowna, Szanowni,
    Szanowny, Ta, Tak, Taka, Taki, Takie, Także, Tam, Te, Tego, Ten, Teraz, To, Trzeba, Tu, Tutaj, Tylko, Tym,
    Tymczasem, U, W, Warto, We, Według, Więc, Właśnie, Wobec, Wówczas, Wszyscy, Wszystkie, Wszystko, Wśród,
    Wtedy, Wy, Wysoka, Wysoki, Z, Za, Zatem, Ze, Zgodnie, Zresztą,
  ]
  after_ordinals: [
    Pułk, Brygad, Dywizj, Batalion, Armi, Korpus, Eskadr, Flotyll, Kompani, Szwadron, Skrzydł, Rocznic,
    Posiedzeni, Kadencj, Zjazd, Zjeźd, Kongres, Festiwal, Międzynarodow, Sesj, Zgromadzeni, Światow, Igrzysk,
    Ogólnopolsk,
  ]
  after_hyphens: [i, lub, oraz, albo, czy]
  notes: [
    oklask, brawa$, brawo$, dzwonek, dzwoni$, wesołość, śmiech, poruszenie, gwar$, wrzawa, hałas, szmer,
    okrzyk, protesty, gwizd, skandowanie, skanduj, głos z sali, głosy z sali, głos z ław, głosy z ław,
    głos na$, głosy na$, "głos:", "głosy:", wypowiedź poza, poza mikrofonem, wyłącza mikrofon,
    przewodnictwo w obradach, zebrani wstają, posłowie wstają, posłów wstaje, chwila ciszy,
    przerwa w posiedzeniu, laską marszałkowską, przerywania, różne okrzyki, sic), "sic]", sic!,
  ]
