"""An open index file: read-only, and safe to share between threads and to fork with."""

import _sqlite3 as sqlite3  # the same, without its import of datetime, which takes a tenth of an answer
import os
from _thread import RLock
from _weakref import ref
from _weakrefset import WeakSet
from collections.abc import Callable, Iterator
from time import monotonic

from wordladder.db.format import SQLITE_ERRORS, damaged, readable_version, uri
from wordladder.deadline import check_deadline
from wordladder.errors import IndexFileError, InputError
from wordladder.hints import Any

_READING = "PRAGMA temp_store = MEMORY; PRAGMA query_only = ON"
# Lookups are cached above SQLite, so filling its usual 2 MB of pages would only cost time.
_SMALL_PAGE_CACHE = "PRAGMA cache_size = 64"
_SECONDS_BETWEEN_REWRITE_CHECKS = 0.001


class ClosedError(InputError):
    """The index was closed."""


class Connection:
    """A read-only connection to an index, which reads the file as it was when opened.

    `repair`, if given, makes a new file for a damaged one, once, and returns its path.

    A user's statements have a connection of their own, so that a long one holds up no lookup. It is opened
    with the other, since after a rebuild the path leads to another file.
    """

    def __init__(self, path: str, repair: Callable[[], str] | None = None) -> None:
        self.path = os.path.abspath(path)
        self.is_closed = False
        self.cursors: WeakSet[sqlite3.Cursor] = WeakSet()  # of statements that are part read
        self._repair, self._next_rewrite_check = repair, 0.0
        self._lock, self.statement_lock = _fork_safe_lock(), _fork_safe_lock()
        with self._lock:
            try:
                self._open(path)
            except IndexFileError as fault:
                self.recover(fault)

    def rows(self, statement: str, *values: object) -> list[Any]:
        """Return all the rows of one of our own statements."""
        with self._lock:
            if monotonic() > self._next_rewrite_check:
                self.follow_any_rewrite()
            try:
                return self._cursor.execute(statement, values).fetchall()
            except UnicodeEncodeError:  # a word with undecodable bytes matches nothing
                return []
            except SQLITE_ERRORS as error:
                self.require_open()
                self.recover(damaged(self.path, error))
                return self.rows(statement, *values)

    def pages(self, statement: str, lexicon: str) -> Iterator[Any]:
        """Yield many rows in constant memory.

        The statement takes a lexicon and a key, and gives the next few rows, with their keys first.
        """
        after = ""
        while rows := self.rows(statement, lexicon, after):
            yield from rows
            check_deadline()
            last_key, *_ = rows[-1]
            if not isinstance(last_key, str) or last_key <= after:
                raise damaged(self.path, "its rows are out of order")
            after = last_key

    def recover(self, fault: IndexFileError) -> None:
        """Repair the file and open it again, or else raise the fault."""
        with self._lock:
            repair, self._repair = self._repair, None
            if repair is None:
                raise fault from None
            self.path = repair()
            self._open(self.path)

    def follow_any_rewrite(self) -> None:
        """Connect again if the file was rewritten in place, since the pages that SQLite kept are then wrong.

        The read lock prevents that, but POSIX drops it when the program itself opens and closes the file.
        """
        with self._lock:
            self._next_rewrite_check = monotonic() + _SECONDS_BETWEEN_REWRITE_CHECKS
            file, content = file_version(self.path)
            if not self.is_closed and file == self._file and content != self._content:
                self._open(self.path)

    def require_open(self) -> None:
        """Raise ClosedError if the index was closed."""
        if self.is_closed:
            raise ClosedError("This index is closed. Call open_index again.") from None

    def close(self) -> None:
        """Close the file, interrupting any statement of a user's."""
        with self._lock:
            if self.is_closed:
                return
            self.is_closed = True
            self.statement_connection.interrupt()
            with self.statement_lock:
                for cursor in self.cursors:  # SQLite keeps the file open for any that is part read
                    cursor.close()
                self.statement_connection.close()
            self._lookup_connection.close()

    def _open(self, path: str) -> None:
        while True:
            before, _ = file_version(path)
            self.format_version = readable_version(path)
            connections = _connect(path, _SMALL_PAGE_CACHE), _connect(path)
            self._lookup_connection, self.statement_connection = connections
            self._cursor = self._lookup_connection.cursor()  # one serves every lookup, under the lock
            file, content = file_version(path)
            if file and file == before:  # else a build replaced it meanwhile
                self._file, self._content = file, content
                return


def file_version(path: str) -> tuple[object, object]:
    """Return a file's identity, and a mark that changes with its content. Both are None if it is missing."""
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return None, None
    return (status.st_dev, status.st_ino), (status.st_size, status.st_mtime_ns)


def _connect(path: str, setting: str = "") -> sqlite3.Connection:
    """Connect with a lasting read lock, which keeps writers off and spares each lookup taking one."""
    try:
        address = uri(path, "mode=ro")
        connection = sqlite3.connect(address, uri=True, isolation_level=None, check_same_thread=False)
        connection.executescript(f"{_READING}; {setting}; BEGIN; PRAGMA user_version")
    except SQLITE_ERRORS as error:
        kind = getattr(error, "sqlite_errorname", "")
        if kind.startswith("SQLITE_BUSY"):
            raise IndexFileError(f"Another program is writing to {path}. Let it finish.") from None
        if kind.startswith(("SQLITE_CANTOPEN", "SQLITE_IOERR", "SQLITE_READONLY")):
            raise IndexFileError(f"Cannot open the index {path}: {error}.") from None
        raise damaged(path, error) from None
    return connection


_locks: dict[ref[RLock], None] = {}  # in the order they were made, which is the order they are taken in
_held: list[RLock] = []
_forking = RLock()


def _fork_safe_lock() -> RLock:
    """Return a new lock that a fork waits for.

    A child would wait for ever on a lock, ours or SQLite's own, that another thread held at the fork. So a
    fork takes all of these first, which leaves no thread inside SQLite.
    """
    lock = RLock()
    _locks[ref(lock, _locks.pop)] = None
    return lock


def _before_fork() -> None:
    _forking.acquire()
    # More may be made while this waits for one.
    while locks := [lock for weak in list(_locks) if (lock := weak()) and lock not in _held]:
        for lock in locks:
            lock.acquire()
            _held.append(lock)


def _after_fork() -> None:
    while _held:
        _held.pop().release()
    _forking.release()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_before_fork, after_in_parent=_after_fork, after_in_child=_after_fork)
