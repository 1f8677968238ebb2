"""Building the index of the shipped lists: into a wheel, or into the user's cache."""

import os
from collections.abc import Callable
from contextlib import suppress
from tempfile import TemporaryFile

from wordladder import shipped
from wordladder.builder.build import build
from wordladder.db.locate import older_cached_paths
from wordladder.db.portable import forget_folders
from wordladder.errors import IndexFileError
from wordladder.message import option
from wordladder.notes import note


def build_for_wheel() -> None:
    build(shipped.FOLDER, shipped.INDEX, force=True)
    forget_folders(shipped.INDEX)


def build_in_cache(path: str, why: str, on_progress: Callable[[str, float], None] | None) -> None:
    """`on_progress` is told 1 at the end, however it ends."""
    _require_writable(os.path.dirname(path))
    note(f"{why}, so one is being built at {path}. This takes a few seconds, once.")
    try:
        build(shipped.FOLDER, path, force=True, on_progress=on_progress)
    finally:
        if on_progress:
            on_progress("Finished", 1)
    for older in older_cached_paths():
        with suppress(OSError):
            os.remove(older)


def _require_writable(folder: str) -> None:
    try:
        os.makedirs(folder, exist_ok=True)
        TemporaryFile(dir=folder).close()
    except OSError as error:
        raise IndexFileError(
            f"Cannot write to the folder {folder}: {error.strerror}. "
            f"Set XDG_CACHE_HOME to another, or name an index with {option('db')}."
        ) from None
