"""What removing a feature costs a probe. Probes are linear, so no vector needs editing."""

import numpy as np

from chronolens.attribution.probes import Probe
from chronolens.crosscoder.model import Floats

ROWS_AT_ONCE = 256


def with_random_twins(decoder: Floats, twins: int, seed: int) -> Floats:
    """[1 + twins, features, width]: the decoder, then random directions of the same norms.

    One seed gives every language the same directions, as they all have the same features.
    """
    random = np.random.default_rng(seed).standard_normal((twins, *decoder.shape), np.float32)
    random *= np.linalg.norm(decoder, axis=-1, keepdims=True) / np.linalg.norm(random, axis=-1, keepdims=True)
    return np.concatenate([decoder[None], random])


def ablation_effects(probe: Probe, vectors: Floats, codes: Floats, directions: Floats) -> Floats:
    """The mean fall in the right label's probability, over the sentences where a feature is active.

    `directions` is [sets, features, width] and the result [sets, features]; NaN for a feature never active.
    """
    labelled = probe.truth >= 0
    truth, codes = probe.truth[labelled], codes[labelled]
    logits = (vectors[labelled] @ probe.weights + probe.bias).T  # classes first: sums over them are then fast
    before = probability(logits.copy(), truth)
    shifts = np.ascontiguousarray((directions @ probe.weights).transpose(0, 2, 1))
    totals = np.zeros(directions.shape[:2])
    for start in range(0, len(codes), ROWS_AT_ONCE):
        rows, features = np.nonzero(codes[start : start + ROWS_AT_ONCE])
        rows += start
        activations, own_logits = codes[rows, features], logits.take(rows, axis=1)
        for total, shift in zip(totals, shifts, strict=True):
            after = probability(own_logits - activations * shift.take(features, axis=1), truth[rows])
            total += np.bincount(features, before[rows] - after, len(total))
    active = np.count_nonzero(codes, axis=0)
    means: Floats = np.divide(totals, active, out=np.full(totals.shape, np.nan, np.float32), where=active > 0)
    return means


def probability(logits: Floats, truth: np.ndarray) -> Floats:
    """Overwrites `logits` [classes, sentences]."""
    logits -= logits.max(axis=0)
    np.exp(logits, out=logits)
    right: Floats = logits[truth, np.arange(len(truth))] / logits.sum(axis=0)
    return right
