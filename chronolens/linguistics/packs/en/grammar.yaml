# English grammar: model-written, and not checked by a linguist. docs/packs.md explains the cues.

spelling:
  '(?<=\w{3})our': or  # honour
  '(?<=\w{3})is(?=e|ing|ation)': iz
  '^(def|off|lic|pret)ence': '\1ense'
  '(?<=\w{2})tre(?=s?$)': ter
  '(?<=\w{4})ick$': ic  # publick
  '^to-(?=day|night|morrow)': to
  '^shew': show
  '^enquir': inquir
  'nexion': nection
  'gramme': gram
  'dgement': dgment
  'æ': ae
  'ſ': s

pronouns:
  # "They" and "which" are left out: they can stand for anything.
  human: [i, me, we, us, you, thou, thee, ye, he, him, she, her, who, whom, whoever, one, someone, somebody,
    anyone, anybody, everyone, everybody, nobody, no-one]
  abstract: [it, this, that, what, whatever, something, anything, everything, nothing, much]

cues:
  future:
    match:
      - will|shall|'ll|wo|wilt|shalt/AUX
  prospective:
    match:
      - going|gon > _/xcomp
      - about > _/xcomp|advcl > to/mark
  conditional:
    match:
      - would|could|might/AUX
      - should/AUX < like|wish|prefer|glad|happy|grateful > i|we/nsubj
  passive:
    match:
      - be|get
  unaccusative:  # "the time is come" is a perfect
    match:
      - come|become|go|arrive|arise|rise|fall|flee|elapse|happen|occur|remain|die
  modal_verb:
    match:
      - have|ought|need|going|gon|got|able|unable|about

  nominalization:
    match:
      - -tion|-sion|-ment|-ance|-ence|-ancy|-ency|-ysis/NOUN
      - -ing/NOUN
      - approval|arrival|appraisal|betrayal|burial|denial|disapproval|dismissal|disposal|perusal|proposal/NOUN
      - rebuttal|recital|referral|refusal|removal|renewal|reversal|revival|survival|trial|withdrawal/NOUN
      - closure|departure|disclosure|enclosure|expenditure|exposure|failure|forfeiture|procedure|seizure/NOUN
      - coverage|drainage|leakage|marriage|passage|shrinkage|stoppage|storage|usage|wastage/NOUN
      - delivery|discovery|inquiry|recovery|entry|growth|belief|proof|loss|choice|sale|defense|offense/NOUN
    exclude:
      - government|institution|constitution|opposition|coalition|population|generation|situation|difference
      - nation|station|section|question|condition|position|tradition|portion|proportion|fraction|faction|notion
      - function|ambition|ammunition|munition|auction|caution|fiction|junction|ration|vocation|jurisdiction
      - mission|session|pension|mansion|occasion|passion|compassion|version|dimension|television|commission
      - moment|element|parliament|department|document|instrument|monument|sentiment|comment|regiment|segment
      - apartment|basement|cement|compartment|fragment|garment|implement|ornament|testament|tournament|environment
      - chance|balance|finance|instance|circumstance|substance|distance|dance|glance|romance|stance|ambulance
      - importance|significance|relevance|nuisance|ordnance|vigilance|arrogance|abundance|infancy|vacancy|fancy
      - science|conscience|sentence|silence|fence|pence|essence|audience|evidence|experience|sequence|consequence
      - violence|patience|innocence|intelligence|presence|absence|prudence|diligence|influence|convenience
      - agency|currency|constituency|emergency|efficiency|frequency|presidency|urgency|decency|excellency|transparency
      - thing|nothing|something|anything|everything|king|ring|spring|string|wing|sting|swing|morning|evening
      - ceiling|shilling|sterling|farthing|darling|sibling|herring|pudding|offspring|wedding|building|clothing

  negation:
    match:
      - not|n't|never|cannot|nor|neither|none|nothing|nobody|no-one|nowhere|naught|nought|nowise
      - no/DET|ADV

  quantifier:
    match:
      - all|every|each|both|some|any|several|many|few|fewer|fewest|numerous|various|countless|innumerable|multiple
      - much|more|most|less|least|enough|either/DET|ADJ|PRON
      - everyone|everybody|everything|anyone|anybody|anything
      - half|majority|minority|plenty|dozen|hundred|thousand|million|billion|trillion|percent|%
      - lot|couple|handful|multitude|host|bulk|score|third|quarter/NOUN of
      - per cent|centum
      - great|good deal of
    exclude:
      - all|any|some/advmod
      - all|least/obl > at|after|above/case
      - each other
      - both|either/cc

  personal:
    match:
      - i|me|my|mine|myself|we|us|our|ours|ourselves|you|your|yours|yourself|yourselves/PRON|DET
      - thou|thee|thy|thine|thyself|ye|'s/PRON
    exclude:  # an English verb never marks person without a pronoun
      - _/VERB|AUX

  demonstrative:
    match:
      - this|these|those/DET|PRON
      - that/DET
      - here|now|today|tonight|tomorrow|yesterday|ago|nowadays|hither|hitherto|yonder|henceforth|heretofore
      - herein|hereby|herewith|hereafter
      - there|then/ADV
      - last|next year|month|week|night|session|spring|summer|autumn|winter
    exclude:
      - _/expl
      - therefore|thus|so|either|yet

  stance:
    match:
      - absolutely|admittedly|amazingly|arguably|astonishingly|certainly|clearly|definitely|doubtless|essentially
      - fortunately|frankly|gladly|happily|honestly|hopefully|importantly|indeed|inevitably|interestingly|luckily
      - manifestly|naturally|obviously|plainly|really|regrettably|remarkably|rightly|sadly|shamefully|sincerely
      - surely|surprisingly|thankfully|tragically|truly|undeniably|undoubtedly|unfortunately|unhappily|alas
      - unquestionably|utterly|wisely|wrongly|earnestly|assuredly|crucially|disgracefully|lamentably
      - absurd|admirable|alarming|amazing|appalling|astonishing|awful|brilliant|commendable|crucial|deplorable/ADJ
      - desirable|disappointing|disastrous|disgraceful|dreadful|essential|excellent|extraordinary|fantastic/ADJ
      - foolish|fortunate|gratifying|horrible|important|impressive|incredible|intolerable|irresponsible/ADJ
      - lamentable|ludicrous|magnificent|marvelous|monstrous|obvious|outrageous|outstanding|regrettable/ADJ
      - remarkable|ridiculous|sad|scandalous|shameful|shocking|splendid|surprising|terrible|tragic/ADJ
      - unacceptable|undesirable|unfair|unfortunate|unjust|unwise|vital|wonderful|worrying/ADJ
      - right|wrong|good|bad|fair|wise|clear|true|welcome/ADJ > be/cop
      - shame|pity|disgrace|scandal|nonsense|outrage/NOUN > be/cop
      - of course
      - no doubt
      - in my|our opinion|view|judgment|estimation
      - to my mind
  stance_verb:
    match:
      - think|believe|feel|consider|suppose|doubt|suspect|hope|trust|fear|wish|agree|disagree|concur|object/VERB
      - regret|deplore|lament|welcome|applaud|commend|admire|appreciate|support|oppose|endorse|condemn/VERB
      - reject|prefer|love|hate|insist|maintain|contend|confess|admit|rejoice|apprehend|deem|reckon/VERB
      - sure|certain|confident|convinced|persuaded|satisfied|glad|pleased|delighted|happy|proud|afraid|sorry
      - concerned|worried|disappointed|surprised|shocked|ashamed|hopeful|optimistic|opposed|anxious
      - convince|persuade|please|delight|disappoint|surprise|shock|appal|appall|trouble/Voice=Pass

  deontic:
    match:
      - must|should|ought/AUX|VERB
      - shall/AUX < _ > _/nsubj/!Person=1
      - may/AUX i|we
      - may/AUX not < _/VERB > _/nsubj/Person=2
      - have|got|need/VERB > _/xcomp > to/mark
      - need/AUX
      - had better
      - oblige|obligate|require|permit|allow|forbid|entitle|authorize|suppose/VERB > _/aux:pass
      - prohibit|ban/VERB > _/aux:pass
      - necessary|obligatory|mandatory|compulsory|imperative|incumbent|permissible|requisite/ADJ > be/cop
      - duty|obligation/NOUN > _/acl > to/mark
      - behove|behoove
    exclude:
      - must|should/AUX < like|wish|prefer|glad|happy|grateful
      - must/AUX have/AUX
      - must/AUX surely|certainly|obviously
      - should/AUX < _/advcl > if|lest/mark
  epistemic:
    match:
      - may|might/AUX
      - must|could/AUX have/AUX
      - must/AUX surely|certainly|obviously
      - could/AUX well
      - could/AUX be/cop
      - can/AUX not|n't have/AUX
      - perhaps|maybe|possibly|probably|presumably|conceivably|certainly|surely|undoubtedly|doubtless|perchance
      - likely|unlikely|probable|improbable|doubtful
      - possible|impossible|certain|conceivable/ADJ > _/csubj|ccomp > that/mark
      - no doubt
    exclude:
      - may/AUX i|we
      - may/AUX not < _/VERB > _/nsubj/Person=2
      - may/AUX < _/advcl > i/nsubj

  directive:
    match:
      - please|pray|kindly/INTJ|ADV
  inverted_imperative:  # some treebanks give the imperative as a bare infinitive
    match:
      - _/VERB/root/VerbForm=Inf
      - do/aux not|n't
    exclude:
      - _/root > _/nsubj|aux
      - do < _ > _/nsubj
  imperative:
    match:
      - let/VERB/root us|'s|me
  request_verb:
    match:
      - urge|beg|implore|entreat|beseech|exhort|request|demand|invite|appeal|plead|recommend|encourage/VERB
      - ask|direct|order|instruct|advise/VERB > _/xcomp
      - ask/VERB > _/ccomp|obl > for|that/case|mark
      - call/VERB on|upon|for
    exclude:
      - beg to

  reported:
    match:
      - according to
      - allegedly|reportedly|supposedly|purportedly|reputedly|ostensibly
      - in the words of
      - tell|inform|advise|assure/VERB/Voice=Pass > _/ccomp
      - hear|read|learn/VERB > _/ccomp > that/mark
      - say|tell|state|report|note|observe|put|write/VERB/advcl > as/mark
    exclude:
      - according < law|act|constitution|rule|treaty|term|provision|principle|plan|need|circumstance|ability|custom
      - say|tell|state|report|note|observe|put|write > i|we/nsubj/!nsubj:pass
  speech_verb:
    match:
      - say|tell|state|report|claim|allege|assert|announce|declare|argue|contend|maintain|insist|deny|admit/VERB
      - acknowledge|concede|confirm|explain|add|write|remark|observe|note|comment|mention|reply|answer|respond/VERB
      - warn|complain|testify|inform|assure|promise|predict|estimate|stress|emphasize|proclaim|rumor|affirm/VERB
      - point/VERB out
      - suggest/VERB > he|she|they|who/nsubj
  inferred:
    match:
      - apparently|evidently|seemingly|presumably|obviously|manifestly
      - seem/VERB
      - appear/VERB > _/xcomp|ccomp|csubj
      - look|sound/VERB like|as
      - evident|apparent|obvious|clear/ADJ > _/csubj|ccomp > that/mark
      - suggest|indicate|imply|show|prove/VERB > evidence|datum|data|figure|result|experience|study|research|this/nsubj
      - infer|deduce|surmise|gather|conclude/VERB > _/ccomp
      - it follows that
      - turn/VERB out to|that
      - judging by|from
      - must/AUX have/AUX

  politeness:
    match:
      - please|pray|kindly/INTJ|ADV
      - thank|thanks|grateful|thankful|gratitude|congratulate|congratulations|apologize|apology|respectfully|humbly
      - sorry/ADJ > i|we/nsubj
      - sir|madam|madame|ma'am|mr|mr.|mrs|mrs.|ms|ms.|messrs|messrs.|excellency|majesty|lordship|highness
      - hon|hon.|honorable/ADJ|PROPN|NOUN
      - noble|learned|gallant|distinguished|esteemed|dear friend|lord|lady|baroness|earl|gentleman|member|colleague|guest
      - my lord
      - ladies and gentlemen
      - gentlemen|friends|colleagues/vocative
      - fellow citizens|americans|countrymen
      - fellow - citizens
      - fellow-citizens
      - excuse|pardon|forgive|allow|permit me
      - may i
      - if i may
      - with respect/NOUN ,
      - with all|great|due due|respect
      - with your permission|leave
      - beg to|leave|pardon
      - have the honor
      - would|could you
    exclude:
      - thanks to/ADP
