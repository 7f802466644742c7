"""One language's measures over one window: their shares, their fitted changes, and why any is weak."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from chronolens.change.balance import Balanced, Design, Estimate, balance, tally
from chronolens.change.cells import Array
from chronolens.change.coverage import MAKEUP_FIELDS, MAKEUP_SHIFT
from chronolens.change.measures import FAMILIES, MEASURES
from chronolens.change.status import FEW_SITTINGS, FEW_SPEAKERS, MIN_SENTENCES, MIN_SITTINGS, REASONS, verdict

type Row = dict[str, Any]

FEW_PERIODS = 4
POOR_OVERLAP = 0.25

# Gravest first: a row's `status` is the first that applies, and its `flags` has them all.
TREND_REASONS = {
    "no_data": "the language has no text in this window",
    "no_labels": "no sentence has a label for this measure",
    "too_few_sentences": f"the period has under {MIN_SENTENCES} labelled sentences",
    "too_few_sittings": REASONS["too_few_sittings"],
    "too_few_periods": "fewer than two periods have enough labelled sentences and sittings",
    "confounded": "some periods share no length and topic with the rest, so nothing compares them",
    "constant": "every sentence has the same value, which often means that the parser cannot see it",
    "no_common_periods": "the languages have no window in common",
    "too_few_measures": "the two languages have trends for fewer than two of the same measures",
    "no_change": "at least one language has no significant trend at this level, so its direction is noise",
    "short_window": "the usable periods do not reach both ends of the window",
    "missing_measures": "some of the level's measures have no trend over the window, and are left out",
    "poor_overlap": "a period has few sentences of the lengths and topics that the others have",
    "makeup_shift": REASONS["makeup_shift"],
    "few_periods": f"the trend rests on fewer than {FEW_PERIODS} periods",
    "few_sittings": REASONS["few_sittings"],
    "few_speakers": REASONS["few_speakers"],
}
VERDICT = [("status", pa.string()), ("flags", pa.list_(pa.string()))]


def trend_verdict(flags: Iterable[str]) -> Row:
    return verdict(flags, TREND_REASONS)


@dataclass
class Series:
    """One measure, or the mean of a family."""

    counted: Array  # [sentences]: those that are labelled and in a usable period
    periods: Array  # the usable ones, as indices
    flags: set[str] = field(default_factory=set)
    balanced: Balanced | None = None
    change: Estimate | None = None
    """Of the fitted line from the first usable period to the last, in percentage points."""


class Record:
    """The sentences of one language in one window, which is their own span if none is given."""

    def __init__(self, sentences: pa.Table, outcomes: Array, window: tuple[int, int] | None = None) -> None:
        self.outcomes, self.window = outcomes, window
        self.periods, period = np.unique_inverse(sentences["period"].to_numpy())
        frame = _numbered(sentences["frame"])
        stratum = _numbered(sentences["length_band"]) * (frame.max() + 1) + frame
        self.design = Design(period, stratum, _numbered(sentences["sitting"]))
        # Periods may be unequal, or covered in part, so each stands at the mean year of its sentences.
        self.years = np.bincount(period, sentences["year"].to_numpy()) / np.bincount(period)
        self._makeup = [
            _numbered(sentences[name]) for name in MAKEUP_FIELDS if name in sentences.column_names
        ]
        self._speaker = _numbered(sentences["speaker"])
        self._speaker_known = sentences["speaker"].is_valid().to_numpy()

    @cached_property
    def series(self) -> dict[str, Series]:
        """Every measure, and then each family's mean."""
        alike: defaultdict[bytes, list[int]] = defaultdict(list)
        for column, missing in enumerate(np.isnan(self.outcomes).T):
            alike[missing.tobytes()].append(column)
        fitted = {
            column: series
            for columns in alike.values()
            for column, series in zip(columns, self._fit(self.outcomes[:, columns]), strict=True)
        }
        measures = {name: fitted[column] for column, name in enumerate(MEASURES)}
        means = {
            f"{level}_mean": _family_mean({name: measures[name] for name in names})
            for level, names in FAMILIES.items()
        }
        return measures | means

    def cells(self, labelled: Array) -> tuple[Array, Array, list[set[str]]]:
        """Each period's number of labelled sentences and of their sittings, and its flags."""
        period = self.design.period
        sizes = tally(self.design.sitting, period, labelled)
        n, sittings = sizes.sum(axis=0).astype(int), np.count_nonzero(sizes, axis=0)
        speakers = np.count_nonzero(tally(self._speaker, period, labelled & self._speaker_known), axis=0)
        applies = {
            "too_few_sentences": n < MIN_SENTENCES,
            "too_few_sittings": sittings < MIN_SITTINGS,
            "few_sittings": sittings < FEW_SITTINGS,
            "few_speakers": speakers < FEW_SPEAKERS,
        }
        return n, sittings, [{flag for flag, where in applies.items() if where[i]} for i in range(len(n))]

    def _fit(self, outcomes: Array) -> Iterator[Series]:
        """Measures that are labelled in the same sentences share one jackknife."""
        labelled = ~np.isnan(outcomes[:, 0])
        n, sittings, cell_flags = self.cells(labelled)
        periods = np.flatnonzero((n >= MIN_SENTENCES) & (sittings >= MIN_SITTINGS))
        counted = labelled & np.isin(self.design.period, periods)
        results = balance(self.design, counted, outcomes) if len(periods) else None
        caveats = set[str]().union(*(cell_flags[i] for i in periods))
        for column, outcome in enumerate(outcomes[counted].T):
            series = Series(counted, periods, balanced=results[column] if results else None)
            if not labelled.any():
                series.flags = {"no_labels"}
            elif len(periods) < 2:
                series.flags = {"too_few_periods"}
            elif not results:
                series.flags = {"confounded"}
            elif np.ptp(outcome) == 0:
                series.flags = {"constant"}
            else:
                series.change = results[column].contrast(100 * self._line(periods))
                series.flags = caveats | self._weaknesses(
                    series, results[column].comparable / np.maximum(n, 1)
                )
            yield series

    def _line(self, periods: Array) -> Array:
        """The weights that turn shares into the rise of their least-squares line from end to end."""
        time = self.years[periods] - self.years[periods].mean()
        if not time.any():  # periods within one year
            time = np.linspace(-1, 1, len(periods))
        weights = np.zeros(len(self.periods))
        weights[periods] = time / (time @ time) * np.ptp(time)
        return weights

    def _weaknesses(self, series: Series, overlap: Array) -> set[str]:
        periods = series.periods
        counts = [tally(values, self.design.period, series.counted)[:, periods] for values in self._makeup]
        mixes = [each / each.sum(axis=0) for each in counts]
        first, last = self.window or self.periods[periods[[0, -1]]]
        applies = {
            "short_window": self.periods[periods[0]] > first or self.periods[periods[-1]] < last,
            "poor_overlap": overlap[periods].min() < POOR_OVERLAP,
            "makeup_shift": any(
                np.abs(mix - mix[:, :1]).sum(axis=0).max() / 2 > MAKEUP_SHIFT for mix in mixes
            ),
            "few_periods": len(periods) < FEW_PERIODS,
        }
        return {flag for flag, holds in applies.items() if holds}


def widest(family: dict[str, Series]) -> dict[str, Series]:
    """Those with a change over the longest span that any has: changes over unequal spans do not compare."""
    spans = {name: (each.periods[0], each.periods[-1]) for name, each in family.items() if each.change}
    longest = max(spans.values(), key=lambda span: span[1] - span[0], default=None)
    return {name: family[name] for name, span in spans.items() if span == longest}


def _family_mean(family: dict[str, Series]) -> Series:
    members = (widest(family) or family).values()
    changes = [series.change for series in members if series.change]
    flags = set[str]().union(*(series.flags for series in members))
    return Series(
        np.any([series.counted for series in members], axis=0),
        np.unique(np.concatenate([series.periods for series in members])),
        flags | {"missing_measures"} if len(members) < len(family) else flags,
        change=Estimate.mean(changes) if changes else None,
    )


def _numbered(column: pa.ChunkedArray) -> Array:
    ranks: Array = pc.rank(column.cast(pa.string()), tiebreaker="dense").to_numpy()
    return ranks.astype(np.int64) - 1
