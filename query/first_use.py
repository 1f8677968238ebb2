"""The index of the shipped lists, which serves a user who has built none."""

from __future__ import annotations

import os
from collections.abc import Callable

from wordladder import shipped
from wordladder.db.connection import Connection
from wordladder.db.locate import first_use_path
from wordladder.messages import note


def open_first_use(on_progress: Callable[[str, float], None] | None) -> Connection:
    """A wheel carries one. Without that, or if it is damaged, one is built in the cache."""
    cached = first_use_path()
    path = shipped.INDEX if os.path.exists(shipped.INDEX) and not os.path.exists(cached) else cached
    if _has_lists_here():
        note("Using the shipped lists. To use the lists in this folder, run: wl-build .")

    def build_it() -> str:
        from wordladder.builder.build import build_in_cache

        why = "The index of the shipped lists is damaged" if os.path.exists(path) else "There is no index yet"
        build_in_cache(cached, why, on_progress)
        return cached

    return Connection(path, repair=build_it)


def _has_lists_here() -> bool:
    try:
        return any(map(shipped.standard_lexicon, os.listdir()))
    except OSError:
        return False
