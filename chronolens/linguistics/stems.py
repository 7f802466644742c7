"""Finds named lists of stems in text, all in one pass."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from ahocorasick_rs import AhoCorasick, Implementation

from chronolens.linguistics.sections import Stems


class Hit(NamedTuple):
    name: str
    start: int
    end: int


class _Entry(NamedTuple):
    name: str
    whole_word: bool
    excludes: bool


class StemMatcher:
    """Matches stems at the start of a word. `fold` lower-cases, and must move no offset.

    An exclusion cancels those stems of its own list that lie within it: `taxi` cancels `tax` but not
    `taxing`, and `social security` cancels `security`.
    """

    def __init__(self, lists: Mapping[str, Stems], fold: Callable[[str], str]) -> None:
        self._fold = fold
        entries: defaultdict[str, list[_Entry]] = defaultdict(list)
        for name, stems in lists.items():
            for excludes, words in ((True, stems.exclude), (False, stems.stems)):
                for word in words:
                    if pattern := self._plain(unicodedata.normalize("NFC", word.removesuffix("$"))):
                        entries[pattern].append(_Entry(name, word.endswith("$"), excludes))
        self._entries = list(entries.values())
        self._automaton = AhoCorasick(entries, implementation=Implementation.DFA)

    def find(self, text: str) -> Iterator[Hit]:
        """The stems in `text`, left to right. Of those that overlap, the first and then the longest wins."""
        text = self._plain(text)
        found = [
            (start, -end, pattern)
            for pattern, start, end in self._automaton.find_matches_as_indexes(text, True)
            if start == 0 or not _is_in_word(text[start - 1])
        ]
        found.sort()
        taken_until = 0
        excluded_until: dict[str, int] = {}
        for start, negated_end, pattern in found:
            end = -negated_end
            for name, whole_word, excludes in self._entries[pattern]:
                if whole_word and end < len(text) and _is_in_word(text[end]):
                    continue
                if end <= excluded_until.get(name, 0):
                    continue
                if excludes:
                    excluded_until[name] = end
                elif start >= taken_until:
                    taken_until = end
                    yield Hit(name, start, end)

    def _plain(self, text: str) -> str:
        """Folds case, the kinds of apostrophe, and hyphens to spaces, all without moving an offset."""
        text = self._fold(text).replace("-", " ")
        if text.isascii():
            return text
        return text.replace("’", "'").replace("‘", "'").replace("ʼ", "'").replace("\xa0", " ")


def _is_in_word(char: str) -> bool:
    return char != " " and (char.isalnum() or unicodedata.category(char)[0] == "M")
