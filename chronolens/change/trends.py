"""Trends in the observable measures (the paper's Appendix D), as tables."""

import itertools
from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy import stats

from chronolens.change.agreement import agreement_tables
from chronolens.change.examples import EXAMPLES, examples
from chronolens.change.measures import FAMILIES, MEASURES, outcomes
from chronolens.change.series import VERDICT, Record, Row, Series, trend_verdict

LEVEL_OF = {name: level for level, names in FAMILIES.items() for name in (*names, f"{level}_mean")}

TRENDS = pa.schema(
    [
        *((name, pa.string()) for name in ("lang", "level", "measure", "window")),
        *((name, pa.int32()) for name in ("first_period", "last_period")),
        *((name, pa.int64()) for name in ("n_periods", "n", "n_sittings")),
        *((name, pa.float64()) for name in ("change", "low", "high")),
        *((name, pa.float64()) for name in ("per_century", "per_century_low", "per_century_high")),
        *((name, pa.float64()) for name in ("p_value", "q_value")),
        *VERDICT,
    ]
)
SHARES = pa.schema(
    [
        *((name, pa.string()) for name in ("lang", "level", "measure")),
        ("period", pa.int32()),
        ("mean_year", pa.float64()),
        *((name, pa.int64()) for name in ("n", "n_sittings")),
        *((name, pa.float64()) for name in ("share", "low", "high", "raw_share")),
        *VERDICT,
    ]
)


def trend_tables(
    sentences: pa.Table, labels: pa.Table, window: tuple[int, int] | None, seed: int
) -> dict[str, pa.Table]:
    """`sentences` is the general sample, and `window` the first and last period of the common window."""
    sentences = sentences.sort_by("sentence_id")
    observed = outcomes(sentences["sentence_id"], labels)
    period = sentences["period"].to_numpy()
    trends: list[Row] = []
    shares: list[Row] = []
    shown: list[Row] = []
    common: dict[str, Record | None] = {}
    for lang in sorted(sentences["lang"].unique().to_pylist()):
        own = pc.equal(sentences["lang"], lang).to_numpy()
        record = Record(sentences.filter(own), observed[own])
        trends += _trend_rows(lang, "full", record)
        shares += _share_rows(lang, record)
        shown += examples(sentences.filter(own), record, seed)
        common[lang] = None
        if window:
            inside = own & (window[0] <= period) & (period <= window[1])
            if inside.any():
                common[lang] = Record(sentences.filter(inside), observed[inside], window)
            trends += _trend_rows(lang, "common", common[lang])
    _add_q_values(trends)
    agreement, directions = agreement_tables(common, seed)
    return {
        "trends": pa.Table.from_pylist(trends, TRENDS),
        "measure_shares": pa.Table.from_pylist(shares, SHARES),
        "trend_agreement": agreement,
        "trend_directions": directions,
        "trend_examples": pa.Table.from_pylist(shown, EXAMPLES),
    }


def _trend_rows(lang: str, window: str, record: Record | None) -> Iterator[Row]:
    for name, level in LEVEL_OF.items():
        row = {"lang": lang, "level": level, "measure": name, "window": window}
        if record:
            yield row | _trend(record, record.series[name])
        else:
            yield row | {"n_periods": 0, "n": 0, "n_sittings": 0} | trend_verdict(["no_data"])


def _trend(record: Record, series: Series) -> Row:
    row = trend_verdict(series.flags) | {
        "n_periods": len(series.periods),
        "n": series.counted.sum(),
        "n_sittings": np.count_nonzero(np.bincount(record.design.sitting[series.counted])),
    }
    if len(series.periods):
        row["first_period"], row["last_period"] = record.periods[series.periods[[0, -1]]]
    if change := series.change:
        low, high = change.interval
        row |= {"change": change.value, "low": low, "high": high, "p_value": change.p_value}
        if centuries := np.ptp(record.years[series.periods]) / 100:
            row["per_century"] = change.value / centuries
            row["per_century_low"], row["per_century_high"] = low / centuries, high / centuries
    return row


def _add_q_values(trends: list[Row]) -> None:
    """Corrects over languages and measures within a window. Family means restate the measures: apart."""
    for window, is_measure in itertools.product(("full", "common"), (True, False)):
        tested = [
            row
            for row in trends
            if "p_value" in row and row["window"] == window and (row["measure"] in MEASURES) == is_measure
        ]
        for row, q in zip(
            tested, stats.false_discovery_control([row["p_value"] for row in tested]), strict=True
        ):
            row["q_value"] = q


def _share_rows(lang: str, record: Record) -> Iterator[Row]:
    for (name, measure), outcome in zip(MEASURES.items(), record.outcomes.T, strict=True):
        series = record.series[name]
        if "no_labels" in series.flags:
            continue
        n, sittings, flags = record.cells(~np.isnan(outcome))
        showing = np.bincount(record.design.period, outcome == 1)
        for i, period in enumerate(record.periods):
            row = {"lang": lang, "level": measure.level, "measure": name, "period": period}
            row |= {"mean_year": record.years[i], "n": n[i], "n_sittings": sittings[i]}
            if i in series.periods:
                row["raw_share"] = showing[i] / n[i]
                flags[i] |= series.flags & {"confounded", "constant"}
                if series.balanced:
                    row["share"], row["low"], row["high"] = series.balanced.share(i)
            yield row | trend_verdict(flags[i])
