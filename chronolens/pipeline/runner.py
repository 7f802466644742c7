"""Runs the stages of a study that are missing or stale."""

import shutil
import time
from importlib.metadata import version
from pathlib import Path

import pyarrow as pa

from chronolens.errors import UserError
from chronolens.pipeline import attribute, cluster, encode, measure, parse, report, sample, train, translation
from chronolens.pipeline.stage import Stage
from chronolens.progress import console
from chronolens.store.files import PARTIAL, digest, file_digest
from chronolens.store.folder import existing_run, locked
from chronolens.store.manifest import Manifest, StageRecord
from chronolens.store.run import Run
from chronolens.study import Study
from chronolens.study_file import StudyLike, load_study

STAGES = {
    module.STAGE.name: module.STAGE for module in (sample, parse, encode, train, attribute, measure, report)
}
LIBRARIES = ("chronolens", "ray", "torch", "transformers", "stanza", "scikit-learn", "sentencex")


def run(study: StudyLike, out: str | Path, until: str | None = None) -> Run:
    """Takes a `Study`, its settings as a dict, or its YAML file. Running again does only what is left."""
    study, folder = load_study(study), Path(out).expanduser().resolve()
    if until not in (None, *STAGES):
        raise UserError(f"There is no stage {until!r}. The stages are {', '.join(STAGES)}.")
    wanted = list(STAGES.values())[: list(STAGES).index(until or "report") + 1]
    settings = {name: digest(stage.settings(study)) for name, stage in STAGES.items()}

    planned = plan(folder, study, settings)
    if inside := [path for path in study.corpus if folder.is_relative_to(path)]:
        raise UserError(f"The run would become part of the corpus {inside[0]}. Choose an --out outside it.")
    if pending := [stage for stage in wanted if not planned.is_current(stage.name)]:
        survey = sample.survey_corpus(study)
        for stage in reversed(pending):  # the later stages' checks are the quick ones
            stage.check(study, survey)
    with locked(folder), cluster.session():
        manifest = plan(folder, study, settings)  # another run may have ended since
        manifest.save(folder)
        for stage in wanted:
            if manifest.is_current(stage.name):
                console.print(f"{stage.name:<9} up to date")
            else:
                execute(stage, folder, manifest, settings)
    return Run(folder)


def validate(path: str | Path, parallel: str | Path | None = None) -> pa.Table:
    """The validity tests of a run. `parallel` is a folder of translations, for `translation_correlation`."""
    finished = Run(path)
    if not finished.manifest.is_current("measure"):
        raise UserError(f"{finished.path} has not been measured yet. Finish it with `chronolens run`.")
    if parallel is not None:
        stages = translation.stage(Path(parallel), finished.languages), report.STAGE
        settings = {stage.name: digest(stage.settings(finished.study)) for stage in stages}
        with locked(finished.path):
            for stage in stages:
                execute(stage, finished.path, Manifest.load(finished.path), settings)
    return Run(path).table("validity")


def plan(folder: Path, study: Study, settings: dict[str, str]) -> Manifest:
    """The folder's manifest under the new settings, not yet saved."""
    manifest = existing_run(folder) or Manifest(study=study)
    manifest.study = study
    manifest.refresh(folder, settings)
    return manifest


def execute(stage: Stage, folder: Path, manifest: Manifest, settings: dict[str, str]) -> None:
    inputs = manifest.inputs(stage.reads)
    manifest.stages.pop(stage.name, None)  # its files are about to change
    manifest.versions = {library: version(library) for library in LIBRARIES}
    manifest.save(folder)
    own, started = folder / stage.name, time.monotonic()
    own.mkdir(exist_ok=True)
    output = stage.work(Run(folder), own, digest(settings[stage.name], inputs))
    manifest.stages[stage.name] = record = StageRecord(
        settings=settings[stage.name],
        reads=stage.reads,
        inputs=inputs,
        files={path.relative_to(folder).as_posix(): file_digest(path) for path in output.files},
        notes={"summary": output.summary, **output.notes},
        seconds=round(time.monotonic() - started, 1),
    )
    manifest.refresh(folder, settings)
    manifest.save(folder)
    for path in set(own.iterdir()) - set(output.files):
        if path.suffix in (".parquet", ".safetensors", PARTIAL):
            shutil.rmtree(path) if path.is_dir() else path.unlink()
    if not any(own.iterdir()):
        own.rmdir()
    console.print(f"{stage.name:<9} {output.summary} ({record.seconds:.0f} s)")
