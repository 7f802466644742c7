"""Sentences with their UD trees, from the small grammar in planted.yaml, which explains the notation."""

import functools
import random
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import yaml

SLOT_RELATIONS = {
    "subject": "nsubj", "verb": "root", "object": "obj", "clause": "ccomp",
    "adverb": "advmod", "occasion": "obl",
}  # fmt: skip


class Shape(NamedTuple):
    past: bool
    embedding: bool
    question: bool
    negated: bool


@dataclass(eq=False)
class Word:
    form: str
    lemma: str
    upos: str
    relation: str
    features: list[str] = field(default_factory=list)
    head: Word | None = None


@dataclass(frozen=True)
class Grammar:
    country: str
    agreeing: list[str]
    tags: dict[str, str]
    words: dict[str, str]
    forms: dict[str, dict[str, str]]
    clauses: dict[str, str]
    subjects: list[str]
    verbs: list[str]
    reporting: list[str]
    adverbs: list[str]
    occasions: list[str]
    objects: dict[str, list[str]]

    def sentence(self, shape: Shape, topic: str, rng: random.Random) -> list[Word]:
        tense = "past" if shape.past else "present"
        speaker, agent = rng.sample(self.subjects, 2)
        event = {"subject": agent, "verb": rng.choice(self.verbs), "object": rng.choice(self.objects[topic])}
        # Adverbials take the room of the reporting clause, so that length does not give embedding away.
        if shape.embedding:
            clause = self._clause(f"embedded {tense}", event, [])
            slots = {"subject": speaker, "verb": rng.choice(self.reporting)}
        else:
            clause = []
            slots = event | {"occasion": rng.choice(self.occasions)}
        if rng.random() < (0.2 if shape.embedding else 0.7):
            slots["adverb"] = rng.choice(self.adverbs)
        kind = f"{'question' if shape.question else 'statement'} {tense}{' negated' * shape.negated}"
        words = self._clause(kind, slots, clause)
        words[0].form = words[0].form.capitalize()
        return words

    def _clause(self, kind: str, slots: dict[str, str], embedded: list[Word]) -> list[Word]:
        words: list[Word] = []
        for item in self.clauses[kind].split():
            slot, _, form = item.partition(".")
            if item in ".,?":
                words.append(Word(item, item, "PUNCT", "punct"))
            elif item in self.words:
                words.append(self._word(self.words[item]))
            elif slot in slots or slot == "clause":
                phrase = embedded if slot == "clause" else self._phrase(slots[slot], slot, form)
                for word in phrase:
                    if word.head is None:
                        word.relation = SLOT_RELATIONS[slot]
                words += phrase
        return _attach(words, "root")

    def _phrase(self, notation: str, slot: str, form: str) -> list[Word]:
        forms = self.forms.get(slot, {})
        parts = notation.split()
        shared = [part for part in parts if ":" not in part] + ([forms[form]] if form else [])
        words = [self._word(part, list(forms).index(form) if form else 0) for part in parts if ":" in part]
        for word in words:
            if word.relation == "head" or word.upos in self.agreeing:
                word.features += shared
        return _attach(words, "head")

    def _word(self, notation: str, inflection: int = 0) -> Word:
        tag, _, spelling = notation.partition(":")
        lemma, _, listed = spelling.partition("=")
        forms = (listed or lemma).split(",")
        upos, relation, *features = self.tags[tag].split()
        return Word(forms[inflection] if len(forms) > 1 else forms[0], lemma, upos, relation, features)


def _attach(words: list[Word], relation: str) -> list[Word]:
    """Hangs the words that have no head yet on the one with this relation."""
    (head,) = (word for word in words if word.relation == relation)
    for word in words:
        if word.head is None and word is not head:
            word.head = head
    return words


@functools.cache
def grammars() -> dict[str, Grammar]:
    languages = yaml.load(Path(__file__).with_name("planted.yaml").read_bytes(), yaml.CBaseLoader)
    return {lang: Grammar(**grammar) for lang, grammar in languages.items()}


def text_of(words: list[Word]) -> str:
    return "".join(word.form if word.upos == "PUNCT" else f" {word.form}" for word in words).lstrip()


def conllu_of(words: list[Word], sent_id: str) -> str:
    lines = [f"# sent_id = {sent_id}", f"# text = {text_of(words)}"]
    for number, word in enumerate(words, 1):
        features = "|".join(sorted("|".join(word.features).split("|"), key=str.lower)) or "_"
        head = words.index(word.head) + 1 if word.head else 0
        misc = "SpaceAfter=No" if number < len(words) and words[number].upos == "PUNCT" else "_"
        columns = (number, word.form, word.lemma, word.upos, "_", features, head, word.relation, "_", misc)
        lines.append("\t".join(map(str, columns)))
    return "\n".join(lines) + "\n\n"
