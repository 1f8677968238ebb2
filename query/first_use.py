"""The index of the shipped lists, which serves a user who has built none."""

from __future__ import annotations

import os

from wordladder import shipped
from wordladder.db.locate import first_use_path
from wordladder.db.store import Store
from wordladder.errors import IndexFileError
from wordladder.message import option
from wordladder.notes import note


def open_first_use() -> Store:
    """Build it if it is missing or damaged."""
    path = first_use_path()
    if _has_lists_here():
        note("Using the shipped lists. To use the lists in this folder, run: wl-build .")

    def build_it() -> None:
        from wordladder.builder.build import build

        why = "The index of the shipped lists is damaged" if os.path.exists(path) else "There is no index yet"
        note(f"{why}, so one is being built at {path}. This takes a few seconds, once.")
        try:
            os.makedirs(os.path.dirname(path), exist_ok=True)
        except OSError as error:
            raise IndexFileError(
                f"Cannot make the folder {os.path.dirname(path)}: {error.strerror}. "
                f"Set XDG_CACHE_HOME to another, or name an index with {option('db')}."
            ) from None
        build(shipped.FOLDER, path, force=True)

    return Store(path, repair=build_it)


def _has_lists_here() -> bool:
    try:
        return any(map(shipped.standard_lexicon, os.listdir()))
    except OSError:
        return False
