"""Running a user's SQL so that it can change or create no file."""

import sqlite3
from collections.abc import Callable, Iterator

from wordladder.db.connection import Connection
from wordladder.db.format import damaged
from wordladder.deadline import TimeLimit, check_deadline, is_past_deadline
from wordladder.errors import InputError
from wordladder.hints import T
from wordladder.messages import option

Value = str | int | float | bytes | None

# Any other pragma that is given a value would set something.
_READ_ONLY_PRAGMAS = {
    *("table_info", "table_xinfo", "table_list", "index_list", "index_info", "index_xinfo"),
    *("foreign_key_list", "foreign_key_check", "integrity_check", "quick_check"),
}
_REFUSALS = ("cannot VACUUM", "too many attached")  # these have no code of their own
_WAIT = 0.05  # seconds between looks at the deadline, while another thread's statement runs


class Rows(Iterator[tuple[Value, ...]]):
    """The rows of a statement, as they come. `columns` names them."""

    def __init__(self, connection: Connection, statement: str, limit: TimeLimit) -> None:
        """Start the statement. Programs get their rows from `Index.sql`."""
        self._connection, self._limit = connection, limit
        connection.follow_any_rewrite()
        self._cursor = self._run(lambda: _start(connection, statement))
        self.columns: tuple[str, ...] = tuple(name for name, *_ in self._cursor.description or ())

    def __next__(self) -> tuple[Value, ...]:
        row: tuple[Value, ...] = self._run(self._cursor.__next__)
        return row

    def _run(self, work: Callable[[], T]) -> T:
        """Do some work under the statement lock and the time limit, and turn SQLite's errors into ours."""
        lock = self._connection.statement_lock
        with self._limit:
            while not lock.acquire(timeout=_WAIT):
                check_deadline()
            try:
                try:
                    check_deadline()
                    return work()
                finally:
                    lock.release()
            except (sqlite3.Error, ValueError) as error:
                raise _explain(error, self._connection) from None


def _start(connection: Connection, statement: str) -> sqlite3.Cursor:
    database = connection.statement_connection
    if all(cursor.connection is not database for cursor in connection.cursors):  # or else this was done
        database.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)  # It stops ATTACH and VACUUM INTO.
        database.set_authorizer(_authorize)
        database.set_progress_handler(is_past_deadline, 20_000)
    connection.cursors.add(cursor := database.execute(statement))
    return cursor


def _authorize(action: int, name: str | None, value: str | None, *_: str | None) -> int:
    if action == sqlite3.SQLITE_PRAGMA:
        allowed = value is None or str(name).lower() in _READ_ONLY_PRAGMAS
    else:  # a COMMIT would end the read lock
        allowed = action not in (sqlite3.SQLITE_TRANSACTION, sqlite3.SQLITE_SAVEPOINT)
    return sqlite3.SQLITE_OK if allowed else sqlite3.SQLITE_DENY


def _explain(error: Exception, connection: Connection) -> BaseException:
    """Return the exception to raise for a statement's failure."""
    connection.require_open()
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code == sqlite3.SQLITE_INTERRUPT:
        check_deadline()
        return KeyboardInterrupt()  # sqlite3 swallows one that is raised inside the progress handler
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        connection.recover(damaged(connection.path, error))
        return InputError("The index was damaged, and has been rebuilt. Run the statement again.")
    if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_AUTH) or str(error).startswith(_REFUSALS):
        return InputError("The index is read-only here: a statement can change or create nothing.")
    advice = f" {option('schema')} lists the tables and columns." if str(error).startswith("no such") else ""
    return InputError(f"SQL: {str(error).rstrip('.')}.{advice}", "statement")
