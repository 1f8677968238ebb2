"""A bounded thread pool in which slow requests cannot starve quick ones.

A plain pool is not enough, since its threads share one interpreter, and nothing tells beforehand how long a
request will take. So each starts at once, and is judged by the processor time that it has used whenever its
search checks the deadline.
"""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from threading import BoundedSemaphore, Event
from time import monotonic, sleep, thread_time
from typing import TypeVar

from wordladder.deadline import Watching
from wordladder.errors import GaveUpError

T = TypeVar("T")

MOST_SLOW = 4
_THREADS = 48
# Seconds of processor time that a request may use:
_INLINE = 0.01  # on the event loop
_QUICK = 0.02  # before it pauses for quicker ones
_SLOW = 0.2  # before it counts towards MOST_SLOW
# Seconds by the clock:
_WORK, _PAUSE = 0.002, 0.008  # so those that pause share about a fifth of the time
_PRIORITY = 0.05  # how long they go on pausing after a quick one, whose answer has still to be sent
_CLIENT_CHECK = 0.05


class _NeedsThread(BaseException):
    """Stops work on the event loop. It is no error, so nothing on its way may handle it as one."""


class Scheduler:
    """Runs the work of one app's requests."""

    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(_THREADS, "wordladder")
        self._slow_slots = BoundedSemaphore(MOST_SLOW)
        self._pausing: set[object] = set()
        self._pause_until = 0.0
        self._is_stopping = False

    def at_once(self, work: Callable[[], T]) -> T | None:
        """Run the work on the event loop, or return None if it proves to need a thread.

        Handing over to a thread costs as much as most ladders do.
        """
        ends, used_up = monotonic() + _INLINE, thread_time() + _INLINE
        self._pause_until = ends + _PRIORITY

        def watch() -> None:
            if monotonic() > ends and thread_time() > used_up:  # the first clock is the cheaper
                raise _NeedsThread

        try:
            with Watching(watch):
                return work()
        except _NeedsThread:
            return None

    async def take(self, work: Callable[[], T], has_left: Callable[[], Awaitable[bool]]) -> T:
        """Run the work in a thread. It meets GaveUpError if its client leaves or too many are slow."""
        unwanted = Event()
        self._pause_until = monotonic() + _PRIORITY
        result = asyncio.wrap_future(self._pool.submit(self._run, work, unwanted))
        try:
            while not result.done():
                await asyncio.wait([result], timeout=_CLIENT_CHECK)
                if not result.done() and await has_left():
                    unwanted.set()
            return result.result()
        finally:
            unwanted.set()

    def stop(self) -> None:
        """Drop all work that is not quick, so that the server can end at once."""
        self._is_stopping = True

    def _run(self, work: Callable[[], T], unwanted: Event) -> T:
        began, next_check, is_slow = thread_time(), 0.0, False

        def watch() -> None:
            nonlocal next_check, is_slow
            if monotonic() < next_check:
                return
            used = thread_time() - began
            if used <= _QUICK:
                self._pause_until = monotonic() + _PRIORITY
            elif self._is_stopping or unwanted.is_set():
                raise GaveUpError("The server has stopped work on this.")
            else:
                if used > _SLOW and not is_slow and not (is_slow := self._slow_slots.acquire(blocking=False)):
                    raise GaveUpError("The server is busy with other long questions. Try again in a moment.")
                self._pausing.add(work)
                if monotonic() < self._pause_until:
                    sleep(_PAUSE * len(self._pausing))
            next_check = monotonic() + _WORK

        try:
            with Watching(watch):
                return work()
        finally:
            self._pausing.discard(work)
            if is_slow:
                self._slow_slots.release()
