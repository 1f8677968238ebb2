"""The lengths of very many ladders. Once a component is asked about often, it gets a table of them all."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import reduce
from operator import and_, xor

from wordladder.deadline import check_deadline
from wordladder.errors import About
from wordladder.lexicon import Lexicon, NeighborSource
from wordladder.query.ladder.search import layers, shortest_length
from wordladder.query.ladder.solve import solve_and_advise
from wordladder.query.options import LadderOptions, LadderRules
from wordladder.reading.fields import words_of

_LARGEST_TABLE = 16_384  # words. Its memory grows as their square, to about 200 MB here
_SEARCHES_PER_TABLE = 500  # so that a short batch makes none


class Lengths:
    """Shortest-ladder lengths. Builds an all-pairs table for a component after 500 searches.

    Any option changes the graph, so with one, each pair goes to the solver.
    """

    def __init__(self, lexicon: Lexicon, options: LadderRules) -> None:
        self._lexicon, self._neighbors = lexicon, lexicon.neighbor_source()
        with About("avoid"):
            self._options = options.replace(avoid=words_of(options.avoid))  # An iterator is read only once.
        self._has_options = options.replace(lexicon=None, timeout=None) != LadderRules()
        self._searches: Counter[int] = Counter()  # by the letters in a word
        self._tables: dict[str, _Table] = {}  # by word
        self._too_large: set[str] = set()

    def between(self, start: str, end: str) -> int:
        """Return the number of words in a shortest ladder, 0 if there is none."""
        table, other = self._table_with(start), self._table_with(end)
        if table and other and len(start) == len(end):
            return table.length(start, end) if table is other else 0
        lexicon = self._lexicon
        first, last = lexicon.normalizer.word(start), lexicon.normalizer.word(end)
        if self._has_options or len(first) != len(last) or not (lexicon.has(first) and lexicon.has(last)):
            asked = LadderOptions(start, end, **self._options.given)
            return solve_and_advise(lexicon, asked).length  # or says what is wrong
        if not lexicon.may_connect(first, last):
            return 0
        if table := self._table_with(first):
            return table.length(first, last)
        self._searches[len(first)] += 1
        return shortest_length(first, last, self._neighbors)

    def _table_with(self, word: str) -> _Table | None:
        """Return the table of a listed word's component, if that is made or is due to be."""
        if table := self._tables.get(word):
            return table
        is_due = self._searches[len(word)] >= _SEARCHES_PER_TABLE
        if not is_due or word in self._too_large or not self._lexicon.has(word):
            return None
        component = [other for layer in layers(word, self._neighbors) for other in layer]
        if len(component) > _LARGEST_TABLE:
            self._too_large.update(component)
            return None
        table = _Table(component, self._neighbors)
        self._tables.update(dict.fromkeys(component, table))
        return table


class _Table:
    """The steps between every two words of a component, as binary digits.

    A word has a row for each digit, and a row has a bit for each word.
    """

    def __init__(self, words: list[str], neighbors: NeighborSource) -> None:
        self._numbers = {word: number for number, word in enumerate(words)}
        around = [[self._numbers[other] for other in neighbors(word)] for word in words]
        digits: list[list[int]] = []  # the lowest first
        for steps, farther in enumerate(_farther_words(around)):
            # Count one more for each of them, which flips the digits that differ between the two counts.
            for digit in range((steps ^ (steps + 1)).bit_length()):
                if digit == len(digits):
                    digits.append(farther)
                else:
                    digits[digit] = list(map(xor, digits[digit], farther))
        size = len(words) // 8 + 1
        self._digits: list[list[bytes]] = []  # the highest first
        while digits:  # as bytes, since reading one bit of a large number copies it
            self._digits.append([row.to_bytes(size, "little") for row in digits.pop()])

    def length(self, start: str, end: str) -> int:
        row, (byte, bit) = self._numbers[start], divmod(self._numbers[end], 8)
        steps = 0
        for rows in self._digits:
            steps = 2 * steps + (rows[row][byte] >> bit & 1)
        return steps + 1


def _farther_words(around: list[list[int]]) -> Iterator[list[int]]:
    """Search from every word at once. Yield for each, as bits, the words over 0 steps away, and so on."""
    every_word = (1 << len(around)) - 1
    farther = [every_word ^ (1 << number) for number in range(len(around))]
    while any(farther):
        yield farther
        check_deadline()
        # A word is over N + 1 steps away if it is over N from here and from every neighbor.
        from_word = farther.__getitem__
        still_farther = [
            reduce(and_, map(from_word, near), far) if far else 0
            for far, near in zip(farther, around, strict=True)
        ]
        if still_farther == farther:
            raise LookupError("an edge leads one way only")
        farther = still_farther
