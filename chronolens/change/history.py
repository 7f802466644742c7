"""The rows of the trajectories, steps and directions tables."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pyarrow as pa

from chronolens.change.cells import Cell
from chronolens.change.coverage import Coverage, usable_periods
from chronolens.change.displacement import ALPHA, Displacement, direction, raw_cosine
from chronolens.change.status import verdict

type Row = dict[str, Any]


def schema(texts: str, integers: str, numbers: str) -> pa.Schema:
    kinds = {texts: pa.string(), integers: pa.int32(), numbers: pa.float64()}
    columns = {name: kind for names, kind in kinds.items() for name in names.split()}
    return pa.schema(
        columns | {"status": pa.string(), "flags": pa.list_(pa.string()), "makeup_shift": pa.string()}
    )


CHANGE = "reference period n n_sittings", "magnitude low high raw_magnitude p_value"
TRAJECTORIES = schema("backbone lang level window", *CHANGE)
STEPS = schema("backbone lang level", *CHANGE)
DIRECTIONS = schema(
    "backbone lang_a lang_b level",
    "first_period last_period",
    "cosine low high raw_cosine magnitude_a low_a high_a magnitude_b low_b high_b",
)


@dataclass
class History:
    """One language at one level."""

    coverage: Mapping[int, Coverage]
    cells: Mapping[int, Cell]
    caveats: Sequence[str]  # flags that hold for all its numbers
    seed: int
    _changes: dict[tuple[int, int], Row] = field(default_factory=dict)

    @property
    def usable(self) -> list[int]:
        return usable_periods(self.coverage)

    def displacement(self, start: int, end: int) -> Displacement:
        return Displacement(self.cells[start], self.cells[end])

    def change(self, reference: int | None, period: int) -> Row:
        cell = self.coverage.get(period, Coverage())
        row: Row = {"reference": reference, "period": period, "n": cell.n, "n_sittings": cell.n_sittings}
        if cell.unusable or reference is None or reference not in self.usable:
            return row | verdict(cell.unusable or ["no_reference"])
        shift = cell.shifted_from(self.coverage[reference])
        flags = [*self.caveats, *cell.weak, *self.coverage[reference].weak, *["makeup_shift"] * bool(shift)]
        if (reference, period) not in self._changes:
            self._changes[reference, period] = self._measure(reference, period)
        numbers = self._changes[reference, period]
        flags += ["no_features"] * ("magnitude" not in numbers)
        return row | numbers | verdict(flags) | {"makeup_shift": ", ".join(shift) or None}

    def _measure(self, reference: int, period: int) -> Row:
        moved = self.displacement(reference, period)
        if (magnitude := moved.magnitude) is None:
            return {}
        if period == reference:
            return dict.fromkeys(("magnitude", "low", "high", "raw_magnitude"), 0.0)
        numbers: Row = dict(zip(("magnitude", "low", "high"), magnitude, strict=True))
        p_value = moved.p_value(np.random.default_rng([self.seed, reference, period]))
        return numbers | {"raw_magnitude": moved.raw_magnitude, "p_value": p_value}

    def trajectories(
        self, periods: Sequence[int], reference: int | None, window: tuple[int, int] | None
    ) -> Iterator[Row]:
        """`periods` are the whole study's, so that one which this language lacks shows as missing."""
        start = reference if reference is not None else next(iter(self.usable), None)
        for period in within(periods, (min(self.coverage), max(self.coverage))):
            yield self.change(start, period) | {"window": "full"}
        if window:
            inside = within(periods, window)
            start = reference if reference in inside else next(iter(within(self.usable, window)), None)
            for period in inside:
                row = self.change(start, period) | {"window": "common"}
                late = "magnitude" in row and start not in (reference, inside[0])
                yield row | verdict([*row["flags"], *["short_window"] * late])

    def steps(self) -> Iterator[Row]:
        return itertools.starmap(self.change, itertools.pairwise(self.usable))


def within(periods: Sequence[int], window: tuple[int, int] | None) -> list[int]:
    return [period for period in periods if not window or window[0] <= period <= window[1]]


def compare(a: History, b: History, window: tuple[int, int] | None, caveats: Sequence[str]) -> Row:
    """The direction of two languages' changes, between the first and last period usable in both."""
    shared = within(sorted(set(a.usable) & set(b.usable)), window)
    if len(shared) < 2:
        return verdict(["no_common_periods"])
    span = shared[0], shared[-1]
    changes = a.change(*span), b.change(*span)
    moves = a.displacement(*span), b.displacement(*span)
    flags = [*caveats, *changes[0]["flags"], *changes[1]["flags"]]
    row: Row = {
        "first_period": span[0],
        "last_period": span[1],
        "raw_cosine": raw_cosine(moves[0].vector, moves[1].vector),
        "makeup_shift": "; ".join(filter(None, dict.fromkeys(change["makeup_shift"] for change in changes)))
        or None,
    }
    for side, change in zip("ab", changes, strict=True):
        row |= {f"{name}_{side}": change.get(name) for name in ("magnitude", "low", "high")}
    significant = all(change.get("p_value", 1) < ALPHA for change in changes)
    if not significant or not (cosine := direction(*moves)):
        flags.append("no_change")
    elif "unsupported" not in flags:
        row |= zip(("cosine", "low", "high"), cosine, strict=True)
    return row | verdict(flags)
