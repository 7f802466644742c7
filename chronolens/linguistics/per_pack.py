"""Keeps what is compiled from a pack for as long as the pack lives."""

import functools
import weakref
from collections.abc import Callable

from chronolens.linguistics.pack import Pack


def once_per_pack[T](build: Callable[[Pack], T]) -> Callable[[Pack], T]:
    """Like `functools.cache`, but by identity: hashing a pack's lexicons would cost more than a match."""
    built: dict[int, T] = {}

    @functools.wraps(build)
    def cached(pack: Pack) -> T:
        key = id(pack)
        if key not in built:
            built[key] = build(pack)
            weakref.finalize(pack, built.pop, key, None)
        return built[key]

    return cached
