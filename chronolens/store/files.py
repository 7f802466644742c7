"""Files that appear whole or not at all, and digests of what they hold."""

import hashlib
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pydantic_core import to_json
from xxhash import xxh3_128

PARTIAL = ".partial"


@contextmanager
def committed(path: Path) -> Iterator[Path]:
    """Yields a temporary name, which becomes `path` only if the block succeeds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{path.name}.{os.getpid()}{PARTIAL}")
    try:
        yield temporary
        with temporary.open("rb+") as file:
            os.fsync(file)
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


def write_table(table: Any, path: Path) -> Path:
    import pyarrow.parquet as pq  # `status` has no use for it

    with committed(path) as temporary:
        pq.write_table(table, temporary, compression="zstd")
    return path


def digest(*values: object) -> str:
    return xxh3_128(to_json(values)).hexdigest()[:20]


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, xxh3_128).hexdigest()[:20]


def fingerprints(files: Iterable[Path]) -> dict[str, tuple[int, int]]:
    """Size and time of change stand for the content of inputs too large to read twice."""
    return {str(file): (file.stat().st_size, file.stat().st_mtime_ns) for file in files}
