"""Sharing one interpreter between requests, so that slow ones cannot starve quick ones.

Nothing tells beforehand how long a question will take. So every request starts at once, and is judged by the
processor time that it has used, whenever its search checks the deadline.
"""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from threading import Lock
from time import monotonic, sleep, thread_time
from typing import TypeVar

from wordladder.deadline import Watching
from wordladder.errors import GaveUpError

T = TypeVar("T")

MOST_SLOW = 4
_THREADS = 48
# Seconds of processor time: past the first a request gives way to quick ones, and past the second it is slow.
_QUICK, _SLOW = 0.02, 0.2
_STINT, _PAUSE = 0.002, 0.008  # one that gives way works for a stint, and then pauses
_LINGER = 0.05  # how long it goes on doing so after a quick one, whose answer has still to be sent
_CLIENT_CHECK = 0.05
_MOMENT = 0.01  # the processor time that the event loop may itself spend on one request


class Refused(GaveUpError):
    """The work was dropped, through no fault of the question."""


class _TakesLonger(BaseException):
    """It is no error, so nothing on its way may handle it as one."""


class Turn:
    def __init__(self) -> None:
        self.is_wanted = True
        self.began = 0.0  # by its thread's processor time
        self.stint_ends = 0.0


class Turns:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(_THREADS, "wordladder")
        self._quick: set[Turn] = set()
        self._giving_way: set[Turn] = set()
        self._slow: set[Turn] = set()  # these give way too
        self._admitting = Lock()
        self._wanted_until = 0.0
        self._is_stopping = False

    async def take(self, work: Callable[[], T], has_left: Callable[[], Awaitable[bool]]) -> T:
        """Do the work in a thread. It is dropped if the client leaves."""
        turn = Turn()
        self._quick.add(turn)
        try:
            done = asyncio.get_running_loop().run_in_executor(self._threads, self._run, turn, work)
            while not done.done():
                await asyncio.wait([done], timeout=_CLIENT_CHECK)
                if not done.done() and await has_left():
                    turn.is_wanted = False
            return done.result()
        finally:
            turn.is_wanted = False
            if turn in self._quick:
                self._wanted_until = monotonic() + _LINGER
                self._quick.discard(turn)

    def at_once(self, work: Callable[[], T]) -> T | None:
        """Try the work here, since a thread costs as much as most ladders. None if it needs one after all."""
        ends, used_up = monotonic() + _MOMENT, thread_time() + _MOMENT
        self._wanted_until = ends + _LINGER

        def watch() -> None:
            if monotonic() > ends and thread_time() > used_up:  # the first clock is the cheaper
                raise _TakesLonger

        try:
            with Watching(watch):
                return work()
        except _TakesLonger:
            return None

    def stop(self) -> None:
        """Drop all work that is not quick, so that the server can end at once."""
        self._is_stopping = True

    def _run(self, turn: Turn, work: Callable[[], T]) -> T:
        turn.began, turn.stint_ends = thread_time(), monotonic() + _STINT
        try:
            with Watching(lambda: self._watch(turn)):
                return work()
        finally:
            self._giving_way.discard(turn)
            self._slow.discard(turn)

    def _watch(self, turn: Turn) -> None:
        if monotonic() < turn.stint_ends:
            return
        if (used := thread_time() - turn.began) > _QUICK:
            if self._is_stopping or not turn.is_wanted:
                raise Refused("The server has stopped work on this.")
            if used > _SLOW and turn not in self._slow:
                self._admit_as_slow(turn)
            self._give_way(turn)
        turn.stint_ends = monotonic() + _STINT

    def _admit_as_slow(self, turn: Turn) -> None:
        with self._admitting:
            if len(self._slow) >= MOST_SLOW:
                raise Refused("The server is busy with other long questions. Try again in a moment.")
            self._slow.add(turn)

    def _give_way(self, turn: Turn) -> None:
        """However many do so, together they take about a fifth of the time while quick ones want it."""
        self._quick.discard(turn)
        self._giving_way.add(turn)
        if self._quick or monotonic() < self._wanted_until:
            sleep(_PAUSE * len(self._giving_way))
