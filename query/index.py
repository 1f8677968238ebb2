"""The Python API: an open index, with one method for each command. The games' methods are in api/."""

from __future__ import annotations

from collections.abc import Callable

from wordladder.arguments import checked
from wordladder.deadline import TimeLimit
from wordladder.query.api.base import open_part
from wordladder.query.api.boggle import BoggleMethods
from wordladder.query.api.bulk import BulkMethods
from wordladder.query.api.graph import GraphMethods
from wordladder.query.api.ladders import LadderMethods
from wordladder.query.api.making import MakingMethods
from wordladder.query.api.publishing import PublishingMethods
from wordladder.query.api.words import WordMethods
from wordladder.reading.file import StrPath

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordladder.db.info import Info
    from wordladder.db.sql import Rows


@checked
def open_index(
    db: StrPath | None = None,
    *,
    on_note: Callable[[str], object] | None = None,
    on_progress: Callable[[str, float], None] | None = None,
) -> Index:
    """Open `db`, else $WL_DB, else ./words.db, else the index of the shipped lists.

    `on_note` is told each note of each call, as it is made. If the index of the shipped lists has to be
    built, `on_progress` is told what is being done, and the share that is finished.
    """
    return open_part(Index, db, on_note, on_progress)


class Index(
    WordMethods, LadderMethods, GraphMethods, BoggleMethods, BulkMethods, MakingMethods, PublishingMethods
):
    """An open index. It is a context manager, can be shared between threads, and pickles as its path."""

    def __reduce__(self) -> tuple[Callable[[str], Index], tuple[str]]:
        return open_index, (self._connection.path,)

    @property
    def lexicons(self) -> tuple[str, ...]:
        """Their names, in the order they were built."""
        return tuple(self._lexicons)

    @checked
    def sql(self, statement: str, *, timeout: float | None = None) -> Rows:
        """Run one statement, read-only."""
        from wordladder.db.sql import Rows

        return Rows(self._connection, statement, TimeLimit(timeout))

    def schema(self) -> str:
        """The tables, with what each column means."""
        from wordladder.db.info import schema_text

        with self._question(None):
            return schema_text(self._connection)

    def info(self) -> Info:
        """Its lexicons, what they were built from, and whether those files have changed."""
        from wordladder.db.info import describe

        with self._question(None) as question:
            return question.answer(describe(self._connection))
