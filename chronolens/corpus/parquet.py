"""Finds a corpus's Parquet files, and reads them piece by piece."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa
import pyarrow.parquet as pq

from chronolens.errors import UserError

FIELDS = (
    "id", "source", "country", "lang", "doc_type", "date", "year", "title",
    "speaker", "speaker_role", "party", "house", "granularity", "url", "meta", "text",
)  # fmt: skip
SCHEMA = pa.schema((name, pa.int32() if name == "year" else pa.string()) for name in FIELDS)
OPTIONAL_FIELDS = ("record_key", "conllu")
SHARD_BYTES = 128 << 20
BATCH_BYTES = 16 << 20


class Piece(NamedTuple):
    """One row group."""

    path: Path
    group: int


def corpus_files(paths: Sequence[Path]) -> list[Path]:
    if not paths:
        raise UserError("The study has no corpus. Name a Parquet file or a folder with --corpus.")
    files: set[Path] = set()
    for path in paths:
        if not path.exists():
            raise UserError(f"The corpus {path} does not exist.")
        inside = (
            path.rglob("*.parquet", case_sensitive=False, recurse_symlinks=True) if path.is_dir() else [path]
        )
        found = {file.resolve() for file in inside if file.is_file() and not file.name.startswith(".")}
        if not found:
            raise UserError(f"The corpus folder {path} holds no .parquet file.")
        files |= found
    return sorted(files)


@contextmanager
def opened(path: Path) -> Iterator[pq.ParquetFile]:
    try:
        # Without a buffer size, pyarrow loads a whole row group, which may be the whole file.
        with pq.ParquetFile(path, buffer_size=1 << 20, pre_buffer=False) as file:
            if missing := [field for field in FIELDS if field not in file.schema_arrow.names]:
                raise UserError(
                    f"{path} lacks the column{'s' * (len(missing) > 1)} {', '.join(missing)}. "
                    "A corpus has the 16 fields of docs/corpus.md; most may be null."
                )
            if pa.types.is_nested(kind := file.schema_arrow.field("text").type):
                raise UserError(f"{path}: the column text is a {kind}. Give each record one string.")
            yield file
    except (pa.ArrowException, OSError) as error:
        raise UserError(f"Cannot read {path} as Parquet: {str(error).splitlines()[0]}") from error


def shards(files: Sequence[Path]) -> list[list[Piece]]:
    """Small files share a shard, and a large one is spread over several."""
    planned: list[list[Piece]] = []
    filled = SHARD_BYTES
    for path in files:
        with opened(path) as file:
            for group in range(file.num_row_groups):
                if filled >= SHARD_BYTES:
                    planned.append([])
                    filled = 0
                planned[-1].append(Piece(path, group))
                filled += file.metadata.row_group(group).total_byte_size
    return planned


def read_batches(piece: Piece) -> Iterator[pa.RecordBatch]:
    with opened(piece.path) as file:
        group = file.metadata.row_group(piece.group)
        rows = min(max(1, BATCH_BYTES * group.num_rows // max(group.total_byte_size, 1)), 8192)
        columns = [name for name in file.schema_arrow.names if name in FIELDS + OPTIONAL_FIELDS]
        yield from file.iter_batches(rows, row_groups=[piece.group], columns=columns, use_threads=False)
