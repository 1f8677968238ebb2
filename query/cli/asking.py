"""How a command asks: of an open index, under one deadline, for one view."""

from __future__ import annotations

import sys

from wordladder import terminal
from wordladder.arguments import require_one_at_most
from wordladder.messages import Message
from wordladder.query.api.base import IndexBase, open_part, question_on

TYPE_CHECKING = False
if TYPE_CHECKING:
    from contextlib import AbstractContextManager
    from types import TracebackType
    from typing import Any

    from wordladder.query.api.base import Part
    from wordladder.query.index import Index
    from wordladder.terminal import ProgressBar


def asking(db: str | None, timeout: float | None, batch: bool = False) -> AbstractContextManager[Index]:
    """Gives the open index. The timeout covers all inside it, the printing too. Each note is printed once."""
    from wordladder.query.index import Index

    return _Asking(Index, db, timeout, batch)


def asking_part(
    part: type[Part], db: str | None, timeout: float | None, batch: bool = False
) -> AbstractContextManager[Part]:
    """The same for a plain question, which would feel the cost of importing the other parts of `Index`."""
    return _Asking(part, db, timeout, batch)


class _Asking:
    def __init__(self, part: type[IndexBase], db: str | None, timeout: float | None, batch: bool) -> None:
        self._part, self._db, self._timeout = part, db, timeout
        # Advice is for a person with one question. Most boards with a q are right, so a script is spared.
        self._unwanted_advice: set[str] = set()
        if batch or not on_terminal():
            self._unwanted_advice.add("qu")
        if batch:
            self._unwanted_advice.add("lexicon")
        self._printed: set[str] = set()
        self._bar: ProgressBar | None = None

    def __enter__(self) -> Any:
        self._index = open_part(self._part, self._db, self._print_note, self._show_progress)
        self._question = question_on(self._index, self._timeout).__enter__()
        return self._index

    def __exit__(self, kind: object, error: BaseException | None, traceback: TracebackType | None) -> None:
        with self._index:
            self._question.__exit__(kind, error, traceback)

    def _show_progress(self, doing: str, done: float) -> None:
        from wordladder.terminal import ProgressBar

        self._bar = self._bar or ProgressBar()
        self._bar(doing, done)

    def _print_note(self, note: str) -> None:
        if note not in self._printed and self._unwanted_advice.isdisjoint(Message(note).options):
            self._printed.add(note)
            terminal.note(note)


def on_terminal() -> bool:
    return sys.stdout.isatty() or sys.stderr.isatty()


def chosen_view(**views: object) -> str | None:
    """The name of the one view that was asked for, if any."""
    require_one_at_most(**views)
    return next((name for name, given in views.items() if given is not None and given is not False), None)
