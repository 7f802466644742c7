"""How much text stands behind each language and period, and of what kind."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

import pyarrow as pa
import pyarrow.compute as pc

from chronolens.change.status import FEW_SITTINGS, FEW_SPEAKERS, MIN_SENTENCES, MIN_SITTINGS

MAKEUP_FIELDS = ("source", "doc_type", "house", "country")
MAKEUP_SHIFT = 0.25


@dataclass(frozen=True)
class Coverage:
    n: int = 0
    n_sittings: int = 0
    n_speakers: int = 0
    makeup: Mapping[str, Counter[str | None]] = field(default_factory=dict)

    @property
    def unusable(self) -> list[str]:
        if not self.n:
            return ["no_data"]
        return ["too_few_sentences"] * (self.n < MIN_SENTENCES) + ["too_few_sittings"] * (
            self.n_sittings < MIN_SITTINGS
        )

    @property
    def weak(self) -> list[str]:
        return ["few_sittings"] * (self.n_sittings < FEW_SITTINGS) + ["few_speakers"] * (
            self.n_speakers < FEW_SPEAKERS
        )

    def shifted_from(self, other: Coverage) -> list[str]:
        """The fields in which over a quarter of the sentences would have to change to match the other period."""

        def distance(name: str) -> float:
            own, theirs = self.makeup[name], other.makeup[name]
            return sum(abs(own[value] / self.n - theirs[value] / other.n) for value in own | theirs) / 2

        return [name for name in MAKEUP_FIELDS if self.n and other.n and distance(name) > MAKEUP_SHIFT]


def coverage_by_period(sentences: pa.Table) -> dict[int, Coverage]:
    """Of one language, in order of time."""
    coverage = {}
    for period in sorted(sentences["period"].unique().to_pylist()):
        cell = sentences.filter(pc.field("period") == period)
        sittings, speakers = (pc.count_distinct(cell[name]).as_py() for name in ("sitting", "speaker"))
        makeup = {name: Counter(cell[name].to_pylist()) for name in MAKEUP_FIELDS}
        coverage[period] = Coverage(len(cell), sittings, speakers, makeup)
    return coverage


def usable_periods(coverage: Mapping[int, Coverage]) -> list[int]:
    return [period for period, cell in coverage.items() if not cell.unusable]


def common_window(coverage: Mapping[str, Mapping[int, Coverage]]) -> tuple[int, int] | None:
    """From the first to the last period usable in every language that has a usable period at all."""
    usable = [set(periods) for own in coverage.values() if (periods := usable_periods(own))]
    shared = set.intersection(*usable) if usable else set()
    return (min(shared), max(shared)) if len(shared) > 1 else None
