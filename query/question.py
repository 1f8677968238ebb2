"""The scope of one question: its deadline, its notes, and the check for a damaged index if it fails."""

from __future__ import annotations

import sys
from collections.abc import Iterator

from wordladder.db.connection import Connection
from wordladder.db.format import damaged
from wordladder.deadline import TimeLimit, check_deadline
from wordladder.errors import IndexFileError, WordladderError
from wordladder.hints import TYPE_CHECKING, T
from wordladder.messages import Listener, Listening, Message
from wordladder.records import attach_notes

if TYPE_CHECKING:
    from types import TracebackType


class Question:
    """A context manager for the work of one question. Its time starts when it is made."""

    def __init__(self, connection: Connection, on_note: Listener | None, timeout: float | None) -> None:
        connection.require_open()
        self._connection, self._on_note = connection, on_note
        self._limit, self._listening = TimeLimit(timeout), Listening(self.add_note)
        self.notes: list[Message] = []

    def __enter__(self) -> Question:
        self._limit.__enter__()
        self._listening.__enter__()
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: TracebackType | None) -> None:
        self._listening.__exit__()
        self._limit.__exit__()
        if error is not None and _is_unforeseen(error, traceback):
            _raise_if_damaged(self._connection)

    def answer(self, answer: T) -> T:
        """Return an answer, with the notes so far if it can hold them. An iterator's items get theirs."""
        if isinstance(answer, Iterator):
            return self._one_by_one(answer)  # type: ignore[return-value]
        if self.notes and hasattr(answer, "notes"):
            attach_notes(answer, tuple(self.notes))
        return answer

    def _one_by_one(self, answers: Iterator[T]) -> Iterator[T]:
        """Yield answers that are each worked out inside the question. The caller's code runs outside it."""
        while True:
            with self:
                try:
                    answer = next(answers)
                except StopIteration:
                    return
                check_deadline()
            yield self.answer(answer)

    def add_note(self, note: Message) -> None:
        """Keep a note and pass it on, unless it has been made already."""
        if note not in self.notes:
            self.notes.append(note)
            if self._on_note:
                self._on_note(note)


def _is_unforeseen(error: BaseException, traceback: TracebackType | None) -> bool:
    """Return whether our own code failed, and not a caller's function or the system."""
    if not isinstance(error, Exception) or isinstance(error, (WordladderError, OSError)):
        return False
    while traceback:
        package = traceback.tb_frame.f_globals.get("__name__", "").partition(".")[0]
        if package != "wordladder" and package not in sys.stdlib_module_names:
            return False
        traceback = traceback.tb_next
    return True


def _raise_if_damaged(connection: Connection) -> None:
    """Report damage to the index, if there is any. The searches trust its rows, so it looks like a bug."""
    from wordladder.db.damage import find_damage

    if not connection.is_closed and (why := find_damage(connection)):
        connection.recover(damaged(connection.path, why))
        raise IndexFileError("The index was damaged, and has been rebuilt. Open it and ask again.") from None
