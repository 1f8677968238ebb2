"""Every puzzle of one length, by searches from thousands of starts at once. Each start is a bit."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from functools import partial
from itertools import pairwise

from wordladder.db.lexicon import StoredLexicon
from wordladder.deadline import check_deadline
from wordladder.query.ladder.making.graph import Graph, graph_among, graph_of, size_of_graph
from wordladder.query.ladder.making.memory import BYTES_A_WORD, remembered
from wordladder.query.ladder.making.workshop import Shelf, Workshop
from wordladder.query.ladder.search import farther_pairs, levels

Starts = tuple[str, ...]
Table = dict[str, int]  # for each word, some of the starts, as bits
Sweep = Callable[[list[str]], Iterator[Table]]  # a table for 0 steps, for 1 step, and so on

_STARTS_AT_ONCE = 4096


class Sweeps:
    """A puzzle is a pair that every sweep finds at the same steps: by par, by each judge, by plain words."""

    def __init__(self, shop: Workshop, shelf: Shelf, steps: frozenset[int]) -> None:
        """`steps` are all that will be asked about."""
        self._shop, self._letters, self._steps = shop, shelf.letters, steps
        self._ends = frozenset(shelf.grades)
        starts = shelf.starts
        if len(starts) > _STARTS_AT_ONCE:  # then it pays to see first which of them can have a puzzle
            starts = _in_wide_components(starts, self._whole_graph(shop.lexicon), min(steps))
        self._starts = starts
        # Each start's batch, and its bit in that.
        self.places = {start: divmod(number, _STARTS_AT_ONCE) for number, start in enumerate(starts)}
        self._swept: dict[Hashable, dict[int, Table]] = {}

    def puzzles(self, batch: int, steps: int, between: frozenset[str], undisputed: bool) -> Table:
        """For each end, the starts of a batch that make a puzzle with it, by way of the words `between`."""
        shop, first = self._shop, batch * _STARTS_AT_ONCE
        starts = tuple(self._starts[first : first + _STARTS_AT_ONCE])
        sweeps: dict[Hashable, Sweep] = {
            ("par", shop.unique): self._by_par,
            between: partial(self._by_way_of, between),
        }
        if undisputed:
            sweeps |= {judge.name: partial(self._by_par_in, judge) for judge in shop.judges}
        table = dict.fromkeys(self._ends, (1 << len(starts)) - 1)
        for name, sweep in sweeps.items():
            if table:
                table = _common(table, self._tables(name, sweep, starts).get(steps, {}))
        return table

    def _tables(self, name: Hashable, sweep: Sweep, starts: Starts) -> dict[int, Table]:
        def make() -> dict[int, Table]:
            tables = {}
            for steps, level in zip(range(max(self._steps) + 1), sweep(list(starts)), strict=False):
                if steps in self._steps:
                    tables[steps] = {word: bits for word, bits in level.items() if word in self._ends}
            return tables

        def size_of(tables: dict[int, Table]) -> int:
            entries = sum(map(len, tables.values()))
            return (BYTES_A_WORD + len(starts) // 8) * entries + BYTES_A_WORD * len(self._ends)

        key = (name, starts, self._ends, self._steps)
        if key not in self._swept:
            self._swept[key] = remembered(self._shop.lexicon, key, make, size_of)
        return self._swept[key]

    def _by_par(self, starts: list[str]) -> Iterator[Table]:
        lexicon = self._shop.lexicon
        tables = self._by_par_in(lexicon, starts)
        return _by_one_ladder(tables, self._whole_graph(lexicon)) if self._shop.unique else tables

    def _by_par_in(self, lexicon: StoredLexicon, starts: list[str]) -> Iterator[Table]:
        return _levels_from_each(starts, self._whole_graph(lexicon))

    def _by_way_of(self, between: frozenset[str], starts: list[str]) -> Iterator[Table]:
        """The ends that a ladder of so many steps reaches through these words. A shorter one may too."""
        graph = graph_among(self._shop.lexicon, between.union(starts, self._ends))
        inner = {word: [other for other in near if other in between] for word, near in graph.items()}
        yield {}
        for steps, level in enumerate(_levels_from_each(starts, inner), 1):
            yield _one_step_on(level, graph) if steps in self._steps else {}

    def _whole_graph(self, lexicon: StoredLexicon) -> Graph:
        def make() -> Graph:
            return graph_of(row.word for row in lexicon.word_rows(self._letters) if row.degree)

        return remembered(lexicon, ("whole", self._letters), make, size_of_graph)


def _levels_from_each(starts: list[str], graph: Graph) -> Iterator[Table]:
    """For each word, the starts that are 0 steps away, then those that are 1 step away, and so on."""
    level = {start: 1 << number for number, start in enumerate(starts)}
    reached = defaultdict(int, level)
    while level:
        yield level
        arriving, level = _one_step_on(level, graph), {}
        for word, bits in arriving.items():
            before = reached[word]
            reached[word] = after = before | bits
            if after != before:
                level[word] = after ^ before


def _common(table: Table, other: Table) -> Table:
    return {word: both for word, bits in other.items() if (both := bits & table.get(word, 0))}


def _one_step_on(table: Table, graph: Graph) -> Table:
    onward: defaultdict[str, int] = defaultdict(int)
    for word, bits in table.items():
        check_deadline()
        for neighbor in graph.get(word, ()):
            onward[neighbor] |= bits
    return onward


def _by_one_ladder(tables: Iterator[Table], graph: Graph) -> Iterator[Table]:
    """Of each word's starts, those with one shortest ladder: one word leads to it, and that had one too."""
    single: Table | None = None
    for before, level in pairwise(tables):
        if single is None:
            yield (single := before)
        once: defaultdict[str, int] = defaultdict(int)
        twice: defaultdict[str, int] = defaultdict(int)
        for word, bits in before.items():
            check_deadline()
            for neighbor in graph.get(word, ()):
                twice[neighbor] |= once[neighbor] & bits
                once[neighbor] |= bits
        reached_once = {word: bits & ~twice[word] for word, bits in level.items()}
        single = _common(reached_once, _one_step_on(single, graph))
        yield single


def _in_wide_components(words: list[str], graph: Graph, steps: int) -> list[str]:
    """Those whose component has two words so many steps apart."""
    is_wide: dict[str, bool] = {}
    for word in words:
        if word in graph and word not in is_wide:
            component = [other for level in levels(word, graph.__getitem__) for other in level]
            wide = len(component) > steps and any(farther_pairs(word, graph.__getitem__, steps - 1))
            is_wide |= dict.fromkeys(component, wide)
    return [word for word in words if is_wide.get(word)]
