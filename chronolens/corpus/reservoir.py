"""A random sample of each cell that is the same however the corpus is ordered or divided."""

import heapq
import math
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import NamedTuple

SPARE = 10  # candidates per sentence wanted, so that a cell still fills when sittings reach their cap
SITTING_SHARE = 0.1


class CellKey(NamedTuple):
    lang: str
    period: int
    concept: str | None


class Origin(NamedTuple):
    """Where a sentence stands. Of a sentence's copies, the one that sorts first is kept."""

    date: str
    sitting: str
    record_key: str
    source: str
    country: str
    doc_type: str
    house: str
    speaker: str
    party: str


@dataclass(slots=True)
class Candidate:
    origin: Origin
    conllu: str
    text: str
    copies: dict[str, int]  # by source


class Reservoir:
    """The distinct sentences with the smallest hashes. Reservoirs merge by adding one's items to another."""

    def __init__(self, wanted: int) -> None:
        self.wanted = wanted
        self.limit: float = math.inf  # a larger hash can no longer get in
        self.candidates: dict[int, Candidate] = {}

    def add(self, digest: int, candidate: Candidate) -> None:
        if digest > self.limit:
            return
        held = self.candidates.setdefault(digest, candidate)
        if held is not candidate:
            held.origin, held.conllu = min((held.origin, held.conllu), (candidate.origin, candidate.conllu))
            for source, copies in candidate.copies.items():
                held.copies[source] = held.copies.get(source, 0) + copies
        elif len(self.candidates) > 1.5 * SPARE * self.wanted:
            self.candidates = dict(self.items())
            self.limit = max(self.candidates)

    def items(self) -> list[tuple[int, Candidate]]:
        return [
            (digest, self.candidates[digest])
            for digest in heapq.nsmallest(SPARE * self.wanted, self.candidates)
        ]

    def draw(self) -> Iterator[tuple[int, Candidate, bool]]:
        """Candidates in order until the cell is full, each with whether its sitting's cap lets it in."""
        items = self.items()
        cap = sitting_cap(Counter(candidate.origin.sitting for _, candidate in items).values(), self.wanted)
        taken: Counter[str] = Counter()
        room = self.wanted
        for digest, candidate in items:
            fits = taken[candidate.origin.sitting] < cap
            taken[candidate.origin.sitting] += fits
            room -= fits
            yield digest, candidate, fits
            if not room:
                return


def sitting_cap(sizes: Collection[int], wanted: int) -> int:
    """The most that one sitting may give. A cell that cannot be filled lowers it, to keep its share."""
    share = max(SITTING_SHARE, 2 / max(len(sizes), 1))
    cap = wanted
    while cap > (fair := math.ceil(round(share * min(wanted, sum(min(size, cap) for size in sizes)), 6))):
        cap = fair
    return cap
