"""Finds where the sentences of a paragraph end."""

import re
from collections.abc import Iterable, Iterator

import sentencex

from chronolens.linguistics.pack import Pack
from chronolens.linguistics.per_pack import once_per_pack

_QUOTES = "\"'`“”„‟‘’‚«»‹›()[]{}「」『』《》〈〉（）"
_CLOSERS = "\"'“”‘’«»‹›)]」』》〉）"
_END = re.compile(rf"[.!?…][{re.escape(_CLOSERS)}]*+(?: »(?= ))?+ ")
_QUOTED_END = re.compile(rf"([.!?…。！？।؟])([{re.escape(_CLOSERS)}]*+(?: »(?= ))?+)")
_QUOTE = re.compile(f"[{re.escape(_QUOTES)}]")
_CHUNK = re.compile(r".{1,2000}(?:\Z|(?<=\w\w\w\w\w\w[.!?] )|(?<=。))|.{1,2000}(?<= )|.{1,2000}", re.DOTALL)

_NEXT_WORD = re.compile(r"[^\w,;.!?]{0,8}+(?:\.\.\. ?)?(\w++\.?)")
_LAST_WORD = re.compile(r"(?<![\w.])[\w.]++\Z")
_INITIALS = re.compile(r"(?:[^\W\d]{1,2}\.)+[^\W\d]{1,2}")
_ORDINAL = re.compile(r"\d{1,3}|\d\d?\.\d\d?|[IVXL]+")
_LONGEST_WORD = 24


def split_paragraph(paragraph: str, pack: Pack) -> list[str]:
    """The sentences of a paragraph whose words are parted by single spaces."""
    rules = _rules(pack)
    if pack.splitting.abbreviations:
        ends: Iterable[int] = map(re.Match.end, _END.finditer(paragraph))
    else:
        ends = _sentencex_ends(paragraph, pack.lang)
    has_capitals = not paragraph.islower()
    sentences = []
    start = 0
    for end in ends:
        following = paragraph[end]
        if not following.isalnum():
            word = _NEXT_WORD.match(paragraph, end)
            if word is None:
                continue
            following = word[1][0]
        if has_capitals and following.islower():
            continue
        if paragraph[end - 2] == "." and rules.goes_on(paragraph, start, end):
            continue
        sentences.append(paragraph[start:end].rstrip())
        start = end
    sentences.append(paragraph[start:])
    return sentences


def _sentencex_ends(paragraph: str, lang: str) -> Iterator[int]:
    """sentencex never splits within quotes or brackets, so it sees none. Its time is quadratic: it gets chunks."""
    bare = _QUOTED_END.sub(lambda end: "_" * len(end[2]) + end[1].replace("…", "."), paragraph)
    for chunk in _CHUNK.finditer(_QUOTE.sub("_", bare)):
        end = chunk.start()
        # The added word shows whether the chunk itself ends a sentence.
        for sentence in sentencex.segment(lang, chunk[0] + "X")[:-1]:
            end += len(sentence)
            if end < len(paragraph):
                yield end


class _Rules:
    """Tells the dot of an abbreviation, an initial or an ordinal from a full stop."""

    def __init__(self, pack: Pack) -> None:
        splitting = pack.splitting
        self._never_final = _spellings(splitting.abbreviations)
        self._before_numbers = _spellings(splitting.before_numbers)
        self._seldom_final = _spellings(splitting.final_abbreviations)
        self._listed = self._never_final | self._before_numbers | self._seldom_final
        self._starters = _spellings(splitting.starters)
        self._ordinal_dot = splitting.ordinal_dot
        self._after_ordinals = tuple(_spellings(splitting.after_ordinals))

    def goes_on(self, text: str, start: int, end: int) -> bool:
        """Whether the sentence that began at `start` goes on after the dot and space that end at `end`."""
        dot = end - 2
        token = text[max(start, text.rfind(" ", start, dot) + 1) : dot]
        if len(token) > 1 and token.isalpha() and token not in self._listed and not token.isupper():
            return False
        last_word = _LAST_WORD.search(token[-_LONGEST_WORD:])
        if last_word is None:
            return dot - start < 4 and not token.isalnum()
        word = last_word[0]
        next_word = _NEXT_WORD.match(text, end)
        following = next_word[1] if next_word else ""
        if word in self._never_final or (word in self._before_numbers and following[:1].isdigit()):
            return True
        if len(word) == 1 and text[max(start, dot - 4) : dot] in self._never_final:  # z. B.
            return True
        if _ORDINAL.fullmatch(word):
            if dot - start <= len(word) + 2 and not text[start : dot - len(word)].strip("-–—•( "):
                return True  # the number of an item in a list
            if following.startswith(self._after_ordinals):
                return True
            if self._ordinal_dot and word == token.lstrip(_QUOTES):
                return following not in self._starters
        is_initial = len(word) == 1 and word.isupper() and token[-2:-1] not in {"'", "’", "°"}
        if is_initial or word in self._seldom_final or _INITIALS.fullmatch(word):
            return following not in self._starters
        return False


def _spellings(words: Iterable[str]) -> frozenset[str]:
    return frozenset(form for word in words for form in (word, word[:1].upper() + word[1:], word.upper()))


_rules = once_per_pack(_Rules)
