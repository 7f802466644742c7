from collections import Counter

import numpy as np
import pytest
import statsmodels.api as sm

from chronolens.change.cells import Cell, moments
from chronolens.change.coverage import MAKEUP_FIELDS, Coverage, common_window
from chronolens.change.displacement import Displacement, direction
from chronolens.change.history import History, compare
from chronolens.change.validity import Language, translation_correlation, validity_rows

WIDTH = 40
BASE = np.ones(WIDTH)
EAST, NORTH = np.sqrt(WIDTH) * np.eye(WIDTH)[:2]  # each as long as BASE


def sentences(rng, shift=0, sittings=20, uneven=False):
    """Sentences of one sitting share a topic."""
    sizes = rng.integers(4, 40, sittings) if uneven else np.full(sittings, 20)
    sitting = np.repeat(np.arange(sittings), sizes)
    topics = rng.normal(0, 0.6, (sittings, WIDTH))
    return BASE + shift + topics[sitting] + rng.normal(0, 2, (len(sitting), WIDTH)), sitting


def move(rng, shift=0, **shape):
    return Displacement(Cell.of(*sentences(rng, **shape)), Cell.of(*sentences(rng, shift, **shape)))


def test_the_variance_equals_statsmodels_clustered_one():
    codes, sitting = sentences(np.random.default_rng(0))
    cell = Cell.of(codes, sitting)
    fits = [
        sm.OLS(column, np.ones(400)).fit(cov_type="cluster", cov_kwds={"groups": sitting})
        for column in codes.T
    ]
    ours = moments(cell.sums @ cell.sums.T, cell.sizes, np.ones((1, 20), bool)).variance[0]
    assert ours == pytest.approx(sum(fit.bse[0] ** 2 for fit in fits))


def test_the_jackknife_equals_leaving_each_sitting_out():
    rng = np.random.default_rng(0)
    before, (codes, sitting) = Cell.of(*sentences(rng)), sentences(rng, 0.3 * EAST, uneven=True)
    moved = Displacement(before, Cell.of(codes, sitting))
    plain = [
        Displacement(before, Cell.of(codes[sitting != out], sitting[sitting != out])).square[0]
        for out in range(20)
    ]
    np.testing.assert_allclose(moved.square[21:], plain)


@pytest.mark.parametrize("shape", [{}, {"uneven": True}, {"sittings": 8, "uneven": True}])
def test_no_change_measures_zero_where_the_raw_formula_does_not(shape):
    rng = np.random.default_rng(0)
    moves = [move(rng, **shape) for _ in range(400)]
    raw = np.mean([each.raw_magnitude**2 for each in moves])
    assert raw > 0.05
    assert abs(np.mean([each.square[0] / each.base[0] for each in moves])) < 0.05 * raw
    assert np.mean([each.p_value(rng, 199) < 0.05 for each in moves]) <= 0.08


@pytest.mark.parametrize("size", [0.1, 0.3, 0.8])
@pytest.mark.parametrize("sittings", [5, 20])
def test_intervals_cover_a_planted_magnitude(size, sittings):
    rng = np.random.default_rng(1)
    found = [move(rng, size * EAST, sittings=sittings, uneven=True).magnitude for _ in range(300)]
    assert np.mean([each.low <= size <= each.high for each in found]) >= 0.92


@pytest.mark.parametrize("cosine", [-0.9, 0, 0.6])
def test_a_planted_angle_is_recovered(cosine):
    rng = np.random.default_rng(2)
    other = cosine * EAST + np.sqrt(1 - cosine**2) * NORTH
    found = [direction(move(rng, 0.4 * EAST), move(rng, 0.4 * other)) for _ in range(300)]
    assert np.mean([each.value for each in found]) == pytest.approx(cosine, abs=0.03)
    assert np.mean([each.low <= cosine <= each.high for each in found]) >= 0.92


@pytest.mark.parametrize("sizes", [[4] * 10, [10] + [3] * 29, [120] * 4])
def test_a_period_of_another_shape_is_not_taken_for_a_change(sizes):
    rng = np.random.default_rng(0)

    def cell(sizes):
        sitting = np.repeat(np.arange(len(sizes)), sizes)
        noise = rng.normal(0, 0.6, (len(sizes), WIDTH))[sitting] + rng.normal(0, 2, (len(sitting), WIDTH))
        return Cell.of(BASE + noise, sitting)

    assert (
        np.mean([Displacement(cell([17] * 30), cell(sizes)).p_value(rng, 199) < 0.05 for _ in range(500)])
        <= 0.08
    )


def test_three_sittings_a_period_cannot_be_significant():
    rng = np.random.default_rng(0)
    assert move(rng, 5 * EAST, sittings=3).p_value(rng) == pytest.approx(0.1, abs=0.03)


def test_very_many_sittings_are_pooled_without_bias():
    moved = move(np.random.default_rng(0), 0.2 * EAST, sittings=3000)
    assert len(moved.sizes) == 800
    assert moved.magnitude.value == pytest.approx(0.2, abs=0.01)


def covered(n=400, sittings=20, speakers=9, source="a"):
    return Coverage(
        n,
        sittings,
        speakers,
        {name: Counter({source if name == "source" else "x": n}) for name in MAKEUP_FIELDS},
    )


def history(shifts, coverage=None, seed=0):
    rng = np.random.default_rng(seed)
    cells = {period: Cell.of(*sentences(rng, shift)) for period, shift in shifts.items()}
    return History(dict.fromkeys(shifts, covered()) | (coverage or {}), cells, [], seed)


def test_every_weak_or_missing_number_has_a_status():
    thin = {
        1900: covered(n=24),
        1920: covered(sittings=2),
        1950: covered(sittings=7),
        1960: covered(speakers=4),
    }
    own = history(
        dict.fromkeys([1900, 1910, 1920, 1940, 1950, 1960, 1970], 0), thin | {1970: covered(source="b")}
    )
    rows = list(own.trajectories(range(1890, 1990, 10), None, None))
    assert [(row["period"], row["status"], "magnitude" in row) for row in rows] == [
        (1900, "too_few_sentences", False),
        (1910, "ok", True),
        (1920, "too_few_sittings", False),
        (1930, "no_data", False),
        (1940, "ok", True),
        (1950, "few_sittings", True),
        (1960, "few_speakers", True),
        (1970, "makeup_shift", True),
    ]
    assert (rows[1]["reference"], rows[1]["magnitude"], rows[1].get("p_value")) == (1910, 0, None)
    assert own.change(1930, 1940)["status"] == "no_reference"


def test_windows_have_their_own_reference():
    own = history({1900: 0, 1910: 0.5 * EAST, 1920: 0.5 * EAST})
    rows = {
        (row["window"], row["period"]): row
        for row in own.trajectories([1900, 1910, 1920], None, (1910, 1920))
    }
    assert rows["full", 1920]["magnitude"] == pytest.approx(0.5, abs=0.1)
    assert (rows["common", 1920]["reference"], rows["common", 1920]["low"]) == (1910, 0)
    assert {row["reference"] for row in own.trajectories([1900, 1910, 1920], 1920, (1910, 1920))} == {1920}
    assert list(own.trajectories([1890, 1900, 1910], None, (1890, 1910)))[-1]["status"] == "short_window"


def test_a_level_without_features_is_missing_not_zero():
    own = history({1900: 0, 1910: 0})
    own.cells = {period: cell.select(np.array([], int)) for period, cell in own.cells.items()}
    assert [(row["status"], row.get("magnitude")) for row in own.trajectories([1900, 1910], None, None)] == [
        ("no_features", None)
    ] * 2
    assert compare(own, own, None, []).get("raw_cosine") is None


def test_a_direction_needs_two_real_changes_and_aligned_features():
    a, b, still = (history({1900: 0, 1910: shift}, seed=seed) for seed, shift in enumerate([EAST, -EAST, 0]))
    assert compare(a, b, None, [])["cosine"] == pytest.approx(-1, abs=0.05)
    for other, caveats, status in [(still, [], "no_change"), (b, ["unsupported"], "unsupported")]:
        row = compare(a, other, None, caveats)
        assert (row["status"], row.get("cosine")) == (status, None)
    assert compare(a, history({1910: 0, 1920: 0}), None, [])["status"] == "no_common_periods"


def test_the_common_window_spans_what_all_languages_share():
    coverage = {
        "de": dict.fromkeys([1950, 1990, 2000, 2010, 2020], covered()),
        "pl": {1950: covered(n=3), 1990: covered(), 2010: covered()},
        "xx": {1800: covered(n=1)},
    }
    assert common_window(coverage) == (1990, 2010)
    assert common_window(coverage | {"tr": {2010: covered()}}) is None


def verdicts(scrambled=False, sittings=100, labelled=True):
    rng = np.random.default_rng(0)
    languages = []
    for _ in range(2):
        dense, sitting = sentences(rng, sittings=sittings)
        past = rng.random(len(dense)) < 0.4
        dense += 2 * np.outer(past, EAST)
        codes = 3 + dense[:, rng.permutation(WIDTH) if scrambled else slice(None)]
        labels = {"tense": np.where(past, "past", "present")} if labelled else {}
        languages.append(Language(dense, codes, sitting, labels, 10 * past + rng.random(len(past))))
    return {
        row["test"]: row.get("passed")
        for row in validity_rows(languages, "aligned", 0)
        if row["representation"] != "dense"
    }


@pytest.mark.parametrize("labelled", [True, False])
def test_the_gate_tells_aligned_features_from_scrambled_ones(labelled):
    assert all(verdicts(labelled=labelled).values())
    assert verdicts(scrambled=True, labelled=labelled)["alignment_gate"] is False


def test_tests_too_large_for_the_data_are_neither_passed_nor_failed():
    assert set(verdicts(sittings=10).values()) == {None}


def test_translation_correlation_equals_numpys():
    rng = np.random.default_rng(0)
    a = rng.random((50, 4))
    b = a + rng.random((50, 4))
    a[:, 3] = b[:, 3] = b[:, 2] = 0
    expected = sum(np.corrcoef(a[:, i], b[:, i])[0, 1] for i in range(2)) / 3
    assert translation_correlation([a, b]) == pytest.approx(expected)
