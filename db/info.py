"""What an index holds, what it was built from, and whether those files have changed."""

import json
import os
from collections.abc import Iterator

from wordladder.db.connection import Connection
from wordladder.messages import as_flag
from wordladder.reading.file import digest
from wordladder.records import Record


class SourceInfo(Record):
    """A file that a lexicon was built from."""

    path: str
    role: str  # list, exclude, frequencies or meanings
    status: str  # unchanged, changed, missing, or unknown for a pipe


class LexiconInfo(Record):
    """The size of a lexicon, and how it was built."""

    name: str
    word_count: int
    edge_count: int
    component_count: int
    rating: str  # shipped, frequencies or none
    options: tuple[str, ...]  # the flags it was built with
    sources: tuple[SourceInfo, ...]


class Info(Record):
    """A description of an index: what it holds, and what it was built from."""

    db: str
    format_version: int
    lexicons: tuple[LexiconInfo, ...]


class Schema(Record):
    """The SQL that creates an index's tables."""

    schema: str


def describe(connection: Connection, with_sources: bool = True) -> Info:
    """Return what the index holds. Without the sources, this opens no other file."""
    rows = connection.rows(
        "SELECT name, word_count, edge_count, component_count, rating, locale, fold_accents, options"
        " FROM lexicons ORDER BY position"
    )
    lexicons = []
    for name, words, edges, components, rating, locale, fold_accents, options in rows:
        flags = _flags({"locale": locale, "fold_accents": bool(fold_accents), **json.loads(options)})
        sources = tuple(_sources(connection, name)) if with_sources else ()
        lexicons.append(LexiconInfo(name, words, edges, components, rating, flags, sources))
    return Info(connection.path, connection.format_version, tuple(lexicons))


def schema_text(connection: Connection) -> str:
    """Return the index's CREATE statements, with their comments."""
    rows = connection.rows("SELECT sql FROM sqlite_master WHERE sql IS NOT NULL ORDER BY rootpage")
    tables = ("\n".join(filter(None, map(str.rstrip, sql.splitlines()))) + ";" for (sql,) in rows)
    return "\n\n".join(tables).replace("\t", "  ")


def _sources(connection: Connection, lexicon: str) -> Iterator[SourceInfo]:
    statement = "SELECT path, role, sha256 FROM sources WHERE lexicon = ? ORDER BY position"
    for stored, role, sha256 in connection.rows(statement, lexicon):
        # An index that is shipped beside its lists names them from its own folder.
        path = stored if stored == "-" else os.path.join(os.path.dirname(connection.path), stored)
        yield SourceInfo(path, role, _status(path, sha256))


def _flags(options: dict[str, object]) -> tuple[str, ...]:
    given = {name: value for name, value in options.items() if value}
    return tuple(as_flag(name, None if value is True else str(value)) for name, value in given.items())


def _status(path: str, sha256: str | None) -> str:
    if sha256 is None:
        return "unknown"
    if not os.path.exists(path):
        return "missing"
    return "unchanged" if digest(path) == sha256 else "changed"
