"""Scoring many boards: by the C kernel where it can, else by the Python search."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, islice

from wordladder.deadline import check_deadline
from wordladder.errors import InputError
from wordladder.options import require_range
from wordladder.query.boggle.game import Game
from wordladder.query.boggle.kernel.load import DECLINED, Kernel, kernel_for
from wordladder.query.boggle.reading.reader import BoardReader, BoardSource

_BLOCK, _FEWEST_FOR_A_THREAD, _MOST_THREADS = 32768, 16, 256


class Scorer:
    def __init__(self, game: Game, jobs: int | None = 1) -> None:
        require_range("jobs", jobs, 1)
        self._game, self._jobs = game, min(jobs or _cores(), _MOST_THREADS)
        self._threads = ThreadPoolExecutor(self._jobs)  # they start when needed, and end with the scorer

    def blocks(
        self,
        boards: Iterable[BoardSource],
        reader: BoardReader,
        on_error: Callable[[InputError], int] | None = None,
    ) -> Iterator[list[int]]:
        """The scores, some at a time and in order. `on_error` gives what stands for a bad board."""
        boards = iter(boards)
        while block := list(islice(boards, _BLOCK)):
            scores, given = self._by_kernel(block, reader), 0
            for place in (
                [i for i, score in enumerate(scores) if score == DECLINED] if DECLINED in scores else ()
            ):
                yield scores[given:place]
                given = place
                try:
                    scores[place] = self._game.score(reader.read(block[place]))
                except InputError as error:
                    if on_error is None:
                        raise
                    scores[place] = on_error(error)
            yield scores[given:]

    def _by_kernel(self, block: list[BoardSource], reader: BoardReader) -> list[int]:
        if (kernel := self._kernel) is None:
            return [DECLINED] * len(block)

        def advance(part: Sequence[object], scores: list[int]) -> None:
            scores += kernel.scores(part[len(scores) :], self._game.rules.by_letters, reader.size, reader.qu)

        size = max(-(-len(block) // self._jobs), _FEWEST_FOR_A_THREAD)
        jobs: list[tuple[Sequence[object], list[int]]]
        jobs = [(block[first : first + size], []) for first in range(0, len(block), size)]
        while unfinished := [(part, scores) for part, scores in jobs if len(scores) < len(part)]:
            check_deadline()
            others = [self._threads.submit(advance, *job) for job in unfinished[1:]]
            advance(*unfinished[0])
            for other in others:
                other.result()
        return list(chain.from_iterable(scores for _, scores in jobs))

    @property
    def _kernel(self) -> Kernel | None:
        return kernel_for(self._game.lexicon, self._game.max_rarity)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
