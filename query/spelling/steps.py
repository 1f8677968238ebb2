"""The guided steps between a list's words and the linking words, each with its cost."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from copy import copy
from functools import cache

from wordladder.query.ladder.guided import SOUNDS, SWAPS, describe_step, most_step_letters
from wordladder.query.spelling.linking import LinkingWord

_REARRANGING, _SWAPPING = 3.0, 2.5
_YOUNGEST_TO_REARRANGE = 7
_SAME_BASE = 2.0  # `jumps`, then `jumped`, teaches little


def step_cost(changed: int, kept: int) -> float:
    """Return the cost of a step, which is least if it changes one letter and keeps many."""
    return 1 + changed * (0.5 + 2 * changed / (changed + kept))


class StepGraph:
    """The steps that suit an age and keep at least half of the longer word.

    A search visits few of the words, so their neighbors and the tables that find them are made on demand.
    """

    def __init__(self, list_words: Collection[str], linking: Mapping[str, LinkingWord], age: int) -> None:
        self.list_words, self.linking, self._age = dict.fromkeys(list_words).keys(), linking, age
        self._words = {word: LinkingWord(word, 0, word, False) for word in list_words} | dict(linking)
        self._by_length: defaultdict[int, list[str]] = defaultdict(list)
        for word in self._words:
            self._by_length[len(word)].append(word)
        self.neighbors = cache(self._neighbors)
        self._by_rest, self._by_letters = cache(self._table_by_rest), cache(self._table_by_letters)

    def without(self, words: Collection[str]) -> "StepGraph":
        """Return the graph with no step to these words. It shares this one's tables."""

        def neighbors(word: str) -> dict[str, float]:
            return {other: cost for other, cost in self.neighbors(word).items() if other not in words}

        narrowed = copy(self)
        narrowed.neighbors = cache(neighbors)
        return narrowed

    def _neighbors(self, word: str) -> dict[str, float]:
        """Return the words one step away, each with the step's cost and half of each word's own."""
        own, costs = self._words[word], {}
        for cost, others in self._steps(word):
            for other in others:
                if other not in costs and other != word:
                    entry = self._words[other]
                    costs[other] = cost + (own.cost + entry.cost) / 2 + _SAME_BASE * (own.base == entry.base)
        return costs

    def _steps(self, word: str) -> Iterator[tuple[float, list[str]]]:
        """Yield groups of neighbors with the cost of the step, the smallest steps first."""
        length = len(word)
        if self._age >= _YOUNGEST_TO_REARRANGE:
            yield _REARRANGING, self._by_letters(length)["".join(sorted(word))]
        yield _SWAPPING, self._swaps(word)
        for count in range(1, min(most_step_letters(self._age), length) + 1):
            cost = step_cost(count, length)
            for start in range(length + 1):
                if longer := self._by_rest(length + count, start, count).get(word):
                    yield cost, longer
            cost = step_cost(count, length - count)
            for start in range(length - count + 1) if 2 * count <= length else ():
                rest = word[:start] + word[start + count :]
                if rest in self._words:
                    yield cost, [rest]
                changed = self._by_rest(length, start, count)[rest]
                if count == 3:  # a smaller step has found any word that keeps the first or the last
                    changed = [other for other in changed if other[start + 1] != word[start + 1]]
                yield cost, changed

    def _swaps(self, word: str) -> list[str]:
        """Return the words that have a sound's two letters for one of this word's, or the reverse."""
        swapped: list[str] = []
        for start in range(len(word)) if len(word) > 2 else ():
            swapped += (word[:start] + sound + word[start + 1 :] for sound in SOUNDS)
            if word[start : start + 2] in SOUNDS and len(word) > 3:
                swapped += self._by_rest(len(word) - 1, start, 1)[word[:start] + word[start + 2 :]]
        return [other for other in swapped if other in self._words and describe_step(word, other) in SWAPS]

    def _table_by_rest(self, length: int, start: int, count: int) -> dict[str, list[str]]:
        """Group the words of a length by what is left of them without `count` letters from `start`."""
        table, end = defaultdict(list), start + count
        for word in self._by_length[length]:
            table[word[:start] + word[end:]].append(word)
        return table

    def _table_by_letters(self, length: int) -> dict[str, list[str]]:
        """Group the words of a length by their sorted letters."""
        table = defaultdict(list)
        for word in self._by_length[length]:
            table["".join(sorted(word))].append(word)
        return table
