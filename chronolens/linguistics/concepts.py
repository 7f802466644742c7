"""Which concept a sentence is about, and in which policy frame."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

import regex

from chronolens.linguistics.pack import Pack
from chronolens.linguistics.per_pack import once_per_pack
from chronolens.linguistics.sections import Stems
from chronolens.linguistics.stems import StemMatcher

MASK = "<concept>"

GROUPS: dict[str, str] = {
    "migration": "target",
    "gender": "target",
    "defence": "political",
    "democracy": "political",
    "economy": "political",
    "environment": "political",
    "europe": "political",
    "religion": "political",
    "security": "political",
    "taxation": "political",
    "technology": "political",
    "road": "control",
    "water": "control",
}

_ENDING = regex.compile(r"\w*(?:['’‘ʼ]\w+)?")  # an ending may follow an apostrophe: Avrupa'nın, Europe's


class Match(NamedTuple):
    concept: str
    start: int
    end: int


def find_concept(text: str, pack: Pack) -> Match | None:
    """The first concept in the sentence. Its span runs to the end of the word."""
    for concept, start, end in _concepts(pack).find(text):
        ending = _ENDING.match(text, end)
        return Match(concept, start, ending.end() if ending else end)
    return None


def mask(text: str, match: Match) -> str:
    return text[: match.start] + MASK + text[match.end :]


def policy_frame(text: str, pack: Pack) -> str:
    """The domain with most matches, the first matched in a tie, or `other`. Mask a concept beforehand."""
    counts = Counter(hit.name for hit in _frames(pack).find(text))
    return max(counts, key=counts.__getitem__, default="other")


@once_per_pack
def _concepts(pack: Pack) -> StemMatcher:
    return _matcher(pack.concepts.items(), pack)


@once_per_pack
def _frames(pack: Pack) -> StemMatcher:
    return _matcher(pack.frames.items(), pack)


def _matcher(lists: Iterable[tuple[str, Stems]], pack: Pack) -> StemMatcher:
    blind_to_mask = {name: Stems(stems=each.stems, exclude=(*each.exclude, MASK)) for name, each in lists}
    # The cache must not keep the pack alive, so the matcher folds with a copy.
    return StemMatcher(blind_to_mask, pack.model_copy().fold)
