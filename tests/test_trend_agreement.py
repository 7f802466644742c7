import itertools

import numpy as np
import pytest
from scipy.spatial.distance import cosine as cosine_distance
from trend_world import draw, one, rows, study

from chronolens.change.agreement import agreement_tables
from chronolens.change.measures import FAMILIES
from chronolens.change.series import Record

UP = np.full(18, 0.4)
ALTERNATING, HALF = UP * np.tile([1, -1], 9), UP * np.tile([1, 0], 9)


def moving(rng, change, **options):
    return draw(rng, lambda time, band, frame: 0.5 + change * (time - 0.5), **options)


@pytest.fixture(scope="module")
def tables():
    rng = np.random.default_rng(0)
    planted = {"de": UP, "en": UP, "it": -UP, "pl": ALTERNATING, "tr": 0}
    return study(**{lang: moving(rng, change, sittings=30) for lang, change in planted.items()})


def test_planted_directions_are_found(tables):
    found = {row["lang_b"]: row for row in rows(tables["trend_directions"], lang_a="de", level="all")}
    assert found["en"]["low"] > 0.9
    assert found["it"]["high"] < -0.9
    assert found["pl"]["low"] < 0 < found["pl"]["high"]
    assert {found[lang]["status"] for lang in ("en", "it", "pl")} == {"ok"}


def test_a_level_language_has_no_direction_but_by_chance():
    rng = np.random.default_rng(0)
    found = []
    for seed in range(60):
        records = {"a": Record(*moving(rng, UP)), "b": Record(*moving(rng, 0))}
        found += agreement_tables(records, seed)[1].to_pylist()
    assert np.mean(["no_change" not in row["flags"] for row in found]) <= 0.08
    assert np.mean([row["low"] * row["high"] > 0 for row in found]) <= 0.08


def test_the_summary_follows_from_the_other_tables(tables):
    names, langs = FAMILIES["syntax"], ("de", "en", "it", "pl", "tr")
    change = {
        lang: np.array(
            [one(tables["trends"], lang=lang, measure=name, window="common")["change"] for name in names]
        )
        for lang in langs
    }
    steps = {
        lang: np.diff(
            [
                [row["share"] for row in rows(tables["measure_shares"], lang=lang, measure=name)]
                for name in names
            ]
        )
        for lang in langs
    }
    pairs = list(itertools.combinations(langs, 2))

    def cosines(without=()):
        return [1 - cosine_distance(*(np.delete(change[lang], without) for lang in pair)) for pair in pairs]

    left_out = [np.mean(cosines(i)) for i in range(6)]
    directions = rows(tables["trend_directions"], level="syntax")
    expected = {
        "n_measures": 6,
        "n_pairs": 10,
        "mean_cosine": np.mean(cosines([])),
        "min_cosine": min(cosines([])),
        "min_pair": "-".join(pairs[np.argmin(cosines([]))]),
        "max_cosine": max(cosines([])),
        "max_pair": "de-en",
        "pairs_excluding_zero": sum(row["low"] * row["high"] > 0 for row in directions),
        "leave_one_out_low": min(left_out),
        "leave_one_out_high": max(left_out),
        "sign_agreement": np.mean([change[a] * change[b] > 0 for a, b in pairs]),
        "timing_r": np.mean([np.corrcoef(steps[a].ravel(), steps[b].ravel())[0, 1] for a, b in pairs]),
    }
    summary = one(tables["trend_agreement"], level="syntax")
    assert {name: summary[name] for name in expected} == pytest.approx(expected)
    assert [row["cosine"] for row in directions] == pytest.approx(cosines([]))


def test_timing_tells_the_same_change_at_another_time():
    rng = np.random.default_rng(0)

    def jumping(when):
        return draw(rng, lambda time, band, frame: 0.2 + 0.5 * (time > when), sittings=30)

    together, apart = (
        one(study(en=jumping(0.1), de=jumping(when))["trend_agreement"], level="all") for when in (0.1, 0.9)
    )
    assert min(together["mean_cosine"], apart["mean_cosine"], together["timing_r"]) > 0.9
    assert apart["timing_r"] < 0


@pytest.mark.parametrize(("other", "truth"), [(UP, 1), (HALF, 0.5**0.5), (ALTERNATING, 0)])
def test_intervals_cover_the_true_cosine(other, truth):
    rng = np.random.default_rng(0)
    covered, even = [], ("morphology", "syntax", "all")  # the truth needs an even number of measures
    for seed in range(25):
        records = {"a": Record(*moving(rng, UP, sittings=6)), "b": Record(*moving(rng, other, sittings=6))}
        found = agreement_tables(records, seed)[1].to_pylist()
        covered += [row["low"] <= truth <= row["high"] for row in found if row["level"] in even]
    assert np.mean(covered) >= 0.9


def test_pairs_use_the_measures_that_both_languages_have():
    rng = np.random.default_rng(0)
    sentences, shown = moving(rng, UP)
    shown[:, [0, 15, 16]] = np.nan
    directions = study(de=moving(rng, UP), xx=(sentences, shown))["trend_directions"]
    morphology, pragmatics = one(directions, level="morphology"), one(directions, level="pragmatics")
    assert (morphology["n_measures"], morphology["status"]) == (3, "missing_measures")
    assert (pragmatics["cosine"], pragmatics["status"]) == (None, "too_few_measures")


def test_nothing_is_compared_without_a_window_or_a_second_language():
    rng = np.random.default_rng(0)
    apart = study(None, de=moving(rng, UP), en=moving(rng, UP))
    assert {(row["mean_cosine"], row["status"]) for row in rows(apart["trend_agreement"])} == {
        (None, "no_common_periods")
    }
    alone = study(de=moving(rng, UP))
    assert len(alone["trend_agreement"]) == len(alone["trend_directions"]) == 0
