import datetime
import random
from collections import Counter
from zoneinfo import ZoneInfo

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from records import record, write_corpus

from chronolens.corpus.parquet import corpus_files, shards
from chronolens.corpus.reservoir import SPARE, Candidate, Origin, Reservoir
from chronolens.errors import UserError
from chronolens.pipeline.sample import new_sampler, scan, survey_corpus
from chronolens.study_file import load_study


def sample(folder, records=None, **settings):
    """Every row group is scanned apart and merged, as shards are."""
    if records is not None:
        write_corpus(folder / "corpus.parquet", records)
    study = load_study({"corpus": folder} | settings)
    selection, sampler = survey_corpus(study).selection, new_sampler(study)
    for shard in shards(corpus_files(study.corpus)):
        for piece in shard:
            sampler.merge(scan(study, selection, [piece]))
    sentences, drops = sampler.finish()
    reasons = Counter()
    for row in drops.to_pylist():
        reasons[row["reason"]] += row["n"]
    return sentences.to_pylist(), dict(reasons)


def speech(numbers):
    return " ".join(f"The house has seen motion number {number} today." for number in numbers)


def days(count):
    return [str(datetime.date(1990, 1, 1) + datetime.timedelta(day)) for day in range(count)]


def test_every_drop_is_counted_by_reason(tmp_path):
    records = [
        record("We must act now. (Laughter) Hear! We must act now. " + "Word " * 400 + "end."),
        record("The sitting is open.", speaker_role="presidency"),
        record("I address the nation.", speaker_role="President"),
        record("We promise lower taxes.", doc_type="manifesto"),
        record("Das ist nicht gut.", lang="de"),
        record("This has no date.", date=None),
        record("This has no language.", lang=" "),
        record("This is the other house.", house="Lords"),
        record(None),
        record("JAMES K. POLK"),
    ]
    sentences, drops = sample(tmp_path, records, languages="en", where={"house": "Commons"})
    assert {row["text"] for row in sentences} == {"We must act now.", "I address the nation."}
    assert drops == dict.fromkeys(
        ["stage_note", "too_short", "too_long", "repeat", "chair", "not_parliamentary"], 1
    ) | dict.fromkeys(["other_language", "no_date", "no_language", "where", "no_text", "name_or_heading"], 1)


def test_a_language_without_parliament_keeps_everything(tmp_path):
    records = [
        record("We sat all night."),
        record("Cari cittadini, buon anno.", lang="it", doc_type="address"),
    ]
    records.append(record("We promise lower taxes.", doc_type="manifesto"))
    assert sorted(row["lang"] for row in sample(tmp_path, records)[0]) == ["en", "it"]
    for where in ("doc_type = 'manifesto'", {"doc_type": ["manifesto", "it's"]}):
        assert [row["text"] for row in sample(tmp_path, where=where)[0]] == ["We promise lower taxes."]


def test_sittings_and_periods(tmp_path):
    dates = ["1989-11-09", "1989-11-10", "1989-10", "1989-11", "1989", "1990"]
    records = [record(speech([i]), date, id=f"doc{i}") for i, date in enumerate(dates)]
    records += [record(speech([10]), dates[0], id="other"), record(speech([11]), dates[0], house="Lords")]
    records.append(record(speech([12]), "1990", id="another"))
    sentences, _ = sample(tmp_path, records, period_years=25)
    assert {row["period"] for row in sentences} == {1975}
    assert len({row["sitting"] for row in sentences}) == 8
    sentences, drops = sample(
        tmp_path, periods={"before": [1980, "1989-11-09"], "after": ["1989-11-10", 1999]}
    )
    assert {row["date"]: row["period"] for row in sentences} == {
        "1989-11-09": 1980,
        "1989-10": 1980,
        "1989-11-10": 1989,
        "1990": 1989,
    }
    assert drops == {"outside_periods": 2}


def test_columns_as_other_tools_type_them(tmp_path):
    clean, _ = sample(tmp_path, [record(speech([1]), "1990-03-04")])
    typed = record(speech([1]), lang="EN", year=1990.0, party="") | {"date": datetime.datetime(1990, 3, 4)}
    pq.write_table(pa.Table.from_pylist([typed]), tmp_path / "corpus.parquet")
    assert sample(tmp_path)[0] == clean


def test_bytes_are_text_and_a_zoned_time_keeps_its_own_day(tmp_path):
    text, midnight = (
        "Łódź jest dużym miastem.",
        datetime.datetime(1990, 1, 1, tzinfo=ZoneInfo("Europe/Warsaw")),
    )
    clean, _ = sample(tmp_path, [record(text)])
    pq.write_table(
        pa.Table.from_pylist([record(text.encode()) | {"date": midnight}]), tmp_path / "corpus.parquet"
    )
    assert sample(tmp_path)[0] == clean
    for wrong, message in [([text], "one string"), (text.encode("cp1250"), r"corpus\.parquet")]:
        pq.write_table(pa.Table.from_pylist([record(wrong)]), tmp_path / "corpus.parquet")
        with pytest.raises(UserError, match=message):
            sample(tmp_path)


def test_the_cap_is_a_share_of_a_cell_that_cannot_be_filled(tmp_path):
    records = [
        record(speech(range(1000 * i, 1000 * i + (3 if i else 900))), day) for i, day in enumerate(days(30))
    ]
    sentences, _ = sample(tmp_path, records)
    assert (len(sentences), max(Counter(row["sitting"] for row in sentences).values())) == (97, 10)


def test_no_sitting_fills_a_cell(tmp_path):
    records = [
        record(speech(range(100 * i, 100 * i + (90 if i == 0 else 8))), day) for i, day in enumerate(days(30))
    ]
    sentences, drops = sample(tmp_path, records, sample={"per_cell": 100})
    sittings = Counter(row["sitting"] for row in sentences)
    assert (len(sentences), max(sittings.values())) == (100, 10)
    assert drops["sitting_cap"] > 0
    assert len(sentences) + sum(drops.values()) == 90 + 29 * 8
    held_out = {row["sitting"] for row in sentences if row["split"] == "test"}
    assert len(held_out) == round(len(sittings) / 5 + 0.49)
    assert all(row["split"] == "test" for row in sentences if row["sitting"] in held_out)


def test_with_few_sittings_each_may_give_twice_its_share(tmp_path):
    records = [
        record(speech(range(1000 * i, 1000 * i + (300 if i == 0 else 60))), day)
        for i, day in enumerate(days(5))
    ]
    sentences, _ = sample(tmp_path, records, sample={"per_cell": 100})
    assert max(Counter(row["sitting"] for row in sentences).values()) == 40


@settings(max_examples=6)
@given(st.integers(0, 1000), st.integers(5, 60))
def test_the_sample_ignores_order_and_division(tmp_path_factory, seed, rows_a_group):
    rng = random.Random(seed)
    records = [
        record(speech(rng.choices(range(900), k=25)), rng.choice(days(25)), source=rng.choice("ab"))
        for _ in range(60)
    ]
    whole = sample(tmp_path_factory.mktemp("whole"), records, sample={"per_cell": 25})
    rng.shuffle(records)
    folder = tmp_path_factory.mktemp("divided")
    write_corpus(folder / "z.parquet", records[:20], row_group_size=rows_a_group)
    write_corpus(folder / "deep" / "a.parquet", records[20:], row_group_size=rows_a_group)
    assert sample(folder, sample={"per_cell": 25}) == whole
    assert len(whole[0]) + sum(whole[1].values()) == 60 * 25
    copies = sum(row["text"].count(kept["text"]) for kept in whole[0] for row in records)
    assert whole[1].get("repeat", 0) == copies - 25
    assert sample(folder, sample={"per_cell": 25}, seed=1)[0] != whole[0]


def test_a_reservoir_stays_bounded_and_keeps_the_smallest_hashes():
    reservoir, digests = Reservoir(25), random.Random(0).sample(range(10**9), 50_000)
    for digest in digests:
        reservoir.add(digest, Candidate(Origin(*"abcdefghi"), "", "", {"a": 1}))
        assert len(reservoir.candidates) <= 2 * SPARE * 25
    assert [digest for digest, _, _ in reservoir.draw()] == sorted(digests)[:25]


def test_concepts_are_sampled_beside_an_unchanged_general_sample(tmp_path):
    texts = [f"Immigrants paid the tax in week {i}." for i in range(60)] + [
        "The taxi came late.",
        "Taxes rose again.",
    ]
    plain = sample(tmp_path, [record(" ".join(texts))], sample={"per_cell": 25})
    sentences, drops = sample(tmp_path, sample={"per_cell": 25, "per_concept": 30}, analyses="concepts")
    assert ([row for row in sentences if not row["concept"]], drops) == plain
    spans = Counter(
        (r["concept"], r["text"][r["span_start"] : r["span_end"]]) for r in sentences if r["concept"]
    )
    assert spans == {("migration", "Immigrants"): 30, ("taxation", "Taxes"): 1}
    assert len({row["sentence_id"] for row in sentences}) == len(sentences)


@pytest.mark.parametrize(
    ("fields", "settings", "message"),
    [
        ({"date": "03/04/1961", "year": 1961}, {}, r"corpus\.parquet.*03/04/1961.*bad date"),
        ({"date": "1961-02-30"}, {}, "bad date"),
        ({"year": 1890}, {}, "bad date"),
        ({"lang": "../English"}, {}, "no language code"),
        ({}, {"languages": "en,fr"}, "no record in 'fr'. It has en"),
        ({}, {"where": "partei = 'SPD'"}, "where.*partei"),
        ({}, {"where": {"partei": "SPD"}}, "no field 'partei'"),
        ({}, {"where": "year"}, "no condition"),
        ({}, {"where": "year > 2000"}, "No record is left.*where 1"),
        ({"conllu": "1\tbroken"}, {}, r"corpus\.parquet.*record doc.*line 1"),
    ],
)
def test_mistakes_are_named(tmp_path, fields, settings, message):
    with pytest.raises(UserError, match=message):
        sample(tmp_path, [record(speech([1]), **fields)], **settings)


def test_a_filter_cannot_read_files(tmp_path):
    (tmp_path / "mine.txt").write_text("x")
    with pytest.raises(UserError, match="disabled"):
        sample(tmp_path, [record(speech([1]))], where=f"exists (from read_text('{tmp_path}/mine.txt'))")


def test_files_that_are_no_corpus_are_named(tmp_path):
    with pytest.raises(UserError, match=r"no \.parquet file"):
        sample(tmp_path)
    (tmp_path / "a.parquet").write_text("date,text")
    with pytest.raises(UserError, match=r"a\.parquet as Parquet"):
        sample(tmp_path)
    pq.write_table(pa.Table.from_pylist([record("A b c.")]).drop_columns("date"), tmp_path / "a.parquet")
    with pytest.raises(UserError, match=r"lacks the column date\."):
        sample(tmp_path)
