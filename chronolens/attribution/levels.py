"""From ablation effects to a level for each feature."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from chronolens.crosscoder.model import Floats

NULL_SETS = 4  # half of them set the thresholds, and the other half count what passes by chance
NULL_PERCENTILE = 99
SEPARATION = 1.2
MIN_ACTIVE = 20
PAPER_THRESHOLD = 0.01
PAPER_CANDIDATES = 1000
UNASSIGNED = -1


@dataclass(frozen=True)
class Effects:
    """One language's ablations."""

    by_task: Floats  # [tasks, 1 + NULL_SETS, features]: real directions first
    task_levels: NDArray[np.int64]  # [tasks]; UNASSIGNED for a probe without selectivity
    active: NDArray[np.int64]  # [features]: held-out sentences
    mass: Floats  # [features]: mean activation

    def by_level(self, levels: int) -> Floats:
        """[1 + NULL_SETS, features, levels], NaN where there is no estimate."""
        means = np.stack([known_mean(self.by_task[self.task_levels == level]) for level in range(levels)], -1)
        means[:, self.active < MIN_ACTIVE] = np.nan
        return means


@dataclass(frozen=True)
class Assignment:
    level: NDArray[np.int64]  # [features]
    effects: Floats  # [features, levels], averaged over languages
    thresholds: Floats  # [levels]
    by_chance: Floats  # [levels]: random directions that the same rule assigns


def known_mean(values: Floats) -> Floats:
    """The mean over the first axis of what is not NaN."""
    counts = (~np.isnan(values)).sum(axis=0)
    mean: Floats = np.divide(
        np.nansum(values, axis=0), counts, out=np.full(counts.shape, np.nan, np.float32), where=counts > 0
    )
    return mean


def dominant(effects: Floats, thresholds: Floats) -> NDArray[np.int64]:
    """The level (last axis) with the largest effect, if that is past its threshold and clear of the next."""
    effects = np.nan_to_num(effects, nan=-np.inf, neginf=-np.inf)
    best, ranked = effects.argmax(axis=-1), np.sort(effects, axis=-1)
    clear = (ranked[..., -1] > np.maximum(thresholds[best], 0)) & (
        ranked[..., -1] >= SEPARATION * ranked[..., -2]
    )
    return np.where(clear, best, UNASSIGNED)


def assign_levels(languages: Sequence[Effects], levels: int, recipe: str) -> Assignment:
    effects = np.stack([language.by_level(levels) for language in languages])
    mean = known_mean(effects)
    calibration = slice(1, 1 + NULL_SETS // 2)
    if recipe == "paper":
        thresholds = np.full(levels, PAPER_THRESHOLD, np.float32)
        votes = (dominant(effects, thresholds)[..., None] == np.arange(levels)).sum(axis=0)
        assigned = np.where(2 * votes.max(axis=-1) > len(languages), votes.argmax(axis=-1), UNASSIGNED)
        heaviest_first = np.argsort(-np.sum([language.mass for language in languages], axis=0), kind="stable")
        assigned[:, heaviest_first[PAPER_CANDIDATES:]] = UNASSIGNED
    else:
        nulls = [null[~np.isnan(null)] for null in mean[calibration].reshape(-1, levels).T]
        thresholds = np.array(
            [np.percentile(null, NULL_PERCENTILE) if len(null) else np.nan for null in nulls]
        )
        assigned = dominant(mean, thresholds)
    by_chance = (assigned[calibration.stop :, :, None] == np.arange(levels)).sum(axis=1).mean(axis=0)
    return Assignment(assigned[0], mean[0], thresholds, by_chance)
