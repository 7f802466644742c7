"""The report: one HTML file that needs no network and runs no script."""

from typing import Any

import jinja2
from markupsafe import Markup

from chronolens.change.history import Row
from chronolens.change.measures import TITLES
from chronolens.change.series import TREND_REASONS
from chronolens.change.status import REASONS
from chronolens.linguistics.concepts import GROUPS
from chronolens.linguistics.tasks import LEVELS, TASKS
from chronolens.report import figures, words
from chronolens.report.findings import Findings
from chronolens.store.run import Run


def charts(findings: Findings) -> dict[str, Any]:
    """Only those that have something to show."""
    languages = findings.run.languages
    measured = [
        row for row in findings.trajectories if row["window"] == "full" and row["magnitude"] is not None
    ]
    pairs = [row for row in findings.directions if row["first_period"] is not None]
    plans = {
        "trajectories": (figures.trajectories, [row for row in measured if row["level"] == "all"]),
        "trajectories_by_level": (
            figures.trajectories_by_level,
            [row for row in measured if row["level"] != "all"],
        ),
        "magnitudes": (figures.magnitudes, findings.net(findings.window)),
        "directions": (figures.directions, [row for row in pairs if row["level"] == "all"]),
        "directions_by_level": (figures.directions_by_level, [row for row in pairs if row["level"] != "all"]),
    }
    return {name: draw(rows, languages) for name, (draw, rows) in plans.items() if rows}


def missing_tasks(run: Run) -> dict[str, list[str]]:
    present = {lang: run.labels(lang).keys() for lang in run.languages}
    return {
        lang: [task for task in TASKS if task not in own]
        for lang, own in present.items()
        if TASKS.keys() - own
    }


def shared_flags(trends: list[Row], lang: str) -> list[str]:
    """The cautions that every fitted trend of a language has, to be said once."""
    flags = [row["flags"] for row in trends if row["lang"] == lang and row["change"] is not None]
    return [flag for flag in TREND_REASONS if flags and all(flag in own for own in flags)]


def render(run: Run) -> str:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("chronolens.report"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "language": words.language,
        "listing": words.listing,
        "number": words.number,
        "interval": words.interval,
        "period": run.study.period_name,
        "svg": lambda chart: Markup(figures.svg(chart)),  # Vega escapes the text in it
    }
    environment.globals |= {
        "run": run,
        "table": lambda name: run.table(name).to_pylist(),
        "sql": lambda query: run.sql(query).to_pylist(),
        "reasons": REASONS,
        "trend_reasons": TREND_REASONS,
        "titles": TITLES,
        "levels": LEVELS,
        "concept_groups": GROUPS,
        "language_columns": [f"#{words.language(lang)}" for lang in run.languages],
        "shared_flags": shared_flags,
    }
    results = [Findings(run, backbone.model) for backbone in run.study.backbones]
    return environment.get_template("report.html").render(
        results=[(findings, charts(findings)) for findings in results],
        coverage=figures.coverage(run.table("coverage").to_pylist()),
        missing_tasks=missing_tasks(run),
    )
