import itertools
import random
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from linguistics.notation import tree

from chronolens.linguistics.labels import SCHEMA, adjust_for_length, label_table, terciles
from chronolens.linguistics.pack import load_pack
from chronolens.linguistics.tasks import MEASURES, TERCILES, annotate


def random_tree(rng):
    words = [
        f"w{index}/NOUN/{rng.choice(['conj', 'nmod'])}>w{rng.randrange(index)}" for index in range(1, 30)
    ]
    return tree(" ".join(["w0/VERB/root/Ind,Past", *words[: rng.randrange(30)]]))


def rows(ids, trees):
    table = label_table(ids, iter(trees), load_pack("en"))
    return {(row["sentence_id"], row["task"]): row for row in table.to_pylist()}


def test_the_table_holds_what_annotate_gives_in_any_row_order():
    rng = random.Random(0)
    trees = {str(index): random_tree(rng) for index in range(300)}
    found = rows(list(trees), trees.values())
    assert found == rows(list(reversed(trees)), reversed(trees.values()))
    assert len(found) == 300 * 24
    for key, each in trees.items():
        for name, raw in annotate(each, load_pack("en")).items():
            row, task = found[key, name], MEASURES[name]
            assert row["level"] == task.level
            if task.is_tercile:
                assert (row["value"], row["label"] is None) == (raw, raw is None)
            else:
                assert (row["label"], row["value"]) == (raw, None)

    lengths = [len(each.words) for each in trees.values()]
    depths = [found[key, "tree_depth"] for key in trees]
    assert np.corrcoef(lengths, [row["value"] for row in depths])[0, 1] > 0.7
    assert abs(np.corrcoef(lengths, [TERCILES.index(row["label"]) for row in depths])[0, 1]) < 0.15


def test_no_sentences_give_an_empty_table():
    assert label_table([], [], load_pack("en")) == SCHEMA.empty_table()


def test_ids_and_trees_must_pair_up():
    with pytest.raises(ValueError, match="zip"):
        label_table(["a", "b"], [tree("x/X/root")], load_pack("en"))


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ([6, 1, 4, 3, 2, 5], "high low mid mid low high"),
        ([0, 0, 0, 0, 0, 0, 1, 2, 3, 4], "low low low low low low mid mid high high"),
        ([0, 0, 1], "low low high"),
        ([2, 2, np.nan], "mid mid None"),
        ([np.nan], "None"),
    ],
)
def test_terciles(values, expected):
    assert " ".join(map(str, terciles(np.array(values, dtype=float)))) == expected


@given(st.lists(st.integers(0, 7), min_size=3, max_size=40).filter(lambda values: len(set(values)) > 2))
def test_terciles_are_the_most_even_cut_that_splits_no_tie(values):
    labels = terciles(np.array(values, dtype=float))
    ranks = [TERCILES.index(label) for _, label in sorted(set(zip(values, labels, strict=True)))]
    assert len(ranks) == len(set(values))
    assert ranks == sorted(ranks)

    def unevenness(classes):
        return sum(count**2 for count in Counter(classes).values())

    cuts = itertools.combinations(sorted(set(values))[:-1], 2)
    assert unevenness(labels) == min(unevenness((v > a) + (v > b) for v in values) for a, b in cuts)


def test_a_measure_that_length_explains_is_all_one_class():
    lengths = np.arange(1, 60)
    assert set(terciles(adjust_for_length(2 * np.sqrt(lengths + 1) - 1, lengths))) == {"mid"}
