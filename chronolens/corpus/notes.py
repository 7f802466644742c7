"""Strips what the stenographer added to a speech: stage notes, interjections and page headers."""

import re
from collections.abc import Iterable

from chronolens.linguistics.pack import Pack
from chronolens.linguistics.per_pack import once_per_pack
from chronolens.linguistics.sections import Stems
from chronolens.linguistics.stems import StemMatcher

_LONGEST_NOTE = 2000  # characters
_LONGEST_UNCUED_NOTE = 20  # words, for a bracket between two sentences of a paragraph
_LONGEST_UNCLOSED_NOTE = 200  # characters
_DEPTH = 4


def _nested(depth: int) -> str:
    """Either kind of bracket closes the other, as scans confuse them. Nothing backtracks."""
    inner = f"(?:{_nested(depth - 1)}[^()\\[\\]]*+)*+" if depth > 1 else ""
    return f"[(\\[][^()\\[\\]]*+{inner}[)\\]]"


_BRACKET = re.compile(_nested(_DEPTH))
_RUNAWAY = re.compile(r"[.!?]\n\(|\n\w\)\Z")  # an unclosed note that a later bracket seems to close
_REST_OF_LINE = re.compile(rf"[^\n]{{1,{_LONGEST_UNCLOSED_NOTE}}}+(?![^\n])")
_LINE_END = re.compile(r"\.? ?(?:\n|\Z|[(\[])")
_INTERJECTION = re.compile(r".[^\s:]++(?: [^\s:]++){0,9} ([^\s:]++) ?: .*[.!?…].\Z", re.DOTALL)
_SENTENCE_ENDS = tuple(mark + quote for mark in ".!?…。！？" for quote in ("", *"\"'”“’»«"))
_DASHES = ("--", "—", "–", "-")


def strip_notes(text: str, pack: Pack) -> tuple[str, int]:
    """The text without its notes, and their number. It takes single spaces, none beside a line break."""
    openings = text.replace("[", "(")  # finding one character is far faster than a regular expression
    if "(" not in openings:
        return text, 0
    cues = _cues(pack)
    kept: list[str] = []
    copied = position = count = 0
    at_line_start = after_sentence = True
    while (start := openings.find("(", position)) >= 0:
        position = start + 1
        if before := text[max(copied, start - 6) : start].rstrip():
            at_line_start = text[start - 1] == "\n"
            after_sentence = before.endswith(_SENTENCE_ENDS)
        elif start > copied and text[start - 1] == "\n":
            at_line_start = True
        end = _note_end(text, start, at_line_start, after_sentence, cues)
        if end is None:
            continue
        kept.append(text[copied:start])
        if after_sentence and text.startswith(".", end) and not text.startswith("..", end):
            end += 1
        copied = position = end
        count += 1
    return _close_gaps([*kept, text[copied:]]), count


def strip_page_headers(text: str, pack: Pack) -> str:
    for header in pack.splitting.page_headers:
        *pages, last = _outside(header.finditer(text), text)
        if pages:
            text = "\n".join(filter(None, [*map(_without_page_number, pages), last.strip()]))
    return text


def _outside(matches: Iterable[re.Match[str]], text: str) -> list[str]:
    edges = [0, *(edge for match in matches for edge in match.span()), len(text)]
    return [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]


def _without_page_number(page: str) -> str:
    body, _, last_line = page.rpartition("\n")
    return (body if last_line.strip().isdigit() else page).strip()


def _note_end(
    text: str, start: int, at_line_start: bool, after_sentence: bool, cues: StemMatcher
) -> int | None:
    """Where the bracket that opens at `start` ends, if it is a note."""
    closed = _BRACKET.match(text, start, start + _LONGEST_NOTE)
    if closed is None or ("\n" in closed[0] and _RUNAWAY.search(closed[0])):
        line = _REST_OF_LINE.match(text, start) if at_line_start else None
        return line.end() if line and _is_cued(line[0], cues) else None
    note, end = closed[0], closed.end()
    fills_line = at_line_start and _LINE_END.match(text, end)
    if fills_line and (after_sentence or not note[1].islower() or any(cues.find(note))):
        return end
    following = text[end : end + 3].lstrip()[:1]
    ends_there = not (following.islower() or following in {",", ";", ":"})
    if after_sentence and ends_there and (note[0] == "[" or note.count(" ") < _LONGEST_UNCUED_NOTE):
        return end
    return end if _is_cued(note, cues) or _is_interjection(note) else None


def _is_cued(note: str, cues: StemMatcher) -> bool:
    """A speaker's own parenthesis starts in lower case, and may mention applause further on."""
    for cue in cues.find(note.replace("\n", " ")):
        return cue.start <= 2 or not note[1].islower()
    return False


def _is_interjection(note: str) -> bool:
    """Whether it reads like `(Jane Doe: Shame!)`."""
    said = ":" in note and note[1].isupper() and _INTERJECTION.match(note)
    return bool(said and not said[1].islower())


def _close_gaps(parts: list[str]) -> str:
    """Joins the text around notes, so that a note within a sentence leaves no trace."""
    joined: list[str] = []
    for part in filter(None, map(str.strip, parts)):
        if joined:
            left = joined[-1]
            if left.endswith(_DASHES) and part.startswith(_DASHES):  # -- (applause) --
                part = part.lstrip("-—– \n")
            if left[-1] == "-" and left[-2:-1].isalpha():
                joined.append("\n")  # the note fell within a hyphenated word
            elif part and (part[0] not in ",;:.!?" or part.startswith("..")):
                joined.append(" ")
        if part:
            joined.append(part)
    return "".join(joined)


@once_per_pack
def _cues(pack: Pack) -> StemMatcher:
    return StemMatcher({"note": Stems(stems=pack.splitting.notes)}, pack.model_copy().fold)
