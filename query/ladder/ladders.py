"""The shortest ladders between two words, and the views of them."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cached_property

from wordladder.deadline import check_deadline
from wordladder.lexicon import NeighborSource
from wordladder.query.ladder import search
from wordladder.record import Record


class Ladder(Record):
    start: str
    end: str
    steps: int
    words: tuple[str, ...]


class Hint(Record):
    next_word: str
    steps_left: int  # after the next word


class Ladders:
    """Every shortest ladder from `start` to `end`. Iterating gives them in alphabetical order.

    It is false if there is none.
    """

    def __init__(
        self,
        start: str,
        end: str,
        neighbors: NeighborSource | None,
        spelling: Callable[[str], str],
        rarity: Callable[[str], int],
    ) -> None:
        """Made by `Index.ladders`. Without `neighbors`, it is known that there is no ladder."""
        self.start, self.end = spelling(start), spelling(end)
        self._start, self._end, self._spelling, self._rarity = start, end, spelling, rarity
        self._neighbors = neighbors or (lambda word: ())
        self._sides = None if neighbors is None else search.meet(start, end, neighbors)

    def __bool__(self) -> bool:
        return self._sides is not None

    @property
    def length(self) -> int:
        """The number of words in each ladder, 0 if there is none."""
        return sum(map(len, self._sides)) - 1 if self._sides else 0

    @cached_property
    def count(self) -> int:
        """How many there are, found without listing them."""
        ways: dict[str, int] = {}
        for word, onward in self._onward.items():
            ways[word] = sum(ways[other] for other in onward) or 1
        return ways.get(self._start, 0)

    @cached_property
    def best(self) -> Ladder | None:
        """The one with the least summed rarity, and then the first alphabetically."""
        return self._ladder(self._best_words) if self else None

    @property
    def hint(self) -> Hint | None:
        """The first step of the best ladder. None if there is no step to take."""
        return Hint(best.words[1], best.steps - 1) if (best := self.best) and best.steps else None

    def __iter__(self) -> Iterator[Ladder]:
        pending = [[self._start]] if self else []
        while pending:
            words = pending.pop()
            if words[-1] == self._end:
                check_deadline()
                yield self._ladder(words)
            pending += [[*words, word] for word in reversed(self._onward[words[-1]])]

    def svg(self) -> str:
        """A picture of them all as a layered graph, with the best one stressed."""
        from wordladder.query.ladder.picture import draw_ladders, draw_no_ladder

        if not self:
            return draw_no_ladder(self.start, self.end)
        return draw_ladders(self._onward, self._best_words, self.count, self._spelling)

    @cached_property
    def _onward(self) -> dict[str, list[str]]:
        """The words that can follow each word on a shortest ladder, from the end back to the start."""
        onward = {}
        later: set[str] = set()
        for layer in reversed(search.layers(*self._sides, self._neighbors)) if self._sides else ():
            for word in sorted(layer):
                onward[word] = sorted(later.intersection(self._neighbors(word))) if later else []
            later = layer
        return onward

    @cached_property
    def _best_words(self) -> list[str]:
        cost: dict[str, int] = {}
        for word, onward in self._onward.items():
            cost[word] = self._rarity(word) + min((cost[other] for other in onward), default=0)
        words = [self._start]
        while onward := self._onward[words[-1]]:
            words.append(min(onward, key=cost.__getitem__))
        return words

    def _ladder(self, words: list[str]) -> Ladder:
        return Ladder(self.start, self.end, len(words) - 1, tuple(map(self._spelling, words)))


def changed_place(before: str, after: str) -> int | None:
    """Where `after` has the letter that this step brought. None if the step dropped one."""
    if len(after) < len(before):
        return None
    return next((place for place, letter in enumerate(before) if letter != after[place]), len(before))
