"""Tests the measurement, then measures magnitude, direction and the observable trends."""

import itertools
from collections.abc import Iterator, Mapping
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from chronolens.change.cells import Array, Cell
from chronolens.change.coverage import Coverage, common_window, coverage_by_period
from chronolens.change.history import DIRECTIONS, STEPS, TRAJECTORIES, History, Row, compare, within
from chronolens.change.status import MIN_FEATURES, verdict
from chronolens.change.trends import trend_tables
from chronolens.change.validity import VALIDITY, Language, validity_rows
from chronolens.corpus.survey import Survey
from chronolens.errors import UserError
from chronolens.linguistics.tasks import TASKS
from chronolens.pipeline.stage import Output, Stage
from chronolens.store.files import write_table
from chronolens.store.run import GENERAL, Run
from chronolens.study import Study

COVERAGE = pa.schema(
    {"lang": pa.string(), "period": pa.int32(), "name": pa.string()}
    | dict.fromkeys(("n", "n_sittings", "n_speakers"), pa.int32())
    | {
        "sources": pa.string(),
        "makeup_shift": pa.string(),
        "status": pa.string(),
        "flags": pa.list_(pa.string()),
    }
)
SCHEMAS = {"trajectories": TRAJECTORIES, "steps": STEPS, "directions": DIRECTIONS, "validity": VALIDITY}


def check(study: Study, survey: Survey) -> None:
    known = f"The corpus's periods start in {', '.join(map(str, survey.periods))}."
    if study.reference_period not in (None, *survey.periods):
        raise UserError(f"Setting reference: no period with text starts in {study.reference_period}. {known}")
    if study.window and len(within(survey.periods, study.window)) < 2:
        raise UserError(
            f"Setting window: fewer than two periods start from {study.window[0]} to {study.window[1]}. {known}"
        )


def load_language(run: Run, backbone: str, lang: str) -> Language:
    sentences, vectors, condition = (
        run.sentences(lang),
        run.vectors(backbone, lang),
        run.crosscoder(backbone)[lang],
    )
    return Language(
        dense=condition.standardise(vectors),
        codes=condition.encode(vectors),
        sittings=np.unique_inverse(np.array(sentences["sitting"])).inverse_indices,
        labels={task: labels for task, labels in run.labels(lang).items() if task in TASKS},
        lengths=np.array([len(text.split()) for text in sentences["text"].to_pylist()]),
    )


def level_features(run: Run, backbone: str) -> Iterator[tuple[str, Array | slice, list[str]]]:
    """Each level, its features, and the flags that their number earns."""
    own = pc.field("backbone") == backbone
    yield "all", slice(None), []
    for row in run.table("levels", own).to_pylist():
        features = np.array(run.table("features", own & (pc.field("level") == row["level"]))["feature"])
        yield row["level"], features, ["low_coverage"] * (row["n_features"] - row["by_chance"] < MIN_FEATURES)


def measure_backbone(
    run: Run, backbone: str, coverage: Mapping[str, Mapping[int, Coverage]], window: tuple[int, int] | None
) -> Iterator[tuple[str, Row]]:
    """Rows, each with its table's name."""
    study = run.study
    languages = {lang: load_language(run, backbone, lang) for lang in coverage}
    tests = list(validity_rows(list(languages.values()), study.crosscoder.recipe, study.seed))
    yield from (("validity", row) for row in tests)
    passed = {row["test"]: row.get("passed") for row in tests}
    alignment = {True: [], False: ["unsupported"], None: ["alignment_untested"]}[passed["alignment_gate"]]
    usable = {
        row["lang"]: row["usable"]
        for row in run.table("reconstruction", pc.field("backbone") == backbone).to_pylist()
    }
    cells = {
        lang: period_cells(own, np.array(run.sentences(lang)["period"])) for lang, own in languages.items()
    }
    periods = sorted({period for own in coverage.values() for period in own})
    if not study.periods:
        periods = list(range(periods[0], periods[-1] + 1, study.period_years))

    for level, features, flags in level_features(run, backbone):
        histories = {}
        for lang, own in cells.items():
            caveats = (
                flags
                + ["unusable"] * (not usable[lang])
                + ["null_failed"] * (passed["null_magnitude"] is False)
            )
            selected = {period: cell.select(features) for period, cell in own.items()}
            histories[lang] = history = History(coverage[lang], selected, caveats, study.seed)
            names = {"lang": lang, "level": level}
            for row in history.trajectories(periods, study.reference_period, window):
                yield "trajectories", names | row
            yield from (("steps", names | row) for row in history.steps())
        for a, b in itertools.combinations(histories, 2):
            names = {"lang_a": a, "lang_b": b, "level": level}
            yield "directions", names | compare(histories[a], histories[b], study.window, alignment)


def period_cells(language: Language, periods: Array) -> dict[int, Cell]:
    return {
        p: Cell.of(language.codes[periods == p], language.sittings[periods == p])
        for p in np.unique(periods).tolist()
    }


def coverage_rows(study: Study, coverage: Mapping[str, Mapping[int, Coverage]]) -> Iterator[Row]:
    for lang, own in coverage.items():
        for previous, (period, cell) in zip([Coverage(), *own.values()], own.items(), strict=False):
            sources = ", ".join(source for source, _ in cell.makeup["source"].most_common() if source)
            yield (
                vars(cell)
                | {
                    "lang": lang,
                    "period": period,
                    "name": study.period_name(period),
                    "sources": sources or None,
                }
                | {"makeup_shift": ", ".join(cell.shifted_from(previous)) or None}
                | verdict(cell.unusable or cell.weak)
            )


def observable_trends(run: Run, window: tuple[int, int] | None) -> dict[str, pa.Table]:
    if "labels" not in run.tables:
        return {}
    sentences = run.table("sentences", GENERAL).join(run.table("strata"), "sentence_id")
    return trend_tables(sentences, run.table("labels"), window, run.study.seed)


def work(run: Run, folder: Path, key: str) -> Output:
    coverage = {lang: coverage_by_period(run.sentences(lang)) for lang in run.languages}
    window = run.study.window or common_window(coverage)
    rows: dict[str, list[Row]] = {name: [] for name in SCHEMAS}
    for backbone in run.study.backbones:
        for table, row in measure_backbone(run, backbone.model, coverage, window):
            rows[table].append({"backbone": backbone.model} | row)
    tables = {name: pa.Table.from_pylist(rows[name], schema) for name, schema in SCHEMAS.items()}
    tables["coverage"] = pa.Table.from_pylist(list(coverage_rows(run.study, coverage)), COVERAGE)
    tables |= observable_trends(run, window)
    failed = sorted({row["test"] for row in rows["validity"] if row.get("passed") is False})
    return Output(
        [write_table(table, folder / f"{name}.parquet") for name, table in tables.items()],
        f"{len(rows['trajectories']):,} magnitudes and {len(rows['directions']):,} directions"
        + (f"; failed: {', '.join(failed)}" if failed else ""),
    )


STAGE = Stage(
    "measure",
    ("*/*.general.*", "train/*", "attribute/features.*", "attribute/levels.*"),
    ("change/*.py",),
    lambda study: study.model_dump(include={"reference", "window", "seed", "periods", "period_years"}),
    work,
    check,
)
