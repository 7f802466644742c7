"""Times rivals in turns, so that a busy machine slows them alike."""

import time
from collections.abc import Callable


def fastest(*works: Callable[[], object], rounds: int) -> list[float]:
    """Each one's best time in seconds."""
    best = [float("inf")] * len(works)
    for _ in range(rounds):
        for index, work in enumerate(works):
            started = time.perf_counter()
            work()
            best[index] = min(best[index], time.perf_counter() - started)
    return best
