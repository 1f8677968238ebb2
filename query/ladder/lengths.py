"""The lengths of very many ladders. Once a component is asked about often, it gets a table of them all."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator

from wordladder.deadline import check_deadline
from wordladder.lexicon import Lexicon, NeighborSource
from wordladder.query.ladder.options import LadderOptions
from wordladder.query.ladder.search import levels, shortest_length
from wordladder.query.ladder.solve import solve

_LARGEST_TABLE = 16_384  # words. Its memory grows as their square, to about 200 MB here
_SEARCHES_PER_TABLE = 500  # about what the table of a large component costs


class Lengths:
    """It answers each pair as it comes, and gets quicker."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon, self._neighbors = lexicon, lexicon.neighbor_source()
        self._searches: Counter[int] = Counter()  # by the letters in a word
        self._tables: dict[str, _Table] = {}  # by word
        self._too_large: set[str] = set()

    def between(self, start: str, end: str) -> int:
        """The number of words in a shortest ladder, 0 if there is none."""
        if (table := self._tables.get(start)) and end in table.numbers:  # words typed just as they are listed
            return table.length(start, end)
        lexicon = self._lexicon
        first, last = lexicon.normalizer.word(start), lexicon.normalizer.word(end)
        if len(first) != len(last) or not (lexicon.has(first) and lexicon.has(last)):
            return solve(lexicon, start, end, LadderOptions()).length  # which says what is wrong
        if not lexicon.may_connect(first, last):
            return 0
        if table := self._table_with(first):
            return table.length(first, last)
        return shortest_length(first, last, self._neighbors)

    def _table_with(self, word: str) -> _Table | None:
        self._searches[len(word)] += 1
        is_due = self._searches[len(word)] > _SEARCHES_PER_TABLE
        if is_due and word not in self._tables and word not in self._too_large:
            component = [other for level in levels(word, self._neighbors) for other in level]
            if len(component) > _LARGEST_TABLE:
                self._too_large.update(component)
            else:
                self._tables.update(dict.fromkeys(component, _Table(component, self._neighbors)))
        return self._tables.get(word)


class _Table:
    """The steps between every two words of a component, as binary digits.

    A word has a row for each digit, and a row has a bit for each other word.
    """

    def __init__(self, words: list[str], neighbors: NeighborSource) -> None:
        self.numbers = {word: number for number, word in enumerate(words)}
        digits: defaultdict[int, dict[str, int]] = defaultdict(lambda: dict.fromkeys(words, 0))
        for steps, level in enumerate(levels_from_each(words, neighbors)):
            for digit in range(steps.bit_length()):
                if steps >> digit & 1:
                    rows = digits[digit]
                    for word, starts in level.items():
                        rows[word] |= starts
        size = len(words) // 8 + 1
        highest_first = [digits[digit] for digit in sorted(digits, reverse=True)]
        # As bytes, since reading one bit of a large number copies it.
        self._rows = {
            word: [rows.pop(word).to_bytes(size, "little") for rows in highest_first] for word in words
        }

    def length(self, start: str, end: str) -> int:
        byte, bit = divmod(self.numbers[start], 8)
        steps = 0
        for row in self._rows[end]:
            steps = 2 * steps + (row[byte] >> bit & 1)
        return steps + 1


def levels_from_each(starts: list[str], neighbors: NeighborSource) -> Iterator[dict[str, int]]:
    """A search from all the starts at once. Level N gives each word the starts N steps away, as bits."""
    level = {word: 1 << number for number, word in enumerate(starts)}
    reached = defaultdict(int, level)
    while level:
        yield level
        arriving: defaultdict[str, int] = defaultdict(int)
        for word, bits in level.items():
            check_deadline()
            for neighbor in neighbors(word):
                arriving[neighbor] |= bits
        level = {}
        for word, bits in arriving.items():
            before = reached[word]
            reached[word] = after = before | bits
            if after != before:
                level[word] = after ^ before
