"""Finding the path of the index."""

import os
import sys

from wordladder import shipped
from wordladder.db.format import FORMAT_VERSION
from wordladder.errors import InputError
from wordladder.messages import option
from wordladder.reading.file import StrPath, path_text

_DEFAULT = "words.db"


def path_to_write(db: StrPath | None) -> str:
    """Return the path that a build writes to."""
    return path_text(_chosen(db) or _DEFAULT)


def path_to_read(db: StrPath | None) -> str | None:
    """Return the path of the user's index, or None if the first-use one must serve.

    An empty file that nobody named is passed over, since the `sqlite3` program leaves one behind.
    """
    is_empty = os.path.isfile(_DEFAULT) and not os.path.getsize(_DEFAULT)
    return _chosen(db) or (_DEFAULT if os.path.lexists(_DEFAULT) and not is_empty else None)


def first_use_path() -> str:
    """Return the cached index's path. A release that changes the format or the lists gets its own."""
    return os.path.join(_cache_folder(), "wordladder", f"shipped-{FORMAT_VERSION}-{shipped.EDITION}.db")


def older_cached_paths() -> list[str]:
    """Return the cached indexes of other lists or an older format. A newer format's is left alone."""
    folder, current = os.path.split(first_use_path())
    older = tuple(f"shipped-{version}-" for version in range(1, FORMAT_VERSION + 1))
    names = (name for name in os.listdir(folder) if name.startswith(older) and name.endswith(".db"))
    return [os.path.join(folder, name) for name in names if name != current]


def _chosen(db: StrPath | None) -> str | None:
    if db == "":
        raise InputError(f"{option('db')} is empty. Give it the path of the index.", "db")
    return os.environ.get("WL_DB") if db is None else os.fspath(db)


def _cache_folder() -> str:
    """Return the user's cache folder. Importing platformdirs would take as long as an answer."""
    if os.path.isabs(chosen := os.environ.get("XDG_CACHE_HOME", "")):
        return chosen
    usual = {"darwin": "~/Library/Caches", "win32": os.environ.get("LOCALAPPDATA")}.get(sys.platform)
    return os.path.expanduser(usual or "~/.cache")
