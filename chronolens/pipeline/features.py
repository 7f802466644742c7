"""What a reader is told of each feature: its label, its peak and its sentences."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import pyarrow as pa

from chronolens.attribution.levels import UNASSIGNED, Assignment
from chronolens.change.coverage import coverage_by_period, usable_periods
from chronolens.crosscoder.model import Floats
from chronolens.crosscoder.sharing import sharing
from chronolens.linguistics.tasks import LEVELS, TASKS
from chronolens.store.run import Run

CROSS_LINGUAL = "cross_lingual"
EXAMPLES_A_LANGUAGE = 3
MIN_CLASS = 20

FEATURE_KEY = {"backbone": pa.string(), "crosscoder": pa.string(), "feature": pa.int32()}
FEATURES = pa.schema(
    FEATURE_KEY
    | {"level": pa.string(), "sharing": pa.string(), "peak_period": pa.int32(), "description": pa.string()}
    | {"effect": pa.float64()}
)
EXAMPLES = pa.schema(
    FEATURE_KEY | {"lang": pa.string(), "sentence_id": pa.string(), "activation": pa.float32()}
)


@dataclass(frozen=True)
class Usage:
    """How one language uses the features. Every array ends in [features]."""

    mass: Floats
    active_unseen: np.ndarray
    by_period: dict[int, Floats]  # above its own mean, as periods differ in which languages they have
    by_label: dict[tuple[str, str], Floats]
    top_ids: np.ndarray
    top_activations: Floats

    @classmethod
    def of(cls, run: Run, backbone: str, lang: str) -> Self:
        sentences = run.sentences(lang)
        codes = run.crosscoder(backbone)[lang].encode(run.vectors(backbone, lang))
        periods, mass = np.array(sentences["period"]), codes.mean(axis=0)
        members = {
            (task, label): own == label for task, own in run.labels(lang).items() for label in set(own) - {""}
        }
        top = np.argsort(-codes.T, axis=1, kind="stable")[:, :EXAMPLES_A_LANGUAGE].T
        return cls(
            mass=mass,
            active_unseen=np.count_nonzero(codes[np.array(sentences["split"]) == "test"], axis=0),
            by_period={
                p: codes[periods == p].mean(axis=0) - mass
                for p in usable_periods(coverage_by_period(sentences))
            },
            by_label={
                key: rows @ codes / rows.sum() for key, rows in members.items() if rows.sum() >= MIN_CLASS
            },
            top_ids=np.array(sentences["sentence_id"])[top],
            top_activations=np.take_along_axis(codes, top, axis=0),
        )


def pooled[Key: (int, tuple[str, str])](means: list[dict[Key, Floats]]) -> dict[Key, Floats]:
    """Averaged over the languages that have each key."""
    keys = sorted({key for own in means for key in own})
    return {key: np.mean([own[key] for own in means if key in own], axis=0) for key in keys}


def describe_features(
    run: Run,
    backbone: str,
    usage: Mapping[str, Usage],
    assignment: Assignment,
    task_effects: Mapping[str, Floats],
) -> tuple[list[dict[str, Any]], list[dict[str, Any]]]:
    """The rows of `features` and of `examples`."""
    kinds = sharing(
        run.crosscoder(backbone), np.stack([own.mass for own in usage.values()]), run.study.crosscoder.recipe
    )
    by_period, by_label = (
        pooled([own.by_period for own in usage.values()]),
        pooled([own.by_label for own in usage.values()]),
    )
    features, examples = [], []
    for feature, level in enumerate(assignment.level):
        key = {"backbone": backbone, "crosscoder": CROSS_LINGUAL, "feature": feature}
        peaks = {period: excess[feature] for period, excess in by_period.items() if excess[feature] > 0}
        row = key | {
            "sharing": kinds[feature],
            "peak_period": max(peaks, key=peaks.__getitem__, default=None),
        }
        if level != UNASSIGNED:
            tasks = [task for task in task_effects if TASKS[task].level == LEVELS[level]]
            task = max(tasks, key=lambda task: np.nan_to_num(task_effects[task][feature], nan=-1))
            labels = {label: means[feature] for (own, label), means in by_label.items() if own == task}
            row |= {"level": LEVELS[level], "effect": float(assignment.effects[feature, level])}
            row["description"] = f"{task}: {max(labels, key=labels.__getitem__)}" if labels else task
        features.append(row)
        examples += [
            key | {"lang": lang, "sentence_id": sentence_id, "activation": activation}
            for lang, own in usage.items()
            for sentence_id, activation in zip(
                own.top_ids[:, feature], own.top_activations[:, feature], strict=True
            )
            if activation > 0
        ]
    return features, examples
