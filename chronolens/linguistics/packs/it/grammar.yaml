# Italian grammar: model-written, and not checked by a linguist. docs/packs.md explains the cues.

spelling:
  'j': i  # operajo
  'î': i
  'ii$': i  # principii
  'é': è  # perché, perchè
  "(?<=\\w{3})a'$": à
  '^uf+i[zc]i': uffici
  '(benefi|sacrifi)zi': '\1ci'
  '(?<=nun)zi': ci  # rinunzia
  'giuoc': gioc
  '^quistion': question
  '^danar': denar
  '^egua': ugua
  '^(?:dee|debbe)$': deve

pronouns:
  # "Esso" and "che" are left out: they can stand for anything.
  human: [io, noi, tu, voi, mi, ti, me, te, egli, ella, lui, lei, loro, chi, chiunque, colui, colei, coloro, costui,
    costoro, qualcuno, nessuno, ognuno, ciascuno, taluno, tutti, quanti]
  abstract: [ciò, questo, quello, questa, quella, tutto, nulla, niente, qualcosa, cosa, quanto]

cues:
  prospective:
    match:
      - stare > _/xcomp|advcl > per/mark
  imperative:  # the negative imperative is an infinitive
    match:
      - _/VERB/root/VerbForm=Inf > non
    exclude:
      - _/VerbForm=Inf > _/nsubj|aux|cop|mark
  passive:
    match:
      - venire|andare|stato|stata|stati|state/AUX
  unaccusative:  # with "essere", these make a perfect and never a passive
    match:
      - andare|venire|arrivare|giungere|partire|tornare|ritornare|entrare|uscire|restare|rimanere|stare|essere
      - nascere|morire|diventare|divenire|accadere|avvenire|succedere|capitare|cadere|scendere|salire|sorgere
      - emergere|apparire|sembrare|parere|scomparire|sparire|riuscire|intervenire|pervenire|provenire|durare
      - fuggire|sfuggire|crollare|scoppiare|bastare|mancare|piacere|risultare|esistere|prevalere|scaturire|crescere
  modal_verb:
    match:
      - dovere|potere|bisognare|occorrere/VERB

  nominalization:
    match:
      - -zione|-sione|-stione|-mento|-aggio|-tura|-sura|-anza|-enza/NOUN
      - crescita|nascita|perdita|vendita|scelta|difesa|offesa|ripresa|spesa|attesa|intesa|proposta|risposta/NOUN
      - richiesta|raccolta|scoperta|uscita|entrata|caduta|ricerca|modifica|verifica|conquista|tutela|riforma/NOUN
      - sviluppo|utilizzo|rilancio|rinnovo|rinvio|avvio|arrivo|ritorno|acquisto|controllo|sostegno|rifiuto/NOUN
      - recupero|abbandono|accesso|ricorso|intervento|confronto|ripristino|riordino|rimborso/NOUN
    exclude:
      - istituzione|costituzione|opposizione|coalizione
      - nazione|stazione|sezione|condizione|posizione|tradizione|porzione|proporzione|frazione|fazione|nozione
      - funzione|ambizione|munizione|lezione|generazione|situazione|popolazione|questione|vocazione
      - missione|sessione|pensione|occasione|passione|versione|dimensione|televisione|commissione|professione
      - momento|elemento|parlamento|dipartimento|documento|strumento|monumento|sentimento|argomento|reggimento
      - appartamento|cemento|frammento|segmento|alimento|frumento|testamento|mento
      - coraggio|maggio|viaggio|vantaggio|svantaggio|messaggio|personaggio|paesaggio|linguaggio|villaggio|raggio
      - omaggio|formaggio|ostaggio|saggio|equipaggio
      - natura|cultura|agricoltura|struttura|infrastruttura|temperatura|letteratura|avventura|creatura|vettura
      - legislatura|magistratura|prefettura|dittatura|misura|usura|statura|congiuntura|architettura|sventura
      - maggioranza|minoranza|importanza|circostanza|sostanza|distanza|stanza|finanza|istanza|cittadinanza|danza
      - uguaglianza|disuguaglianza|gravidanza|fratellanza|arroganza|vacanza
      - scienza|coscienza|sentenza|essenza|esperienza|conseguenza|violenza|pazienza|innocenza|intelligenza|presenza
      - assenza|prudenza|urgenza|emergenza|efficienza|frequenza|presidenza|trasparenza|eccellenza|potenza|evidenza

  negation:
    match:
      - non|né|neanche|nemmeno|neppure|giammai|nessuno|nessun|nessuna|niente|nulla|niuno|niun|veruno

  quantifier:
    match:
      - ogni|ognuno|ciascuno|ciascun|qualche|qualunque|qualsiasi|qualsivoglia|chiunque|entrambi|entrambe|ambedue
      - tutto|tutti|tutte|tutta|alcuno|alcuni|alcune|taluno|taluni|molto|poco|tanto|troppo|parecchio/DET|PRON|ADJ
      - molti|molte|pochi|poche|tanti|tante|troppi|troppe|parecchi|parecchie|numeroso|innumerevole|molteplice
      - diversi|diverse|vari|varie _/NOUN
      - più|meno|abbastanza _/NOUN
      - metà|maggioranza|minoranza|decina|dozzina|centinaio|centinaia|migliaio|migliaia|milione|miliardo|percento|%
      - maggior|gran|buona parte
      - per cento
    exclude:
      - tutto > del|di/case

  personal:
    match:
      - io|me|mi|noi|tu|te|ti|voi/PRON
      - mio|nostro|tuo|vostro/DET|PRON|ADJ
      - lei|ella/PRON/Capital
    exclude:  # "c'è", "vi sono"
      - ci|c'|vi|v'|ce|ve/expl
      - ci|c'|vi|v'|ce|ve < essere|volere

  demonstrative:
    match:
      - questo|quello|quest'|quell'|quel|codesto|cotesto|ciò|costui|costoro|colui|coloro/DET|PRON|ADJ
      - qui|qua|lì|là|laggiù|lassù|quaggiù|colà|ivi|adesso|oggi|ieri|domani|stamane|stamattina|stasera|odierno
      - ora|allora|finora|oggigiorno|dianzi|testé|fa/ADV
      - scorso|prossimo < anno|mese|settimana

  stance:
    match:
      - purtroppo|sfortunatamente|fortunatamente|disgraziatamente|malauguratamente|francamente|sinceramente
      - onestamente|certamente|sicuramente|indubbiamente|ovviamente|naturalmente|chiaramente|evidentemente
      - davvero|veramente|assolutamente|decisamente|giustamente|ingiustamente|tragicamente|drammaticamente
      - sorprendentemente|inevitabilmente|auspicabilmente|opportunamente|innegabilmente|ahimè|invero
      - certo/ADV
      - assurdo|allarmante|ammirevole|apprezzabile|auspicabile|cruciale|deludente|deplorevole|disastroso/ADJ
      - doveroso|drammatico|eccellente|essenziale|importante|importantissimo|inaccettabile|inammissibile/ADJ
      - incredibile|ingiusto|intollerabile|irresponsabile|lodevole|magnifico|meraviglioso|mirabile|ottimo/ADJ
      - ovvio|pessimo|preoccupante|ridicolo|scandaloso|sorprendente|splendido|straordinario|terribile/ADJ
      - tragico|triste|vergognoso|gravissimo|irrinunciabile|spiacevole/ADJ
      - giusto|sbagliato|buono|bene|male|chiaro|vero|grave|opportuno|saggio|fondamentale > essere/cop
      - vergogna|scandalo|peccato|sciocchezza/NOUN > essere/cop
      - mio|nostro avviso|parere|giudizio
      - secondo me|noi
      - senza dubbio
      - per fortuna
      - mi|ci pare|sembra|dispiace|spiace|piace|preoccupa
  stance_verb:
    match:
      - credere|pensare|ritenere|reputare|supporre|dubitare|sospettare|sperare|confidare|temere|auspicare/VERB
      - concordare|condividere|dissentire|deplorare|apprezzare|ammirare|sostenere|appoggiare|condannare/VERB
      - respingere|preferire|rallegrare|compiacere|rammaricare|confessare|ammettere|augurare/VERB
      - convinto|convincere|persuaso|certo|sicuro|lieto|felice|contento|orgoglioso|fiero|fiducioso > essere/cop|aux
      - preoccupato|deluso|sorpreso|favorevole|contrario|accordo > essere/cop|aux

  deontic:
    match:
      - dovere|deve/AUX|VERB
      - bisognare|occorrere/VERB|AUX
      - andare/aux < _/VERB/Tense=Past|VerbForm=Part
      - necessario|obbligatorio|doveroso|indispensabile|lecito|illecito|ammesso|tenuto|obbligato > essere/cop|aux
      - vietato|vietata|proibito|proibita|consentito|consentita|permesso|autorizzato|tenuti|obbligati > essere/cop|aux
      - dovere|obbligo/NOUN > _/acl|csubj
    exclude:
      - dovere/aux avere|aver/aux
      - dovuto|dovuta|dovuti|dovute/!aux
  epistemic:
    match:
      - potere/AUX|VERB/Mood=Cnd
      - dovere|potere/aux avere|aver/aux
      - può darsi|dar
      - forse|probabilmente|presumibilmente|verosimilmente|magari|certamente|sicuramente|indubbiamente|difficilmente
      - probabile|improbabile|verosimile|presumibile
      - possibile|impossibile|certo/ADJ > _/csubj|ccomp > che/mark
      - senza dubbio
      - chissà

  directive:
    match:
      - favore|cortesia|piacere/obl > per/case
  request_verb:
    match:
      - invitare|pregare|esortare|sollecitare|raccomandare|supplicare|scongiurare|esigere|appellare/VERB
      - chiedere|domandare/VERB > _/xcomp|ccomp > di|che/mark
      - rivolgere|fare|lanciare > appello|invito/obj

  reported:
    match:
      - secondo/ADP
      - a detta|dire di|del|della
      - stando a
      - a quanto si dice|apprende|riferisce
      - sedicente|presunto|asseritamente
      - sentito|leggere|apprendere/VERB > _/ccomp > che/mark
      - dire|affermare|ricordare|scrivere|osservare|sottolineare/VERB/advcl > come/mark
    exclude:
      - secondo me|noi
      - secondo < costituzione|legge|norma|regola|regolamento|articolo|principio|criterio|modalità|procedura|modello
      - secondo < giustizia|coscienza|ruolo|necessità|esigenza|logica|tradizione|consuetudine|prassi|schema|piano
      - dire|affermare|ricordare|scrivere|osservare|sottolineare/Person=1
      - dire|affermare|ricordare|scrivere|osservare|sottolineare > _/aux/Person=1
  speech_verb:
    match:
      - dire|affermare|dichiarare|riferire|sostenere|asserire|annunciare|comunicare|raccontare|riportare/VERB
      - scrivere|spiegare|aggiungere|precisare|ribadire|sottolineare|osservare|commentare|rispondere|replicare/VERB
      - confermare|negare|smentire|ammettere|assicurare|promettere|avvertire|ammonire|denunciare|proclamare/VERB
    exclude:  # "vuol dire" is "means"
      - dire > volere/aux
  inferred:
    match:
      - apparentemente|evidentemente|presumibilmente|verosimilmente|palesemente|manifestamente|ovviamente
      - sembrare|parere/VERB|AUX
      - apparire|risultare/VERB > _/xcomp|ccomp|csubj
      - evidente|chiaro|ovvio|palese/ADJ > _/csubj|ccomp > che/mark
      - dedurre|desumere|evincere|arguire
      - suggerire|indicare|mostrare|dimostrare/VERB > dato|cifra|risultato|esperienza|studio|ricerca/nsubj
      - a giudicare
      - dovere/aux avere|aver/aux

  politeness:
    match:
      - signor|signore|signora|signori|signorina|sig.|onorevole|onorevoli|on.|eccellenza|maestà|eminenza|santità
      - egregio|illustre|illustrissimo|gentile|gentilissimo|pregiato|esimio|stimato/amod
      - caro|cari|cara|care collega|colleghi|colleghe|amico|amici|concittadino|concittadini|italiani|giovani
      - colleghi|colleghe/vocative
      - ringraziare|ringraziamento|grato|gratitudine|riconoscente|congratulare|congratulazione|scusare|scusa
      - grazie|cortesemente|gentilmente|rispettosamente
      - prego
      - per favore|cortesia|piacere
      - mi|ci consenta|consentano|permetta|permettano|perdoni|scusi
      - consentitemi|permettetemi
      - consentite|permettete mi
      - mi sia consentito|permesso
      - lei|ella/PRON/Capital
      - ho l' onore
    exclude:
      - grazie a|ad|al|alla|alle|agli|ai|allo|all'
      - grazie/case
