"""Simulated labelled sentences whose true shares are known."""

import numpy as np
import pyarrow as pa

from chronolens.change.measures import MEASURES
from chronolens.change.trends import trend_tables

FRAMES = 13


def draw(rng, share, *, periods=(1990, 2000, 2010, 2020), sittings=12, size=20, spread=0.05, drift=False):
    """One language. `share(time, band, frame)` gives each sentence's chance of showing each measure.

    Time runs from 0 to 1. Sittings differ in size, lean to a topic, and have effects of their own with an
    intraclass correlation of `spread`. With `drift`, sentences grow longer and topics shift over time.
    """
    per_period = np.broadcast_to(sittings, len(periods))
    home = np.repeat(periods, per_period)
    sitting = np.repeat(np.arange(len(home)), np.maximum(rng.gamma(4, size / 4, len(home)).astype(int), 1))
    period, n = home[sitting], len(sitting)
    time = (period - periods[0]) / max(periods[-1] - periods[0], 1)
    lean = 0.2 + 0.6 * time if drift else np.full(n, 0.5)
    band = rng.binomial(3, lean)
    topic = rng.integers(FRAMES, size=len(home))[sitting]
    frame = np.where(rng.random(n) < 0.3, topic, rng.binomial(FRAMES - 1, lean))
    chance = np.broadcast_to(share(time[:, None], band[:, None], frame[:, None]), (n, len(MEASURES)))
    # A sentence that copies its sitting's uniform draw keeps its own chance, and correlates with the others.
    luck = rng.random((len(home), len(MEASURES)))[sitting]
    luck = np.where(rng.random(luck.shape) < np.sqrt(spread), luck, rng.random(luck.shape))
    sentences = {
        "year": period + 5,
        "period": period,
        "sitting": sitting.astype(str),
        "speaker": rng.integers(30, size=n).astype(str),
        "source": ["simulated"] * n,
        "date": (period + 5).astype(str),
        "text": ["This sentence is whole and of a comfortable length."] * n,
        "length_band": band,
        "frame": frame.astype(str),
    }
    return pa.table(sentences), (luck < chance).astype(float)


def combine(languages):
    """The `sentences` and `labels` tables of {lang: (sentences, outcomes)}. NaN is a null label."""
    sentences, labels = [], []
    for lang, (table, outcomes) in languages.items():
        ids = pa.array([f"{lang}-{i:016x}" for i in range(len(table))], pa.string())
        sentences.append(
            table.append_column("sentence_id", ids).append_column("lang", pa.repeat(lang, len(ids)))
        )
        for measure, outcome in zip(MEASURES.values(), outcomes.T, strict=True):
            label = pa.array(np.where(outcome == 1, measure.classes[0], "other"), mask=np.isnan(outcome))
            labels.append(
                pa.table({"sentence_id": ids, "task": pa.repeat(measure.task, len(ids)), "label": label})
            )
    return pa.concat_tables(sentences, promote_options="default"), pa.concat_tables(labels)


def study(window=(1990, 2020), **languages):
    return trend_tables(*combine(languages), window, seed=0)


def rows(table, **where):
    return [row for row in table.to_pylist() if where.items() <= row.items()]


def one(table, **where):
    (row,) = rows(table, **where)
    return row
