"""What the speaker does with a sentence: points, judges, obliges, asks, cites and addresses."""

from chronolens.linguistics.clause import Clause, clause_of, is_verb
from chronolens.linguistics.grammar import Kind
from chronolens.linguistics.morphology import ends_in_question_mark, mood, tense
from chronolens.linguistics.sentence import Sentence
from chronolens.linguistics.trees import Word


def deixis(clause: Clause) -> str:
    cues = clause.sentence.cues
    if cues["personal"]:
        return "personal"
    return "other" if cues["demonstrative"] else "none"


def stance(clause: Clause) -> str:
    sentence = clause.sentence
    marked = sentence.cues["stance"] or any(
        _by_speaker(sentence, verb) for verb in sentence.cues["stance_verb"]
    )
    return "marked" if marked else "none"


def modality(clause: Clause) -> str:
    cues = clause.sentence.cues
    return _highest(epistemic=cues["epistemic"], deontic=cues["deontic"])


def communicative_act(clause: Clause) -> str:
    sentence = clause.sentence
    if ends_in_question_mark(sentence.tree.text) or _in_main_clause("question", clause):
        return "question"
    if mood(clause) == "imperative" or _in_main_clause("directive", clause):
        return "directive"
    lexical = clause.lexical()
    requests = sentence.any_of("request_verb", (lexical.predicate, lexical.verb))
    if requests and clause.has_person("Person=1") and tense(clause) == "present":
        return "directive"
    return "statement"


def evidentiality(clause: Clause) -> str:
    sentence = clause.sentence
    reports = [verb for verb in sentence.cues["speech_verb"] if _reports(sentence, verb)]
    return _highest(reported=[*sentence.cues["reported"], *reports], inferred=sentence.cues["inferred"])


def politeness(clause: Clause) -> str:
    return "marked" if clause.sentence.cues["politeness"] else "none"


def _highest(**cues: list[Word]) -> str:
    """The class of the cue nearest the root; of those, the leftmost; of one word, the first class."""
    found = [((word.depth, word.id), name) for name, words in cues.items() for word in words]
    return min(found, key=lambda each: each[0])[1] if found else "none"


def _in_main_clause(kind: Kind, clause: Clause) -> bool:
    return clause.sentence.any_of(kind, [clause.predicate, *clause.predicate.children, *clause.verb.children])


def _by_speaker(sentence: Sentence, verb: Word) -> bool:
    """A verb without a subject of its own takes that of the verb that it completes or is joined to."""
    clause = clause_of(sentence, verb)
    while not clause.has_person("Person=1"):
        predicate = clause.predicate
        if clause.subject or predicate.rel not in ("xcomp", "conj") or not predicate.head:
            return False
        clause = Clause(sentence, sentence.tree.words[predicate.head - 1])
    return True


def _reports(sentence: Sentence, verb: Word) -> bool:
    """Whether a verb of speaking gives someone else's words."""
    clause = clause_of(sentence, verb)
    predicate = clause.predicate
    has_content = predicate.rel == "parataxis" or any(
        child.rel in ("ccomp", "csubj")
        or child.deprel == "parataxis:obj"
        or (child.rel in ("xcomp", "obj", "nsubj") and is_verb(child))
        for child in predicate.children
    )
    asserted = bool(clause.finite) and not sentence.any_of("imperative", clause.group)
    return has_content and asserted and not _by_speaker(sentence, verb)
