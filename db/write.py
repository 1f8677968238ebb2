"""Writing a new index in place of the old one."""

from __future__ import annotations

import os
import sqlite3
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from itertools import chain, islice

from sqlalchemy import Connection, NullPool, Table, create_engine
from sqlalchemy.exc import DBAPIError

from wordladder.db import schema
from wordladder.db.format import APPLICATION_ID, FORMAT_VERSION, is_ours, uri
from wordladder.errors import IndexFileError, InputError
from wordladder.files import replacing
from wordladder.messages import option

_ELSEWHERE = f"Choose another place with {option('db')}."
# SQLite would replay what the old file left in these over the new one.
_COMPANIONS = ("-wal", "-shm", "-journal")
_VALUES_PER_INSERT = 30_000  # few statements, as each must wait its turn for Python's lock
_BACKLOG = 40  # statements


def require_replaceable(path: str, force: bool) -> None:
    """Refuse to write over anything but an index or an empty file."""
    if not os.path.exists(path):
        if not os.path.isdir(folder := os.path.dirname(path) or "."):
            raise _unwritable(path, f"there is no folder {folder}")
    elif not os.path.isfile(path):
        raise _unwritable(path, "it is a folder" if os.path.isdir(path) else "it is not a plain file")
    elif not force:
        try:
            foreign = os.path.getsize(path) > 0 and not is_ours(path)
        except OSError as error:
            raise _unwritable(path, error.strerror) from None
        if foreign:
            advice = f"Choose another {option('db')}, or add {option('force')}."
            raise InputError(f"{path} is not a wordladder index. {advice}", "db")


@contextmanager
def new_index(path: str) -> Iterator[Writer]:
    """Give the writer of a new index, which replaces the file at `path` only if the block ends well."""
    try:
        with replacing(path) as draft:
            with _writing(draft) as writer:
                yield writer
            for suffix in _COMPANIONS:
                with suppress(OSError):
                    os.remove(os.path.realpath(path) + suffix)
    except DBAPIError as error:
        raise _unwritable(path, error.orig, "Is the disk full? Any old index is unchanged.") from None
    except OSError as error:
        raise _unwritable(path, error.strerror) from None


def forget_folders(path: str) -> None:
    """Make an index fit to ship, by naming its sources as files that lie beside it."""
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.create_function("file_name", 1, os.path.basename)
        connection.execute("UPDATE sources SET path = file_name(path)")
        connection.execute("VACUUM")  # or the old names would linger in free space


@contextmanager
def _writing(draft: str) -> Iterator[Writer]:
    address = uri(draft, "nolock=1")  # nobody else opens a draft
    with closing(sqlite3.connect(address, uri=True, check_same_thread=False)) as database:
        engine = create_engine("sqlite://", creator=lambda: database, poolclass=NullPool)
        with engine.begin() as connection:
            for pragma in (
                "journal_mode = OFF",  # a draft that fails is thrown away
                "synchronous = OFF",
                "cache_size = -16000",  # kilobytes: the SQL index is not written in order
                f"application_id = {APPLICATION_ID}",
                f"user_version = {FORMAT_VERSION}",
            ):
                connection.exec_driver_sql(f"PRAGMA {pragma}")
            schema.create_tables(connection)
            thread = ThreadPoolExecutor(1)
            try:
                writer = Writer(connection, thread, database.getlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER))
                yield writer
                writer.wait()
            finally:
                thread.shutdown(cancel_futures=True)


def _unwritable(path: str, why: object, advice: str = _ELSEWHERE) -> IndexFileError:
    return IndexFileError(f"Cannot write the index {path}: {why}. {advice}")


class Writer:
    """Inserts rows into a new index. SQLite works in a thread, while the caller makes further rows."""

    def __init__(self, connection: Connection, thread: ThreadPoolExecutor, max_values: int) -> None:
        self._submit, self._execute = thread.submit, connection.exec_driver_sql
        self._max_values = min(_VALUES_PER_INSERT, max_values - 1)  # One value is the lexicon.
        self._pending: deque[Future[object]] = deque()

    def insert(self, table: Table, lexicon: str, rows: Iterable[tuple[object, ...]]) -> None:
        """Add rows, given in key order and without their first column, which is the lexicon."""
        width = len(table.columns) - 1
        row = f"({', '.join('?' * width)})"
        # Many rows to a statement is about twice as fast as `executemany`.
        values = chain.from_iterable(rows)
        while chunk := tuple(islice(values, self._max_values // width * width)):
            marks = ", ".join([row] * (len(chunk) // width))
            statement = f"INSERT INTO {table.name} SELECT ?, * FROM (VALUES {marks})"
            self._pending.append(self._submit(self._execute, statement, (lexicon, *chunk)))
            self.wait(_BACKLOG)

    def wait(self, backlog: int = 0) -> None:
        """Wait until only so many statements are left to run, and raise the failure of any that has run."""
        while self._pending and (len(self._pending) > backlog or self._pending[0].done()):
            self._pending.popleft().result()
