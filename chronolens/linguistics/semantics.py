"""What a sentence is about: its kind of predicate and arguments, negation, quantity and policy domain."""

import re

from chronolens.linguistics import concepts
from chronolens.linguistics.clause import Clause, dependent, is_past_participle, is_verb
from chronolens.linguistics.morphology import mood
from chronolens.linguistics.sentence import Sentence
from chronolens.linguistics.trees import Word

_HUMAN = frozenset({"Person=1", "Person=2", "Animacy=Hum"})
_YEAR_OR_ORDINAL = re.compile(r"(1[0-9]|20)[0-9][1-9]|(1[7-9]|20)[0-9]0|[0-9]+\.")
_OBLIQUE = frozenset({"Case=Gen", "Case=Loc"})


def predicate_type(clause: Clause) -> str | None:
    if clause.is_fragment:
        return None
    lexical = clause.lexical()
    lexicon, predicate = clause.sentence.lexicon, lexical.predicate
    # A predicate of two words comes before its bare head: *vorschlagen*, *carry out*, *kabul et*.
    candidates = []
    for child in predicate.children:
        if child.deprel == "compound:prt":
            candidates += [child.form + predicate.lemma, f"{predicate.lemma} {child.form}"]
        elif child is lexical.light_verb or child.rel == "cop":
            candidates += [f"{predicate.form} {child.lemma}", f"{predicate.lemma} {child.lemma}"]
        elif (
            child.id == predicate.id - 1
            and child.upos in ("NOUN", "ADJ")
            and child.rel in ("compound", "obj")
        ):
            candidates.append(f"{child.form} {predicate.lemma}")
    if not is_copular(lexical):
        return lexicon.look_up(lexicon.predicates, [*candidates, predicate.lemma, predicate.form])
    # *It is a report* states, though *report* is listed. *We are of the opinion* does not.
    if predicate.upos == "ADJ" or dependent(predicate, "case") or not predicate.feats.isdisjoint(_OBLIQUE):
        candidates.append(predicate.lemma)
    return lexicon.look_up(lexicon.predicates, candidates) or "state"


def argument_type(clause: Clause) -> str | None:
    if clause.subject:
        is_clause = clause.subject.rel == "csubj" or clause.subject.upos == "VERB"
        return "abstract" if is_clause else _type(clause.sentence, clause.subject)
    if clause.has_person("Person=1", "Person=2"):
        return "human"
    return "human" if mood(clause) == "imperative" and not clause.has_person("Person=3") else "none"


def object_type(clause: Clause) -> str | None:
    lexical = clause.lexical()
    found = dependent(lexical.predicate, "obj") or dependent(lexical.verb, "obj")
    if found is None or found.upos == "VERB" or "Reflex=Yes" in found.feats:
        return "none"
    return _type(clause.sentence, found)


def abstractness(clause: Clause) -> float | None:
    lexicon = clause.sentence.lexicon
    nouns = [word for word in clause.sentence.words if word.upos == "NOUN"]
    types = [found for noun in nouns if (found := lexicon.look_up(lexicon.nouns, (noun.lemma, noun.form)))]
    return types.count("abstract") / len(types) if types else None


def negation(clause: Clause) -> str:
    return "yes" if clause.sentence.cues["negation"] else "no"


def quantification(clause: Clause) -> str:
    sentence = clause.sentence
    numerals = (word for word in sentence.words if word.upos == "NUM")
    return "yes" if sentence.cues["quantifier"] or any(_counts(sentence, word) for word in numerals) else "no"


def policy_frame(clause: Clause) -> str:
    return concepts.policy_frame(clause.sentence.tree.text, clause.sentence.pack)


def _counts(sentence: Sentence, numeral: Word) -> bool:
    """*Five bills* and *five of the bills* count. *Article 5*, *5 May* and *1990* name."""
    if _YEAR_OR_ORDINAL.fullmatch(numeral.form):
        return False
    if numeral.rel != "nummod":
        return numeral.rel in ("nsubj", "obj") and dependent(numeral, "nmod") is not None
    counted = sentence.tree.words[numeral.head - 1]
    return counted.upos == "SYM" or (numeral.id < counted.id and counted.upos != "PROPN")


def is_copular(clause: Clause) -> bool:
    verb = clause.verb
    if clause.light_verb or is_past_participle(verb) or "Voice=Pass" in verb.feats:
        return False
    # Turkish *yapılmakta dır* has a copula, but is a progressive.
    nominal = (
        "VerbForm=Vnoun" in verb.feats and "Case=Loc" not in verb.feats and "Aspect=Prog" not in verb.feats
    )
    return not is_verb(verb) or (nominal and dependent(verb, "cop") is not None)


def _type(sentence: Sentence, word: Word) -> str | None:
    lexicon = sentence.lexicon
    counts = word.upos == "NUM" or word in sentence.cues["quantifier"]
    if counts and (whole := dependent(word, "nmod")):  # *many of the farmers* are farmers
        word = whole
    if word.upos not in ("PRON", "DET"):
        name = [word, *(child for child in word.children if child.rel == "flat")]
        candidates = [text for part in name for text in (part.lemma, part.form)]
        found = lexicon.look_up(lexicon.nouns, candidates)
        if found or word.upos in ("PROPN", "NUM"):  # some treebanks tag *everyone* as a noun
            return found
        return lexicon.look_up(lexicon.pronouns, (word.form, word.lemma))
    if not word.feats.isdisjoint(_HUMAN) and "Poss=Yes" not in word.feats:
        return "human"
    return lexicon.look_up(lexicon.pronouns, (word.form, word.lemma))
