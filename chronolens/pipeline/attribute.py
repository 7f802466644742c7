"""Fits the probes, ablates every feature, and gives each feature a level."""

from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.dataset as ds

from chronolens.attribution.levels import NULL_SETS, UNASSIGNED, Effects, assign_levels, known_mean
from chronolens.backbones.arrow import vector_matrix
from chronolens.linguistics.tasks import LEVELS, TASKS
from chronolens.pipeline.features import EXAMPLES, FEATURES, Usage, describe_features
from chronolens.pipeline.pool import complete
from chronolens.pipeline.stage import Output, Stage
from chronolens.store.files import digest, write_table
from chronolens.store.run import Run

PROBES = pa.schema(
    dict.fromkeys(("backbone", "lang", "level", "task"), pa.string())
    | {"classes": pa.int32()}
    | dict.fromkeys(("majority", "accuracy", "selectivity"), pa.float64())
)
EFFECTS = pa.schema([*PROBES, *((name, pa.list_(pa.float32())) for name in ("effects", "null_effects"))])
LEVEL_COUNTS = pa.schema(
    dict.fromkeys(("backbone", "level"), pa.string())
    | {"n_features": pa.int32(), "by_chance": pa.float64(), "threshold": pa.float64()}
)


def probe_level(path: Path, job: tuple[str, str, str]) -> pa.Table:
    from chronolens.attribution.ablation import ablation_effects, with_random_twins
    from chronolens.attribution.probes import fit_probe  # only the workers need scikit-learn

    run, (backbone, lang, level) = Run(path), job
    condition, vectors = run.crosscoder(backbone)[lang], run.vectors(backbone, lang)
    unseen = np.array(run.sentences(lang)["split"]) == "test"
    train, test = condition.standardise(vectors[~unseen]), condition.standardise(vectors[unseen])
    codes, directions = (
        condition.encode(vectors[unseen]),
        with_random_twins(condition.w_dec, NULL_SETS, run.study.seed),
    )
    rows = []
    for task, labels in run.labels(lang).items():
        if task not in TASKS or TASKS[task].level != level:
            continue
        if probe := fit_probe(train, labels[~unseen], test, labels[unseen], run.study.seed):
            effects = ablation_effects(probe, test, codes, directions)
            names = {
                "backbone": backbone,
                "lang": lang,
                "level": level,
                "task": task,
                "classes": len(probe.bias),
            }
            # NaN, for a feature that was never active, is stored as null like every missing number.
            real, random = (pa.array(part.ravel(), from_pandas=True) for part in (effects[0], effects[1:]))
            rows.append(vars(probe) | names | {"effects": real, "null_effects": random})
    return pa.Table.from_pylist(rows, EFFECTS)


def stored_effects(probes: pa.Table, usage: Usage) -> Effects:
    shape = len(probes), 1 + NULL_SETS, len(usage.mass)
    by_task: Any = (
        np.hstack([vector_matrix(probes[name]) for name in ("effects", "null_effects")])
        if len(probes)
        else []
    )
    levels = [
        LEVELS.index(row["level"]) if row["selectivity"] > 0 else UNASSIGNED
        for row in probes.select(PROBES.names).to_pylist()
    ]
    return Effects(np.reshape(by_task, shape), np.array(levels, np.int64), usage.active_unseen, usage.mass)


def work(run: Run, folder: Path, key: str) -> Output:
    names = [backbone.model for backbone in run.study.backbones]
    sizes = run.manifest.stages["sample"].notes["sentences"]
    labelled = [lang for lang in sorted(sizes, key=lambda lang: -sizes[lang]) if run.labels(lang)]
    jobs = [(backbone, lang, level) for lang in labelled for backbone in names for level in LEVELS]
    shards = {folder / f"effects.{digest(key, job)}.parquet": job for job in jobs}
    files = complete("attribute", shards, lambda: partial(probe_level, run.path))
    probes = ds.dataset(files, EFFECTS).to_table().sort_by([(name, "ascending") for name in PROBES.names[:4]])

    features, examples, counts = [], [], []
    for backbone in names:
        own = probes.filter(pc.field("backbone") == backbone)
        usage = {lang: Usage.of(run, backbone, lang) for lang in run.languages}
        effects = [
            stored_effects(own.filter(pc.field("lang") == lang), usage[lang]) for lang in labelled or usage
        ]
        assignment = assign_levels(effects, len(LEVELS), run.study.crosscoder.recipe)
        selective = own.filter(pc.field("selectivity") > 0)
        by_task = {
            task: known_mean(vector_matrix(selective.filter(pc.field("task") == task)["effects"]))
            for task in selective["task"].unique().to_pylist()
        }
        rows, sentences = describe_features(run, backbone, usage, assignment, by_task)
        features += rows
        examples += sentences
        counts += [
            {"backbone": backbone, "level": level, "n_features": (assignment.level == index).sum()}
            | {"by_chance": float(assignment.by_chance[index])}
            | {"threshold": None if np.isnan(threshold := float(assignment.thresholds[index])) else threshold}
            for index, level in enumerate(LEVELS if labelled else ())
        ]
    tables = {
        "probes": probes.select(PROBES.names),
        "features": pa.Table.from_pylist(features, FEATURES),
        "examples": pa.Table.from_pylist(examples, EXAMPLES),
        "levels": pa.Table.from_pylist(counts, LEVEL_COUNTS),
    }
    summary = ", ".join(
        f"{row['level']} {row['n_features']} ({row['by_chance']:.0f} by chance)" for row in counts
    )
    return Output(
        files + [write_table(table, folder / f"{name}.parquet") for name, table in tables.items()],
        f"features: {summary}" if summary else "no labels, so no feature has a level",
    )


STAGE = Stage(
    "attribute",
    ("sample/sentences.general.*", "parse/labels.general.*", "encode/vectors.general.*", "train/*"),
    ("attribution/*.py", "crosscoder/*.py", "pipeline/features.py"),
    lambda study: (study.seed, study.crosscoder.recipe),
    work,
)
