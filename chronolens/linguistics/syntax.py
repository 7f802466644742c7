"""The shape of the tree. Punctuation counts nowhere."""

from chronolens.linguistics.clause import Clause, is_verb
from chronolens.linguistics.trees import Word

_CLAUSAL = frozenset({"ccomp", "csubj", "advcl", "acl", "xcomp"})
# Some treebanks attach a nominalised clause as they do a noun.
_NOMINAL = frozenset({"nsubj", "obj", "iobj", "obl", "nmod"})
_MODIFIERS = frozenset({"amod", "nmod", "acl", "appos", "compound", "nummod"})
# UD fixes the direction of these by convention, so they say nothing about word order.
_UNDIRECTED = frozenset({"conj", "flat", "fixed", "appos", "goeswith", "list"})


def embedding(clause: Clause) -> str:
    modals = clause.sentence.cues["modal_verb"]
    count = sum(
        word.rel != "xcomp" or (_is_verbal(word) and all(word.head != modal.id for modal in modals))
        for word in clause.sentence.words
        if word.rel in _CLAUSAL or (word.upos == "VERB" and word.rel in _NOMINAL)
    )
    return ("none", "one", "many")[min(count, 2)]


def tree_depth(clause: Clause) -> float | None:
    words = clause.sentence.words
    return float(max([word.depth for word in words])) if words else None


def dependency_distance(clause: Clause) -> float | None:
    words = clause.sentence.words
    place = {word.id: index for index, word in enumerate(words)}
    lengths = [abs(index - place[word.head]) for index, word in enumerate(words) if word.head in place]
    return sum(lengths) / len(lengths) if lengths else None


def head_direction(clause: Clause) -> float | None:
    left = [
        word.id < word.head for word in clause.sentence.words if word.head and word.rel not in _UNDIRECTED
    ]
    return sum(left) / len(left) if left else None


def nominal_modification(clause: Clause) -> float | None:
    nouns = [word for word in clause.sentence.words if word.upos == "NOUN"]
    modifiers = [
        child
        for noun in nouns
        for child in noun.children
        if child.rel in _MODIFIERS and child.upos != "PRON" and child.deprel != "compound:lvc"
    ]
    return len(modifiers) / len(nouns) if nouns else None


def coordination(clause: Clause) -> float | None:
    words = clause.sentence.words
    return [word.rel for word in words].count("conj") / len(words) if words else None


def _is_verbal(word: Word) -> bool:
    return is_verb(word) or any(
        child.rel in ("aux", "cop") or child.deprel == "compound:lvc" for child in word.children
    )
