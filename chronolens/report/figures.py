"""The report's charts. Each is one Altair definition, whatever it is drawn into."""

from collections.abc import Sequence
from typing import Any

import altair as alt
import vl_convert

from chronolens.change.history import Row
from chronolens.linguistics.tasks import LEVELS
from chronolens.report.words import language

# Okabe and Ito's colours, which colour-blind readers can tell apart.
COLOURS = ["#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000", "#8C8C8C"]
INK = "#33393f"
ALL_LEVELS = ["all", *LEVELS]
FONT = "Helvetica, Arial, sans-serif"


def svg(chart: Any) -> str:
    styled = (
        chart.configure(font=FONT, background="white")
        .configure_view(stroke=None)
        .configure_axis(
            labelFontSize=12, titleFontSize=12, titleFontWeight="normal", gridColor="#ececec", labelColor=INK
        )
        .configure_header(labelFontSize=13, labelFontWeight="bold", title=None)
        .configure_legend(labelFontSize=12, title=None, orient="top")
    )
    return vl_convert.vegalite_to_svg(styled.to_dict(), allowed_base_urls=[])


def chart_of(rows: Sequence[Row]) -> alt.Chart:
    points = [
        row | {"language": language(row.get("lang", "")), "sound": row.get("status") == "ok"} for row in rows
    ]
    return alt.Chart(alt.InlineData(points))


def by_language(languages: Sequence[str], legend: bool = True) -> alt.Color:
    scale = alt.Scale(domain=list(map(language, languages)), range=COLOURS)
    return alt.Color("language:N", scale=scale, legend=alt.Legend(symbolOpacity=1) if legend else None)


def points(base: alt.Chart, size: int) -> Any:
    """Hollow where the number is weak, and a diamond where the corpus's make-up has shifted."""
    shape = alt.when(alt.datum.makeup_shift).then(alt.value("diamond")).otherwise(alt.value("circle"))
    marks = base.encode(shape=shape)
    hollow = marks.mark_point(size=size, opacity=1, filled=False, fill="white", strokeWidth=1.6)
    return hollow + marks.transform_filter(alt.datum.sound).mark_point(size=size, opacity=1, filled=True)


def lines(rows: Sequence[Row], languages: Sequence[str], size: int, legend: bool = True) -> Any:
    periods = [row["period"] for row in rows]
    years = alt.Scale(domain=[min(periods), max(periods)], nice=False, padding=8)
    base = chart_of(rows).encode(
        x=alt.X(
            "period:Q",
            scale=years,
            title=None,
            axis=alt.Axis(format="d", tickMinStep=1, tickCount=size // 5, grid=False),
        ),
        color=by_language(languages, legend),
    )
    magnitude = base.encode(y=alt.Y("magnitude:Q", title="Magnitude of change"))
    band = base.mark_area(opacity=0.13).encode(y="low:Q", y2="high:Q")
    return band + magnitude.mark_line(strokeWidth=2) + points(magnitude, size)


def trajectories(rows: Sequence[Row], languages: Sequence[str]) -> Any:
    return lines(rows, languages, 50).properties(width=820, height=360)


def trajectories_by_level(rows: Sequence[Row], languages: Sequence[str]) -> Any:
    panels = lines(rows, languages, 24).properties(width=385, height=190)
    return panels.facet(alt.Facet("level:N", sort=ALL_LEVELS), columns=2).resolve_axis(x="independent")


def dots(base: alt.Chart, value: alt.X) -> Any:
    return base.mark_rule(strokeWidth=2, opacity=0.6).encode(x="low:Q", x2="high:Q") + points(
        base.encode(x=value), 60
    )


def by_level(chart: Any, rows: Sequence[Row], width: int) -> Any:
    levels = len({row["level"] for row in rows})
    sized = chart.properties(width=min(480, width // levels), height=alt.Step(26))
    return sized.facet(column=alt.Column("level:N", sort=ALL_LEVELS), spacing=18)


def magnitudes(rows: Sequence[Row], languages: Sequence[str]) -> Any:
    order = [
        language(row["lang"])
        for row in sorted(rows, key=lambda row: -row["magnitude"])
        if row["level"] == "all"
    ]
    base = chart_of(rows).encode(
        y=alt.Y("language:N", title=None, scale=alt.Scale(domain=order), axis=alt.Axis(grid=True)),
        color=by_language(languages, legend=False),
    )
    return by_level(
        dots(base, alt.X("magnitude:Q", title="Magnitude", axis=alt.Axis(tickCount=3))), rows, 730
    )


def named_pairs(rows: Sequence[Row]) -> list[Row]:
    return [row | {"pair": f"{language(row['lang_a'])} – {language(row['lang_b'])}"} for row in rows]


def cosines(rows: Sequence[Row], title: str) -> Any:
    """A pair without a cosine keeps its row, and says why."""
    chart = chart_of(
        [
            row | {"why": row["status"].replace("_", " ").replace("no change", "not significant")}
            for row in named_pairs(rows)
        ]
    )
    base = chart.encode(y=alt.Y("pair:N", title=None, axis=alt.Axis(grid=True)), color=alt.value(INK))
    x = alt.X("cosine:Q", title=title, scale=alt.Scale(domain=[-1, 1]), axis=alt.Axis(tickCount=3))
    missing = base.transform_filter("!isValid(datum.cosine)").mark_text(
        fontSize=11, fontStyle="italic", opacity=0.7, align="left", dx=4
    )
    zero = chart.mark_rule(color="#9aa0a6").encode(x=alt.datum(0))
    return zero + dots(base, x) + missing.encode(x=alt.datum(-1), text="why:N")


def directions(rows: Sequence[Row], languages: Sequence[str]) -> Any:
    """Each pair's cosine, beside how far its two languages moved over the same span."""
    sides = [
        {"pair": row["pair"], "side": side, "status": "ok"}
        | {name: row[f"{name}_{side}"] for name in ("lang", "magnitude", "low", "high")}
        for row in named_pairs(rows)
        for side in "ab"
    ]
    y = alt.Y("pair:N", title=None, axis=alt.Axis(labels=False, ticks=False, grid=True))
    moved = chart_of(sides).encode(y=y, yOffset="side:N", color=by_language(languages))
    panels = (
        cosines(rows, "Cosine: −1 opposite, +1 parallel"),
        dots(moved, alt.X("magnitude:Q", title="Net magnitude")),
    )
    return alt.hconcat(*(panel.properties(width=360, height=34 * len(rows)) for panel in panels))


def directions_by_level(rows: Sequence[Row], languages: Sequence[str]) -> Any:
    return by_level(cosines(rows, "Cosine"), rows, 680)


def coverage(rows: Sequence[Row]) -> Any:
    periods = len({row["period"] for row in rows})
    step = max(min(60, 820 // periods), 4)
    base = chart_of(rows).encode(
        x=alt.X("period:O", title=None, axis=alt.Axis(labelOverlap=True, labelAngle=0 if step > 32 else -90)),
        y=alt.Y("language:N", title=None),
    )
    shade = alt.Color(
        "n:Q",
        scale=alt.Scale(range=["#f4f8fb", "#8fc0e3"], zero=True, interpolate="rgb"),
        legend=alt.Legend(title="Sentences"),
    )
    chart: Any = base.mark_rect(stroke="white").encode(color=shade)
    if step >= 20:
        chart += base.mark_text(fontSize=11, color=INK).encode(text="n_sittings:Q")
    chart += base.transform_filter(alt.datum.makeup_shift).mark_point(
        shape="diamond", filled=True, size=30, color=INK, opacity=1, yOffset=-11
    )
    return chart.properties(width=alt.Step(step), height=alt.Step(34))
