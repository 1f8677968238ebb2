"""What every question shares: one deadline, its own notes, and an answer or an error of ours."""

from __future__ import annotations

import sys
from collections.abc import Iterator

from wordladder.db.connection import Connection
from wordladder.deadline import TimeLimit, check_deadline
from wordladder.errors import IndexFileError, WordladderError
from wordladder.messages import Listener, Listening, Message
from wordladder.records import Answer, attach_notes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import TracebackType
    from typing import TypeVar

    T = TypeVar("T")


class Question:
    """The work for one question is done inside it. Its time starts when it is made."""

    def __init__(self, connection: Connection, on_note: Listener | None, timeout: float | None) -> None:
        connection.require_open()
        self._connection, self._on_note = connection, on_note
        self._limit, self._listening = TimeLimit(timeout), Listening(self._hear)
        self._notes: list[Message] = []

    def __enter__(self) -> Question:
        self._limit.__enter__()
        self._listening.__enter__()
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: TracebackType | None) -> None:
        self._listening.__exit__()
        self._limit.__exit__()
        if error is not None and _is_unforeseen(error, traceback):
            _blame_any_damage(self._connection)

    def answer(self, answer: T) -> T:
        """The answer, with the notes so far if it is a record."""
        if self._notes and isinstance(answer, Answer):
            attach_notes(answer, tuple(self._notes))
        return answer

    def answers(self, answers: Iterator[T]) -> Iterator[T]:
        """Each is worked out inside the question, and the caller's code between them runs outside it."""
        while True:
            with self:
                try:
                    answer = next(answers)
                except StopIteration:
                    return
                check_deadline()
            yield self.answer(answer)

    def _hear(self, note: Message) -> None:
        if note not in self._notes:
            self._notes.append(note)
            if self._on_note:
                self._on_note(note)


def _is_unforeseen(error: BaseException, traceback: TracebackType | None) -> bool:
    """Whether our own code failed, and not a caller's function or the system."""
    if not isinstance(error, Exception) or isinstance(error, (WordladderError, OSError)):
        return False
    while traceback:
        package = traceback.tb_frame.f_globals.get("__name__", "").partition(".")[0]
        if package != "wordladder" and package not in sys.stdlib_module_names:
            return False
        traceback = traceback.tb_next
    return True


def _blame_any_damage(connection: Connection) -> None:
    """The searches trust the rows. If those are sound, the fault is ours, and is left to be seen."""
    from wordladder.db.check import find_damage
    from wordladder.db.format import damaged

    if not connection.is_closed and (why := find_damage(connection)):
        connection.recover(damaged(connection.path, why))
        raise IndexFileError("The index was damaged, and has been rebuilt. Open it and ask again.") from None
