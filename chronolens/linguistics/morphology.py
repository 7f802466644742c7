"""Tense, mood and voice of the main clause, and how much inflection and derivation a sentence has."""

import functools

from chronolens.linguistics.clause import Clause, dependent, is_infinitive, is_past_participle, is_verb
from chronolens.linguistics.trees import Word

INFLECTIONAL = frozenset({
    "Case", "Number", "Gender", "Animacy", "Definite", "Degree", "Person",
    "Tense", "Mood", "Aspect", "Voice", "Evident", "Polite", "VerbForm",
})  # fmt: skip

_PAST = frozenset({"Tense=Past", "Tense=Imp", "Tense=Pqp"})
_PASSIVE = frozenset({"Voice=Pass", "Voice=CauPass", "Voice=PassRcp", "Voice=PassRfl"})
_OUTSIDE_CLAUSE = frozenset({"punct", "cc", "discourse", "vocative", "parataxis", "appos"})
_CLOSERS = " \t\"'”“’‘»«›‹)]!.…"


def tense(clause: Clause) -> str:
    grammatical_mood = mood(clause)
    if grammatical_mood in ("none", "imperative"):
        return "none"
    perfect = _is_perfect(clause)
    if grammatical_mood == "conditional":  # its past form does not refer to the past
        return "past" if perfect else "present"
    if _has_future_auxiliary(clause):
        return "future"
    # The auxiliary decides: Polish *będzie robił* is future, and Turkish *gelecek idi* past.
    for word in reversed(clause.finite or clause.auxiliaries or [clause.verb]):
        if not word.feats.isdisjoint(_PAST):
            return "past"
        if "Tense=Fut" in word.feats:
            return "future"
    if perfect:
        return "past"
    return "future" if clause.verb in clause.sentence.cues["prospective"] else "present"


def mood(clause: Clause) -> str:
    sentence = clause.sentence
    if clause.is_fragment:
        return "none"
    if _is_imperative(clause):
        return "imperative"
    if sentence.any_of("conditional", clause.group):
        return "conditional"
    if sentence.any_of("subjunctive", clause.group):
        return "subjunctive"
    bare_participle = not clause.auxiliaries and is_past_participle(clause.verb) and _is_passive(clause)
    return "indicative" if clause.finite or (clause.subject and not bare_participle) else "none"


def voice(clause: Clause) -> str:
    if clause.is_fragment:
        return "none"
    return "passive" if _is_passive(clause.lexical()) else "active"


def inflectional_load(clause: Clause) -> float | None:
    words = clause.sentence.words
    return sum([_inflections(word.feats) for word in words]) / len(words) if words else None


def nominalization(clause: Clause) -> float | None:
    sentence = clause.sentence
    return len(sentence.cues["nominalization"]) / len(sentence.words) if sentence.words else None


def ends_in_question_mark(text: str) -> bool:
    return not {"?", "？", "؟"}.isdisjoint(text.rstrip(_CLOSERS)[-1:])


@functools.lru_cache(maxsize=1 << 14)
def _inflections(feats: frozenset[str]) -> int:
    names = {feature.partition("=")[0] for feature in feats}
    return sum(name.partition("[")[0] in INFLECTIONAL for name in names)


def _is_imperative(clause: Clause) -> bool:
    sentence = clause.sentence
    if sentence.any_of("imperative", clause.group):
        return True
    inverted = [word for word in sentence.cues["inverted_imperative"] if word in clause.group]
    return bool(inverted) and _opens(clause, inverted[0]) and not ends_in_question_mark(sentence.tree.text)


def _opens(clause: Clause, verb: Word) -> bool:
    previous = clause.sentence.tree.words[: verb.id - 1][-1:]
    if any(word.upos not in ("PUNCT", "CCONJ", "INTJ") for word in previous):
        return False
    before = [word for word in (clause.predicate, *clause.predicate.children) if word.id < verb.id]
    return all(word.rel in _OUTSIDE_CLAUSE for word in before)


def _has_future_auxiliary(clause: Clause) -> bool:
    """German *wird* makes a future only with an infinitive. English *will* has no other use and no tense."""
    return any(
        word in clause.group and ("Tense=Pres" not in word.feats or any(map(is_infinitive, clause.group)))
        for word in clause.sentence.cues["future"]
    )


def _is_passive(clause: Clause) -> bool:
    sentence, verb = clause.sentence, clause.verb
    if any(child.deprel == "expl:pass" for child in clause.predicate.children):
        return True
    if verb in sentence.cues["unaccusative"] and is_past_participle(verb):
        return False
    if not verb.feats.isdisjoint(_PASSIVE) or verb in sentence.cues["impersonal_passive"]:
        return True
    if is_past_participle(verb) and sentence.any_of("passive", clause.auxiliaries):
        return True
    marked = [word for word in clause.auxiliaries if word.deprel == "aux:pass"]
    return bool(marked) and not (is_infinitive(verb) and sentence.any_of("future", marked))


def _is_perfect(clause: Clause) -> bool:
    """Whether a participle is left over once the passive has taken its own."""
    sentence, verb, auxiliaries = clause.sentence, clause.verb, clause.auxiliaries
    if not auxiliaries:
        return False
    if any(map(is_past_participle, auxiliaries)):
        return True
    if is_past_participle(verb) and is_verb(verb):
        if verb in sentence.cues["unaccusative"]:
            return True
        return any(word.rel == "aux" for word in auxiliaries) and not _is_passive(clause)
    # German *hat gehen müssen* and *hat bauen lassen* have an infinitive in the participle's place.
    return (
        sentence.any_of("perfect", auxiliaries)
        and is_infinitive(verb)
        and (len(auxiliaries) > 1 or dependent(verb, "xcomp") is not None)
    )
