"""Runs the stages of a study that are missing or stale."""

import re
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
    if re.match(r"\w\w+:/", str(out)):
        raise UserError(f"--out {out}: a run must be a folder on a local or mounted file system.")

    planned = plan(folder, study)
    if inside := [path for path in study.corpus if folder.is_relative_to(path)]:
        raise UserError(f"The run would become part of the corpus {inside[0]}. Choose an --out outside it.")
    if pending := [stage for stage in wanted if not planned.is_current(stage.name)]:
        survey = sample.survey_corpus(study)
        for stage in reversed(pending):  # the later stages' checks are the quick ones
            stage.check(study, survey)
    with locked(folder), cluster.session():
        manifest = plan(folder, study)  # a check may have downloaded models, or another run ended
        manifest.save(folder)
        for stage in wanted:
            if manifest.is_current(stage.name):
                console.print(f"{stage.name:<9} up to date")
            else:
                execute(stage, folder, manifest)
    return Run(folder)


def validate(path: str | Path, parallel: str | Path | None = None) -> pa.Table:
    """The validity tests of a run. `parallel` is a folder of translations, for `translation_correlation`."""
    finished = Run(path)
    if not finished.manifest.is_current("measure"):
        raise UserError(f"{finished.path} has not been measured yet. Finish it with `chronolens run`.")
    if parallel is not None:
        stages = translation.stage(Path(parallel), finished.languages), report.STAGE
        with locked(finished.path):
            for stage in stages:
                execute(stage, finished.path, Manifest.load(finished.path))
    return Run(path).table("validity")


def plan(folder: Path, study: Study) -> Manifest:
    """The folder's manifest under the new settings, not yet saved."""
    manifest = existing_run(folder) or Manifest(study=study)
    manifest.study = study
    manifest.refresh(folder, {name: stage.settings_digest(study) for name, stage in STAGES.items()})
    return manifest


def execute(stage: Stage, folder: Path, manifest: Manifest) -> None:
    settings, inputs = stage.settings_digest(manifest.study), manifest.inputs(stage.reads)
    manifest.stages.pop(stage.name, None)  # its files are about to change
    manifest.save(folder)
    own, started = folder / stage.name, time.monotonic()
    own.mkdir(exist_ok=True)
    output = stage.work(Run(folder), own, digest(settings, inputs))
    manifest.stages[stage.name] = record = StageRecord(
        settings=settings,
        reads=stage.reads,
        inputs=inputs,
        files={path.relative_to(folder).as_posix(): file_digest(path) for path in output.files},
        notes={"summary": output.summary, **output.notes},
        versions={library: version(library) for library in LIBRARIES},
        seconds=round(time.monotonic() - started, 1),
    )
    manifest.refresh(folder)
    manifest.save(folder)
    for path in set(own.iterdir()) - set(output.files):
        if path.suffix in (".parquet", ".safetensors", PARTIAL):
            shutil.rmtree(path) if path.is_dir() else path.unlink()
    if not any(own.iterdir()):
        own.rmdir()
    console.print(f"{stage.name:<9} {output.summary} ({record.seconds:.0f} s)")
