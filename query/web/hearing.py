"""The notes of one request, though its index is shared with others."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from wordladder.messages import Message

_notes: ContextVar[list[Message]] = ContextVar("notes")


def hear(note: str) -> None:
    """The index's `on_note`. What is said on opening it names its file, and is outside any `heard`."""
    notes = _notes.get([])
    if note not in notes:
        notes.append(Message(note))


@contextmanager
def heard() -> Iterator[list[Message]]:
    """The notes made inside it go to this list alone."""
    notes: list[Message] = []
    token = _notes.set(notes)
    try:
        yield notes
    finally:
        _notes.reset(token)
