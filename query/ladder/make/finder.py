"""The sources of a request's puzzles. Each gives the best that it has left, and none twice."""

from collections.abc import Iterator
from functools import cache
from random import Random

from wordladder.query.ladder.doublets import doublets
from wordladder.query.ladder.make.candidates import Candidates
from wordladder.query.ladder.make.exhaustive import AllPairs, PuzzleQueue
from wordladder.query.ladder.make.request import Criteria
from wordladder.query.ladder.make.sample import FULL_BUDGET, SMALL_BUDGET, Budget, is_puzzle, sample_puzzle
from wordladder.query.ladder.solve import Rungs

Size = tuple[int, int]  # a puzzle's letters and steps

# How many sizes are sampled when any will do, on the small budget and then on the full one.
_SIZES_ON_SMALL_BUDGET, _SIZES_ON_FULL_BUDGET = 24, 12


class PuzzleSearch:
    """Searches the graph for puzzles. It reads the words of a length only when they are needed."""

    def __init__(self, criteria: Criteria, random: Random) -> None:
        self._candidates_of = cache(lambda letters: Candidates(criteria, letters, random))
        self._pairs: dict[int, AllPairs] = {}  # by letters
        self._queue_of = cache(self._new_queue)
        self._sampling_failed: set[Size] = set()

    def take(self, sizes: list[Size], any_size: bool) -> Rungs | None:
        """Take one of the best puzzles left, of the first size if that has one.

        With `any_size`, it is of whichever size is quickest to find.
        """
        if any_size and len(sizes) > 1:
            quick = self._sampled(sizes[:_SIZES_ON_SMALL_BUDGET], SMALL_BUDGET)
            puzzle = quick or self._sampled(sizes[:_SIZES_ON_FULL_BUDGET], FULL_BUDGET)
        else:
            puzzle = self._sampled(sizes[:1], FULL_BUDGET)
        return puzzle or self._best_of_all(sizes)

    def _sampled(self, sizes: list[Size], budget: Budget) -> Rungs | None:
        for letters, steps in sizes:
            are_all_pairs_known = letters in self._pairs
            if are_all_pairs_known or (letters, steps) in self._sampling_failed:
                continue
            if puzzle := sample_puzzle(self._candidates_of(letters), steps, budget):
                return puzzle
            if budget == FULL_BUDGET:
                self._sampling_failed.add((letters, steps))
        return None

    def _best_of_all(self, sizes: list[Size]) -> Rungs | None:
        queues = [self._queue_of(*size) for size in sizes]
        while ranks := {queue: rank for queue in queues if (rank := queue.rank)}:
            if puzzle := min(ranks, key=ranks.__getitem__).pop():
                return puzzle
        return None

    def _new_queue(self, letters: int, steps: int) -> PuzzleQueue:
        if letters not in self._pairs:
            self._pairs[letters] = AllPairs(self._candidates_of(letters))
        return PuzzleQueue(self._pairs[letters], steps)


class DoubletSearch:
    """Goes through the shipped doublets at random, for those that are puzzles under a request's criteria."""

    def __init__(self, criteria: Criteria, random: Random) -> None:
        self._criteria = criteria
        self._solutions = self._solved(random.sample(list(doublets()), len(doublets())))

    def take(self, sizes: list[Size], any_size: bool) -> Rungs | None:
        """Take the next doublet, whatever its size."""
        return next(self._solutions, None)

    def _solved(self, pairs: list[tuple[str, str]]) -> Iterator[Rungs]:
        criteria, ends = self._criteria, self._criteria.ends
        usable = {*(ends.pool or ()), *ends.fixed}
        for start, end in pairs:
            if ends.start not in (None, start) or ends.end not in (None, end) or not usable >= {start, end}:
                continue
            words = criteria.solution(start, end)
            if words and is_puzzle(criteria, start, end, len(words) - 1):
                yield words
