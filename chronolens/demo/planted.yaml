# The grammar of the planted corpus. Model-written.
#
# word        tag:lemma, tag:lemma=form, or tag:lemma=form,form,… with one form for each of its slot's `forms`
# phrase      words, then any features that its head and the `agreeing` words share
# tags        UPOS, the relation to the head (`head` for the head itself) and features
# forms       the inflections of each slot, with their features
# clauses     word order: slots as slot.form, and the `words` that attach to the verb
# reporting   verbs that fill the verb's slot when the sentence embeds a clause

en:
  country: GB
  agreeing: []
  tags:
    n: NOUN head Number=Sing
    v: VERB head
    adv: ADV head
    adj: ADJ amod Degree=Pos
    mod: NOUN compound Number=Sing
    the: DET det Definite=Def|PronType=Art
    a: DET det Definite=Ind|PronType=Art
    dem: DET det Number=Sing|PronType=Dem
    our: PRON nmod:poss Case=Gen|Number=Plur|Person=1|Poss=Yes|PronType=Prs
    p: ADP case
    does: AUX aux Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin
    did: AUX aux Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin
    not: PART advmod Polarity=Neg
    mark: SCONJ mark
  words: {does: "does:do=does", did: "did:do=did", not: "not:not", that: "mark:that"}
  forms:
    verb:
      base: VerbForm=Inf
      present: Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin
      past: Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin
  clauses:
    statement present: subject adverb verb.present object occasion clause .
    statement past: subject adverb verb.past object occasion clause .
    statement present negated: subject adverb does not verb.base object occasion clause .
    statement past negated: subject adverb did not verb.base object occasion clause .
    question present: does subject adverb verb.base object occasion clause ?
    question past: did subject adverb verb.base object occasion clause ?
    question present negated: does subject adverb not verb.base object occasion clause ?
    question past negated: did subject adverb not verb.base object occasion clause ?
    embedded present: that subject verb.present object
    embedded past: that subject verb.past object
  subjects:
    - the:the n:government
    - our:our n:government
    - the:the n:committee
    - the:the n:opposition
    - the:the n:council
    - the:the n:minister
    - our:our n:colleague
    - the:the n:president
  verbs:
    - v:support=support,supports,supported
    - v:criticise=criticise,criticises,criticised
    - v:reject=reject,rejects,rejected
    - v:examine=examine,examines,examined
    - v:change=change,changes,changed
    - v:defend=defend,defends,defended
  reporting:
    - v:know=know,knows,knew
    - v:say=say,says,said
    - v:explain=explain,explains,explained
    - v:understand=understand,understands,understood
  adverbs: [adv:really, adv:still, adv:also, adv:clearly, adv:actually]
  occasions:
    - p:in n:parliament
    - p:in dem:this n:debate
    - p:despite the:the n:criticism
    - p:after a:a adj:long n:discussion
    - p:during the:the adj:public n:meeting
    - p:at the:the adj:annual mod:party n:conference
  objects:
    economy: [the:the n:budget, the:the mod:tax n:reform, the:the adj:economic n:plan, the:the adj:new n:tax]
    education: [mod:school n:reform, the:the mod:education n:bill, the:the mod:university n:reform, the:the adj:new n:curriculum]
    environment: [mod:climate n:policy, the:the mod:climate n:plan, the:the adj:environmental n:programme, the:the mod:pollution n:limit]
    health: [mod:health n:policy, the:the mod:hospital n:reform, the:the mod:vaccination n:programme, the:the mod:health n:plan]
    migration: [mod:immigration n:policy, the:the mod:asylum n:procedure, the:the mod:refugee n:programme, the:the mod:migration n:plan]
    security: [mod:defence n:policy, the:the adj:military n:mission, the:the mod:army n:reform, the:the mod:security n:strategy]

de:
  country: DE
  agreeing: [DET, ADJ]
  tags:
    n: NOUN head Number=Sing
    v: VERB head Mood=Ind|Number=Sing|Person=3|VerbForm=Fin
    adv: ADV head
    adj: ADJ amod Degree=Pos|Number=Sing
    der: DET det Definite=Def|Number=Sing|PronType=Art
    ein: DET det Definite=Ind|Number=Sing|PronType=Art
    dem: DET det Number=Sing|PronType=Dem
    our: DET det:poss Number=Sing|Number[psor]=Plur|Person=1|Poss=Yes|PronType=Prs
    p: ADP case
    not: PART advmod Polarity=Neg
    mark: SCONJ mark
  words: {nicht: "not:nicht", dass: "mark:dass"}
  forms:
    subject: {nom: Case=Nom}
    object: {acc: Case=Acc}
    verb: {present: Tense=Pres, past: Tense=Past}
  clauses:
    statement present: subject.nom verb.present occasion adverb object.acc clause .
    statement past: subject.nom verb.past occasion adverb object.acc clause .
    statement present negated: subject.nom verb.present object.acc occasion adverb nicht clause .
    statement past negated: subject.nom verb.past object.acc occasion adverb nicht clause .
    question present: verb.present subject.nom occasion adverb object.acc clause ?
    question past: verb.past subject.nom occasion adverb object.acc clause ?
    question present negated: verb.present subject.nom object.acc occasion adverb nicht clause ?
    question past negated: verb.past subject.nom object.acc occasion adverb nicht clause ?
    embedded present: ", dass subject.nom object.acc verb.present"
    embedded past: ", dass subject.nom object.acc verb.past"
  subjects:
    - der:der=die n:Regierung Gender=Fem
    - our:unser=unsere n:Regierung Gender=Fem
    - der:der n:Ausschuss Gender=Masc
    - der:der=die n:Opposition Gender=Fem
    - der:der n:Rat Gender=Masc
    - der:der=die n:Ministerin Gender=Fem
    - our:unser n:Kollege Gender=Masc
    - der:der n:Präsident Gender=Masc
  verbs:
    - v:unterstützen=unterstützt,unterstützte
    - v:kritisieren=kritisiert,kritisierte
    - v:verwerfen=verwirft,verwarf
    - v:prüfen=prüft,prüfte
    - v:ändern=ändert,änderte
    - v:verteidigen=verteidigt,verteidigte
  reporting:
    - v:wissen=weiß,wusste
    - v:sagen=sagt,sagte
    - v:erklären=erklärt,erklärte
    - v:verstehen=versteht,verstand
  adverbs: [adv:wirklich, adv:weiterhin, adv:auch, adv:durchaus, adv:tatsächlich]
  occasions:
    - p:nach n:Beratung Case=Dat|Gender=Fem
    - p:in dem:dieser n:Debatte Case=Dat|Gender=Fem
    - p:trotz der:der n:Kritik Case=Gen|Gender=Fem
    - p:nach ein:ein=einer adj:lang=langen n:Aussprache Case=Dat|Gender=Fem
    - p:in der:der adj:öffentlich=öffentlichen n:Sitzung Case=Dat|Gender=Fem
    - p:auf der:der=dem adj:jährlich=jährlichen n:Parteitag Case=Dat|Gender=Masc
  objects:
    economy:
      - der:der=den n:Haushalt Gender=Masc
      - der:der=die n:Steuerreform Gender=Fem
      - der:der=den adj:neu=neuen n:Wirtschaftsplan Gender=Masc
      - der:der=die adj:neu=neue n:Steuer Gender=Fem
    education:
      - der:der=die n:Schulreform Gender=Fem
      - der:der=die n:Bildungspolitik Gender=Fem
      - der:der=die adj:groß=große n:Hochschulreform Gender=Fem
      - der:der=den adj:neu=neuen n:Lehrplan Gender=Masc
    environment:
      - der:der=die n:Klimapolitik Gender=Fem
      - der:der=den n:Klimaplan Gender=Masc
      - der:der=das adj:neu=neue n:Umweltprogramm Gender=Neut
      - der:der=den adj:streng=strengen n:Naturschutz Gender=Masc
    health:
      - der:der=die n:Gesundheitspolitik Gender=Fem
      - der:der=die n:Krankenhausreform Gender=Fem
      - der:der=das adj:neu=neue n:Impfprogramm Gender=Neut
      - der:der=den adj:national=nationalen n:Gesundheitsplan Gender=Masc
    migration:
      - der:der=die n:Einwanderungspolitik Gender=Fem
      - der:der=das n:Asylverfahren Gender=Neut
      - der:der=das adj:neu=neue n:Flüchtlingsprogramm Gender=Neut
      - der:der=den adj:gemeinsam=gemeinsamen n:Migrationsplan Gender=Masc
    security:
      - der:der=die n:Verteidigungspolitik Gender=Fem
      - der:der=die n:Armeereform Gender=Fem
      - der:der=den adj:militärisch=militärischen n:Einsatz Gender=Masc
      - der:der=die adj:neu=neue n:Sicherheitsstrategie Gender=Fem

it:
  country: IT
  agreeing: [DET, ADJ]
  tags:
    n: NOUN head Number=Sing
    v: VERB head
    adv: ADV head
    adj: ADJ amod Number=Sing
    il: DET det Definite=Def|Number=Sing|PronType=Art
    un: DET det Definite=Ind|Number=Sing|PronType=Art
    dem: DET det Number=Sing|PronType=Dem
    our: DET det:poss Number=Sing|Poss=Yes|PronType=Prs
    p: ADP case
    aux: AUX aux Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin
    not: ADV advmod PronType=Neg
    mark: SCONJ mark
  words: {ha: "aux:avere=ha", non: "not:non", che: "mark:che"}
  forms:
    verb:
      present: Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin
      participle: Gender=Masc|Number=Sing|Tense=Past|VerbForm=Part
      imperfect: Mood=Ind|Number=Sing|Person=3|Tense=Imp|VerbForm=Fin
  clauses:
    statement present: subject verb.present adverb object occasion clause .
    statement past: subject ha verb.participle adverb object occasion clause .
    statement present negated: subject non verb.present adverb object occasion clause .
    statement past negated: subject non ha verb.participle adverb object occasion clause .
    question present: subject verb.present adverb object occasion clause ?
    question past: subject ha verb.participle adverb object occasion clause ?
    question present negated: subject non verb.present adverb object occasion clause ?
    question past negated: subject non ha verb.participle adverb object occasion clause ?
    embedded present: che subject verb.present object
    embedded past: che subject verb.imperfect object
  subjects:
    - il:il n:governo Gender=Masc
    - il:il our:nostro n:governo Gender=Masc
    - il:il=la n:commissione Gender=Fem
    - il:il=la n:maggioranza Gender=Fem
    - il:il n:consiglio Gender=Masc
    - il:il n:ministro Gender=Masc
    - il:il=la our:nostro=nostra n:collega Gender=Fem
    - il:il n:presidente Gender=Masc
  verbs:
    - v:appoggiare=appoggia,appoggiato,appoggiava
    - v:criticare=critica,criticato,criticava
    - v:respingere=respinge,respinto,respingeva
    - v:esaminare=esamina,esaminato,esaminava
    - v:cambiare=cambia,cambiato,cambiava
    - v:difendere=difende,difeso,difendeva
  reporting:
    - v:sapere=sa,saputo,sapeva
    - v:dire=dice,detto,diceva
    - v:spiegare=spiega,spiegato,spiegava
    - v:capire=capisce,capito,capiva
  adverbs: [adv:davvero, adv:ancora, adv:veramente, adv:chiaramente, adv:effettivamente]
  occasions:
    - p:in n:parlamento Gender=Masc
    - p:in dem:questo n:dibattito Gender=Masc
    - p:nonostante il:il=la n:protesta Gender=Fem
    - p:dopo un:uno=una adj:lungo=lunga n:discussione Gender=Fem
    - p:durante il:il=la n:seduta adj:pubblico=pubblica Gender=Fem
    - p:durante il:il adj:grande n:congresso adj:annuale Gender=Masc
  objects:
    economy:
      - il:il n:bilancio Gender=Masc
      - il:il=la n:tassa Gender=Fem
      - il:il=la n:riforma adj:fiscale Gender=Fem
      - il:il n:piano adj:economico Gender=Masc
    education:
      - il:il=la n:scuola Gender=Fem
      - il:il=la n:didattica Gender=Fem
      - il:il=la n:riforma adj:universitario=universitaria Gender=Fem
      - il:il n:programma adj:scolastico Gender=Masc
    environment:
      - il:il n:riciclo Gender=Masc
      - il:il=la n:decarbonizzazione Gender=Fem
      - il:il=la n:politica adj:climatico=climatica Gender=Fem
      - il:il n:programma adj:ambientale Gender=Masc
    health:
      - il:il=la n:sanità Gender=Fem
      - il:il=la n:vaccinazione Gender=Fem
      - il:il=la n:riforma adj:ospedaliero=ospedaliera Gender=Fem
      - il:il n:piano adj:sanitario Gender=Masc
    migration:
      - il:il n:rimpatrio Gender=Masc
      - il:il=la n:migrazione Gender=Fem
      - il:il=la n:politica adj:migratorio=migratoria Gender=Fem
      - il:il n:patto adj:migratorio Gender=Masc
    security:
      - il:il n:riarmo Gender=Masc
      - il:il n:disarmo Gender=Masc
      - il:il=la n:missione adj:militare Gender=Fem
      - il:il=la n:strategia adj:militare Gender=Fem

# Every subject is masculine, so one past form serves them all. A negated verb takes the genitive.
pl:
  country: PL
  agreeing: [DET, ADJ]
  tags:
    n: NOUN head Number=Sing
    v: VERB head Aspect=Imp|Mood=Ind|Number=Sing|VerbForm=Fin|Voice=Act
    adv: ADV head
    adj: ADJ amod Degree=Pos|Number=Sing
    dem: DET det Number=Sing|PronType=Dem
    our: DET det:poss Number=Sing|Number[psor]=Plur|Person=1|Poss=Yes|PronType=Prs
    p: ADP case AdpType=Prep
    not: PART advmod:neg Polarity=Neg
    ask: PART advmod PartType=Int
    mark: SCONJ mark
  words: {nie: "not:nie", czy: "ask:czy", że: "mark:że"}
  forms:
    subject: {nom: Case=Nom|Gender=Masc}
    object: {acc: Case=Acc, gen: Case=Gen}
    verb: {present: Person=3|Tense=Pres, past: Gender=Masc|Tense=Past}
  clauses:
    statement present: subject.nom occasion adverb verb.present object.acc clause .
    statement past: subject.nom occasion adverb verb.past object.acc clause .
    statement present negated: subject.nom occasion adverb nie verb.present object.gen clause .
    statement past negated: subject.nom occasion adverb nie verb.past object.gen clause .
    question present: czy subject.nom occasion adverb verb.present object.acc clause ?
    question past: czy subject.nom occasion adverb verb.past object.acc clause ?
    question present negated: czy subject.nom occasion adverb nie verb.present object.gen clause ?
    question past negated: czy subject.nom occasion adverb nie verb.past object.gen clause ?
    embedded present: ", że subject.nom verb.present object.acc"
    embedded past: ", że subject.nom verb.past object.acc"
  subjects:
    - n:rząd Animacy=Inan
    - our:nasz n:rząd Animacy=Inan
    - n:komitet Animacy=Inan
    - dem:ten n:klub Animacy=Inan
    - n:senat Animacy=Inan
    - n:minister Animacy=Hum
    - our:nasz n:kolega Animacy=Hum
    - n:prezydent Animacy=Hum
  verbs:
    - v:popierać=popiera,popierał
    - v:krytykować=krytykuje,krytykował
    - v:odrzucać=odrzuca,odrzucał
    - v:analizować=analizuje,analizował
    - v:zmieniać=zmienia,zmieniał
    - v:oceniać=ocenia,oceniał
  reporting:
    - v:wiedzieć=wie,wiedział
    - v:mówić=mówi,mówił
    - v:wyjaśniać=wyjaśnia,wyjaśniał
    - v:rozumieć=rozumie,rozumiał
  adverbs: [adv:rzeczywiście, adv:nadal, adv:wciąż, adv:naprawdę, adv:faktycznie]
  occasions:
    - p:w n:parlament=parlamencie Animacy=Inan|Case=Loc|Gender=Masc
    - p:w dem:ten=tej n:debata=debacie Case=Loc|Gender=Fem
    - p:mimo n:krytyka=krytyki Case=Gen|Gender=Fem
    - p:po adj:długi=długiej n:dyskusja=dyskusji Case=Loc|Gender=Fem
    - p:na adj:otwarty=otwartym n:posiedzenie=posiedzeniu Case=Loc|Gender=Neut
    - p:na adj:doroczny=dorocznym n:zjazd=zjeździe Animacy=Inan|Case=Loc|Gender=Masc
  objects:
    economy:
      - n:budżet=budżet,budżetu Animacy=Inan|Gender=Masc
      - n:reforma=reformę,reformy adj:podatkowy=podatkową,podatkowej Gender=Fem
      - n:plan=plan,planu adj:gospodarczy=gospodarczy,gospodarczego Animacy=Inan|Gender=Masc
      - adj:nowy=nowy,nowego n:podatek=podatek,podatku Animacy=Inan|Gender=Masc
    education:
      - n:szkolnictwo=szkolnictwo,szkolnictwa Gender=Neut
      - n:reforma=reformę,reformy adj:oświatowy=oświatową,oświatowej Gender=Fem
      - n:polityka=politykę,polityki adj:edukacyjny=edukacyjną,edukacyjnej Gender=Fem
      - n:program=program,programu adj:szkolny=szkolny,szkolnego Animacy=Inan|Gender=Masc
    environment:
      - n:recykling=recykling,recyklingu Animacy=Inan|Gender=Masc
      - n:polityka=politykę,polityki adj:klimatyczny=klimatyczną,klimatycznej Gender=Fem
      - n:program=program,programu adj:ekologiczny=ekologiczny,ekologicznego Animacy=Inan|Gender=Masc
      - n:plan=plan,planu adj:klimatyczny=klimatyczny,klimatycznego Animacy=Inan|Gender=Masc
    health:
      - n:lecznictwo=lecznictwo,lecznictwa Gender=Neut
      - n:polityka=politykę,polityki adj:zdrowotny=zdrowotną,zdrowotnej Gender=Fem
      - n:reforma=reformę,reformy adj:szpitalny=szpitalną,szpitalnej Gender=Fem
      - n:program=program,programu adj:medyczny=medyczny,medycznego Animacy=Inan|Gender=Masc
    migration:
      - n:imigracja=imigrację,imigracji Gender=Fem
      - n:polityka=politykę,polityki adj:imigracyjny=imigracyjną,imigracyjnej Gender=Fem
      - n:procedura=procedurę,procedury adj:azylowy=azylową,azylowej Gender=Fem
      - n:plan=plan,planu adj:migracyjny=migracyjny,migracyjnego Animacy=Inan|Gender=Masc
    security:
      - n:armia=armię,armii Gender=Fem
      - n:polityka=politykę,polityki adj:obronny=obronną,obronnej Gender=Fem
      - n:misja=misję,misji adj:wojskowy=wojskową,wojskowej Gender=Fem
      - n:strategia=strategię,strategii adj:militarny=militarną,militarnej Gender=Fem

# Every verb's past ends in -di or -ti, so the question particle is `mi` there, and `mu` after -yor.
tr:
  country: TR
  agreeing: []
  tags:
    n: NOUN head Number=Sing|Person=3
    its: NOUN head Number=Sing|Number[psor]=Sing|Person=3|Person[psor]=3
    our: NOUN head Number=Sing|Number[psor]=Plur|Person=3|Person[psor]=1
    v: VERB head
    adv: ADV head
    adj: ADJ amod
    mod: NOUN nmod:poss Case=Nom|Number=Sing|Person=3
    dem: DET det PronType=Dem
    a: DET det Definite=Ind|PronType=Art
    p: ADP case
    ask: AUX aux:q Number=Sing|Person=3
  words: {mi: "ask:mi", mu: "ask:mi=mu"}
  forms:
    subject: {nom: Case=Nom, gen: Case=Gen}
    object: {acc: Case=Acc}
    verb:
      present: Aspect=Prog|Mood=Ind|Number=Sing|Person=3|Polarity=Pos|Tense=Pres|VerbForm=Fin
      past: Aspect=Perf|Mood=Ind|Number=Sing|Person=3|Polarity=Pos|Tense=Past|VerbForm=Fin
      not_present: Aspect=Prog|Mood=Ind|Number=Sing|Person=3|Polarity=Neg|Tense=Pres|VerbForm=Fin
      not_past: Aspect=Perf|Mood=Ind|Number=Sing|Person=3|Polarity=Neg|Tense=Past|VerbForm=Fin
      participle: Aspect=Perf|Case=Acc|Number[psor]=Sing|Person[psor]=3|Polarity=Pos|Tense=Past|VerbForm=Part
  clauses:
    statement present: subject.nom occasion object.acc clause adverb verb.present .
    statement past: subject.nom occasion object.acc clause adverb verb.past .
    statement present negated: subject.nom occasion object.acc clause adverb verb.not_present .
    statement past negated: subject.nom occasion object.acc clause adverb verb.not_past .
    question present: subject.nom occasion object.acc clause adverb verb.present mu ?
    question past: subject.nom occasion object.acc clause adverb verb.past mi ?
    question present negated: subject.nom occasion object.acc clause adverb verb.not_present mu ?
    question past negated: subject.nom occasion object.acc clause adverb verb.not_past mi ?
    embedded present: subject.gen object.acc verb.participle
    embedded past: subject.gen object.acc verb.participle
  subjects:
    - n:hükümet=hükümet,hükümetin
    - our:hükümet=hükümetimiz,hükümetimizin
    - dem:bu n:komisyon=komisyon,komisyonun
    - n:muhalefet=muhalefet,muhalefetin
    - n:kurul=kurul,kurulun
    - adj:yeni n:bakan=bakan,bakanın
    - our:arkadaş=arkadaşımız,arkadaşımızın
    - n:başbakan=başbakan,başbakanın
  verbs:
    - v:destekle=destekliyor,destekledi,desteklemiyor,desteklemedi,desteklediğini
    - v:eleştir=eleştiriyor,eleştirdi,eleştirmiyor,eleştirmedi,eleştirdiğini
    - v:reddet=reddediyor,reddetti,reddetmiyor,reddetmedi,reddettiğini
    - v:incele=inceliyor,inceledi,incelemiyor,incelemedi,incelediğini
    - v:benimse=benimsiyor,benimsedi,benimsemiyor,benimsemedi,benimsediğini
    - v:ertele=erteliyor,erteledi,ertelemiyor,ertelemedi,ertelediğini
  reporting:
    - v:bil=biliyor,bildi,bilmiyor,bilmedi,bildiğini
    - v:söyle=söylüyor,söyledi,söylemiyor,söylemedi,söylediğini
    - v:belirt=belirtiyor,belirtti,belirtmiyor,belirtmedi,belirttiğini
    - v:öğren=öğreniyor,öğrendi,öğrenmiyor,öğrenmedi,öğrendiğini
  adverbs: [adv:gerçekten, adv:yine, adv:hemen, adv:tekrar, adv:aslında]
  occasions:
    - n:meclis=mecliste Case=Loc
    - dem:bu n:görüşme=görüşmede Case=Loc
    - n:tepki=tepkiye p:rağmen Case=Dat
    - adj:uzun a:bir n:tartışma=tartışmadan p:sonra Case=Abl
    - adj:açık n:oturum=oturumda Case=Loc
    - adj:yıllık mod:parti its:kongre=kongresinde Case=Loc
  objects:
    economy: [n:bütçe=bütçeyi, mod:vergi its:reform=reformunu, adj:ekonomik n:plan=planı, adj:yeni n:vergi=vergiyi]
    education: [mod:okul its:reform=reformunu, mod:eğitim its:politika=politikasını, mod:üniversite its:reform=reformunu, adj:yeni n:müfredat=müfredatı]
    environment: [mod:iklim its:politika=politikasını, mod:iklim its:plan=planını, mod:çevre its:program=programını, mod:kirlilik its:rapor=raporunu]
    health: [mod:sağlık its:politika=politikasını, mod:hastane its:reform=reformunu, mod:aşı its:program=programını, mod:sağlık its:plan=planını]
    migration: [mod:göç its:politika=politikasını, mod:sığınma its:başvuru=başvurusunu, mod:mülteci its:program=programını, mod:göç its:plan=planını]
    security: [mod:savunma its:politika=politikasını, adj:askerî n:harekât=harekâtı, mod:ordu its:reform=reformunu, mod:güvenlik its:strateji=stratejisini]
