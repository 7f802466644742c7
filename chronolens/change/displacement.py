"""How far one language moved between two periods, net of sampling noise."""

from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy import special

from chronolens.change.cells import Array, Cell, moments

ALPHA = 0.05
PERMUTATIONS = 999


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


class Displacement:
    """Statistics come as arrays: for the whole sample first, then without each sitting in turn."""

    def __init__(self, before: Cell, after: Cell) -> None:
        self.before, self.after = before, after
        self.sums = np.concatenate([before.sums, after.sums])
        self.sizes = np.concatenate([before.sizes, after.sizes])
        self.gram = self.sums @ self.sums.T
        self.rounding = 1e-9 * self.gram.diagonal().max() / self.sizes.sum() ** 2 or 1
        self.later = np.arange(len(self.sizes)) >= len(before.sizes)
        self.fewest_sittings = min(len(before.sizes), len(after.sizes))
        kept = ~np.eye(len(self.sizes) + 1, len(self.sizes), k=-1, dtype=bool)
        self.square, self.noise, self.base, self.weights = self._compare(
            kept & ~self.later, kept & self.later
        )
        self.vector = after.mean - before.mean

    def _compare(self, earlier: Array, later: Array) -> tuple[Array, Array, Array, Array]:
        """The change's unbiased square and its variance, the earlier mean's square, and the change as weights."""
        first, second = moments(self.gram, self.sizes, earlier), moments(self.gram, self.sizes, later)
        noise = first.variance + second.variance
        square = first.square + second.square - 2 * (first.products * second.weights).sum(axis=1) - noise
        return square, noise, first.square - first.variance, second.weights - first.weights

    def jackknife_variance(self, statistic: Array) -> float:
        return float(sum((cell.sum() - 1) * statistic[1:][cell].var() for cell in (self.later, ~self.later)))

    @cached_property
    def magnitude(self) -> Estimate | None:
        """None if the earlier mean cannot be told from zero, which leaves nothing to scale by."""
        if self.base.min() <= self.rounding:
            return None
        ratio = self.square / self.base
        interval = t_interval(ratio[0], self.jackknife_variance(ratio), self.fewest_sittings)
        return Estimate(*np.sqrt(np.maximum(interval, 0)).tolist())

    @property
    def raw_magnitude(self) -> float | None:
        base = np.linalg.norm(self.before.mean)
        return float(np.linalg.norm(self.vector) / base) if base else None

    def p_value(self, rng: np.random.Generator, permutations: int = PERMUTATIONS) -> float:
        """The share of reshuffles of sittings between the periods that give as large a change.

        A change counts in units of its own noise, or a thin period would seem to differ from a full one.
        """
        shuffles = rng.permuted(np.tile(self.later, (permutations, 1)), axis=1)
        later = np.vstack([self.later, shuffles])
        square, noise, *_ = self._compare(~later, later)
        ratios = square / np.maximum(noise, self.rounding)
        # Among few sittings the observed split recurs, and must count whatever the rounding.
        return float(np.mean((ratios >= ratios[0]) | np.isclose(ratios, ratios[0])))


def t_interval(value: float, variance: float, sittings: int) -> Array:
    """The value, then the ends of its 95% interval."""
    margin = special.stdtrit(sittings - 1, 1 - ALPHA / 2) * np.sqrt(variance)
    return np.array([value, value - margin, value + margin])


def raw_cosine(a: Array, b: Array) -> float | None:
    norms = np.linalg.norm(a) * np.linalg.norm(b)
    return float(a @ b / norms) if norms else None


def direction(a: Displacement, b: Displacement) -> Estimate | None:
    """The cosine between two independent changes, over their corrected norms. None if either has no length."""
    if min(a.square[0], b.square[0]) <= 0:
        return None
    norms = np.sqrt(a.square[0] * b.square[0])
    cosine = a.vector @ b.vector / norms
    # Linearised, since a corrected square can turn negative when a sitting is left out.
    variance = sum(
        own.jackknife_variance(
            own.weights @ (own.sums @ other.vector) / norms - cosine * own.square / own.square[0] / 2
        )
        for own, other in ((a, b), (b, a))
    )
    interval = t_interval(cosine, variance, min(a.fewest_sittings, b.fewest_sittings))
    return Estimate(*interval.clip(-1, 1).tolist())
