# German grammar: model-written, and not checked by a linguist. docs/packs.md explains the cues.

spelling:
  'ſ': s
  'ß': ss
  'th': t  # Theil, Rath
  'ey': ei  # seyn, Freyheit
  'c(?=[eiäy])': z  # Proceß
  'c(?![hk])': k  # Commission
  'ph': f
  'aa': a  # Maaß, Waare
  '(?<=\w{3})ir(?=en$|ung|t(?:e[mnrs]?)?$)': ier  # regiren
  'niss$': nis
  'giebt$': gibt
  'hülf': hilf
  'sammt': samt
  '^ae': ä
  '^oe': ö
  '^ue': ü

pronouns:
  # "Er", "sie" and "die" are left out: they can stand for any noun of their gender.
  human: [ich, wir, du, man, wer, jemand, niemand, jedermann, irgendjemand, irgendwer, jeder, keiner, diejenigen,
    derjenige]
  abstract: [es, das, dies, dieses, was, etwas, nichts, alles, vieles, manches, einiges, beides, dasselbe, eines]

cues:
  future:
    match:
      - werden/AUX/Tense=Pres
  conditional:  # Konjunktiv II
    match:
      - _/Mood=Sub/Tense=Past
  inverted_imperative:
    match:
      - _/VERB|AUX/Tense=Pres sie/nsubj/Capital
      - _/VERB|AUX/Tense=Pres wir/nsubj
  imperative:
    match:
      - lassen|gestatten|erlauben sie/Capital uns|mich|mir
      - lasst|lass uns|mich
    exclude:
      - lassen|gestatten|erlauben > ?
  passive:
    match:
      - werden
  perfect:
    match:
      - haben/aux
  unaccusative:  # with "sein", these make a perfect and never a passive of state
    match:
      - sein|werden|bleiben|geschehen|passieren|gelingen|misslingen|scheitern|sterben|entstehen|erfolgen > sein/aux|cop
      - kommen|ankommen|zurückkommen|vorkommen|hinzukommen|nachkommen|gehen|ausgehen|eingehen|vergehen > sein/aux|cop
      - zurückgehen|vorgehen|hervorgehen|übergehen|ergehen|fallen|ausfallen|auffallen|wegfallen|entfallen > sein/aux|cop
      - steigen|ansteigen|sinken|wachsen|anwachsen|schrumpfen|verschwinden|erscheinen|geraten|gelangen > sein/aux|cop
      - treten|eintreten|auftreten|zurücktreten|beitreten|laufen|ablaufen|verlaufen|fliehen|flüchten|reisen > sein/aux|cop
      - fahren|fliegen|folgen|begegnen|ausbleiben|verbleiben|zurückkehren|eintreffen|ausbrechen|fließen > sein/aux|cop

  nominalization:
    match:
      - -ung|-tion|-sion|-nahme|-gabe|-nis/NOUN
      - -schluss|-spruch|-griff|-zug|-stieg|-tritt|-bruch|-wurf|-kunft|-bau|-kauf|-tausch|-wahl|-hilfe/NOUN
      - anfang|angebot|ansatz|antrag|auftrag|ausgleich|austausch|beginn|beitrag|besuch|betrieb|beweis/NOUN
      - einsatz|empfang|erhalt|erlass|erwerb|gebrauch|hinweis|missbrauch|nachweis|rückgang|schutz/NOUN
      - übergang|umgang|verbot|verbrauch|vergleich|verlauf|verlust|versuch|verzicht|vorschlag|zugang/NOUN
      - absage|anfrage|aussage|nachfrage|zusage|rückkehr|einfuhr|ausfuhr|wachstum/NOUN
      - leben|handeln|vorgehen|verfahren|vertrauen|verhalten|bemühen|bestreben|wissen|denken|scheitern/NOUN
      - lernen|eingreifen|inkrafttreten|zusammenleben|überleben|vorhaben|versprechen|bestehen|streben/NOUN
    exclude:
      - -zeitung|-sprung|-schwung|dung|nahrung|währung|wohnung|festung
      - -regierung|institution|verfassung|opposition|-koalition|bevölkerung
      - nation|station|fraktion|-fraktion|position|tradition|portion|funktion|generation|region|union|situation
      - -kommission|kommission|mission|pension|dimension|version|konfession|session|vision
      - tennis|wildnis|finsternis|geheimnis|gefängnis|-verhältnis|verhältnis|zukunft|-begriff|begriff|anzug

  negation:
    match:
      - nicht|nichts|nie|niemals|nimmer|nimmermehr|niemand|nirgends|nirgendwo|nirgendwohin|weder|mitnichten
      - kein|keine|keiner|keines|keinem|keinen|keinerlei|keineswegs|keinesfalls

  quantifier:
    match:
      - alle|all|alles|allen|aller|allem|jeder|jede|jedes|jeden|jedem|jeglicher|jegliche|jedweder|jedermann
      - sämtlich|sämtliche|beide|beider|beiden|einige|einiger|einigen|einiges|etliche|etlicher|etlichen
      - manch|mancher|manche|manchen|manches|mehrere|mehrerer|mehreren|zahlreich|zahllos|unzählig|vielerlei
      - viel|viele|vieler|vielen|vieles|wenig|wenige|weniger|wenigen|meist|meiste|meisten|genug/!advmod
      - mehr|weniger|viel|wenig|genug|genügend < _/NOUN/!root
      - irgendein|irgendeine|irgendwelche|paar
      - hälfte|mehrheit|minderheit|mehrzahl|vielzahl|großteil|drittel|viertel|dutzend|prozent|%
      - hundert|hunderte|tausend|tausende|zehntausende|hunderttausende|million|milliarde|billion
    exclude:
      - allem|allen > vor/case
      - paar/NOUN

  personal:
    match:
      - ich|mich|mir|wir|uns|du|dich|dir|euch/PRON
      - mein|unser|dein|euer/DET|PRON
      - sie|ihnen|ihr|ihre|ihrer|ihres|ihrem|ihren/PRON|DET/Capital
    exclude:  # a German verb never marks person without a pronoun, but for the imperative
      - _/VERB|AUX/!Mood=Imp

  demonstrative:
    match:
      - dieser|diese|dieses|dies|jener|jene|jenes|derjenige|solch|solcher
      - der|das|die/PRON
      - hier|dort|hierher|dorthin|dahin|hierzulande|drüben|jetzt|nun|nunmehr|heute|heutig|gestern|gestrig
      - morgig|vorgestern|übermorgen|damals|damalig|dann|vorhin|soeben|derzeit|heutzutage|neulich|demnächst
      - morgen|da/ADV
      - letzt|nächst|vorig|kommend|letzte|nächste jahr|monat|woche
    exclude:
      - dafür|dazu|darauf|damit|darüber|davon|dabei|daran|darum|dadurch|darin|daraus|dagegen|daher|deshalb|deswegen
      - der|das|die/PRON < _/acl
      - der|das|die/PRON < _/nsubj|obj|obl < _/acl

  stance:
    match:
      - leider|bedauerlicherweise|glücklicherweise|erfreulicherweise|erstaunlicherweise|hoffentlich|gottlob
      - interessanterweise|dankenswerterweise|unglücklicherweise|zugegebenermaßen|wahrlich|wahrhaftig|freilich
      - natürlich|selbstverständlich|sicherlich|gewiss|wirklich|tatsächlich|unbedingt|absolut|eindeutig/advmod
      - zweifellos|zweifelsohne|unzweifelhaft|offensichtlich|unbestreitbar|fraglos
      - absurd|ausgezeichnet|bedauerlich|bedenklich|beeindruckend|begrüßenswert|bemerkenswert|beschämend
      - besorgniserregend|dramatisch|empörend|enttäuschend|entscheidend|erfreulich|erschreckend|erstaunlich
      - fatal|furchtbar|großartig|hervorragend|inakzeptabel|katastrophal|lächerlich|schade|schändlich|schlimm
      - schrecklich|skandalös|töricht|tragisch|traurig|unannehmbar|unerhört|unerträglich|unfair|ungerecht
      - unglaublich|unverantwortlich|unverzichtbar|verheerend|vortrefflich|wichtig|wunderbar|wünschenswert
      - richtig|falsch|gut|schlecht|klar|wahr|klug|sinnvoll|vernünftig/ADJ > sein/cop
      - schande|skandal|unsinn|frechheit|zumutung|quatsch/NOUN > sein/cop
      - meines|unseres erachtens
      - meiner|unserer meinung|ansicht|auffassung|überzeugung|sicht
      - zu recht/NOUN
      - zum glück
      - gott sei dank
      - ohne zweifel
      - in der tat
      - ehrlich|offen gesagt|gestanden
  stance_verb:
    match:
      - glauben|meinen|denken|vermuten|bezweifeln|zweifeln|hoffen|fürchten|befürchten|wünschen|bedauern/VERB
      - begrüßen|befürworten|unterstützen|ablehnen|zustimmen|verurteilen|bewundern|freuen|beklagen|gestehen/VERB
      - finden/VERB > _/xcomp|ccomp
      - halten|erachten/VERB > _/xcomp|obl|advmod > für|als/case|mark
      - lehnen > ab/compound:prt
      - stimmen > zu/compound:prt
      - überzeugt|überzeugen|sicher|froh|stolz|zuversichtlich|besorgt|enttäuscht|einverstanden > sein/cop|aux
      - meinung|ansicht|auffassung|überzeugung > sein/cop

  deontic:
    match:
      - müssen|muss|musste|mussten|müsste|müssten|sollen|dürfen/AUX|VERB
      - brauchen/VERB > _/xcomp
      - haben|sein/VERB|AUX > _/xcomp/VERB > zu/mark
      - haben|sein/aux|cop < _/VERB/root > zu/mark
      - notwendig|nötig|erforderlich|geboten|unerlässlich|zulässig|unzulässig|gestattet|vorgeschrieben > sein/cop|aux
      - verpflichtet|verboten|erlaubt|untersagt|berechtigt|befugt > sein/cop|aux
      - pflicht|verpflichtung/NOUN > _/acl|xcomp|csubj > zu/mark
      - gelten > es/nsubj|expl < _ > _/xcomp|csubj
    exclude:
      - dürfte|dürften
      - müssen|muss|sollen/aux/Tense=Pres < _/VERB/Tense=Past|VerbForm=Part > haben/aux
  epistemic:
    match:
      - dürfte|dürften|könnte|könnten
      - mag/aux
      - müssen|können/aux/Tense=Pres < _/VERB/Tense=Past|VerbForm=Part > haben/aux
      - vielleicht|wahrscheinlich|unwahrscheinlich|vermutlich|möglicherweise|womöglich|eventuell|voraussichtlich
      - sicherlich|zweifellos|zweifelsohne|mutmaßlich|schwerlich
      - wohl|gewiss/advmod
      - möglich|denkbar|sicher/ADJ > _/csubj|ccomp > dass/mark
      - kann sein ,
      - ohne zweifel

  directive:
    match:
      - bitte/ADV|INTJ|PART
  request_verb:
    match:
      - bitten|auffordern|fordern|ersuchen|appellieren|verlangen|empfehlen|ermahnen|beschwören/VERB

  reported:
    match:
      - laut|zufolge/ADP
      - angeblich|vorgeblich
      - nach angaben|aussage|aussagen|auskunft|worten|berichten|darstellung
      - dem vernehmen nach
      - _/Mood=Sub/Tense=Pres/!Person=1|Person=2  # Konjunktiv I
      - sollen/aux/Tense=Pres < _/VERB/Tense=Past|VerbForm=Part > haben/aux
      - heißen > es/nsubj|expl < _ > _/ccomp|obl|parataxis
      - hören|lesen|erfahren/VERB > _/ccomp > dass/mark
    exclude:
      - mögen
      - sei dank|denn
      - laut|zufolge < -gesetz|gesetz|verfassung|-ordnung|vertrag|artikel|paragraph|§
  speech_verb:
    match:
      - sagen|erklären|berichten|behaupten|mitteilen|ankündigen|verkünden|betonen|äußern|ausführen|darlegen/VERB
      - erzählen|schreiben|melden|bestätigen|bestreiten|einräumen|zugeben|versichern|versprechen|warnen/VERB
      - antworten|erwidern|entgegnen|hinzufügen|hinweisen|erwähnen|bemerken|argumentieren|beteuern|vorwerfen/VERB
      - teilen > mit/compound:prt
      - kündigen|geben|merken > an/compound:prt
      - fügen > hinzu/compound:prt
      - weisen > hin/compound:prt
      - räumen > ein/compound:prt
      - führen|sagen > aus/compound:prt
  inferred:
    match:
      - anscheinend|offenbar|offensichtlich|offenkundig|scheinbar|augenscheinlich|vermutlich
      - scheinen/VERB|AUX
      - erscheinen/VERB > _/xcomp|csubj
      - anschein
      - sehen/VERB > aus/compound:prt < _ > _/advcl|ccomp
      - deuten > hin/compound:prt
      - hindeuten|folgern|schlussfolgern
      - schließen|folgen|ergeben/VERB > daraus|hieraus
      - zeigen|belegen|beweisen/VERB > zahl|erfahrung|ergebnis|studie|untersuchung|daten/nsubj
      - müssen/aux/Tense=Pres < _/VERB/Tense=Past|VerbForm=Part > haben/aux
    exclude:
      - scheinen > sonne|mond/nsubj

  politeness:
    match:
      - sie|ihnen|ihr|ihre|ihrer|ihres|ihrem|ihren/PRON|DET/Capital
      - bitte/ADV|INTJ|PART
      - danke|danken|bedanken|dankbar|dankeschön|gratulieren|beglückwünschen|glückwunsch|entschuldigung|verzeihung
      - dank/NOUN
      - herr|exzellenz|majestät|hoheit|durchlaucht
      - frau _/PROPN
      - frau präsidentin|kollegin|ministerin|bundeskanzlerin|kanzlerin|staatssekretärin|abgeordnete|dr.|dr
      - meine damen|herren
      - geehrt|geehrte|geehrter|verehrt|verehrte|verehrter|hochverehrt|hochverehrte|werte|werter/ADJ
      - liebe|lieber kollege|kollegin|kolleginnen|kollegen|freund|freunde|gäste|mitbürger|mitbürgerinnen
      - hohes haus
      - gestatten|erlauben|entschuldigen|verzeihen sie/Capital
      - mit verlaub
      - darf ich
      - ergebenst|höflichst|freundlicherweise
    exclude:
      - dank > gott
