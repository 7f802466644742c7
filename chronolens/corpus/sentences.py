"""Turns a record's text into sentences."""

import re
import unicodedata
from collections.abc import Iterator

from chronolens.corpus.boundaries import split_paragraph
from chronolens.corpus.notes import strip_notes, strip_page_headers
from chronolens.linguistics.pack import Pack

_SOFT_HYPHEN = re.compile("\xad(?:[^\\S\n]*+\n\\s*+)?")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f\u200b\u200e\u200f\u2060\ufeff]")
_WORD = re.compile(r"[^\W_]+")
_WRAPPED = range(36, 101)  # the lengths of the lines of hard-wrapped text


def split_record(text: str, pack: Pack) -> tuple[list[str], int]:
    """The record's sentences, in NFC with single spaces, and how many stage notes were stripped."""
    text, notes = strip_notes(strip_page_headers(_normalise(text), pack), pack)
    sentences: list[str] = []
    for paragraph in _paragraphs(text, pack):
        if _WORD.search(paragraph):
            sentences += split_paragraph(paragraph, pack)
    return sentences, notes


def _normalise(text: str) -> str:
    """NFC text with single spaces, and none beside a line break."""
    if "\xad" in text:
        text = _SOFT_HYPHEN.sub("", text)
    lines = [
        line.strip()
        if line.isprintable() and "  " not in line
        else " ".join(_INVISIBLE.sub("", line).split())
        for line in text.splitlines()
    ]
    return unicodedata.normalize("NFC", "\n".join(lines))


def _paragraphs(text: str, pack: Pack) -> Iterator[str]:
    """Unwraps lines. After punctuation a line break counts as a space, as sources differ in where they put one."""
    parts: list[str] = []
    previous = ""
    after_blank = False
    for line in text.split("\n"):
        if not line:
            after_blank = True
            continue
        if not previous:
            pass
        elif previous[-1] == "-" and previous[-2:-1].isalpha() and line[0].isalnum():
            if line.partition(" ")[0] in pack.splitting.after_hyphens:
                parts.append(" ")
            elif line[0].islower() or (previous[-4:].isupper() and line[:2].isupper()):
                parts[-1] = previous[:-1]
        elif not line[0].islower() and (after_blank or _stands_apart(previous, line)):
            yield "".join(parts)
            parts = []
        else:
            parts.append(" ")
        parts.append(line)
        previous, after_blank = line, False
    yield "".join(parts)


def _stands_apart(line: str, following: str) -> bool:
    """Whether a line that lacks final punctuation is a heading, an item or a paragraph, rather than wrapped."""
    if not (line[-1].isalnum() or line[-1] in ")*") or not (following[0].isalnum() or following[0] == "*"):
        return following[0] == "*"
    return len(line) not in _WRAPPED or len(following) >= _WRAPPED.stop
