"""Tuples of one sentence per condition, matched by stratum."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray


def draw_tuples(
    bands: Sequence[NDArray[np.int64]], frames: Sequence[NDArray[np.str_]], count: int, seed: int
) -> NDArray[np.int64]:
    """Row numbers [count, conditions], given each condition's length bands and policy frames.

    A stratum is drawn by its mean share over the conditions. A condition that lacks it gives a sentence of
    the same length, or else any: one thin language must not cost the others their long or rare sentences.
    """
    rng = np.random.default_rng(seed)
    wanted: dict[tuple[int, str], list[int]] = {}
    for row in range(count):
        leader = row % len(bands)
        pick = rng.integers(len(bands[leader]))
        wanted.setdefault((bands[leader][pick], frames[leader][pick]), []).append(row)
    tuples = np.empty((count, len(bands)), np.int64)
    for (band, frame), rows in wanted.items():
        for column, (own_bands, own_frames) in enumerate(zip(bands, frames, strict=True)):
            matches = ((own_bands == band) & (own_frames == frame), own_bands == band, own_bands >= 0)
            pool = np.flatnonzero(next(match for match in matches if match.any()))
            # Every sentence is used before any is used again.
            tuples[rows, column] = np.resize(rng.permutation(pool), len(rows))
    return tuples
