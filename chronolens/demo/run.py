"""Runs a demo, and says what it found."""

import io
from collections.abc import Sequence
from pathlib import Path

import pyarrow as pa

from chronolens.demo.planted import DESCRIPTION, PLANTED, planted_corpus
from chronolens.demo.sotu import sotu_corpus
from chronolens.errors import UserError
from chronolens.linguistics.parser import ParserUnavailable, ensure_models
from chronolens.pipeline.runner import run
from chronolens.progress import console
from chronolens.report.findings import Findings, significant
from chronolens.report.words import interval, language, number
from chronolens.store.files import write_table
from chronolens.store.folder import existing_run, locked
from chronolens.store.manifest import Manifest
from chronolens.store.query import write_grid
from chronolens.store.run import Run
from chronolens.study_file import load_study

# A quarter of a century holds about five presidents; in a decade, one man's style would be the language.
SOTU = ("period_years=25", "sample.per_cell=300")


def run_demo(out: str | Path | None = None, planted: bool = False, changes: Sequence[str] = ()) -> Run:
    """`changes` are settings as `key=value`. The corpus is kept inside the run."""
    folder = Path(out or Path("runs", "planted" if planted else "demo")).expanduser().resolve()
    corpus = folder / "corpus" / ("planted.parquet" if planted else "sotu.parquet")
    study = load_study(corpus=[corpus], changes=[*(() if planted else SOTU), *changes])
    if (earlier := existing_run(folder)) and earlier.study.corpus != study.corpus:
        raise UserError(f"{folder} holds another study, which the demo would replace. Choose another --out.")
    if not earlier or not corpus.exists():
        with locked(folder):
            (earlier or Manifest(study=study)).save(folder)  # from here on, the folder is known as ours
            write_table(planted_corpus() if planted else sotu_corpus(), corpus)
    if not planted and study.parser.enabled:
        try:
            ensure_models("en", study.parser.dir)
        except ParserUnavailable as error:
            console.print(
                f"{str(error).splitlines()[0]}\nWithout them the demo reports level `all` only: change as a whole, "
                "not split into morphology, syntax, semantics and pragmatics."
            )
            study = load_study(study, changes=["parser.enabled=false"])
    return run(study, folder)


def summary(finished: Run, planted: bool) -> str:
    findings = Findings(finished, finished.study.backbones[0].model)
    if not planted:
        return "\n".join(
            [findings.headline, *(f"{question} {answer}" for question, answer in findings.summary())]
        )
    magnitudes = [
        {"language": language(row["lang"]), "planted": "change" if PLANTED[row["lang"]] else "none"}
        | {"measured": "change" if significant(row) else "none", "magnitude": number(row["magnitude"])}
        | {"95% interval": interval(row), "p": number(row["p_value"], ".3f")}
        for row in findings.ranking("full")
    ]
    ways = {1: "together", -1: "opposite", 0: "no direction"}
    directions = [
        {"pair": f"{language(row['lang_a'])}, {language(row['lang_b'])}"}
        | {"planted": ways[PLANTED[row["lang_a"]] * PLANTED[row["lang_b"]]]}
        | {"measured": ways[0 if row["cosine"] is None else (row["low"] > 0) - (row["high"] < 0)]}
        | {"cosine": number(row["cosine"]), "95% interval": interval(row)}
        for row in findings.directions
        if row["level"] == "all"
    ]
    text = io.StringIO()
    print(DESCRIPTION, file=text)
    for rows in filter(None, (magnitudes, directions)):
        print(file=text)
        write_grid(pa.Table.from_pylist(rows), text)
    return text.getvalue()
