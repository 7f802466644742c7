import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression

from chronolens.attribution.ablation import ablation_effects, with_random_twins
from chronolens.attribution.levels import NULL_SETS, UNASSIGNED, Effects, assign_levels, dominant
from chronolens.attribution.probes import REGULARISATION, fit_probe


def problem(classes, n=900):
    rng = np.random.default_rng(0)
    vectors = rng.standard_normal((n, 16)).astype(np.float32)
    return vectors, np.array(list("abc"))[vectors[:, :classes].argmax(axis=1)]


@pytest.mark.parametrize("classes", [2, 3])
def test_closed_form_ablation_equals_editing_each_vector(classes):
    vectors, labels = problem(classes)
    train, test, answers = vectors[:600], vectors[600:], labels[600:].copy()
    answers[:10] = ""
    rng = np.random.default_rng(1)
    codes = (rng.exponential(size=(300, 12)) * (rng.random((300, 12)) < 0.3)).astype(np.float32)
    codes[:, 11] = 0
    directions = with_random_twins(rng.standard_normal((12, 16)).astype(np.float32), 1, seed=0)
    effects = ablation_effects(fit_probe(train, labels[:600], test, answers, seed=0), test, codes, directions)

    model = LogisticRegression(alpha=REGULARISATION, tol=1e-3).fit(train, labels[:600])
    for kind, feature in np.ndindex(2, 11):
        rows = np.flatnonzero((codes[:, feature] > 0) & (answers != ""))
        edited = test[rows] - codes[rows, feature, None] * directions[kind, feature]
        drop = model.predict_proba(test[rows]) - model.predict_proba(edited)
        right = drop[np.arange(len(rows)), np.searchsorted(model.classes_, answers[rows])]
        assert effects[kind, feature] == pytest.approx(right.mean(), abs=1e-5)
    assert np.isnan(effects[:, 11]).all()
    np.testing.assert_allclose(*np.linalg.norm(directions, axis=-1), rtol=1e-5)


def test_only_a_real_label_is_selective():
    vectors, labels = problem(3, n=3000)
    noise = np.random.default_rng(1).permutation(labels)
    real, fake = (
        fit_probe(vectors[:2000], own[:2000], vectors[2000:], own[2000:], 0) for own in (labels, noise)
    )
    assert real.selectivity > 0.4
    assert abs(fake.selectivity) < 0.05
    assert real.majority == pytest.approx(1 / 3, abs=0.04)


def test_a_constant_or_missing_label_gets_no_probe():
    vectors, labels = problem(2)
    assert fit_probe(vectors, np.full(900, "a"), vectors, labels, 0) is None
    assert fit_probe(vectors, labels, vectors, np.full(900, ""), 0) is None


def test_a_level_must_be_past_its_threshold_and_clear_of_the_next():
    effects = np.array(
        [[0.3, 0.1], [0.3, 0.26], [0.1, 0.0], [0.0, 0.1], [np.nan, 0.1], [np.nan, np.nan], [-0.1, -0.5]]
    )
    assert dominant(effects, np.array([0.2, 0.05])).tolist() == [0, -1, -1, 1, 1, -1, -1]


def language(seed, features=2000):
    """Noise, but for features 0 to 9 at level 0 and 10 to 19 at level 1. The third task has no selectivity."""
    by_task = np.random.default_rng(seed).normal(0, 0.001, (3, 1 + NULL_SETS, features)).astype(np.float32)
    by_task[0, 0, :10] = by_task[1, 0, 10:20] = 0.02
    by_task[2, 0] = 1
    active = np.full(features, 50)
    active[0] = 19
    return Effects(by_task, np.array([0, 1, UNASSIGNED]), active, np.linspace(1, 0, features))


def test_planted_features_are_found_and_chance_is_counted():
    assignment = assign_levels([language(0), language(1)], 3, "aligned")
    assert assignment.level[:20].tolist() == [UNASSIGNED] + [0] * 9 + [1] * 10
    assert assignment.thresholds[:2] == pytest.approx(2.326 * 0.001 / np.sqrt(2), rel=0.1)
    assert assignment.by_chance == pytest.approx([20, 20, 0], abs=10)
    assert (assignment.level[20:] == 0).sum() == pytest.approx(20, abs=12)


def test_the_papers_rule_takes_a_majority_among_the_heaviest():
    languages = [language(seed) for seed in range(3)]
    languages[0].by_task[0, 0, 30] = 0.5
    for each in languages:
        each.by_task[0, 0, 1500] = 0.5
    level = assign_levels(languages, 2, "paper").level
    assert np.flatnonzero(level != UNASSIGNED).tolist() == list(range(1, 20))
