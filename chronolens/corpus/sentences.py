"""Turns a record's text into sentences."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise

from chronolens.corpus.boundaries import capitalises, split_paragraph
from chronolens.corpus.notes import strip_notes, strip_page_headers
from chronolens.linguistics.pack import Pack

_SOFT_HYPHEN = re.compile("\xad(?:[^\\S\n]*+\n\\s*+)?")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f\u200b\u200e\u200f\u2060\ufeff]")
_WRAPPED = range(36, 101)  # the lengths of the lines of hard-wrapped text


def split_record(text: str, pack: Pack) -> tuple[list[str], int]:
    """The record's sentences, in NFC with single spaces, and how many stage notes were stripped."""
    text, notes = strip_notes(strip_page_headers(_normalise(text), pack), pack)
    sentences: list[str] = []
    has_capitals = capitalises(text)
    for paragraph in _paragraphs(text, pack):
        sentences += split_paragraph(paragraph, pack, has_capitals)
    return sentences, notes


def _normalise(text: str) -> str:
    """NFC text with single spaces, and none beside a line break."""
    if "\xad" in text:
        text = _SOFT_HYPHEN.sub("", text)
    return unicodedata.normalize("NFC", "\n".join(map(_single_spaced, text.splitlines())))


def _single_spaced(line: str) -> str:
    if line.isprintable() and "  " not in line:  # the usual case, and much faster
        return line.strip()
    return " ".join(_INVISIBLE.sub("", line).split())


def _paragraphs(text: str, pack: Pack) -> Iterator[str]:
    """Unwraps lines. After punctuation a line break is a space: sources differ in where they put one."""
    lines = text.split("\n")
    is_wrapped = any(line[-1:].isalpha() and following[:1].islower() for line, following in pairwise(lines))
    parts: list[str] = []
    previous = ""
    after_blank = False
    for line in lines:
        if not line:
            after_blank = True
            continue
        if previous[-1:] == "-" and previous[-2:-1].isalpha() and line[0].isalnum():
            if line.partition(" ")[0] in pack.splitting.after_hyphens:
                parts.append(" ")
            elif line[0].islower() or (previous[-4:].isupper() and line[:2].isupper()):
                parts[-1] = previous[:-1]
        elif previous and not line[0].islower() and (after_blank or _ends(previous, line, is_wrapped, pack)):
            yield "".join(parts)
            parts = []
        elif previous:
            parts.append(" ")
        parts.append(line)
        previous, after_blank = line, False
    yield "".join(parts)


def _ends(line: str, following: str, is_wrapped: bool, pack: Pack) -> bool:
    """Whether a line without final punctuation is a heading, an item or a paragraph."""
    if "*" in (line[-1], following[0]):  # a rule or a bullet
        return True
    if not (line[-1].isalnum() or line[-1] == ")") or not following[0].isalnum():
        return False
    last_word = line.rpartition(" ")[2]
    if last_word.capitalize() in pack.splitting.starters:  # an article or a preposition ends nothing
        return False
    if not is_wrapped:
        return len(line) not in _WRAPPED or len(following) >= _WRAPPED.stop
    is_title = len(line) < _WRAPPED.start and line[0].isupper() and not last_word.islower()
    return is_title and (last_word != line or following[-1].isalnum())
