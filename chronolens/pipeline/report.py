"""Writes the report."""

from pathlib import Path

from chronolens.pipeline.stage import Output, Stage
from chronolens.store.files import committed
from chronolens.store.run import Run


def work(run: Run, folder: Path, key: str) -> Output:
    from chronolens.report.page import render  # Altair takes a second to import

    report = run.path / "report.html"
    with committed(report) as path:
        path.write_text(render(run), encoding="utf-8")
    return Output([report], "written")


STAGE = Stage("report", ("*/*",), ("report/*.py", "report/templates/*"), lambda study: study, work)
