"""Guards a run folder against overwriting what is not ours, and against two writers."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import filelock

from chronolens.errors import UserError
from chronolens.store.files import PARTIAL
from chronolens.store.manifest import NAME, Manifest

LOCK = ".lock"


def existing_run(folder: Path) -> Manifest | None:
    """None if the folder is free for a new run."""
    leftovers = (LOCK, f".{NAME}.*{PARTIAL}")  # of a kill just after the start
    if not folder.exists() or (
        folder.is_dir() and all(any(map(p.match, leftovers)) for p in folder.iterdir())
    ):
        return None
    try:
        return Manifest.load(folder)
    except UserError as error:
        raise UserError(
            f"{error}\nNothing in it was touched. Choose a new or empty folder for --out."
        ) from error


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock = filelock.FileLock(folder / LOCK).acquire(blocking=False)
    except filelock.Timeout as error:
        raise UserError(
            f"Another ChronoLens is working on {folder}. Wait for it, or choose another --out."
        ) from error
    except OSError as error:
        raise UserError(f"Cannot write to {folder}: {error.strerror}.") from error
    with lock:
        yield
