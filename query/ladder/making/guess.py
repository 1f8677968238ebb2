"""The quick way to one of the best puzzles: walk among plain words, and check that no ladder is shorter."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from wordladder.deadline import check_deadline
from wordladder.lexicon import Lexicon
from wordladder.query.ladder.making.graph import graph_among
from wordladder.query.ladder.making.stock import BEST
from wordladder.query.ladder.making.workshop import Pair, Shelf, Workshop
from wordladder.query.ladder.results import Ladders
from wordladder.query.ladder.search import shortest_length

_GUESSES_A_START = 2
_FAIR_STARTS = 3  # after so many, it favors ends with few neighbors, which offer few short cuts


class Effort(NamedTuple):
    guesses: int
    words_walked: int


GLANCE = Effort(6, 4_000)
SEARCH = Effort(100, 50_000)  # it costs a good part of what knowing every puzzle does


class Guesser:
    """Its puzzles have fresh ends of the best grade, a ladder of plain words, and an undisputed par."""

    def __init__(self, shop: Workshop, shelf: Shelf) -> None:
        self._shop, self._stock = shop, shelf.stock
        self._starts, self._ends = shelf.starts_up_to(BEST), shelf.ends_up_to(BEST)
        self._graph = graph_among(shop.lexicon, self._stock.plain.union(self._starts, self._ends))

    def guess(self, steps: int, effort: Effort) -> Pair | None:
        """None if the guesses fail, which does not mean that there is no such puzzle."""
        guesses = islice(self._guesses(steps, effort), effort.guesses)
        return next((pair for pair in guesses if self._is_puzzle(pair, steps)), None)

    def _guesses(self, steps: int, effort: Effort) -> Iterator[Pair]:
        shop, walked = self._shop, 0
        fresh = [start for start in self._starts if self._graph[start] and start not in shop.uses]
        for tried, start in enumerate(_drawn(fresh, shop.random)):
            ways, words_reached = self._walk(start, steps)
            ends = shop.shuffled(end for end in ways if self._may_end(start, end, ways[end]))
            if tried >= _FAIR_STARTS:
                ends.sort(key=self._stock.degree)
            for end in ends if shop.ends.fixed else ends[:_GUESSES_A_START]:
                yield start, end
            walked += words_reached
            if walked > effort.words_walked:
                return

    def _walk(self, start: str, steps: int) -> tuple[dict[str, int], int]:
        """How many shortest ladders of plain words reach each word so far away, and how many words it met."""
        ways, seen = {start: 1}, {start}
        for _ in range(steps):
            onward: dict[str, int] = {}
            for word, count in ways.items():
                if word in self._stock.plain or word == start:
                    for other in self._graph[word]:
                        if other not in seen:
                            onward[other] = onward.get(other, 0) + count
            check_deadline()
            seen.update(onward)
            if not (ways := onward):
                break
        return ways, len(seen)

    def _may_end(self, start: str, end: str, ladder_count: int) -> bool:
        shop = self._shop
        if end not in self._ends or end in shop.uses or end in shop.taken[start]:
            return False
        return shop.ends.go_together(start, end, BEST) and (ladder_count == 1 or not shop.unique)

    def _is_puzzle(self, pair: Pair, steps: int) -> bool:
        lexicon = self._shop.lexicon
        if not all(_has_par(each, pair, steps) for each in (*self._shop.judges, lexicon)):
            return False
        return not self._shop.unique or Ladders(lexicon, *pair, lexicon.neighbor_source(), len).count == 1


def _has_par(lexicon: Lexicon, pair: Pair, steps: int) -> bool:
    if not all(map(lexicon.has, pair)) or not lexicon.may_connect(*pair):
        return False
    return shortest_length(*pair, lexicon.neighbor_source()) == steps + 1


def _drawn(words: list[str], random: Random) -> Iterator[str]:
    """The words at random. The first few are usually enough, so it does not shuffle them all."""
    while words:
        yield words.pop(random.randrange(len(words)))
