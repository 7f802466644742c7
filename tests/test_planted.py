import datetime
from collections import Counter

import pyarrow as pa
import pytest

from chronolens.change.trends import trend_tables
from chronolens.demo.planted import PLANTED, planted_corpus
from chronolens.linguistics.concepts import policy_frame
from chronolens.linguistics.labels import label_table
from chronolens.linguistics.pack import load_pack
from chronolens.linguistics.tasks import annotate
from chronolens.linguistics.trees import read_conllu


@pytest.fixture(scope="module")
def corpus():
    return planted_corpus()


def sentences_of(record):
    """Each sentence's text and its rows of CoNLL-U columns."""
    for block in record["conllu"].strip().split("\n\n"):
        _, text, *rows = block.split("\n")
        yield text.removeprefix("# text = "), [row.split("\t") for row in rows]


def test_each_language_has_three_decades_of_sixteen_sittings(corpus):
    sizes, speakers = Counter(), set()
    for record in corpus.to_pylist():
        assert datetime.date.fromisoformat(record["date"]).year == record["year"]
        sizes[record["lang"], record["date"]] += len(list(sentences_of(record)))
        speakers.add((record["lang"], record["year"] // 10 * 10, record["speaker"]))
    cells = [(lang, decade) for lang in PLANTED for decade in (1980, 2000, 2020)]
    assert set(sizes.values()) == {16}
    assert Counter((lang, int(date[:3]) * 10) for lang, date in sizes) == dict.fromkeys(cells, 20)
    assert Counter((lang, decade) for lang, decade, _ in speakers) == dict.fromkeys(cells, 12)


def test_sentences_are_distinct_trees_that_spell_the_text(corpus):
    texts = []
    for record in corpus.to_pylist():
        sentences = dict(sentences_of(record))
        assert " ".join(sentences) == record["text"]
        texts += sentences
        for text, rows in sentences.items():
            assert "".join(row[1] + " " * (row[9] == "_") for row in rows).strip() == text
            assert 5 <= len(text.split()) <= 12
            assert [(row[3], row[7]) for row in rows if row[6] == "0"] == [("VERB", "root")]
            for row in rows:
                for _ in range(4):
                    row = rows[int(row[6]) - 1] if row[6] != "0" else row
                assert row[7] == "root"
    assert len(set(texts)) == len(texts) == 5 * 3 * 20 * 16


def test_the_seed_decides_the_corpus(corpus):
    assert planted_corpus(0) == corpus
    assert planted_corpus(1)["text"] != corpus["text"]


@pytest.mark.parametrize("lang", PLANTED)
@pytest.mark.parametrize("decade", [1980, 2000, 2020])
def test_the_rules_recover_the_planted_shares_exactly(corpus, lang, decade):
    records = [r for r in corpus.to_pylist() if r["lang"] == lang and r["year"] // 10 * 10 == decade]
    trees = read_conllu("".join(record["conllu"] for record in records))
    labels = [annotate(tree, load_pack(lang)) for tree in trees]
    planted = round(320 * (0.45 + 0.30 * PLANTED[lang] * (decade - 2000) / 20))
    for task, (marked, plain), count in [
        ("tense", ("past", "present"), planted),
        ("embedding", ("one", "none"), planted),
        ("communicative_act", ("question", "statement"), planted),
        ("negation", ("yes", "no"), 48),
    ]:
        assert Counter(label[task] for label in labels) == {marked: count, plain: 320 - count}


@pytest.mark.parametrize("lang", PLANTED)
def test_trends_find_the_planted_changes(corpus, lang):
    pack = load_pack(lang)
    parsed = [(r, tree) for r in corpus.to_pylist() if r["lang"] == lang for tree in read_conllu(r["conllu"])]
    sentences = pa.Table.from_pylist(
        [
            record
            | {
                "sentence_id": str(i),
                "text": tree.text,
                "period": record["year"] // 10 * 10,
                "sitting": record["date"],
                "length_band": len(tree.text.split()) // 12,
                "frame": policy_frame(tree.text, pack),
            }
            for i, (record, tree) in enumerate(parsed)
        ]
    )
    labels = label_table(sentences["sentence_id"].to_pylist(), [tree for _, tree in parsed], pack)
    trends = {row["measure"]: row for row in trend_tables(sentences, labels, None, 0)["trends"].to_pylist()}
    for row in trends["past_reference"], trends["any_subordination"]:
        assert row["low"] < 60 * PLANTED[lang] < row["high"]
        assert (row["q_value"] < 0.05) == bool(PLANTED[lang])
