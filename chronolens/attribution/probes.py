"""Linear probes, each beside a control trained on permuted labels."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from chronolens.crosscoder.model import Floats

REGULARISATION = 100.0  # with more dimensions than examples of a rare class, the default of 1 overfits
MIN_EXAMPLES = 20


@dataclass(frozen=True)
class Probe:
    weights: Floats  # [width, classes]
    bias: Floats  # [classes]
    truth: NDArray[np.int64]  # each held-out sentence's class; -1 without a label that the probe knows
    majority: float
    accuracy: float
    selectivity: float


def fit_probe(
    train: Floats, train_labels: NDArray[np.str_], test: Floats, test_labels: NDArray[np.str_], seed: int
) -> Probe | None:
    """An empty label is a missing one. None if there is too little to fit on, or to test on."""
    known, tested = train_labels != "", test_labels != ""
    if len(set(train_labels[known])) < 2 or min(known.sum(), tested.sum()) < MIN_EXAMPLES:
        return None
    inputs, labels, answers = train[known], train_labels[known], test_labels[tested]
    real, control = (
        LogisticRegression(alpha=REGULARISATION, tol=1e-3, max_iter=1000).fit(inputs, targets)
        for targets in (labels, np.random.default_rng(seed).permutation(labels))
    )
    weights, bias = real.coef_.T, real.intercept_
    if len(real.classes_) == 2:  # scikit-learn leaves out the first class's logit, which is zero
        weights, bias = np.pad(weights, ((0, 0), (1, 0))), np.pad(bias, (1, 0))
    accuracy = real.score(test[tested], answers)
    return Probe(
        weights=weights.astype(np.float32),
        bias=bias.astype(np.float32),
        truth=np.where(np.isin(test_labels, real.classes_), np.searchsorted(real.classes_, test_labels), -1),
        majority=float(np.unique_counts(answers).counts.max() / len(answers)),
        accuracy=float(accuracy),
        selectivity=float(accuracy - control.score(test[tested], answers)),
    )
