"""What a user sees while waiting. It all goes to standard error."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

LOG_EVERY_SECONDS = 20

console = Console(stderr=True, highlight=False, markup=False, emoji=False, soft_wrap=True)


@contextmanager
def progress(title: str, total: int) -> Iterator[Callable[[int], None]]:
    """Yields a function to call with the amount done. A terminal gets a bar, and a log a line now and then."""
    columns = (
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(),
    )
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(title, total=total)
        logged = time.monotonic()

        def advance_to(done: int) -> None:
            nonlocal logged
            bar.update(task, completed=done)
            if bar.disable and time.monotonic() - logged > LOG_EVERY_SECONDS:
                logged = time.monotonic()
                console.print(f"{title}: {done:,} of {total:,}")

        yield advance_to
