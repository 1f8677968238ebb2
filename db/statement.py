"""Running a user's SQL so that it can change or create no file."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import closing

from wordladder.db.format import damaged
from wordladder.db.store import Store, connect
from wordladder.deadline import TimeLimit, check_deadline, is_past_deadline
from wordladder.errors import InputError

Value = str | int | float | bytes | None

# Any other pragma that is given a value would set something.
_ASKING_PRAGMAS = {
    *("table_info", "table_xinfo", "table_list", "index_list", "index_info", "index_xinfo"),
    *("foreign_key_list", "foreign_key_check", "integrity_check", "quick_check"),
}
_REFUSALS = ("readonly", "read-only", "too many attached", "not authorized", "authorization denied")


class Rows(Iterator[tuple[Value, ...]]):
    """The rows of a statement, as they come. `columns` names them."""

    def __init__(self, store: Store, statement: str, limit: TimeLimit) -> None:
        self.columns: tuple[str, ...] = ()
        self._rows = limit.over(self._run(store, statement))
        next(self._rows)  # a wrong statement fails here, and a right one names its columns

    def __next__(self) -> tuple[Value, ...]:
        return next(self._rows)

    def _run(self, store: Store, statement: str) -> Iterator[tuple[Value, ...]]:
        # A connection of its own keeps a long statement from holding up other threads.
        with closing(connect(store.path)) as connection:
            try:
                _confine(connection)
                cursor = connection.execute(statement)
                self.columns = tuple(column[0] for column in cursor.description or ())
                yield ()
                yield from iter(cursor.fetchone, None)
            except (sqlite3.Error, ValueError) as error:
                raise _explain(error, store) from None


def _confine(connection: sqlite3.Connection) -> None:
    connection.execute("PRAGMA temp_store = MEMORY")
    connection.execute("PRAGMA query_only = ON")
    connection.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)  # stops ATTACH and VACUUM INTO
    connection.set_authorizer(_authorize)
    connection.set_progress_handler(is_past_deadline, 20_000)


def _authorize(action: int, name: str | None, value: str | None, *_: str | None) -> int:
    sets = action == sqlite3.SQLITE_PRAGMA and value is not None and str(name).lower() not in _ASKING_PRAGMAS
    return sqlite3.SQLITE_DENY if sets else sqlite3.SQLITE_OK


def _explain(error: Exception, store: Store) -> BaseException:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code == sqlite3.SQLITE_INTERRUPT:
        check_deadline()
        return KeyboardInterrupt()  # sqlite3 swallows one that is raised inside the progress handler
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        store.recover(damaged(store.path, error))
        return InputError("The index was damaged, and has been rebuilt. Run the statement again.")
    if any(refusal in str(error) for refusal in _REFUSALS):
        return InputError("The index is read-only here: a statement can change or create nothing.")
    advice = " --schema lists the tables and columns." if str(error).startswith("no such") else ""
    return InputError(f"SQL: {str(error).rstrip('.')}.{advice}")
