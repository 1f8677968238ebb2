"""Notes: what is said beside an answer. They go to whoever is listening, in this thread."""

from __future__ import annotations

from collections.abc import Callable
from contextvars import ContextVar

from wordladder.message import Message

Listener = Callable[[Message], object]

_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


def note(text: str) -> None:
    if listener := _listener.get():
        listener(Message(text))


class Listening:
    """The notes made inside it go to this listener alone, or with None to nobody."""

    def __init__(self, listener: Listener | None) -> None:
        self._listener = listener

    def __enter__(self) -> None:
        self._token = _listener.set(self._listener)

    def __exit__(self, *_: object) -> None:
        _listener.reset(self._token)
