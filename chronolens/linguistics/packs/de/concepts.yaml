# The 13 concepts in German, with historical spellings. Model-written. docs/text.md explains the matching.
concepts:
  migration:
    stems: [
      migra, immigra, emigra, einwander, zuwander, auswander, eingewandert, zugewandert, ausgewandert,
      flüchtling, geflüchtet, asyl, ausländer, gastarbeit, fremdarbeit, aussiedler, spätaussiedler,
      übersiedler, vertriebene, heimatvertrieb, einbürger, eingebürgert, abschiebung, abschiebe$,
      abschiebehaft, abschiebestopp, arbeitsmigra, fachkräfteeinwander, fachkräftezuwander, fluchtursach,
      familiennachzug, bleiberecht, aufenthaltsrecht, bürgerkriegsflücht, kriegsflücht, sowjetzonenflücht,
      schutzsuchend,
    ]
  gender:
    stems: [
      frauen, weiblich, geschlecht, gender, feminis, sexis, gleichberechtigung, gleichstellung, transgender,
      transsexu, patriarchat, entgeltgleich, lohngleich, weiber,
    ]
    exclude: [geschlechtskrank, frauenhofer, frauenkirche]
  defence:
    stems: [
      verteidigung, vertheidigung, landesverteidig, landesvertheidig, bundeswehr, reichswehr, wehrmacht,
      wehrpflicht, wehrdienst, wehrbeauftragt, wehrgesetz, wehretat, militär, militair, militar, armee,
      streitkr, soldat, truppen, rüstung, aufrüst, abrüst, nachrüstung, wiederbewaffn, wiederaufrüst, nato$,
      waffe, atomwaffe, kernwaffe, rakete, luftwaffe, marine$, kriegsmarine, heer$, heeres, kaserne,
    ]
    exclude: [waffel]
  democracy:
    stems: [
      demokratie, demokratisch, demokratisier, democratie, undemokrat, antidemokrat, wahlrecht, wahlgesetz,
      wahlsystem, wahlbeteilig, wahlberechtig, wähler, freie wahlen, freien wahlen, freier wahlen,
      bundestagswahl, reichstagswahl, landtagswahl, kommunalwahl, volksabstimm, volksentscheid, volksbegehr,
      volkssouver, referend, plebiszit, stimmrecht, parlamentarismus,
    ]
    exclude: [
      demokratische republik, demokratischen republik, demokratische partei, demokratischen partei,
      demokratische union, demokratischen union, referendar, wählerisch,
    ]
  economy:
    stems: [
      wirtschaft, wirthschaft, volkswirtschaft, volkswirthschaft, marktwirtschaft, weltwirtschaft,
      gesamtwirtschaft, planwirtschaft, privatwirtschaft, ökonom, oekonom, oeconom, konjunktur, conjunctur,
      inflation, deflation, rezession, bruttoinlandsprodukt, bruttosozialprodukt, sozialprodukt,
      produktivität,
    ]
    exclude: [wirtschaftsprüf, wirtschaftlichkeit]
  environment:
    stems: [
      umwelt, ökolog, ökosystem, klimaschutz, klimawandel, klimakris, klimapolit, klimaziel, klimaneutral,
      klimaschäd, klimafreund, klimakatastroph, klimaänder, klimaveränder, klimaabkommen, klimagerecht,
      klimakonferenz, erderwärm, naturschutz, artenschutz, artenvielfalt, biodivers, emission, immission,
      treibhaus, luftverschmutz, luftreinhalt, luftverunreinig, schadstoff, waldsterben, ozon, recycl, co2$,
    ]
    exclude: [emissionsbank, emissionskurs]
  europe:
    stems: [
      europ, eu$, eg$, ewg$, euratom, eurozone, euroraum, euro-zone, euro-raum, westeurop, osteurop,
      mitteleurop, südeurop, nordeurop, südosteurop, gesamteurop, innereurop, montanunion, brexit, maastricht,
    ]
  religion:
    stems: [
      religi, kirche, kirchlich, christen$, christentum, christenthum, christenheit, christenverfolg,
      christlich, katholi, protestantis, protestanten, evangeli, islam, muslim, moslem, mohammedan, judentum,
      judenthum, jüdisch, moschee, synagog, konfession, confession, geistliche, bischof, bischöf, erzbischof,
      pfarrer, priester, papst, theolog, glaubensfreiheit, glaubensgemeinschaft, gottesdienst, bibel,
    ]
    exclude: [christlich-demokrat, christlich-sozial, islamabad, bischofsheim, bischofswerda]
  security:
    stems: [
      sicherheit, polizei, polizist, bundespolizei, kriminal, criminal, terror, verbrech, straftat,
      straftäter, verfassungsschutz, geheimdienst, nachrichtendienst, spionage, bundeskriminal,
      bundesgrenzschutz, cybersicherheit, öffentliche ordnung, öffentlichen ordnung,
    ]
    exclude: [
      mit sicherheit, sicherheitshalber, soziale sicherheit, sozialen sicherheit, sozialer sicherheit,
      sicherheiten, sicherheitsleistung, sicherheitsgurt, an sicherheit grenzend,
    ]
  taxation:
    stems: [
      steuer, besteuer, versteuer, einkommensteuer, einkommenssteuer, lohnsteuer, umsatzsteuer,
      mehrwertsteuer, mehrwertssteuer, körperschaftsteuer, körperschaftssteuer, gewerbesteuer, vermögensteuer,
      vermögenssteuer, erbschaftsteuer, erbschaftssteuer, grundsteuer, grunderwerbsteuer, grunderwerbssteuer,
      mineralölsteuer, ökosteuer, stromsteuer, energiesteuer, tabaksteuer, kraftfahrzeugsteuer, kirchensteuer,
      verbrauchsteuer, verbrauchssteuer, unternehmensteuer, unternehmenssteuer, kapitalertragsteuer,
      quellensteuer, spitzensteuer, eingangssteuer, doppelbesteuer, solidaritätszuschlag, finanzamt,
      finanzämter, fiskus,
    ]
    exclude: [
      steuerung, steuermann, steuerrad, steuerruder, steuerbord, steuerknüppel, steuernd, steuert$, steuerte,
      zu steuern, am steuer$,
    ]
  technology:
    stems: [
      technolog, technik$, techniken, biotechn, gentechn, hochtechnolog, informationstechn, kerntechn,
      nanotechn, hightech, high-tech, digital, computer, internet, software, automatisierung, automation,
      roboter, künstliche intelligenz, künstlichen intelligenz, künstlicher intelligenz, elektroni,
      mikroelektron, datenverarbeit, telekommunik, telegraph, telegraf, fernmelde, breitband, halbleiter,
      technische fortschritt, technischen fortschritt,
    ]
  road:
    stems: [
      straße, strasse, autobahn, bundesautobahn, bundesstraß, bundesstrass, bundesfernstraß, fernstraß,
      landstraß, landesstraß, kreisstraß, umgehungsstraß, schnellstraß, ortsumgehung, fahrbahn, chaussee,
    ]
    exclude: [straßenbahn, strassenbahn, strasser, straßer]
  water:
    stems: [
      wasser, gewässer, trinkwasser, grundwasser, abwasser, abwässer, hochwasser, regenwasser, meerwasser,
      binnengewässer, bewässer, entwässer, kläranlag, talsperre, thalsperre, flüsse,
    ]
    exclude: [wasserstoff, wasserkopf, wasserdicht, wasserwerfer, wassermann, wasser auf die mühle]
