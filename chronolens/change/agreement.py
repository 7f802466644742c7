"""Whether two languages' observable measures move the same way (the paper's Tables 11 and 12)."""

import itertools
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
from scipy import stats

from chronolens.change.cells import Array
from chronolens.change.measures import FAMILIES, MEASURES
from chronolens.change.series import VERDICT, Record, Row, trend_verdict, widest

DRAWS = 2000
LEVELS = FAMILIES | {"all": list(MEASURES)}
NEGLIGIBLE = 1e-6
"""Percentage points that are rounding error."""

DIRECTIONS = pa.schema(
    [
        *((name, pa.string()) for name in ("lang_a", "lang_b", "level")),
        ("n_measures", pa.int64()),
        *((name, pa.float64()) for name in ("cosine", "low", "high")),
        *VERDICT,
    ]
)
AGREEMENT = pa.schema(
    [
        ("level", pa.string()),
        ("n_measures", pa.int64()),
        ("n_pairs", pa.int64()),
        ("mean_cosine", pa.float64()),
        ("min_cosine", pa.float64()),
        ("min_pair", pa.string()),
        ("max_cosine", pa.float64()),
        ("max_pair", pa.string()),
        ("pairs_excluding_zero", pa.int64()),
        *(
            (name, pa.float64())
            for name in ("leave_one_out_low", "leave_one_out_high", "sign_agreement", "timing_r")
        ),
        *VERDICT,
    ]
)


@dataclass(frozen=True)
class Movement:
    """One language's changes in the measures that it shares with another."""

    changes: Array  # [measures]
    draws: Array  # [DRAWS, measures]: the changes with their sampling noise added once more
    noise: float  # the summed variance
    shares: Mapping[int, Array]  # by period, [measures]; NaN where unusable
    flags: set[str]


@dataclass(frozen=True)
class Pair:
    measures: list[str]
    a: Movement
    b: Movement

    def cosine(self, without: str | None = None) -> float | None:
        kept = [name != without for name in self.measures]
        a, b = self.a.changes[kept], self.b.changes[kept]
        norms = np.linalg.norm([a, b], axis=1)
        if len(a) < 2 or norms.min() < NEGLIGIBLE:
            return None
        return float(np.clip(a @ b / norms.prod(), -1, 1))

    def interval(self, cosine: float) -> tuple[float, float]:
        """For the true cosine. Noise lengthens both vectors and pulls their cosine towards 0, so it is taken
        out of the norms: twice, since a draw holds the sample's noise and its own."""
        a, b = (np.maximum((m.draws**2).sum(axis=1) - 2 * m.noise, NEGLIGIBLE) for m in (self.a, self.b))
        cosines = np.clip(np.vecdot(self.a.draws, self.b.draws) / np.sqrt(a * b), -1, 1)
        low, high = np.quantile(cosines, [0.025, 0.975])
        return min(float(low), cosine), max(float(high), cosine)

    def timing(self) -> float | None:
        """The correlation of the steps from each shared period to the next, over all measures."""
        shared = sorted(self.a.shares.keys() & self.b.shares.keys())
        if len(shared) < 3:
            return None
        steps = np.array(
            [np.diff([m.shares[period] for period in shared], axis=0).ravel() for m in (self.a, self.b)]
        )
        steps = steps[:, ~np.isnan(steps).any(axis=0)]
        if steps.shape[1] < 4 or np.ptp(steps, axis=1).min() < NEGLIGIBLE:
            return None
        return float(np.corrcoef(steps)[0, 1])


def agreement_tables(records: Mapping[str, Record | None], seed: int) -> tuple[pa.Table, pa.Table]:
    """Agreement by level and direction by pair, from each language's record in the common window, if any."""
    summaries, directions = [], []
    for level, names in LEVELS.items():
        compared = [
            _compare(records, langs, names, seed) for langs in itertools.combinations(sorted(records), 2)
        ]
        directions += [row | {"level": level} for row, _ in compared]
        if compared:
            summaries.append({"level": level} | _summary(compared))
    return pa.Table.from_pylist(summaries, AGREEMENT), pa.Table.from_pylist(directions, DIRECTIONS)


def _compare(
    records: Mapping[str, Record | None], langs: tuple[str, str], names: list[str], seed: int
) -> tuple[Row, Pair | None]:
    row: Row = {"lang_a": langs[0], "lang_b": langs[1], "n_measures": 0}
    a, b = records[langs[0]], records[langs[1]]
    if a is None or b is None:
        return row | trend_verdict(["no_common_periods"]), None
    spanning = [widest({name: record.series[name] for name in names}) for record in (a, b)]
    shared = [name for name in names if all(name in each for each in spanning)]
    row["n_measures"] = len(shared)
    if len(shared) < 2:
        return row | trend_verdict(["too_few_measures"]), None

    pair = Pair(shared, _movement(a, shared, seed, langs[0]), _movement(b, shared, seed, langs[1]))
    row |= trend_verdict(pair.a.flags | pair.b.flags | ({"missing_measures"} if shared != names else set()))
    if (cosine := pair.cosine()) is None:
        return row, None
    low, high = pair.interval(cosine)
    return row | {"cosine": cosine, "low": low, "high": high}, pair


def _movement(record: Record, names: list[str], seed: int, lang: str) -> Movement:
    family = [record.series[name] for name in names]
    estimates = [series.change for series in family if series.change]
    changes = np.array([each.value for each in estimates])
    deviations = np.array([each.deviations for each in estimates])
    covariance = deviations @ deviations.T
    np.fill_diagonal(covariance, [each.variance for each in estimates])

    rng = np.random.default_rng([seed, *lang.encode()])
    freedom = float(np.median([each.freedom for each in estimates]))
    noise = rng.multivariate_normal(np.zeros(len(names)), covariance, DRAWS)
    draws = changes + noise * np.sqrt(freedom / rng.chisquare(freedom, (DRAWS, 1)))

    shares = np.full((len(record.periods), len(names)), np.nan)
    for column, series in enumerate(family):
        assert series.balanced
        shares[series.periods, column] = series.balanced.shares[series.periods]
    usable = {
        int(period): row for period, row in zip(record.periods, shares, strict=True) if np.isfinite(row).any()
    }

    flags = set[str]().union(*(series.flags for series in family))
    if stats.false_discovery_control([each.p_value for each in estimates]).min() >= 0.05:
        flags.add("no_change")
    return Movement(changes, draws, float(np.trace(covariance)), usable, flags)


def _summary(compared: list[tuple[Row, Pair | None]]) -> Row:
    rows = sorted((row for row, pair in compared if pair), key=lambda row: row["cosine"])
    pairs = [pair for _, pair in compared if pair]
    measures = {name for pair in pairs for name in pair.measures}
    summary: Row = {"n_measures": len(measures), "n_pairs": len(pairs)}
    if not pairs:
        return summary | trend_verdict(flag for row, _ in compared for flag in row["flags"])

    means = (_mean(pair.cosine(without=name) for pair in pairs) for name in measures)
    left_out = [mean for mean in means if mean is not None]
    signs = [np.sign(np.round([pair.a.changes, pair.b.changes], 6)).prod(axis=0) for pair in pairs]
    return summary | {
        "mean_cosine": _mean(row["cosine"] for row in rows),
        "min_cosine": rows[0]["cosine"],
        "min_pair": "{lang_a}-{lang_b}".format_map(rows[0]),
        "max_cosine": rows[-1]["cosine"],
        "max_pair": "{lang_a}-{lang_b}".format_map(rows[-1]),
        "pairs_excluding_zero": sum(row["low"] > 0 or row["high"] < 0 for row in rows),
        "leave_one_out_low": min(left_out, default=None),
        "leave_one_out_high": max(left_out, default=None),
        "sign_agreement": float(np.mean(np.concatenate(signs) > 0)),
        "timing_r": _mean(pair.timing() for pair in pairs),
        **trend_verdict(flag for row in rows for flag in row["flags"]),
    }


def _mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return float(np.mean(known)) if known else None
