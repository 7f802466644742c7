"""Cues: the small pattern language in which a pack names words and constructions.

`think|believe/VERB > i|we/nsubj` is a walk of two steps over the tree. docs/packs.md has the syntax.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

UPOS = frozenset({
    "ADJ", "ADP", "ADV", "AUX", "CCONJ", "DET", "INTJ", "NOUN", "NUM",
    "PART", "PRON", "PROPN", "PUNCT", "SCONJ", "SYM", "VERB", "X",
})  # fmt: skip
RELATIONS = frozenset({
    "acl", "advcl", "advmod", "amod", "appos", "aux", "case", "cc", "ccomp", "clf", "compound", "conj", "cop",
    "csubj", "dep", "det", "discourse", "dislocated", "expl", "fixed", "flat", "goeswith", "iobj", "list",
    "mark", "nmod", "nsubj", "nummod", "obj", "obl", "orphan", "parataxis", "punct", "reparandum", "root",
    "vocative", "xcomp",
})  # fmt: skip
CAPITAL = "Capital"
DEPENDENT, HEAD, NEXT = ">", "<", " "

_FEATURE = re.compile(r"[A-Z][A-Za-z0-9]*(\[[a-z0-9]+\])?=[A-Z0-9][A-Za-z0-9]*")


@dataclass(slots=True, frozen=True)
class Step:
    """What one word of a cue must be, and how it is reached from the word before."""

    move: str
    words: frozenset[str]
    starts: tuple[str, ...]
    ends: tuple[str, ...]
    any_word: bool
    needed: tuple[frozenset[str], ...]
    """The word has at least one tag from each set."""
    banned: frozenset[str]

    @classmethod
    def parse(cls, move: str, token: str, normalise: Callable[[str], str]) -> Self:
        text, *conditions = token.split("/")
        choices = text.split("|")
        if not all(choice.strip("-") or choice == "-" for choice in choices):
            raise ValueError(f"{token!r} lacks a word. Write _ for any word")
        starts = [choice for choice in choices if len(choice) > 1 and choice.endswith("-")]
        ends = [choice for choice in choices if len(choice) > 1 and choice.startswith("-")]
        return cls(
            move,
            words=frozenset(normalise(choice) for choice in choices if choice not in (*starts, *ends, "_")),
            starts=tuple(normalise(start)[:-1] for start in starts),
            ends=tuple(normalise(end)[1:] for end in ends),
            any_word="_" in choices,
            needed=tuple(_tags(each) for each in conditions if not each.startswith("!")),
            banned=frozenset().union(*(_tags(each[1:]) for each in conditions if each.startswith("!"))),
        )

    def fits_text(self, text: str) -> bool:
        return self.any_word or text in self.words or text.endswith(self.ends) or text.startswith(self.starts)

    def fits_tags(self, tags: frozenset[str]) -> bool:
        return not any(map(tags.isdisjoint, self.needed)) and tags.isdisjoint(self.banned)


def parse_cue(cue: str, normalise: Callable[[str], str] = str) -> tuple[Step, ...]:
    """Raises ValueError, saying what is wrong, for a cue that cannot be read."""
    steps: list[Step] = []
    move = NEXT
    for token in cue.split():
        if token not in (DEPENDENT, HEAD):
            steps.append(Step.parse(move, token, normalise))
            move = NEXT
        elif steps and move == NEXT:
            move = token
        else:
            raise ValueError(f"{token} needs a word on each side in {cue!r}")
    if not steps or move != NEXT:
        raise ValueError(f"{cue!r} must start and end with a word")
    return tuple(steps)


def _tags(condition: str) -> frozenset[str]:
    tags = condition.split("|")
    for tag in tags:
        if not (
            tag in UPOS or tag.partition(":")[0] in RELATIONS or tag == CAPITAL or _FEATURE.fullmatch(tag)
        ):
            raise ValueError(
                f"{tag!r} is no UD part of speech (NOUN), relation (nsubj) or feature (Mood=Ind)"
            )
    return frozenset(tags)
