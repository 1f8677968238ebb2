"""Making slow requests give way to quick ones.

A plain pool is not enough. Its threads share one interpreter, so beside four slow requests a ladder, which
lets go of it at every row that it reads, takes over a second.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic, sleep, thread_time

from wordladder.deadline import on_check
from wordladder.errors import GaveUpError

_QUICK = 0.05  # the seconds of processor time after which a request is slow
_WORK, _PAUSE = 0.002, 0.03  # the seconds that a slow one works and pauses in turn, while any is quick


class Pacer:
    """Judges each running request by the time that it has used, whenever its search checks the deadline."""

    def __init__(self) -> None:
        self.is_stopping = False  # Slow requests then give up, so that the server can end at once.
        self._quick: set[object] = set()

    @contextmanager
    def pacing(self) -> Iterator[None]:
        """Pace the work of one request, in this thread."""
        began, next_check = thread_time(), 0.0

        def watch() -> None:
            nonlocal next_check
            if monotonic() < next_check:
                return
            if thread_time() - began > _QUICK:
                self._quick.discard(watch)
                if self.is_stopping:
                    raise GaveUpError("The server is stopping.")
                if self._quick:
                    sleep(_PAUSE)
            next_check = monotonic() + _WORK

        self._quick.add(watch)
        token = on_check.set(watch)
        try:
            yield
        finally:
            on_check.reset(token)
            self._quick.discard(watch)
