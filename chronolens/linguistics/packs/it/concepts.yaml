# The 13 concepts in Italian, with historical spellings. Model-written. docs/text.md explains the matching.
concepts:
  migration:
    stems: [
      migra, immigra, emigra, rifugiat, profug, richiedenti asilo, richiedente asilo, diritto d'asilo,
      diritto di asilo, asilo politico, extracomunitar, naturalizzaz, rimpatri, espatri, sfollat,
      permesso di soggiorno, permessi di soggiorno, ius soli,
    ]
  gender:
    stems: [
      donna$, donne$, femmin, parità di genere, violenza di genere, identità di genere, differenza di genere,
      differenze di genere, uguaglianza di genere, pari opportunità, sessis, maschilis, misogin, patriarcato,
      transgender, transessual, sessi$, gender,
    ]
  defence:
    stems: [
      difesa nazionale, difesa europea, difesa comune, ministro della difesa, ministero della difesa,
      politica di difesa, spese per la difesa, commissione difesa, militar, esercito, eserciti$, forze armate,
      soldat, truppe$, truppa$, armament, disarmo, riarmo, armi$, missil, aeronautica, artiglieri, fanteria,
      caserm, alleanza atlantica, patto atlantico, della nato$, alla nato$, nella nato$, dalla nato$,
      la nato$, servizio di leva,
    ]
  democracy:
    stems: [
      democraz, democratic, democratizz, antidemocrat, elezion, elettor, suffragi, referend, plebiscit,
      sovranità popolare, diritto di voto,
    ]
    exclude: [
      democrazia cristiana, democratico cristian, democratici cristian, partito democratico,
      repubblica democratica,
    ]
  economy:
    stems: [
      econom, macroeconom, microeconom, socioeconom, inflazion, deflazion, recession, congiuntur, pil$,
      prodotto interno lordo, produttività, reddito nazionale,
    ]
    exclude: [economato, economo$, economizz]
  environment:
    stems: [
      ambiente$, ambiental, ecolog, ecosistem, inquina, disinquin, climatic, riscaldamento globale,
      effetto serra, gas serra, emissioni, biodivers, deforest, disbosca, diboscam, ozono, ricicla,
    ]
    exclude: [
      riciclaggio di denaro, riciclaggio del denaro, ambiente di lavoro, ambiente familiare,
      ambiente politico,
    ]
  europe:
    stems: [europ, ue$, cee$, eurozona, euratom, euroscett, mercato comune, maastricht, brexit]
  religion:
    stems: [
      religio, chiesa$, chiese cristiane, le chiese$, delle chiese$, cristian, cattolic, protestantes, islam,
      musulman, mussulman, maomett, ebraic, ebraismo, moschea, moschee, sinagog, clero, clerical, ecclesiast,
      vescov, arcivescov, sacerdot, parroc, pontefic, papa$, vaticano, santa sede, teolog, vangel, culto$,
      culti$,
    ]
    exclude: [democrazia cristiana, democratico cristian, democratici cristian, islamabad]
  security:
    stems: [
      sicurezza, insicurezza, polizi, carabinier, terroris, antiterroris, criminal, crimin, delinquen, mafi,
      ordine pubblico, forze dell'ordine, servizi segreti, spionaggio,
    ]
    exclude: [sicurezza sociale, con sicurezza]
  taxation:
    stems: [
      tassa, tasse$, tassaz, tassar, imposte$, l'imposta, dell'imposta, all'imposta, dall'imposta,
      sull'imposta, un'imposta, d'imposta, di imposta, imposta sul, imposta di$, fisco$, fiscal, tributar,
      tributi$, contribuent, iva$, irpef, irap$, ires$, imu$, accisa, accise, aliquot, erario, dazio, dazi$,
      dazii, gabell, detass,
    ]
    exclude: [tassativ, tassell, sono imposte, state imposte]
  technology:
    stems: [
      tecnolog, biotecnolog, nanotecnolog, informatic, digital, computer, internet, software, automazion,
      robot, intelligenza artificiale, elettronic, telecomunic, telegraf, telefoni, telematic, banda larga,
      progresso tecnico,
    ]
  road:
    stems: [
      strada$, strade$, stradal, autostrad, superstrad, viabilit, carreggiat, tangenzial, viadott, rotabili$,
    ]
    exclude: [
      strada ferrata, strade ferrate, strada facendo, strada giusta, strada maestra, strada da percorrere,
      strada da seguire, strada del progresso, buona strada, molta strada, farsi strada, fa strada,
      fatto strada, materiali rotabili,
    ]
  water:
    stems: [
      acqua$, acque$, acquedott, acquifer, idric, idraulic, idrogeolog, idroelettric, fiume$, fiumi$, fluvial,
      irrigaz, irrigu, fognatur, potabil,
    ]
