import datetime
from collections import Counter

import pytest

from chronolens.demo.planted import PLANTED, planted_corpus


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
    assert Counter((lang, int(date[:3]) * 10) for lang, date in sizes) == dict.fromkeys(cells, 16)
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
    assert len(set(texts)) == len(texts) == 5 * 3 * 16 * 16


def test_the_seed_decides_the_corpus(corpus):
    assert planted_corpus(0) == corpus
    assert planted_corpus(1)["text"] != corpus["text"]
