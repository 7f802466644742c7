"""What a stage is, and what the stages share."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from chronolens.corpus.survey import Survey
from chronolens.linguistics import pack
from chronolens.store.files import digest, file_digest
from chronolens.store.run import GENERAL, Run
from chronolens.study import Study

SHARD_CHARACTERS = 50_000


@dataclass(frozen=True)
class Output:
    files: list[Path]
    summary: str
    notes: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Stage:
    name: str
    reads: tuple[str, ...]
    """Patterns of earlier stages' files. A stage is redone when their content or its settings change."""
    code: tuple[str, ...]
    """Patterns of the source behind it, besides its own module: an upgrade must not leave old numbers standing."""
    settings: Callable[[Study], object]
    work: Callable[[Run, Path, str], Output]
    """Takes the run so far, the stage's own folder, and its key."""
    check: Callable[[Study, Survey], None] = lambda study, survey: None
    """Refuses, before any stage starts, what `work` would fail on."""

    def settings_digest(self, study: Study) -> str:
        return digest(self.settings(study), source_digest(f"pipeline/{self.name}.py", *self.code))


def source_digest(*patterns: str) -> str:
    package = Path(__file__).parents[1]
    return digest([file_digest(file) for pattern in patterns for file in sorted(package.glob(pattern))])


def pack_for(study: Study, lang: str) -> pack.Pack:
    return pack.load_pack(lang, *study.packs.get(lang, ()))


def pack_sections(study: Study, *sections: str) -> dict[str, Any]:
    """Those parts of every pack (all, if none is named) as settings, so that editing one redoes what read it."""
    languages = {folder.name for folder in pack.BUILT_IN.iterdir() if folder.is_dir()} | set(study.packs)
    wanted = {"lowercase", *sections} if sections else None
    return {lang: digest(pack_for(study, lang).model_dump_json(include=wanted)) for lang in sorted(languages)}


def samples(sentences: pa.Table) -> Iterator[tuple[str, pa.Table]]:
    """Each language's general and concept sentences, under the name that their files carry."""
    for name, where in (("general", GENERAL), ("concepts", ~GENERAL)):
        for lang in sorted(sentences.filter(where)["lang"].unique().to_pylist()):
            yield f"{name}.{lang}", sentences.filter(where & (pc.field("lang") == lang))


def text_shards(sentences: pa.Table, *columns: str) -> Iterator[list[dict[str, Any]]]:
    """Rows of like length, longest first. Shards depend on the sentences alone, so a resume batches alike."""
    rows = sentences.select(["sentence_id", "text", *columns]).to_pylist()
    shard: list[dict[str, Any]] = []
    characters = 0
    for row in sorted(rows, key=lambda row: (-len(row["text"]), row["sentence_id"])):
        shard.append(row)
        if (characters := characters + len(row["text"])) >= SHARD_CHARACTERS:
            yield shard
            shard, characters = [], 0
    if shard:
        yield shard
