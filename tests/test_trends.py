import math

import numpy as np
import pyarrow as pa
import pytest
import statsmodels.api as sm
from hypothesis import given
from hypothesis import strategies as st
from statsmodels.stats.multitest import multipletests
from statsmodels.stats.weightstats import ttest_ind
from trend_world import combine, draw, one, rows, study

from chronolens.change.measures import MEASURES, outcomes
from chronolens.change.series import Record
from chronolens.change.trends import trend_tables
from chronolens.linguistics import tasks

PAST = {"measure": "past_reference", "window": "full"}


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def level(time, band, frame):
    return 0.3


def rising(time, band, frame):
    return 0.2 + 0.4 * time


def by_stratum(time, band, frame):
    return 0.1 + 0.1 * band + 0.01 * band * frame


def replaced(table, **columns):
    for name, values in columns.items():
        table = table.drop_columns(name).append_column(name, pa.array(values))
    return table


def changes(rng, share, repeats=30, **options):
    records = (Record(*draw(rng, share, **options)) for _ in range(repeats))
    return [change for record in records for name in MEASURES if (change := record.series[name].change)]


def test_measures_name_real_tasks_and_classes():
    assert len(MEASURES) == 18
    for measure in MEASURES.values():
        assert tasks.MEASURES[measure.task].level == measure.level
        assert {*measure.classes, *measure.ignored} <= set(tasks.MEASURES[measure.task].classes)


def test_unknown_and_absent_arguments_count_neither_way():
    labels = pa.table(
        {
            "sentence_id": ["d", "c", "b", "a", "elsewhere"],
            "task": ["argument_type"] * 5,
            "label": [None, "none", "abstract", "human", "human"],
        }
    )
    human = outcomes(pa.chunked_array([list("abcde")]), labels)[:, list(MEASURES).index("human_subject")]
    np.testing.assert_array_equal(human, [1, 0, np.nan, np.nan, np.nan])


def test_change_and_its_jackknife_match_statsmodels(rng):
    periods = np.array([1950, 1990, 2000, 2020])
    sentences, shown = draw(rng, rising, periods=periods, sittings=(6, 9, 7, 8), size=30, drift=True)
    period, sitting = sentences["period"].to_numpy(), sentences["sitting"].to_numpy()
    stratum = sentences["frame"].to_numpy().astype(int) * 4 + sentences["length_band"].to_numpy()
    x = np.hstack([period[:, None] == periods[1:], stratum[:, None] == np.unique(stratum)]).astype(float)

    def change(kept):
        effects = [0, *sm.OLS(shown[kept, 0], x[kept][:, x[kept].any(axis=0)]).fit().params[:3]]
        return 100 * 70 * np.polyfit(periods, effects, 1)[0]

    whole = change(np.ones(len(x), bool))
    variance = sum(
        (1 - 1 / len(own)) * (change(sitting != each) - whole) ** 2
        for own in (set(sitting[period == p]) for p in periods)
        for each in own
    )
    ours = Record(sentences, shown).series["past_reference"].change
    assert (ours.value, ours.variance) == pytest.approx((whole, variance))


def test_two_plain_periods_give_welchs_test_on_the_sittings(rng):
    sentences, _ = draw(rng, level, periods=(1990, 2020), sittings=30, size=40)
    index = np.arange(400)
    sentences = replaced(
        sentences[:400],
        period=1990 + index // 200 * 30,
        year=1995 + index // 200 * 30,
        sitting=index // 40,
        frame=["other"] * 400,
        length_band=[0] * 400,
    )
    shown = (rng.random((400, 18)) < np.repeat(rng.uniform(0.2, 0.8, 10), 40)[:, None]).astype(float)
    means = 100 * shown[:, 0].reshape(2, 5, 40).mean(axis=2)
    row = one(study(None, en=(sentences, shown))["trends"], **PAST)
    assert row["change"] == pytest.approx(means[1].mean() - means[0].mean())
    assert row["p_value"] == pytest.approx(ttest_ind(*means, usevar="unequal")[1])


@pytest.mark.parametrize(
    "options",
    [
        {"sittings": 3, "size": 40, "spread": 0.2},
        {"sittings": 8, "size": 40},
        {"sittings": (3, 5, 30, 40), "size": 40},
        {"sittings": 8, "size": 5},
    ],
    ids=["three_sittings", "eight_sittings", "thin_start", "sparse_strata"],
)
def test_sitting_effects_give_no_false_trends(rng, options):
    assert 0.005 < np.mean([change.p_value < 0.05 for change in changes(rng, level, **options)]) <= 0.07


@pytest.mark.parametrize("sittings", [4, 12])
def test_intervals_cover_a_planted_change(rng, sittings):
    found = changes(rng, rising, sittings=sittings, size=40)
    assert np.mean([change.interval[0] <= 40 <= change.interval[1] for change in found]) >= 0.93
    assert np.mean([change.value for change in found]) == pytest.approx(40, abs=1.5)


@pytest.mark.parametrize("size", [6, 40])
def test_a_shift_of_length_and_topic_alone_is_no_trend(rng, size):
    found = changes(rng, by_stratum, size=size, drift=True)
    assert np.mean([change.value for change in found]) == pytest.approx(0, abs=2)
    assert np.mean([change.p_value < 0.05 for change in found]) <= 0.07


def test_balanced_shares_are_level_where_raw_ones_climb(rng):
    shares = study(en=draw(rng, by_stratum, sittings=60, size=60, spread=0, drift=True))["measure_shares"]
    past = pa.Table.from_pylist(rows(shares, measure="past_reference"))
    assert np.ptp(past["raw_share"]) > 0.3
    assert np.ptp(past["share"]) < 0.05
    assert np.mean(past["share"]) == pytest.approx(np.mean(past["raw_share"]))


def test_periods_weigh_the_same_and_stand_at_their_years(rng):
    def bent(time, band, frame):
        return np.where(time == 1, 0.7, 0.2)

    world = draw(rng, bent, periods=(1900, 1980, 2000), sittings=(40, 400, 40), size=100, spread=0)
    row = one(study(None, en=world)["trends"], **PAST)
    assert row["change"] == pytest.approx(100 * np.polyfit([0, 80, 100], [20, 20, 70], 1)[0], abs=3)
    assert (row["per_century"], row["per_century_low"]) == pytest.approx((row["change"], row["low"]))


def test_the_common_window_sees_only_its_periods(rng):
    world = draw(rng, rising, periods=(1930, 1960, 1990, 2000, 2010, 2020), sittings=40, size=40, spread=0)
    trends = study(en=world, de=draw(rng, level, periods=(2000, 2020)), pl=draw(rng, level, periods=(1950,)))[
        "trends"
    ]
    full, common = rows(trends, lang="en", measure="syntax_mean")
    assert (full["first_period"], common["first_period"], common["status"]) == (1930, 1990, "ok")
    assert (full["change"], common["change"]) == pytest.approx((40, 40 / 3), abs=2)
    assert "short_window" in one(trends, lang="de", measure="past_reference", window="common")["flags"]
    assert {row["status"] for row in rows(trends, lang="pl", window="common")} == {"no_data"}


def test_q_values_are_corrected_within_a_window_and_apart_for_means(rng):
    trends = study(en=draw(rng, rising), de=draw(rng, level, periods=(1970, 1990, 2020)))["trends"]
    for window in ("full", "common"):
        for is_mean, count in ((False, 36), (True, 8)):
            tested = [
                row for row in rows(trends, window=window) if row["measure"].endswith("_mean") == is_mean
            ]
            expected = multipletests([row["p_value"] for row in tested], method="fdr_bh")[1]
            assert len(tested) == count
            assert [row["q_value"] for row in tested] == pytest.approx(expected)


def test_a_family_mean_knows_that_its_measures_move_together(rng):
    sentences, shown = draw(rng, rising)
    shown[:, :4] = shown[:, :1]
    trends = study(None, en=(sentences, shown))["trends"]
    past, mean = one(trends, **PAST), one(trends, measure="morphology_mean")
    assert (mean["low"], mean["high"]) == pytest.approx((past["low"], past["high"]))
    syntax = [row["change"] for row in rows(trends, level="syntax")]
    assert syntax[-1] == pytest.approx(np.mean(syntax[:-1]))


def test_missing_and_constant_measures_are_null_and_left_out_of_the_mean(rng):
    sentences, shown = draw(rng, rising)
    shown[:, 0], shown[:, 1] = np.nan, 0
    shown[sentences["period"].to_numpy() == 1990, 2] = np.nan
    past, passive, short, whole, mean = rows(
        study(en=(sentences, shown))["trends"], level="morphology", window="common"
    )
    assert [(row["status"], row["change"], row["q_value"]) for row in (past, passive)] == [
        ("no_labels", None, None),
        ("constant", None, None),
    ]
    assert (short["status"], short["first_period"]) == ("short_window", 2000)
    assert (mean["status"], mean["change"]) == ("missing_measures", whole["change"])


@pytest.mark.parametrize(
    ("options", "columns", "status"),
    [
        ({}, lambda period: {}, "ok"),
        ({"periods": (1990, 2000, 2020)}, lambda period: {}, "few_periods"),
        ({"sittings": (7, 12, 12, 12)}, lambda period: {}, "few_sittings"),
        ({"sittings": (2, 2, 2, 12)}, lambda period: {}, "too_few_periods"),
        ({"sittings": 4, "size": 3}, lambda period: {}, "too_few_periods"),
        ({}, lambda period: {"speaker": period.astype(str)}, "few_speakers"),
        ({}, lambda period: {"source": np.where(period > 2000, "new", "old")}, "makeup_shift"),
        ({}, lambda period: {"frame": np.where(period > 2000, "law", "health")}, "confounded"),
        ({}, lambda period: {"frame": np.where(np.arange(len(period)) % 10, period, 0)}, "poor_overlap"),
    ],
)
def test_status_names_the_weakness(rng, options, columns, status):
    sentences, shown = draw(rng, rising, **options)
    row = one(
        study(en=(replaced(sentences, **columns(sentences["period"].to_numpy())), shown))["trends"], **PAST
    )
    assert row["status"] == status
    assert (row["change"] is None) == (status in ("too_few_periods", "confounded"))


def test_a_thin_period_is_skipped_and_has_no_share(rng):
    tables = study(en=draw(rng, rising, sittings=(2, 12, 12, 12)))
    assert one(tables["trends"], **PAST)["first_period"] == 2000
    thin = one(tables["measure_shares"], measure="past_reference", period=1990)
    assert (thin["share"], thin["low"], thin["status"]) == (None, None, "too_few_sittings")


def test_periods_without_any_spread_still_have_intervals(rng):
    tables = study(en=draw(rng, lambda time, band, frame: time, periods=(1990, 2020)))
    trend, first = (
        one(tables["trends"], **PAST),
        one(tables["measure_shares"], measure="past_reference", period=1990),
    )
    assert trend["low"] < trend["change"] == pytest.approx(100)
    assert first["share"] == pytest.approx(0, abs=1e-6)
    assert first["high"] > 0.01


def test_examples_show_the_measure_and_read_well(rng):
    sentences, shown = draw(rng, rising)
    debris = [
        "Yes.",
        "and so on, with no capital letter and no end to it",
        "Tab|e 4 ~ 17 // 23 ~ 11 // 19 ~ 2 // 44 ~ 170 so.",
    ]
    good = "Öğretmenlerimiz bu yıl yeni okullarda çalıştı."
    sentences = replaced(sentences, text=rng.choice([good, *debris], len(sentences)))
    examples = study(tr=(sentences, shown))["trend_examples"]
    assert set(examples["text"].to_pylist()) == {good}
    for column, name in enumerate(MEASURES):
        early, late = rows(examples, measure=name)
        assert (early["side"], early["period"], late["side"], late["period"]) == ("early", 1990, "late", 2020)
        assert all(shown[int(row["sentence_id"][3:], 16), column] for row in (early, late))


def test_row_order_changes_nothing(rng):
    tables = combine({"en": draw(rng, rising), "de": draw(rng, level)})
    shuffled = [table.take(rng.permutation(len(table))) for table in tables]
    assert trend_tables(*shuffled, (1990, 2020), 0) == trend_tables(*tables, (1990, 2020), 0)


def test_empty_input_gives_empty_tables_of_the_same_schemas(rng):
    sentences, labels = combine({"en": draw(rng, rising), "de": draw(rng, level)})
    full, empty = (
        trend_tables(sentences, labels, (1990, 2020), 0),
        trend_tables(sentences[:0], labels[:0], None, 0),
    )
    assert {name: table.schema.empty_table() for name, table in full.items()} == empty
    unlabelled = trend_tables(sentences, labels[:0], (1990, 2020), 0)
    assert set(unlabelled["trends"]["status"].to_pylist()) == {"no_labels"}


@given(st.integers(0, 10_000), st.integers(1, 4), st.integers(1, 6), st.sampled_from([0, 0.02, 0.5, 1]))
def test_thin_data_gives_nulls_and_never_nan(seed, n_periods, sittings, chance):
    rng = np.random.default_rng(seed)
    languages = {}
    for lang in ("en", "de"):
        periods = (1990, 2000, 2010, 2020)[:n_periods]
        sentences, shown = draw(
            rng, lambda *_: chance, periods=periods, sittings=sittings, size=12, drift=True
        )
        shown[rng.random(len(shown)) < rng.random(), :9] = np.nan
        if rng.random() < 0.3:  # clusters that span periods, as when the unit is the speaker
            sentences = replaced(sentences, sitting=sentences["speaker"], speaker=pa.nulls(len(sentences)))
        languages[lang] = sentences, shown
    for table in study(**languages).values():
        for row in table.to_pylist():
            assert all(math.isfinite(value) for value in row.values() if isinstance(value, float))
            for name in row.keys() & {"change", "share", "cosine"}:
                assert row["status"] != "ok" if row[name] is None else row["low"] <= row[name] <= row["high"]
