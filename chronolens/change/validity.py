"""Tests of the measurement itself, on pseudo-periods cut from the run's own sentences."""

import itertools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa

from chronolens.change.cells import Array, Cell
from chronolens.change.displacement import ALPHA, Displacement, raw_cosine

DRAWS = 200
NULL_DRAWS = 1000  # over all languages: with 200 alone, chance would often decide the verdict
CELL = 400
SMALLEST_PLANTED_CELL = 100
NULL_SITTINGS = 20
NULL_PERMUTATIONS = 199
PLANTED_SHARES = (0.15, 0.45)
MIN_LABELLED = 240

MAX_NULL_MAGNITUDE = 0.05
MAX_FALSE_POSITIVES = 0.08
MIN_SAME_DIRECTION = 0.8  # of the dense vectors'
GATE = 0.5  # of the dense vectors'
GATE_FLOOR = 0.1  # a backbone that knows one language aligns nothing, however well features follow it
MIN_TRANSLATION_CORRELATION = 0.35

VALIDITY = pa.schema(
    dict.fromkeys(("backbone", "representation", "test"), pa.string())
    | {"value": pa.float64(), "required": pa.string(), "passed": pa.bool_()}
)


@dataclass(frozen=True)
class Language:
    """All its sampled sentences, whatever their period."""

    dense: Array  # [sentences, width], standardised
    codes: Array  # [sentences, features]
    sittings: Array  # [sentences], numbered from 0
    labels: Mapping[str, Array]  # by task; empty where there is none
    lengths: Array

    def halves(self, rng: np.random.Generator) -> tuple[Array, Array]:
        """Row numbers of two random halves of the sittings."""
        side = (rng.permutation(self.sittings.max() + 1) % 2 == 0)[self.sittings]
        return np.flatnonzero(side), np.flatnonzero(~side)

    def cell(self, rows: Array, rng: np.random.Generator) -> Array:
        """A sample of `rows` in which, as in a real cell, no sitting has over a tenth."""
        rows = rows[np.lexsort((rng.random(len(rows)), self.sittings[rows]))]
        place_in_sitting = np.arange(len(rows)) - np.searchsorted(self.sittings[rows], self.sittings[rows])
        return rng.permutation(rows[place_in_sitting < CELL // 10])[:CELL]


def validity_rows(languages: Sequence[Language], recipe: str, seed: int) -> Iterator[dict[str, Any]]:
    rng = np.random.default_rng(seed)
    draws = max(DRAWS, NULL_DRAWS // len(languages))
    magnitude, dense_rate, rate = mean_of((null_draws(each, draws, rng) for each in languages), draws, 3)
    yield result(recipe, "null_magnitude", magnitude, at_most=MAX_NULL_MAGNITUDE)
    yield result("dense", "false_positive_rate", dense_rate, at_most=MAX_FALSE_POSITIVES)
    yield result(recipe, "false_positive_rate", rate, at_most=MAX_FALSE_POSITIVES)
    dense, sparse = mean_of([planted_draws(languages, rng)], DRAWS, 2)
    yield result("dense", "same_direction", dense)
    yield result(recipe, "same_direction", sparse, at_least=dense and MIN_SAME_DIRECTION * dense)
    yield result(recipe, "alignment_gate", sparse, at_least=dense and max(GATE * dense, GATE_FLOOR))


def result(
    representation: str,
    test: str,
    value: float | None,
    at_least: float | None = None,
    at_most: float | None = None,
) -> dict[str, Any]:
    """`passed` is null where the data is too small for the test, or nothing is required."""
    row = {"representation": representation, "test": test, "value": value}
    if at_least is not None:
        return row | {"required": f"≥ {at_least:.2f}", "passed": None if value is None else value >= at_least}
    if at_most is not None:
        return row | {"required": f"≤ {at_most:.2f}", "passed": None if value is None else value <= at_most}
    return row


def mean_of(series: Iterable[Iterable[Any]], attempts: int, columns: int) -> list[float | None]:
    """Over those series in which most draws were possible: the few that happen to be are no fair sample."""
    means = [np.mean(draws, axis=0) for draws in map(list, series) if len(draws) >= attempts / 2]
    return list(np.mean(means, axis=0).tolist()) if means else [None] * columns


def null_draws(language: Language, draws: int, rng: np.random.Generator) -> Iterator[list[float]]:
    """With no change at all: the magnitude, and whether dense vectors and features find it significant."""
    for _ in range(draws):
        cells = [language.cell(half, rng) for half in language.halves(rng)]
        if all(len(rows) == CELL and len(set(language.sittings[rows])) >= NULL_SITTINGS for rows in cells):
            moves = [
                Displacement(*(Cell.of(values[rows], language.sittings[rows]) for rows in cells))
                for values in (language.dense, language.codes)
            ]
            if magnitude := moves[1].magnitude:
                yield [magnitude.value, *(moved.p_value(rng, NULL_PERMUTATIONS) < ALPHA for moved in moves)]


def plantable(languages: Sequence[Language]) -> list[list[tuple[Language, Array]]]:
    """For each label common enough in two languages: +1 where a sentence has it, -1 where it has another."""
    marks: dict[tuple[str, str], list[tuple[Language, Array]]] = {}
    for language in languages:
        for task, labels in language.labels.items():
            for label in sorted(set(labels) - {""}):
                mark = np.where(labels == label, 1, np.where(labels == "", 0, -1))
                if min((mark == 1).sum(), (mark == -1).sum()) >= MIN_LABELLED:
                    marks.setdefault((task, label), []).append((language, mark))
    if shared := [each for each in marks.values() if len(each) > 1]:
        return shared
    long = [(each, np.where(each.lengths > np.quantile(each.lengths, 2 / 3), 1, -1)) for each in languages]
    long = [(language, mark) for language, mark in long if (mark == 1).sum() >= MIN_LABELLED]
    return [long] if len(long) > 1 else []


def planted_draws(languages: Sequence[Language], rng: np.random.Generator) -> Iterator[Array]:
    """With one label made more common in every language: the mean cosine over pairs, dense and in features."""
    labels = plantable(languages)
    for index in itertools.islice(itertools.cycle(rng.permutation(len(labels))), DRAWS):
        moves = [
            [
                values[cells[1]].mean(axis=0) - values[cells[0]].mean(axis=0)
                for values in (language.dense, language.codes)
            ]
            for language, mark in labels[index]
            if (cells := plant(language, mark, rng))
        ]
        if cosines := [
            [raw_cosine(*pair) or 0 for pair in zip(a, b, strict=True)]
            for a, b in itertools.combinations(moves, 2)
        ]:
            yield np.mean(cosines, axis=0)


def plant(language: Language, mark: Array, rng: np.random.Generator) -> list[Array] | None:
    """Row numbers of two pseudo-periods from disjoint sittings, as large as the label allows."""
    pools = [
        [(rng.permutation(half[mark[half] == sign]), part) for sign, part in ((1, share), (-1, 1 - share))]
        for half, share in zip(language.halves(rng), PLANTED_SHARES, strict=True)
    ]
    size = min(CELL, *(len(rows) / part for pool in pools for rows, part in pool))
    if size < SMALLEST_PLANTED_CELL:
        return None
    return [np.concatenate([rows[: round(size * part)] for rows, part in pool]) for pool in pools]


def translation_correlation(translations: Sequence[Array]) -> float:
    """Each column's correlation over the same sentences in two languages, averaged over columns and pairs.

    A feature silent in both languages is left out; one that fires in only one of them counts as zero.
    """
    centred = [values - values.mean(axis=0, dtype=np.float64) for values in translations]
    norms = [np.linalg.norm(values, axis=0) for values in centred]
    means = []
    for (a, norm_a), (b, norm_b) in itertools.combinations(zip(centred, norms, strict=True), 2):
        correlations = (a * b).sum(axis=0) / np.where(norm_a * norm_b > 0, norm_a * norm_b, 1)
        means.append(correlations[norm_a + norm_b > 0].mean())
    return float(np.mean(means))
