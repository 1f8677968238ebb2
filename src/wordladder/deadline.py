"""Timeouts. A limit holds for the code inside it, in this thread; long loops call `check_deadline`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from itertools import islice
from time import monotonic

from wordladder.arguments import require_seconds
from wordladder.errors import GaveUpError
from wordladder.hints import T
from wordladder.messages import option

_NEVER = float("inf")
_deadline = ContextVar("deadline", default=_NEVER)
# This is called at each check of the deadline, and may pause or stop the work.
on_check: ContextVar[Callable[[], None] | None] = ContextVar("on_check", default=None)


class TimeLimit:
    """A context manager that sets a deadline, counted from when it is made.

    It can be entered many times, and never extends a limit around it.
    """

    def __init__(self, seconds: float | None) -> None:
        require_seconds("timeout", seconds)
        self._end = _NEVER if seconds is None else monotonic() + seconds

    def __enter__(self) -> None:
        self._token = _deadline.set(min(self._end, _deadline.get()))

    def __exit__(self, *_: object) -> None:
        _deadline.reset(self._token)


class Allowance:
    """The time that was left when an answer was made, which each view of it may later use."""

    def __init__(self) -> None:
        self._seconds = _deadline.get() - monotonic()

    def limit(self, spent: float = 0) -> TimeLimit:
        """Return a limit of that time, less any seconds that were spent, starting now."""
        if spent >= self._seconds:
            raise _gave_up()
        return TimeLimit(self._seconds - spent)

    def over(self, items: Iterator[T]) -> Iterator[T]:
        """Yield `items` within that time. The caller's time between them is not counted."""
        if self._seconds == _NEVER:
            yield from items
            return
        spent = 0.0
        while True:
            began = monotonic()
            with self.limit(spent):
                try:
                    item = next(items)
                except StopIteration:
                    return
            spent += monotonic() - began
            yield item


def is_past_deadline() -> bool:
    return monotonic() > _deadline.get()


def check_deadline() -> None:
    """Raise `GaveUpError` if the deadline has passed."""
    if is_past_deadline():
        raise _gave_up()
    if watcher := on_check.get():
        watcher()


def within_deadline(items: Iterable[T]) -> Iterator[T]:
    """Yield the items of a long loop, and check the deadline every few thousand."""
    items = iter(items)
    while some := list(islice(items, 4096)):
        check_deadline()
        yield from some


def _gave_up() -> GaveUpError:
    return GaveUpError(
        f"Gave up at the timeout. Raise {option('timeout')}, or ask a smaller question.", "timeout"
    )
