"""The command line. Each command imports what it calls, so that `--help` is quick."""

import json
import os
import sys
from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Argument, Option

import chronolens
from chronolens.errors import UserError

app = typer.Typer(
    help=chronolens.__doc__, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False
)

RunFolder = Annotated[Path, Argument(metavar="RUN", help="A run's folder.")]
Changes = Annotated[
    list[str] | None, Option("--set", metavar="KEY=VALUE", help="Change a setting. May be repeated.")
]
Format = Annotated[Literal["table", "csv", "json"], Option("--format", help="json is one array of objects.")]


def show(table: object, format: str) -> None:
    from chronolens.store.query import WRITERS

    WRITERS[format](table, sys.stdout)


@app.command()
def demo(
    planted: Annotated[
        bool, Option("--planted", help="Recover known changes from a generated corpus.")
    ] = False,
    out: Annotated[
        Path | None, Option(help="The run's folder; runs/demo or runs/planted by default.")
    ] = None,
    changes: Changes = None,
) -> None:
    """Measure change in the US State of the Union addresses."""
    from chronolens.demo.run import summary

    finished = chronolens.run_demo(out, planted, changes or ())
    print(summary(finished, planted), f"Report: {finished.report}", sep="\n")


@app.command()
def run(
    out: Annotated[Path, Option(help="The run's folder: new, empty, or a run to resume.")],
    study: Annotated[Path | None, Argument(help="The settings, in YAML.")] = None,
    corpus: Annotated[
        list[Path] | None, Option(help="A Parquet file, or a folder of them. May be repeated.")
    ] = None,
    changes: Changes = None,
    until: Annotated[str | None, Option(metavar="STAGE", help="Stop after this stage.")] = None,
) -> None:
    """Run a study: sample, parse, encode, train, attribute, measure, report.

    With neither a study nor a corpus, it goes on from the settings stored in the run.
    """
    from chronolens.store.folder import existing_run

    earlier = None if study or corpus else existing_run(out)
    settings = chronolens.load_study(earlier.study if earlier else study, corpus or (), changes or ())
    finished = chronolens.run(settings, out, until)
    print(f"Report: {finished.report}" if finished.manifest.is_current("report") else f"Run: {finished.path}")


@app.command()
def status(folder: RunFolder) -> None:
    """Show which stages of a run are done."""
    from chronolens.store.manifest import Manifest

    print(Manifest.load(folder).status())


@app.command()
def query(
    folder: Annotated[Path, Argument(help="A run or a corpus.")],
    sql: Annotated[str, Argument(help='DuckDB SQL. Start with "show tables".')],
    format: Format = "table",
) -> None:
    """Query the tables of a run or a corpus."""
    show(chronolens.query(folder, sql), format)


@app.command()
def validate(
    folder: RunFolder,
    parallel: Annotated[
        Path | None, Option(help="A folder of translations, a CoNLL-U file a language.")
    ] = None,
    format: Format = "table",
) -> None:
    """Show the tests of the measurement itself."""
    show(chronolens.validate(folder, parallel), format)


@app.command()
def encode(
    file: Annotated[Path, Argument(help="UTF-8 text, one sentence a line.")],
    model: Annotated[str, Option(help="A Hugging Face model, or its folder.")],
    layer: Annotated[int, Option(help="The residual stream after this many blocks.")],
    out: Annotated[Path, Option(help="A Parquet file, with the columns text and vector.")],
    precision: Annotated[
        Literal["auto", "fp32", "bf16"], Option(help="auto is bf16 where the hardware has it.")
    ] = "auto",
) -> None:
    """Turn sentences into pooled vectors."""
    print(chronolens.encode(file, out, model, layer, precision))


@app.command()
def label(
    file: Annotated[Path, Argument(help="CoNLL-U, or UTF-8 text with one sentence a line.")],
    lang: Annotated[str, Option(help="The language's code.")],
    changes: Changes = None,
) -> None:
    """Label sentences with the linguistic tasks, as one JSON line each."""
    for row in chronolens.label(file, lang, chronolens.load_study(changes=changes or ())):
        print(json.dumps(row, ensure_ascii=False))


@app.command()
def audit(
    folder: RunFolder,
    out: Annotated[Path | None, Option(help="Write a sheet of labels to check (.xlsx).")] = None,
    score: Annotated[Path | None, Option(help="Read a checked sheet back (.xlsx, .csv or .tsv).")] = None,
    task: Annotated[list[str] | None, Option(help="Only this task. May be repeated.")] = None,
    per_stratum: Annotated[int, Option(help="Sentences per language, period, task and class.")] = 2,
    format: Format = "table",
) -> None:
    """Have people check a run's labels, and report their accuracy."""
    if out and not score:
        print(f"{out}: {chronolens.open(folder).write_audit(out, per_stratum, task or ()):,} labels to check")
    elif score and not out:
        show(chronolens.open(folder).score_audit(score), format)
    else:
        raise UserError("Give either --out, to write a sheet, or --score, to read a checked one.")


def main() -> None:
    os.environ.setdefault("HF_HUB_VERBOSITY", "error")
    try:
        app()
    except (UserError, PermissionError) as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
