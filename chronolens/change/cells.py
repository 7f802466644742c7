"""A cell's mean and its sampling noise, with the sitting as the unit."""

from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

type Array = NDArray[Any]

MAX_CLUSTERS = 400


@dataclass(frozen=True)
class Cell:
    """One language in one period, reduced to a row per sitting."""

    sums: Array  # [sittings, features]
    sizes: Array  # [sittings]

    @classmethod
    def of(cls, codes: Array, sittings: Array) -> Self:
        # Pooling whole sittings keeps clusters independent, and the cost of resampling them bounded.
        cluster = np.unique_inverse(sittings).inverse_indices % MAX_CLUSTERS
        members = sparse.csr_array((np.ones(len(cluster)), (cluster, np.arange(len(cluster)))))
        return cls(members @ codes, members.sum(axis=1))

    def select(self, features: Array | slice) -> Self:
        return type(self)(self.sums[:, features], self.sizes)

    @property
    def mean(self) -> Array:
        mean: Array = self.sums.sum(axis=0) / self.sizes.sum()
        return mean


class Moments(NamedTuple):
    """Of many sets of sittings at once."""

    weights: Array  # [sets, sittings]: the mean is weights @ sums
    products: Array  # [sets, sittings]: the mean's inner product with each sitting's sum
    square: Array  # [sets]: the mean's squared norm
    variance: Array  # [sets]: the mean's variance, summed over features


def moments(gram: Array, sizes: Array, members: Array) -> Moments:
    """`gram` holds the inner products of the sittings' sums, and each row of `members` marks one set.

    The variance is Bell and McCaffrey's CR2, which equals the textbook clustered one when sittings are of
    one size, and understates less when they are not.
    """
    n = (members @ sizes)[:, None]
    weights = members / n
    products = weights @ gram
    square = (weights * products).sum(axis=1)
    residuals = np.diag(gram) - 2 * sizes * products + sizes**2 * square[:, None]
    variance = (members * residuals / (n * (n - members * sizes))).sum(axis=1)
    return Moments(weights, products, square, variance)
