"""Every puzzle of one length, the best first, by breadth-first searches from thousands of starts at once."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from enum import IntEnum
from functools import partial
from heapq import heappop, heappush
from itertools import compress, pairwise, product
from typing import NamedTuple

from wordladder.db.stored import StoredLexicon
from wordladder.deadline import check_deadline, within_deadline
from wordladder.query.ladder.make.candidates import GRADES, Candidates, Graph, cached, whole_graph
from wordladder.query.ladder.search import farther_pairs, layers
from wordladder.query.ladder.solve import Rungs

Starts = tuple[str, ...]
Table = dict[str, int]  # for each word, some of the starts, as a bit each
Search = Callable[[Starts], Iterator[Table]]  # a table for 0 steps, for 1 step, and so on

_STARTS_AT_ONCE = 4096
_ROW_BYTES = _STARTS_AT_ONCE // 8
_WITH_BIT = [bytes(byte >> bit & 1 for byte in range(256)) for bit in range(8)]  # tables for `translate`


class RungWords(IntEnum):
    """The worst kind of word among a solution's rungs."""

    PLAIN, SINGULAR, PLURAL = range(3)


class Rank(NamedTuple):
    """A puzzle's faults, in order of weight. The least rank is the best."""

    par_differs: bool  # in the other default lexicon
    grade: int  # of the worse end
    uses: int  # of both ends, by earlier puzzles
    rungs: RungWords


class PuzzleQueue:
    """A priority queue of all the puzzles of one length and number of steps.

    It holds each start under the best rank that a puzzle of that start may still have. Ranks only worsen as
    ends are used, so a start is looked at again only when it comes to the front.
    """

    def __init__(self, pairs: AllPairs, steps: int) -> None:
        self._pairs, self._candidates, self._steps = pairs, pairs.candidates, steps
        words = self._candidates.words
        self._rungs = words.plain, words.singular, words.allowed
        # An entry is a rank, a random tie-break, a start, and its ends once they are known.
        self._heap: list[tuple[Rank, float, str, list[str] | None]] = []
        differs = (False, True) if self._candidates.criteria.other_defaults else (False,)
        self._unopened = [Rank(*faults) for faults in product(differs, GRADES, [0], RungWords)]

    @property
    def rank(self) -> Rank | None:
        """The best rank that a puzzle left in it may have, or None if it is empty."""
        return min(self._unopened[:1] + [rank for rank, *_ in self._heap[:1]], default=None)

    def pop(self) -> Rungs | None:
        """Take a puzzle of the present `rank`. If there is none, worsen the rank and return None."""
        candidates, heap, rank = self._candidates, self._heap, self.rank
        if self._unopened and self._unopened[0] == rank:
            for start in candidates.starts_up_to(rank.grade):
                heappush(heap, (rank, candidates.random.random(), start, None))
            del self._unopened[0]
        while heap and heap[0][0] == rank:
            check_deadline()
            rank, order, start, ends = heappop(heap)
            between = self._rungs[rank.rungs]
            if ends is None:
                ends = self._pairs.ends_of(start, self._steps, between, rank.par_differs)
                ends = [end for end in ends if candidates.grades[end] <= rank.grade]
            if not (ends := candidates.partners(start, ends, rank.grade)):
                continue
            fewest = min(candidates.uses[end] for end in ends)
            if (uses := candidates.uses[start] + fewest) > rank.uses:
                heappush(heap, (rank._replace(uses=uses), order, start, ends))
                continue
            end = candidates.random.choice([end for end in ends if candidates.uses[end] == fewest])
            ends.remove(end)
            heappush(heap, (rank, candidates.random.random(), start, ends))
            # Some ladder has such rungs, but if the solution does not, the pair waits for a worse rank.
            if solution := candidates.solution(start, end, between):
                candidates.take(start, end)
                return solution
        return None


class AllPairs:
    """The pairs of one length that make puzzles, searched for when they are first needed.

    A pair makes one if several searches all find it at the same steps: one of the whole lexicon, one by way
    of the words wanted as rungs, and perhaps one of the other default lexicon.
    """

    def __init__(self, candidates: Candidates) -> None:
        self.candidates, self._criteria = candidates, candidates.criteria
        self._steps = frozenset[int]().union(*self._criteria.steps)
        self._ends = frozenset(candidates.grades)
        starts = candidates.starts
        if len(starts) > _STARTS_AT_ONCE:  # then it pays to see first which of them can have a puzzle
            starts = _in_wide_components(starts, candidates.whole_graph(), min(self._steps))
        self._starts = tuple(starts)
        self._batch_and_bit = {start: divmod(place, _STARTS_AT_ONCE) for place, start in enumerate(starts)}
        self._searched: dict[Hashable, dict[int, Table]] = {}
        self._puzzles: dict[Hashable, tuple[list[str], bytes]] = {}  # the ends, and a row of bits for each

    def ends_of(self, start: str, steps: int, between: frozenset[str], par_may_differ: bool) -> list[str]:
        """Return, in order, the ends at this par from a start, with a shortest ladder in `between`."""
        if start not in self._batch_and_bit:
            return []
        batch, place = self._batch_and_bit[start]
        key = batch, steps, between, par_may_differ
        if key not in self._puzzles:
            table = self._puzzle_table(*key)
            ends = sorted(table)
            self._puzzles[key] = ends, b"".join(table[end].to_bytes(_ROW_BYTES, "little") for end in ends)
        # Reading a column of bytes is ten times quicker than testing a bit of each large number.
        (ends, rows), (byte, bit) = self._puzzles[key], divmod(place, 8)
        return list(compress(ends, rows[byte::_ROW_BYTES].translate(_WITH_BIT[bit])))

    def _puzzle_table(self, batch: int, steps: int, between: frozenset[str], par_may_differ: bool) -> Table:
        """Return, for each end, the starts of a batch that make a puzzle with it."""
        criteria, first = self._criteria, batch * _STARTS_AT_ONCE
        starts = self._starts[first : first + _STARTS_AT_ONCE]
        searches: dict[Hashable, Search] = {
            ("par", criteria.unique): partial(self._by_par, criteria.lexicon, criteria.unique),
            between: partial(self._by_way_of, between),
        }
        if not par_may_differ:
            searches |= {other.name: partial(self._by_par, other, False) for other in criteria.other_defaults}
        table = dict.fromkeys(self._ends, (1 << len(starts)) - 1)
        for name, search in searches.items():
            if table:
                table = _common(table, self._tables(name, search, starts).get(steps, {}))
        return table

    def _tables(self, name: Hashable, search: Search, starts: Starts) -> dict[int, Table]:
        """Return the ends that a search reaches at each number of steps in the request. It runs only once."""

        def run() -> dict[int, Table]:
            return {
                steps: {word: bits for word, bits in layer.items() if word in self._ends}
                for steps, layer in zip(range(max(self._steps) + 1), search(starts), strict=False)
                if steps in self._steps
            }

        def word_count(tables: dict[int, Table]) -> int:
            return 2 * sum(map(len, tables.values())) + len(self._ends)

        key = name, starts, self._ends, self._steps
        if key not in self._searched:
            self._searched[key] = cached(self._criteria.lexicon, key, run, word_count)
        return self._searched[key]

    def _by_par(self, lexicon: StoredLexicon, unique: bool, starts: Starts) -> Iterator[Table]:
        """Search a whole lexicon. With `unique`, keep only the pairs that have one shortest ladder."""
        graph = whole_graph(lexicon, self.candidates.letters)
        tables = _layers_from_each(starts, graph)
        return _by_one_ladder(tables, graph) if unique else tables

    def _by_way_of(self, between: frozenset[str], starts: Starts) -> Iterator[Table]:
        """Search with only these words as rungs. A pair may be found again after its fewest steps."""
        graph = self.candidates.graph_among(between.union(starts, self._ends))
        inner = {word: [other for other in near if other in between] for word, near in graph.items()}
        yield {}
        for steps, layer in enumerate(_layers_from_each(starts, inner), 1):
            yield _one_step_on(layer, graph) if steps in self._steps else {}


def _layers_from_each(starts: Starts, graph: Graph) -> Iterator[Table]:
    """Yield, for each word, the starts that are 0 steps away, then those that are 1 step away, and so on."""
    layer = {start: 1 << number for number, start in enumerate(starts)}
    reached = defaultdict(int, layer)
    while layer:
        yield layer
        arriving, layer = _one_step_on(layer, graph), {}
        for word, bits in arriving.items():
            before = reached[word]
            reached[word] = after = before | bits
            if after != before:
                layer[word] = after ^ before


def _common(table: Table, other: Table) -> Table:
    return {word: both for word, bits in other.items() if (both := bits & table.get(word, 0))}


def _one_step_on(table: Table, graph: Graph) -> Table:
    onward: defaultdict[str, int] = defaultdict(int)
    for word, bits in within_deadline(table.items()):
        for neighbor in graph.get(word, ()):
            onward[neighbor] |= bits
    return onward


def _by_one_ladder(tables: Iterator[Table], graph: Graph) -> Iterator[Table]:
    """Keep the starts that have one shortest ladder to a word: one word leads to it, and that had one too."""
    single: Table | None = None
    for before, layer in pairwise(tables):
        if single is None:
            yield (single := before)
        once: defaultdict[str, int] = defaultdict(int)
        twice: defaultdict[str, int] = defaultdict(int)
        for word, bits in within_deadline(before.items()):
            for neighbor in graph.get(word, ()):
                twice[neighbor] |= once[neighbor] & bits
                once[neighbor] |= bits
        reached_once = {word: bits & ~twice[word] for word, bits in layer.items()}
        single = _common(reached_once, _one_step_on(single, graph))
        yield single


def _in_wide_components(words: list[str], graph: Graph, steps: int) -> list[str]:
    """Return the words whose component has two words so many steps apart."""
    is_wide: dict[str, bool] = {}
    for word in words:
        if word in graph and word not in is_wide:
            component = [other for layer in layers(word, graph.__getitem__) for other in layer]
            wide = len(component) > steps and any(farther_pairs(word, graph.__getitem__, steps - 1))
            is_wide |= dict.fromkeys(component, wide)
    return [word for word in words if is_wide.get(word)]
