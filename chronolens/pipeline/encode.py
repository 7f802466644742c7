"""Encodes the sampled sentences with each backbone."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pyarrow as pa

from chronolens import study as settings
from chronolens.backbones.arrow import vector_column
from chronolens.corpus.survey import Survey
from chronolens.errors import UserError
from chronolens.pipeline.pool import GIB, Worker, complete
from chronolens.pipeline.stage import Output, Stage, samples, source_digest, text_shards
from chronolens.store.files import digest, fingerprints
from chronolens.store.run import Run

if TYPE_CHECKING:
    from chronolens.backbones.backbone import Backbone

CODE = ("backbones/*.py",)


def identity(backbone: settings.Backbone) -> object:
    """A model in a folder can change under its name."""
    local = Path(backbone.model)
    return backbone, fingerprints(sorted(local.iterdir())) if local.is_absolute() and local.is_dir() else None


def check(study: settings.Study, survey: Survey) -> None:
    from chronolens.backbones.loading import load_config, load_tokenizer

    for backbone in study.backbones:
        load_config(backbone.model, backbone.layer, backbone.revision)
        load_tokenizer(backbone.model, backbone.revision)
        if (local := Path(backbone.model)).is_dir() and not [
            *local.glob("*.safetensors"),
            *local.glob("*.bin"),
        ]:
            raise UserError(f"The model folder {local} holds no weights.")


def start_worker(chosen: settings.Backbone, revision: str | None) -> Worker[list[dict[str, Any]]]:
    from chronolens.backbones.backbone import Backbone

    return partial(encode_shard, Backbone(chosen.model, chosen.layer, revision, chosen.precision))


def encode_shard(backbone: Backbone, rows: list[dict[str, Any]]) -> pa.Table:
    spans = [(row["span_start"], row["span_end"]) if row["span_end"] else None for row in rows]
    return pa.table(
        {
            "backbone": [backbone.name] * len(rows),
            "sentence_id": [row["sentence_id"] for row in rows],
            "vector": vector_column(backbone.encode([row["text"] for row in rows], spans)),
        }
    )


def work(run: Run, folder: Path, key: str) -> Output:
    from chronolens.backbones.loading import load_config, resolved_revision, weight_bytes

    parts = samples(run.table("sentences"))
    shards = [(name, rows) for name, part in parts for rows in text_shards(part, "span_start", "span_end")]
    files, revisions = [], {}
    for backbone in run.study.backbones:
        revisions[backbone.model] = revision = resolved_revision(backbone.model, backbone.revision)
        model = digest(identity(backbone), revision, source_digest(*CODE))
        jobs = {folder / f"vectors.{name}.{digest(model, rows)}.parquet": rows for name, rows in shards}
        memory = 1.5 * GIB + weight_bytes(
            load_config(backbone.model, backbone.layer, revision), backbone.layer
        )
        files += complete("encode", jobs, partial(start_worker, backbone, revision), memory, gpu=True)
    sentences = sum(len(rows) for _, rows in shards)
    return Output(files, f"{sentences:,} sentences with {', '.join(revisions)}", {"revisions": revisions})


STAGE = Stage(
    "encode", ("sample/sentences.*",), CODE, lambda study: list(map(identity, study.backbones)), work, check
)
