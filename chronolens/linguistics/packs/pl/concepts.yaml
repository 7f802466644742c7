# The 13 concepts in Polish, with historical spellings. Model-written. docs/text.md explains the matching.
concepts:
  migration:
    stems: [
      migra, imigra, immigra, emigra, reemigra, uchodźc, uchodźst, uchodźcz, uchodzc, wychodźc, wychodźt,
      wychodźst, azyl, cudzoziem, repatria, repatrja, przesiedle, deportac, deportow, naturalizac, relokac,
    ]
  gender:
    stems: [
      kobiet, kobiec, płci$, płeć, płcią, płciow, gender, femini, seksi, równouprawn, patriarchat,
      patriarchaln, transpłc, niewiast, niewieś, mizogin,
    ]
  defence:
    stems: [
      obronn, obrony narodow, obrona narodow, obronie narodow, obronę narodow, obrony terytorial,
      obrona terytorial, wojsk, armia, armii$, armię, armią, armie$, armij, armja, armji, armję, armją,
      żołnier, siły zbrojn, sił zbrojn, siłach zbrojn, siłami zbrojn, siłom zbrojn, zbrojeni, zbrojeń,
      rozbroje, uzbrojeni, militar, nato$, rakiet, artyler, marynarki wojen, marynarka wojen, czołg, mon$,
    ]
  democracy:
    stems: [
      demokracj, demokracy, demokratycz, demokratyz, niedemokrat, antydemokrat, wybory$, wyborów, wyborach,
      wyborami, wyborom, wyborc, referend, plebiscyt, ordynacj,
    ]
    exclude: [
      unia demokratyczn, unii demokratyczn, unię demokratyczn, unią demokratyczn, lewicy demokratyczn,
      stronnictwo demokratyczn, stronnictwa demokratyczn, liberalno-demokratyczn, ordynacja podatk,
      ordynacji podatk, ordynację podatk, referendarz, gazeta wyborcz, gazety wyborcz, gazecie wyborcz,
    ]
  economy:
    stems: [
      gospodark, gospodarce, gospodarek, gospodarcz, ekonom, makroekonom, inflac, deflac, recesj, koniunktur,
      konjunktur, pkb$, produkt krajowy, produktu krajowego, dochód narodow, dochodu narodow,
    ]
  environment:
    stems: [
      ochrona środowisk, ochrony środowisk, ochronie środowisk, ochronę środowisk, ochroną środowisk,
      środowisko naturaln, środowiska naturaln, środowisku naturaln, środowiskiem naturaln,
      minister środowisk, ministra środowisk, ministerstwo środowisk, ministerstwa środowisk, środowiskow,
      ekolog, ekosystem, klimatyczn, klimatu$, zanieczyszcz, smog, przyrod, bioróżnorodn, cieplarnian,
      emisji co2, emisji gazów, emisyjn, recykling, zielony ład, zielonego ładu, odpad,
    ]
    exclude: [
      przyrodzon, przyrodni$, przyrodnia, przyrodniego, odpada$, odpadają, odpadł, odpadnie,
      wywiad środowiskow,
    ]
  europe:
    stems: [
      europ, ue$, ewg$, unijn, eurostref, strefa euro$, strefy euro$, strefie euro$, strefę euro$,
      eurosceptyc, proeurop, antyeurop, ogólnoeurop, zachodnioeurop, wschodnioeurop, środkowoeurop, brexit,
      maastricht,
    ]
  religion:
    stems: [
      religi, religj, kościół, kościoł, kościel, chrześcija, chrześcia, katolic, katolik, protestanc,
      ewangeli, prawosław, islam, muzułma, judaizm, meczet, synagog, biskup, arcybiskup, episkopat, ksiądz,
      księdz, księża, księży$, kapłan, duchowieńst, duchown, papież, papies, parafi, parafj, wyznaniow,
      konkordat, katechez, teolog, modlitw,
    ]
    exclude: [chrześcijańsko-narodow, chrześcijańsko-demokrat, kościelisk, islamabad]
  security:
    stems: [
      bezpieczeństw, cyberbezpiecz, policj, policyj, milicj, milicyj, terror, antyterror, przestęp, kryminal,
      szpieg, kontrwywiad, służby specjaln, służb specjaln, służbach specjaln, porządek publiczn,
      porządku publiczn, straż graniczn, straży graniczn,
    ]
    exclude: [bezpieczeństwo socjaln, bezpieczeństwa socjaln, bezpieczeństwa i higieny, przestępn]
  taxation:
    stems: [
      podatk, podatek, podatnik, podatnic, opodatk, nieopodatk, vat$, pit$, cit$, akcyz, fiskus, fiskaln,
      danin, urząd skarbow, urzędu skarbow, urzędy skarbow, urzędów skarbow, urzędach skarbow, kwota wolna,
      kwoty wolnej, kwotę wolną, kwocie wolnej,
    ]
  technology:
    stems: [
      technolog, biotechnolog, nanotechnolog, technika$, techniki$, technikę, technice, cyfrow, cyfryzac,
      informaty, teleinformat, komputer, internet, oprogramowan, automatyzac, robotyzac, robotyk,
      sztuczna inteligenc, sztucznej inteligenc, sztuczną inteligenc, elektroni, telekomunik, telegraf,
      szerokopasm, postęp techniczn, postępu techniczn,
    ]
  road:
    stems: [
      drogow, dróg$, drogach, drogami, drogom, autostrad, szosa$, szosy$, szosie$, szosę, szos$, obwodnic,
      jezdni, ulica$, ulicy$, ulice$, ulic$, ulicach, ulicę, ulicami, droga ekspresow, drogi ekspresow,
      drogę ekspresow, droga krajow, drogi krajow, drodze krajow, drogę krajow, drogi lokaln, drogi gminn,
      drogi powiatow, drogi wojewódzk, drogi publiczn, budowa drogi, budowy drogi, budowę drogi,
    ]
    exclude: [drogowskaz, mapa drogow, mapy drogow, mapę drogow, mapie drogow]
  water:
    stems: [
      woda$, wody$, wodzie$, wodę, wodą, wód$, wodach, wodami, wodom, wodn, wodociąg, rzeka$, rzeki$, rzekę,
      rzeką, rzece$, rzek$, rzekach, rzeczn, ściek, kanalizac, nawadnia, nawodni, meliorac, meljorac, powódź,
      powodzi, przeciwpowodz,
    ]
    exclude: [rzeczni$, rzecznik, rzecznic, powodzi się, się powodzi]
