"""Sharing the lines of a batch among threads."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Callable, Iterator
from itertools import islice
from math import ceil
from typing import TYPE_CHECKING

from wordladder.deadline import check_deadline
from wordladder.hints import T

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

Lines = tuple[object, ...]

_MOST_THREADS = 256
_FEWEST_LINES, _MOST_LINES = 16, 512  # for one call


class Threads:
    """A lazily started thread pool for batches of boards."""

    def __init__(self, jobs: int | None) -> None:
        """Prepare so many threads, or one for each core if `jobs` is None."""
        self._jobs = min(jobs or _cores(), _MOST_THREADS)
        self._pool: ThreadPoolExecutor | None = None

    def answers(self, answer: Callable[[Lines], list[T]], lines: Lines) -> Iterator[list[T]]:
        """Yield the answers in order, some at a time. `answer` may stop after any line of its part."""
        share = ceil(len(lines) / self._jobs)
        return self._in_parts(answer, lines, min(max(share, _FEWEST_LINES), _MOST_LINES))

    def _in_parts(self, answer: Callable[[Lines], list[T]], lines: Lines, size: int) -> Iterator[list[T]]:
        parts = [lines[first : first + size] for first in range(0, len(lines), size)]
        for part, answers in zip(parts, self._map(answer, parts), strict=True):
            yield answers
            check_deadline()
            if rest := part[len(answers) :]:  # these boards are slow, so fewer make a part
                yield from self._in_parts(answer, rest, len(answers))

    def _map(self, answer: Callable[[Lines], list[T]], parts: list[Lines]) -> Iterator[list[T]]:
        """Yield the answers to each part. Working only a few ahead bounds memory and keeps Ctrl-C quick."""
        if self._jobs == 1 or len(parts) <= 1:
            yield from map(answer, parts)
            return
        first, *others = parts
        begun = (self._begin(answer, part) for part in others)
        ahead = deque(islice(begun, 2 * self._jobs))
        try:
            yield answer(first)  # sooner than a thread would wake
            while ahead:
                ahead.extend(islice(begun, 1))
                yield ahead.popleft().result()
        finally:
            for future in ahead:
                future.cancel()

    def _begin(self, answer: Callable[[Lines], list[T]], part: Lines) -> Future[list[T]]:
        if self._pool is None:
            from concurrent.futures import ThreadPoolExecutor

            self._pool = ThreadPoolExecutor(self._jobs)
        return self._pool.submit(answer, part)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
