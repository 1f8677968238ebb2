"""Finding the next puzzle, of any of the kinds that its turn allows."""

from __future__ import annotations

from collections.abc import Sequence

from wordladder.query.ladder.making.guess import GLANCE, SEARCH, Effort, Guesser
from wordladder.query.ladder.making.ranked import Ranked
from wordladder.query.ladder.making.stock import stock_of
from wordladder.query.ladder.making.sweeps import Sweeps
from wordladder.query.ladder.making.workshop import Pair, Shelf, Workshop
from wordladder.query.ladder.results import Ladder, Ladders
from wordladder.query.ladder.solve import narrowed

Kind = tuple[int, int]  # letters and steps

_MOST_KINDS_GLANCED_AT, _MOST_KINDS_SEARCHED = 24, 12


class Finder:
    """It reads and searches for a kind only when that kind is needed."""

    def __init__(self, shop: Workshop, steps: frozenset[int], max_rarity: int, unfit: frozenset[str]) -> None:
        self._shop, self._steps, self._max_rarity, self._unfit = shop, steps, max_rarity, unfit
        self._shelves: dict[int, Shelf] = {}  # these three by letters
        self._guessers: dict[int, Guesser] = {}
        self._sweeps: dict[int, Sweeps] = {}
        self._ranked: dict[Kind, Ranked] = {}
        self._past_guessing: set[Kind] = set()

    def next_ends(self, kinds: Sequence[Kind]) -> Pair | None:
        """The start and end of one of the best puzzles left, or None if there is none."""
        shop = self._shop
        kinds = shop.random.sample(kinds, len(kinds))
        # The first puzzle should be quick. After it, a kind that is hard to guess gets its share.
        guessed = self._guessed(kinds[:1], SEARCH) if shop.uses else self._easiest(kinds)
        if (pair := guessed or self._best_left(kinds)) is None:
            return None
        shop.take(*pair)
        return shop.ends.in_order(*pair)

    def solution(self, ends: Pair) -> Ladder:
        """The shortest ladder that is best to show."""
        start, end = ends
        lexicon, stock = self._shop.lexicon, self._shelf(len(start)).stock
        neighbors = narrowed(lexicon.neighbor_source(), ends, stock.allowed.__contains__)
        if (best := Ladders(lexicon, start, end, neighbors, stock.cost).best) is None:
            raise LookupError("the edges do not agree with the words")
        return best

    def _easiest(self, kinds: list[Kind]) -> Pair | None:
        """A glance at each kind comes before a long search for any."""
        pair = self._guessed(kinds[:_MOST_KINDS_GLANCED_AT], GLANCE) if len(kinds) > 1 else None
        return pair or self._guessed(kinds[:_MOST_KINDS_SEARCHED], SEARCH)

    def _guessed(self, kinds: list[Kind], effort: Effort) -> Pair | None:
        for letters, steps in kinds:
            if (letters, steps) in self._past_guessing:
                continue
            if pair := self._guesser(letters).guess(steps, effort):
                return pair
            if effort == SEARCH:
                self._past_guessing.add((letters, steps))
        return None

    def _best_left(self, kinds: list[Kind]) -> Pair | None:
        searches = [self._ranked_of(*kind) for kind in kinds]
        while ranks := {search: search.rank for search in searches if search.rank is not None}:
            if pair := min(ranks, key=ranks.__getitem__).next_pair():
                return pair
        return None

    def _guesser(self, letters: int) -> Guesser:
        if letters not in self._guessers:
            self._guessers[letters] = Guesser(self._shop, self._shelf(letters))
        return self._guessers[letters]

    def _ranked_of(self, letters: int, steps: int) -> Ranked:
        if (letters, steps) not in self._ranked:
            shelf = self._shelf(letters)
            if letters not in self._sweeps:
                self._sweeps[letters] = Sweeps(self._shop, shelf, self._steps)
            self._ranked[letters, steps] = Ranked(self._shop, shelf, self._sweeps[letters], steps)
        return self._ranked[letters, steps]

    def _shelf(self, letters: int) -> Shelf:
        if letters not in self._shelves:
            stock = stock_of(self._shop.lexicon, letters, self._max_rarity, self._unfit)
            self._shelves[letters] = Shelf(letters, stock, self._shop.ends)
        return self._shelves[letters]
