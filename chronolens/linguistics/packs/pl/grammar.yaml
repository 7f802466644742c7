# Polish grammar: model-written, and not checked by a linguist. docs/packs.md explains the cues.

spelling:  # before the reforms of 1918 and 1936
  'é': e
  '(?<=[bdfghklmnprtw])j(?=[aeiouąę])': i  # materjał
  '(?<=[csz])y(?=[aeiouąę])': j  # komisya
  '(?<=[dtr])y(?=[aeiouąę])': i  # partya
  'gie(?=[no])': ge  # gienerał
  '^(t|cz|któr)em(i?)$': '\1ym\2'
  '^wszystkiem': wszystkim
  '^niema$': nie

pronouns:
  # "Ona", "ono" and "one" are left out: they can stand for any noun of their gender.
  human: [ja, my, ty, wy, oni, kto, ktoś, ktokolwiek, nikt, wszyscy, każdy, którzy, ci, niektórzy, wielu, inni]
  abstract: [to, tamto, co, coś, cokolwiek, nic, wszystko]

cues:
  conditional:
    match:
      - by/AUX|PART
  imperative:
    match:
      - niech|niechaj|niechże
  passive:
    match:
      - zostać|zostawać
  impersonal_passive:  # "-no" and "-to"
    match:
      - _/Person=0
  modal_verb:
    match:
      - móc|musieć|powinien|powinno|winien|mieć|można|trzeba|należeć|należy|wolno|potrafić

  nominalization:
    match:
      - _/VerbForm=Vnoun
      - -anie|-enie|-ęcie|-ycie|-icie|-ucie|-arcie|-jście|-acja|-ycja|-kcja|-ucja|-pcja|-encja/NOUN
      - budowa|odbudowa|przebudowa|rozbudowa|poprawa|naprawa|ochrona|obrona|ocena|zmiana|wymiana|odmowa/NOUN
      - rozwój|wzrost|spadek|zakup|sprzedaż|wybór|udział|podział|rozkład|odbiór|pobór|powrót|przyjazd|wyjazd/NOUN
      - wypłata|spłata|dopłata|dostawa|obsługa|pomoc|walka|podwyżka|obniżka|przegląd|nadzór|przepływ|napływ/NOUN
      - decyzja|dyskusja|emisja|rewizja|kontrola|analiza|reforma|utrata|zakaz|nakaz|przewóz|wywóz|przywóz/NOUN
    exclude:
      - pan|pani|-anin|pokolenie|sumienie|mienie|nasienie|ciśnienie|zdanie|śniadanie|mieszkanie|ubranie
      - kamień|korzeń|promień|cień|przestrzeń|stopień|okręt|kwiecień|sierpień|ramię|imię
      - demokracja|biurokracja|sytuacja|racja|stacja|nacja|generacja|kolacja|wakacje|populacja|federacja
      - tradycja|pozycja|opozycja|kondycja|petycja|funkcja|sekcja|lekcja|frakcja|dyrekcja|akcja|sankcja
      - instytucja|konstytucja|opcja|agencja|kadencja|konferencja|kompetencja|konsekwencja|konwencja|tendencja
      - inteligencja|frekwencja|intencja|licencja|prezydencja|ekscelencja

  negation:
    match:
      - nie/!INTJ|discourse
      - ani|nigdy|nigdzie|nikt|nic|żaden|niczyj|nijak|nikąd|znikąd|donikąd|bynajmniej

  quantifier:
    match:
      - każdy|wszystek|wszyscy|wszystko|wszystkie|wszelki|oba|obie|obaj|obydwa|oboje|niektóry|niektórzy|niejeden
      - kilka|kilku|kilkanaście|kilkadziesiąt|kilkaset|parę|wiele|wielu|niewiele|niewielu|tyle|liczny|nieliczny
      - dużo|mało|więcej|mniej|najwięcej|sporo|trochę|mnóstwo|dość/!advmod
      - jakikolwiek|którykolwiek|ktokolwiek|cokolwiek|rozmaity|niezliczony
      - połowa|pół|większość|mniejszość|szereg|dziesiątki|setka|tysiąc|milion|miliard|bilion|procent|%
      - tys|mln|mld|proc
    exclude:
      - wszystkim|wszystko > przede|mimo/case
      - wszystkim/fixed

  personal:
    match:
      - ja|my|ty|wy/PRON
      - mój|nasz|twój|wasz/DET|ADJ
      - pan|pani/nsubj|obj|iobj|obl|nmod  # without a name or title, the formal "you"
    exclude:
      - pan|pani > _/appos|flat|nmod

  demonstrative:
    match:
      - ten|tamten|ów|taki|niniejszy/DET|ADJ
      - tu|tutaj|tam|stąd|stamtąd|tędy|teraz|dziś|dzisiaj|dzisiejszy|wczoraj|wczorajszy|jutro|jutrzejszy
      - przedwczoraj|pojutrze|wtedy|wówczas|obecnie|dotąd|dotychczas|odtąd|niedawno
      - temu/ADP
      - zeszły|ubiegły|przyszły|bieżący rok|miesiąc|tydzień
    exclude:
      - _/fixed|cop|mark|cc
      - tak|tyle|dlatego

  stance:
    match:
      - niestety|oczywiście|naprawdę|rzeczywiście|niewątpliwie|bezsprzecznie|bezwzględnie|absolutnie|doprawdy
      - zdecydowanie|naturalnie|szczerze|słusznie|niesłusznie|szczęśliwie|zaiste|oby|ewidentnie|przecież/!NOUN
      - absurdalny|bulwersujący|cenny|doskonały|dramatyczny|fatalny|haniebny|istotny|karygodny|katastrofalny
      - kluczowy|niebywały|niedopuszczalny|nieodpowiedzialny|niepokojący|niesprawiedliwy|niewiarygodny|oburzający
      - oczywisty|pożądany|przerażający|przykry|skandaliczny|smutny|straszny|szkodliwy|śmieszny|świetny|tragiczny
      - ważny|wspaniały|zdumiewający|zaskakujący|znakomity|żenujący|niesamowity
      - dobry|zły|słuszny|błędny|jasny|mądry|rozsądny/ADJ > _/cop
      - skandal|hańba|wstyd|absurd|bzdura|nonsens|nieprawda/NOUN > _/cop
      - szkoda|dobrze|źle , że
      - moim|naszym zdaniem|przekonaniu|odczuciu
      - mojej|naszej ocenie|opinii
      - na szczęście|pewno
      - z pewnością
      - bez wątpienia
      - według mnie|nas
      - wydawać > mi|nam
  stance_verb:
    match:
      - uważać|sądzić|myśleć|wierzyć|przypuszczać|mniemać|wątpić|podejrzewać|obawiać|ufać|żałować|ubolewać/VERB
      - zgadzać|popierać|poprzeć|sprzeciwiać|potępiać|doceniać|podziwiać|cieszyć|woleć|przyznawać|martwić/VERB
      - mieć > nadzieja|wrażenie|wątpliwość|przekonanie|obawa/obj
      - przekonany|przekonać|pewien|pewny|dumny|zadowolony|zdziwiony|zaniepokojony|przeciwny|zdania > być/cop|aux

  deontic:
    match:
      - musieć|powinien|powinno|powinna|powinni|powinny|trzeba
      - winien|winno|wolno|należeć|wypadać/!amod|advmod > _/xcomp
      - nie można|wolno
      - konieczny|niezbędny|obowiązkowy|dozwolony|dopuszczalny|niedopuszczalny|zobowiązany|obowiązany > _/cop|aux
      - zobowiązany|zobowiązana|zobowiązane|zobowiązani|zabronione|zakazane|wymagane|uprawniony > _/cop|aux
      - obowiązek|powinność/NOUN > _/acl|xcomp|cop
      - mieć > obowiązek/obj
  epistemic:
    match:
      - może/PART|ADV
      - być może
      - móc > by/aux
      - chyba|prawdopodobnie|zapewne|pewnie|przypuszczalnie|niewątpliwie|bodaj|bodajże|ewentualnie
      - prawdopodobny|nieprawdopodobny|wątpliwy|niewykluczone
      - możliwy|pewny|niemożliwy/ADJ > _/csubj|ccomp > że/mark
      - na pewno
      - z pewnością
      - bez wątpienia
    exclude:
      - chyba że|żeby

  question:
    match:
      - czy|czyż|czyżby/PART
  request_verb:
    match:
      - prosić|poprosić|apelować|wzywać|żądać|domagać|zachęcać|błagać|nalegać|zalecać|postulować/VERB
      - zwracać > prośba|apel/obl
    exclude:
      - proszę państwa|pana|pani|panów

  reported:
    match:
      - według|wedle|wg/ADP
      - podobno|ponoć|rzekomo|rzekomy|jakoby
      - zdaniem > _/nmod
      - jego|jej|ich zdaniem
      - słyszeć|usłyszeć|czytać|przeczytać|dowiedzieć|dowiadywać/VERB > _/ccomp > że|iż/mark
      - mówić|powiedzieć|podawać|podać|informować|donosić|pisać|twierdzić|wspomnieć/VERB/!Person=1 > jak/mark|advmod
    exclude:
      - według|wedle mnie|nas
      - według|wedle|wg < ustawa|prawo|konstytucja|przepis|zasada|reguła|kryterium|plan|wzór|stawka|potrzeba
      - mówić|powiedzieć|podawać|podać|informować|donosić|pisać|twierdzić|wspomnieć > _/aux/Person=1
  speech_verb:
    match:
      - mówić|powiedzieć|twierdzić|stwierdzić|stwierdzać|oświadczyć|oświadczać|oznajmić|ogłosić|ogłaszać/VERB
      - informować|poinformować|podać|podawać|donosić|pisać|napisać|wyjaśnić|wyjaśniać|tłumaczyć|dodać|dodawać/VERB
      - podkreślić|podkreślać|zaznaczyć|zaznaczać|zauważyć|wspomnieć|wspominać|odpowiedzieć|odpowiadać|rzec/VERB
      - zapewnić|zapewniać|obiecać|obiecywać|zapowiedzieć|zapowiadać|deklarować|zadeklarować|ostrzec|ostrzegać/VERB
      - przyznać|przyznawać|zaprzeczyć|zaprzeczać|potwierdzić|utrzymywać|argumentować|opowiadać|zarzucać/VERB
  inferred:
    match:
      - widocznie|najwidoczniej|najwyraźniej|ewidentnie|pozornie|przypuszczalnie
      - wydawać|zdawać > się < _ > _/xcomp|ccomp|csubj
      - wyglądać na
      - wynikać|widać/VERB > _/ccomp|csubj
      - okazać|okazywać > _/ccomp|csubj
      - wywnioskować
      - wskazywać|sugerować|pokazywać|dowodzić|świadczyć > dane|wynik|badanie|doświadczenie|wszystko|analiza/nsubj
      - sądząc po|z

  politeness:
    match:
      - pan|pani|ekscelencja|eminencja|magnificencja
      - szanowny|wielmożny|czcigodny|dostojny|łaskawy|uprzejmy|uprzejmie|łaskawie|serdecznie
      - wysoka|wysoki izbo|sejmie|senacie|komisjo|izba
      - drodzy|drogi|droga|drogie _/Case=Voc
      - drodzy
      - proszę
      - dziękować|podziękować|podziękowanie|wdzięczny|gratulować|pogratulować|gratulacje|przepraszać|przeprosić
      - pozwolić sobie < _/Person=1
      - mieć zaszczyt
      - z całym szacunkiem
