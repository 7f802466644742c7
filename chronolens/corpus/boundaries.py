"""Finds where the sentences of a paragraph end."""

import re
from collections.abc import Iterable, Iterator

import sentencex

from chronolens.linguistics.pack import Pack
from chronolens.linguistics.per_pack import once_per_pack

_STOPS = "[.!?…。！？।؟۔։።]"
_QUOTES = "\"'`˝“”„‟‘’‚«»‹›()[]{}「」『』《》〈〉（）"
_CLOSERS = "[\"'˝“”‘’«»‹›)\\]」』》〉）]*+(?: »(?= ))?+"
_QUOTE = re.compile(f"[{re.escape(_QUOTES)}]")
_QUOTED_END = re.compile(f"({_STOPS})({_CLOSERS})")
_CHUNK = re.compile(r".{1,1000}(?:\Z|(?<=\w{6}[.!?] )|(?<=。))|.{1,1000}(?<= )|.{1,1000}")

# Where paragraphs were run together, no space follows the stop: `the end.The next`.
_STOP = re.compile(rf"{_STOPS}{_CLOSERS}(?: |(?=—?[^\W\d_a-z][^.]))")
_RUN_ON = re.compile(r"—?(\w++)(?!\.\w)")
_NEXT_WORD = re.compile(r"[^\w,;.!?]{0,8}+(?:\.\.\. ?)?(\w++\.?)")
_LAST_WORD = re.compile(r"(?<![\w.])[\w.]++\Z")
_INITIALS = re.compile(r"(?:[^\W\d]{1,2}\.)+[^\W\d]{1,2}")
_ORDINAL = re.compile(r"\d{1,3}|\d\d?\.\d\d?|[IVXL]+")
_AFTER_LONG_WORD = re.compile(r"\. (?<=[^\W\d]{6}\. )(\w)(?![)-])")  # but for the letter of an item
_ALPHANUMERIC = re.compile(r"[^\W_]")
_LONGEST_WORD = 24
_LONGEST_DATE = 5  # words, in a date that opens a sentence: `W dniu 3 maja 1990 r.`


def capitalises(text: str) -> bool:
    """Whether its sentences start with capitals. Where they do, a stop before a small letter is a speck."""
    starts = "".join(_AFTER_LONG_WORD.findall(text))
    small = sum(map(str.islower, starts))
    return small < 3 or small < len(starts) / 10


def split_paragraph(paragraph: str, pack: Pack, has_capitals: bool) -> list[str]:
    """The sentences of a paragraph whose words are parted by single spaces."""
    dots = _dots(pack)
    if pack.splitting.abbreviations:
        ends: Iterable[int] = map(re.Match.end, _STOP.finditer(paragraph))
    else:
        ends = _sentencex_ends(paragraph, pack.lang)
    has_capitals = has_capitals and not paragraph.islower()
    sentences = []
    start = 0
    first_word = _ALPHANUMERIC.search(paragraph)
    if first_word is None:
        return []
    wordless_until = first_word.start()
    for end in ends:
        following = paragraph[end]
        if not following.isalnum():
            word = _NEXT_WORD.match(paragraph, end)
            if word is None or not word[1][0].isalnum():
                continue
            following = word[1][0]
        if (has_capitals and following.islower()) or end <= wordless_until:
            continue
        if paragraph[end - 1] == " ":
            stop = end - 2
        elif paragraph[end - 1] > "\u2fff" or _runs_on(paragraph, end):  # East Asian scripts set no space
            stop = end - 1
        else:
            continue
        if paragraph[stop] == "." and dots.goes_on(paragraph, start, stop, end):
            continue
        sentences.append(paragraph[start:end].rstrip())
        start = end
        if not paragraph[end].isalnum() and (first_word := _ALPHANUMERIC.search(paragraph, end)):
            wordless_until = first_word.start()
    sentences.append(paragraph[start:])
    return sentences


def _runs_on(text: str, end: int) -> bool:
    """Whether a stop that no space follows parts two sentences, and not a name or an address."""
    before = text[max(0, end - 6) : end].rstrip(_QUOTES + ".!?…")[-2:]
    word = _RUN_ON.match(text, end)
    return bool(word and word[1].istitle() and before.isalnum() and (before.islower() or before.isdigit()))


def _sentencex_ends(paragraph: str, lang: str) -> Iterator[int]:
    """sentencex never splits within quotes or brackets, so it sees none. Chunks keep its time linear."""
    bare = _QUOTED_END.sub(lambda end: "_" * len(end[2]) + end[1].replace("…", "."), paragraph)
    for chunk in _CHUNK.finditer(_QUOTE.sub("_", bare)):
        end = chunk.start()
        # The added word shows whether the chunk itself ends a sentence.
        for sentence in sentencex.segment(lang, chunk[0] + "X")[:-1]:
            end += len(sentence)
            if end < len(paragraph):
                yield end


class _Dots:
    """Tells the dot of an abbreviation, an initial or an ordinal from a full stop."""

    def __init__(self, pack: Pack) -> None:
        splitting = pack.splitting
        self._never_final = _spellings(splitting.abbreviations)
        self._before_numbers = _spellings(splitting.before_numbers)
        self._seldom_final = _spellings(splitting.final_abbreviations)
        self._in_dates = frozenset(splitting.date_abbreviations)
        self._listed = self._never_final | self._before_numbers | self._seldom_final | self._in_dates
        self._starters = _spellings(splitting.starters)
        self._ordinal_dot = splitting.ordinal_dot
        self._after_ordinals = tuple(_spellings(splitting.after_ordinals))

    def goes_on(self, text: str, start: int, dot: int, end: int) -> bool:
        """Whether the sentence that began at `start` goes on at `end`, past the dot at `dot`."""
        token = text[max(start, dot - _LONGEST_WORD) : dot].rpartition(" ")[2]
        if len(token) > 1 and token.isalpha() and token not in self._listed and not token.isupper():
            return False
        last_word = _LAST_WORD.search(token)
        if last_word is None:
            return False
        word = last_word[0]
        next_word = _NEXT_WORD.match(text, end)
        following = next_word[1] if next_word else ""
        if word in self._never_final or (len(word) == 1 and text[dot - 4 : dot] in self._never_final):
            return True
        if following[:1].isdigit() and word.lstrip("0123456789") in self._before_numbers:  # No. 5, 7s. 6d.
            return True
        if _ORDINAL.fullmatch(word):
            if dot - start <= len(word) + 2 and not text[start : dot - len(word)].strip("-–—•§( "):
                return True  # the number of an item in a list
            if following.startswith(self._after_ordinals):
                return True
            if self._ordinal_dot and word == token.lstrip(_QUOTES):
                return following not in self._starters
        if word in self._in_dates:
            clause = text[max(start, dot - 60) : dot].rpartition(",")[2]
            return len(clause.split()) <= _LONGEST_DATE + 1 and following not in self._starters
        is_initial = len(word) == 1 and word.isupper() and token[-2:-1] not in {"'", "’", "°"}
        if is_initial or word in self._seldom_final or _INITIALS.fullmatch(word):
            return following not in self._starters
        return False


def _spellings(words: Iterable[str]) -> frozenset[str]:
    return frozenset(form for word in words for form in (word, word[:1].upper() + word[1:], word.upper()))


_dots = once_per_pack(_Dots)
