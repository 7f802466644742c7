"""Each period's share at one mix of length and topic, with errors from a jackknife over sittings.

Periods are compared only within strata, by least squares with an effect for each period and each stratum.
Unlike reweighting, this divides by no small count and needs no stratum to occur in every period.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np
from scipy import special

from chronolens.change.cells import Array
from chronolens.change.status import MIN_SITTINGS

SITTINGS_AT_ONCE = 128
RIDGE = 1e-8
"""Keeps the equations solvable when the sitting left out was the only link between two periods."""


@dataclass(frozen=True)
class Design:
    """Where each sentence belongs, as numbers from 0."""

    period: Array
    stratum: Array
    sitting: Array

    @cached_property
    def sizes(self) -> Array:
        """[sittings, periods]. A sitting spans periods if the study clusters by another field."""
        return tally(self.sitting, self.period)


@dataclass(frozen=True)
class Estimate:
    value: float
    deviations: Array  # [sittings]: how far leaving each out moves the value, scaled to sum to its variance
    home: Array  # [sittings]: each one's period
    floors: Array  # [periods]: the least variance that each adds, which is one sentence's
    weights: Array  # [periods]
    freedoms: Array  # [periods]

    @classmethod
    def mean(cls, estimates: Sequence[Self]) -> Self:
        return cls(
            float(np.mean([each.value for each in estimates])),
            np.mean([each.deviations for each in estimates], axis=0),
            estimates[0].home,
            np.mean([each.floors for each in estimates], axis=0) / len(estimates),
            np.mean([each.weights for each in estimates], axis=0),
            np.min([each.freedoms for each in estimates], axis=0),
        )

    @cached_property
    def _parts(self) -> Array:
        return np.maximum(np.bincount(self.home, self.deviations**2, len(self.floors)), self.floors)

    @cached_property
    def variance(self) -> float:
        return float(self._parts.sum())

    @cached_property
    def freedom(self) -> float:
        """Satterthwaite's degrees of freedom, from the variances found or expected, whichever gives fewer.

        Three sittings often agree by chance, and their period would then seem not to matter.
        """
        parts = np.array([self._parts, self.weights**2 / (self.freedoms + 1)])
        return float((parts.sum(axis=1) ** 2 / (parts**2 / self.freedoms).sum(axis=1)).min())

    @property
    def p_value(self) -> float:
        return float(2 * special.stdtr(self.freedom, -abs(self.value) / np.sqrt(self.variance)))

    @property
    def interval(self) -> tuple[float, float]:
        margin = float(special.stdtrit(self.freedom, 0.975) * np.sqrt(self.variance))
        return self.value - margin, self.value + margin


@dataclass(frozen=True)
class Balanced:
    """One measure's shares. The periods that were left out hold zeros."""

    shares: Array  # [periods]
    deviations: Array  # [sittings, periods]
    comparable: Array  # [periods]: what the sentences are worth once compared only within strata
    home: Array
    freedoms: Array

    def contrast(self, weights: Array) -> Estimate:
        floors = (weights / np.maximum(self.comparable, 1)) ** 2
        value = float(self.shares @ weights)
        return Estimate(value, self.deviations @ weights, self.home, floors, weights, self.freedoms)

    def share(self, period: int) -> tuple[float, float, float]:
        """The share and Wilson's interval for it, at the size that its variance by sitting is worth."""
        estimate = self.contrast(np.eye(len(self.shares))[period])
        share, n = min(max(estimate.value, 0), 1), self.comparable[period]
        if 0 < share < 1:
            n = min(n, share * (1 - share) / estimate.variance)
        return share, *wilson(share, n, special.stdtrit(estimate.freedom, 0.975))


def wilson(share: float, n: float, quantile: float) -> tuple[float, float]:
    pull = quantile**2 / n
    margin = np.sqrt(pull * share * (1 - share) + pull**2 / 4)
    low, high = (share + pull / 2 + np.array([-margin, margin])) / (1 + pull)
    return float(np.clip(low, 0, share)), float(np.clip(high, share, 1))


def tally(rows: Array, columns: Array, weights: Array | None = None) -> Array:
    """How often each row number meets each column number."""
    height, width = rows.max() + 1, columns.max() + 1
    return np.bincount(rows * width + columns, weights, height * width).reshape(height, width)


def balance(design: Design, counted: Array, outcomes: Array) -> list[Balanced] | None:
    """One result for each column of `outcomes` [sentences, measures], from the sentences marked in `counted`.

    None if length and topic tell some periods from the rest completely, so that nothing compares them.
    """
    periods, period = np.unique_inverse(design.period[counted])
    stratum = np.unique_inverse(design.stratum[counted]).inverse_indices
    sitting, outcomes = design.sitting[counted], outcomes[counted]
    n_sittings, n_periods = design.sizes.shape

    def sums(rows: Array, owner: Array, n_owners: int) -> _Sums:
        counts = np.zeros((n_owners, stratum.max() + 1, len(periods)))
        by_stratum = np.zeros((*counts.shape[:2], outcomes.shape[1]))
        by_period = np.zeros((n_owners, len(periods), outcomes.shape[1]))
        np.add.at(counts, (owner, stratum[rows], period[rows]), 1)
        np.add.at(by_stratum, (owner, stratum[rows]), outcomes[rows])
        np.add.at(by_period, (owner, period[rows]), outcomes[rows])
        return _Sums(counts, by_stratum, by_period)

    whole = sums(np.arange(len(period)), np.zeros_like(period), 1)
    information = whole.information()[0]
    if np.linalg.matrix_rank(information, tol=1e-6) < len(periods) - 1:
        return None

    shares = np.zeros((n_periods, outcomes.shape[1]))
    shares[periods] = whole.shares()[0]
    deviations = np.zeros((n_sittings, *shares.shape))
    for first in range(0, n_sittings, SITTINGS_AT_ONCE):
        size = min(SITTINGS_AT_ONCE, n_sittings - first)
        rows = np.flatnonzero((first <= sitting) & (sitting < first + size))
        rest = _Sums(*map(np.subtract, whole, sums(rows, sitting[rows] - first, size), strict=True))
        deviations[first : first + size, periods] = rest.shares() - shares[periods]

    sizes = tally(design.sitting, design.period, counted)
    n, sittings = sizes.sum(axis=0), np.maximum(np.count_nonzero(sizes, axis=0), MIN_SITTINGS)
    home = design.sizes.argmax(axis=1)
    deviations *= np.sqrt(1 - 1 / sittings)[home, None, None]
    # Kish's count: a period that one long sitting dominates has fewer sittings than it seems to.
    freedoms = np.maximum(n**2 / np.maximum((sizes**2).sum(axis=0), 1) - 1, 1)
    comparable = n.copy()
    if len(periods) > 1:
        comparable[periods] = np.diag(information) / (1 - n[periods] / n.sum())
    return [
        Balanced(shares[:, k], deviations[..., k], comparable, home, freedoms) for k in range(shares.shape[1])
    ]


class _Sums(NamedTuple):
    """All that least squares needs, for many sets of sentences at once."""

    counts: Array  # [sets, strata, periods]
    by_stratum: Array  # [sets, strata, measures]
    by_period: Array  # [sets, periods, measures]

    def _spread(self) -> Array:
        """[sets, periods, strata]: the part of each stratum that lies in each period."""
        spread: Array = self.counts / np.maximum(self.counts.sum(axis=2, keepdims=True), 1)
        return spread.mT

    def information(self) -> Array:
        """The normal equations of the periods' effects, once the strata's are eliminated."""
        sizes = self.counts.sum(axis=1)
        information: Array = sizes[..., None] * np.eye(sizes.shape[1]) - self._spread() @ self.counts
        return information

    def shares(self) -> Array:
        """[sets, periods, measures], at the mean of the periods' mixes of strata."""
        surplus = self.by_period - self._spread() @ self.by_stratum
        # Adding 1 to every coefficient makes the effects sum to zero.
        effects = np.linalg.solve(self.information() + 1 + RIDGE * np.eye(surplus.shape[1]), surplus)
        raw = self.by_period / self.counts.sum(axis=1)[..., None]
        shares: Array = effects + raw.mean(axis=1, keepdims=True)
        return shares
