"""What the server asks of an index, beside the methods of `Index`."""

from typing import Any

from wordladder.db.info import describe
from wordladder.query.api.base import IndexBase

FILE_FIELDS = frozenset({"db", "sources"})  # of `Info` and its lexicons


def info_without_files(index: IndexBase) -> dict[str, object]:
    """As `Index.info` gives it, but no file is named or read."""
    info = _without_files(describe(index._connection, with_sources=False).as_dict())
    return info | {"lexicons": list(map(_without_files, info["lexicons"]))}


def _without_files(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if name not in FILE_FIELDS}
