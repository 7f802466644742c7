"""Dependency trees, and the CoNLL-U reader that makes them."""

import functools
import re
from collections.abc import Iterator
from dataclasses import dataclass

from chronolens.errors import UserError

_METADATA = re.compile(r"^#[ \t]*(text|sent_id)[ \t]*=[ \t]*(.*\S)", re.MULTILINE)
_RANGE = re.compile(r"[0-9]{1,9}-([0-9]{1,9})")
_EMPTY_NODE = re.compile(r"[0-9]+\.[0-9]+")


@dataclass(slots=True, eq=False)
class Word:
    id: int
    """The position in the sentence, from 1."""
    form: str
    lemma: str
    """The form, where the file gives no lemma."""
    upos: str
    feats: frozenset[str]
    """One `Name=Value` for each value of each feature."""
    head: int
    deprel: str
    rel: str
    """The relation without its subtype."""
    children: list[Word]
    depth: int = 0
    """The number of arcs up to the root."""


@dataclass(slots=True, frozen=True)
class Tree:
    text: str
    sent_id: str | None
    words: list[Word]
    """Syntactic words: the parts of a multiword token, and no empty nodes."""
    spoken: list[Word]
    """The words without punctuation."""
    root: Word
    conllu: str
    """The sentence's own lines and a blank one, so that trees join into a valid file."""


class _MalformedError(Exception):
    """Its arguments are the index of a line in its sentence, and what is wrong there."""


def read_conllu(text: str, source: str = "CoNLL-U") -> Iterator[Tree]:
    """The trees of a CoNLL-U file, in order. `source` names the file in errors."""
    lines = text.removeprefix("\ufeff").replace("\r\n", "\n").split("\n")
    blanks = [i for i, line in enumerate(lines) if not line or line.isspace()]
    for before, after in zip([-1, *blanks], [*blanks, len(lines)], strict=True):
        block = lines[before + 1 : after]
        if all(line[0] == "#" for line in block):
            continue
        try:
            tree = _tree(block)
        except _MalformedError as error:
            index, fault = error.args
            raise UserError(f"{source}, line {before + 2 + index}: {fault}") from None
        yield tree


def _tree(lines: list[str]) -> Tree:
    words: list[Word] = []
    places: list[int] = []
    metadata: dict[str, str] = {}
    for index, line in enumerate(lines):
        if line[0] == "#":
            metadata.update(_METADATA.findall(line))
            continue
        try:
            number, form, lemma, upos, _, feats, head, deprel, _, _ = line.split("\t")
        except ValueError:
            columns = line.count("\t") + 1
            raise _MalformedError(index, f"a word needs 10 tab-separated columns, not {columns}.") from None
        position = len(words) + 1
        if number != str(position):
            if _RANGE.fullmatch(number) or _EMPTY_NODE.fullmatch(number):
                continue
            raise _MalformedError(
                index, f"expected word {position}, not {number!r}. A blank line must end each sentence."
            )
        try:
            parent = int(head)
        except ValueError:
            raise _MalformedError(index, f"HEAD is {head!r}, not a number. Parse the text first.") from None
        if lemma == "_":
            lemma = form
        rel = deprel.partition(":")[0]
        words.append(Word(position, form, lemma, upos, _features(feats), parent, deprel, rel, []))
        places.append(index)
    root = _link(words, places)
    text = metadata.get("text") or _rebuild_text(lines)
    spoken = [word for word in words if word.upos != "PUNCT" and word.rel != "punct"]
    return Tree(text, metadata.get("sent_id"), words, spoken, root, "\n".join(lines) + "\n\n")


@functools.lru_cache(maxsize=1 << 14)
def _features(column: str) -> frozenset[str]:
    pairs = (feature.partition("=") for feature in column.split("|"))
    return frozenset(f"{name}={value}" for name, _, values in pairs if values for value in values.split(","))


def _link(words: list[Word], places: list[int]) -> Word:
    """Fills in children and depths, and gives the root."""
    reached: list[Word] = []
    for word in words:
        if 0 < word.head <= len(words):
            words[word.head - 1].children.append(word)
        elif word.head:
            raise _MalformedError(places[word.id - 1], f"HEAD {word.head} is no word of this sentence.")
        elif reached:
            raise _MalformedError(places[word.id - 1], "a second root. Only one word may have HEAD 0.")
        else:
            reached.append(word)
    if not reached:
        raise _MalformedError(places[0] if places else 0, "the sentence has no root. One word needs HEAD 0.")
    for word in reached:
        for child in word.children:
            child.depth = word.depth + 1
            reached.append(child)
    if len(reached) < len(words):
        lost = next(word for word in words if word.head and not word.depth)
        raise _MalformedError(places[lost.id - 1], "the heads of this word run in a cycle, not to the root.")
    return reached[0]


def _rebuild_text(lines: list[str]) -> str:
    pieces: list[str] = []
    covered_until = 0
    for line in lines:
        if line[0] == "#":
            continue
        number, form, *_, misc = line.split("\t")
        if span := _RANGE.fullmatch(number):
            covered_until = int(span[1])
        elif "." in number or int(number) <= covered_until:
            continue
        pieces.append(form if "SpaceAfter=No" in misc else form + " ")
    return "".join(pieces).strip()
