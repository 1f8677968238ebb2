"""Timeouts. A limit holds for the code inside it, in this thread; long loops call `check_deadline`."""

from __future__ import annotations

from collections.abc import Iterator
from contextvars import ContextVar
from time import monotonic

from wordladder.errors import GaveUpError, InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    T = TypeVar("T")

_NEVER = float("inf")
_deadline = ContextVar("deadline", default=_NEVER)


class TimeLimit:
    """Starts counting when made. It can be entered many times, and never extends a limit around it."""

    def __init__(self, seconds: float | None) -> None:
        if seconds is not None and not seconds > 0:
            raise InputError(f"--timeout must be more than 0 seconds, not {seconds:g}.")
        self._end = _NEVER if seconds is None else monotonic() + seconds

    def __enter__(self) -> None:
        self._token = _deadline.set(min(self._end, _deadline.get()))

    def __exit__(self, *_: object) -> None:
        _deadline.reset(self._token)

    def over(self, items: Iterator[T]) -> Iterator[T]:
        """Bound the making of `items`, and leave the caller's code between them unbounded."""
        while True:
            with self:
                try:
                    item = next(items)
                except StopIteration:
                    return
                check_deadline()
            yield item


def is_past_deadline() -> bool:
    return monotonic() > _deadline.get()


def check_deadline() -> None:
    if is_past_deadline():
        raise GaveUpError("Gave up at the timeout. Raise --timeout, or ask a smaller question.")
