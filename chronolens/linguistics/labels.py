"""The table of labels for one language's sentences, with its terciles cut."""

import itertools
from collections.abc import Iterable, Sequence

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from chronolens.linguistics.clause import main_clause
from chronolens.linguistics.pack import Pack
from chronolens.linguistics.tasks import TERCILES, measures_for
from chronolens.linguistics.trees import Tree

SCHEMA = pa.schema(
    dict.fromkeys(("sentence_id", "level", "task", "label"), pa.string()) | {"value": pa.float64()}
)

_BATCH = 128  # one rule over many sentences is much faster than many rules over one

type Floats = NDArray[np.float64]


def label_table(sentence_ids: Sequence[str], trees: Iterable[Tree], pack: Pack) -> pa.Table:
    """A row for each measure and sentence. Terciles are cut over these sentences, so pass all of them."""
    measures = measures_for(pack)
    results: dict[str, list[str | float | None]] = {name: [] for name in measures}
    lengths: list[int] = []
    for batch in itertools.batched(zip(sentence_ids, trees, strict=True), _BATCH, strict=False):
        clauses = [main_clause(tree, pack) for _, tree in batch]
        lengths += [len(tree.spoken) for _, tree in batch]
        for name, task in measures.items():
            results[name] += map(task.rule, clauses)
    ids = pa.array(sentence_ids, pa.string())
    parts = []
    for name, task in measures.items():
        raw = results[name]
        if task.is_tercile:
            values = np.array(raw, dtype=np.float64)
            labels = terciles(
                adjust_for_length(values, np.array(lengths)) if task.length_adjusted else values
            )
            columns = [labels, raw]
        else:
            columns = [raw, pa.nulls(len(raw), pa.float64())]
        names = [pa.repeat(text, len(raw)) for text in (task.level, name)]
        parts.append(pa.table([ids, *names, *columns], schema=SCHEMA))
    return pa.concat_tables(parts)


def adjust_for_length(values: Floats, lengths: NDArray[np.int64]) -> Floats:
    """What is left of log(1 + value) after a least-squares parabola in log(1 + length). NaN stays NaN."""
    x, y = np.log1p(lengths), np.log1p(values)
    known = np.flatnonzero(~np.isnan(y))
    degree = min(2, len(np.unique(x[known])) - 1)
    if degree < 1:
        return y
    known = known[np.lexsort((y[known], x[known]))]  # the same sums in any row order
    expected = np.polynomial.Polynomial.fit(x[known], y[known], degree)(x)
    residuals: Floats = np.round(y - expected, 9)  # rounding error must not split a tie
    return residuals


def terciles(values: Floats) -> list[str | None]:
    """The most even three classes that keep equal values together. NaN gives None.

    Two distinct values are low and high, and a single one is mid.
    """
    distinct, counts = np.unique(values[~np.isnan(values)], return_counts=True)
    if len(distinct) < 3:
        classes = np.array([0, 2] if len(distinct) == 2 else [1] * len(distinct), dtype=np.int64)
    else:
        classes = np.searchsorted(_most_even_cuts(np.cumsum(counts)), np.arange(len(distinct)))
    labels = {value: TERCILES[index] for value, index in zip(distinct.tolist(), classes, strict=True)}
    return [labels.get(value) for value in values.tolist()]


def _most_even_cuts(up_to: NDArray[np.int64]) -> tuple[int, int]:
    """The indices of the last low and the last mid value, given the count up to and including each."""
    total = up_to[-1]
    first = np.arange(len(up_to) - 2)[:, None]
    halfway = np.searchsorted(up_to, (up_to[first] + total) / 2)
    second = np.clip(halfway + np.array([-1, 0]), first + 1, len(up_to) - 2)
    squares = up_to[first] ** 2 + (up_to[second] - up_to[first]) ** 2 + (total - up_to[second]) ** 2
    row, column = np.unravel_index(squares.argmin(), squares.shape)
    return int(row), int(second[row, column])
