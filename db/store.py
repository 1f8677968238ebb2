"""A read-only connection to an index, safe to share between threads."""

from __future__ import annotations

import os
import sqlite3
from _thread import RLock
from collections.abc import Callable, Iterator

from wordladder.db.format import damaged, require_readable, uri
from wordladder.deadline import check_deadline
from wordladder.errors import IndexFileError, InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def connect(path: str) -> sqlite3.Connection:
    require_readable(path)
    try:
        return sqlite3.connect(uri(path, "mode=ro"), uri=True, isolation_level=None, check_same_thread=False)
    except sqlite3.Error as error:
        raise IndexFileError(f"Cannot open the index {path}: {error}.") from None


class Store:
    """Reads the file as it was when opened. `repair`, if given, makes a damaged file anew, once."""

    def __init__(self, path: str, repair: Callable[[], None] | None = None) -> None:
        self.path = os.path.abspath(path)
        self._repair = repair
        self._lock = RLock()
        self._closed = False
        try:
            self._open(path)
        except IndexFileError as fault:
            self.recover(fault)

    def rows(self, statement: str, *values: object) -> list[Any]:
        with self._lock:
            try:
                return self._connection.execute(statement, values).fetchall()
            except UnicodeEncodeError:  # a word with undecodable bytes matches nothing
                return []
            except sqlite3.Error as error:
                self.recover(self._fault(error))
                return self.rows(statement, *values)

    def pages(self, statement: str, lexicon: str) -> Iterator[Any]:
        """Many rows, in constant memory. The statement gives some rows past the key in their first column."""
        after = ""
        while rows := self.rows(statement, lexicon, after):
            yield from rows
            check_deadline()
            after = rows[-1][0]

    def recover(self, fault: IndexFileError) -> None:
        """Repair the file and open it again, or else raise the fault."""
        repair, self._repair = self._repair, None
        if repair is None:
            raise fault from None
        repair()
        self._open(self.path)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._connection.close()

    def _open(self, path: str) -> None:
        self._connection = connect(path)
        self._connection.execute("BEGIN")  # one transaction for life saves taking a lock for each lookup

    def _fault(self, error: sqlite3.Error) -> IndexFileError:
        if self._closed:
            raise InputError("This index is closed. Call open_index again.") from None
        if "locked" in str(error):
            raise IndexFileError(f"Another program is writing to {self.path}. Let it finish.") from None
        return damaged(self.path, error)
