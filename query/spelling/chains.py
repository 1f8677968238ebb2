"""Chaining a list's words into ladders, through linking words that are each used once.

A short search from each list word finds cheap paths to the others. Ladders are joined along those paths
greedily, the cheapest first. That is tried several times with the costs shaken, and the best try is kept.
"""

from collections import defaultdict
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import combinations, pairwise
from random import Random

from wordladder.deadline import check_deadline
from wordladder.query.spelling.graph import StepGraph

Path = tuple[str, ...]

_MOST_BLANKS, _MEAN_BLANKS, _FEWEST_BLANKS = 9, 4, 2
_BLANKS_A_LIST_WORD = 3
_LONGEST_PATH = 7  # in words, with the list word at each end

# These bound the work. A long list has shorter searches, since its words lie closer together.
_SEARCHED_WORDS, _FEWEST_SEARCHED = 600, 8
_PATHS_A_WORD, _PATHS_A_PAIR = 4, 4
_TRIES = 12

_SHAKE = 0.35  # the share by which a try may raise a cost
_COST_LIMITS = (10, 30)  # each try draws the most that it will pay to join two ladders
_UNPLACED = 30  # the cost of leaving a word for a board


def chain_words(graph: StepGraph, random: Random) -> list[Path]:
    """Return ladders with as many of the list's words as will fit. Each starts with a linking word."""
    paths = _paths_between(graph)
    tries = (_Ladders(graph, random).build(paths) for _ in range(_TRIES))
    return min(tries, key=lambda ladders: _total_cost(graph, ladders))


def _total_cost(graph: StepGraph, ladders: list[Path]) -> float:
    placed = sum(word in graph.list_words for ladder in ladders for word in ladder)
    return sum(_cost(graph, ladder) for ladder in ladders) - _UNPLACED * placed


def _cost(graph: StepGraph, path: Path) -> float:
    return sum(graph.neighbors(word)[after] for word, after in pairwise(path))


def _paths_between(graph: StepGraph) -> list[tuple[float, Path]]:
    """Return cheap paths from one list word to another, with their costs: where their searches meet."""
    size = max(_SEARCHED_WORDS // len(graph.list_words), _FEWEST_SEARCHED)
    arrivals = defaultdict(list)
    for start in graph.list_words:
        check_deadline()
        for word, arrival in _search(graph, start, size).items():
            arrivals[word].append(arrival)
    by_pair: defaultdict[tuple[str, str], dict[Path, float]] = defaultdict(dict)
    for meeting in arrivals.values():
        for (cost, out), (more, back) in combinations(sorted(meeting)[:_PATHS_A_WORD], 2):
            path = out + back[-2::-1]
            if len(set(path)) == len(path) <= _LONGEST_PATH and (
                len(back) == 1 or len(out) == 1 or out[-1] in graph.linking
            ):
                path = min(path, path[::-1])
                by_pair[path[0], path[-1]][path] = cost + more
    return [
        (paths[path], path)
        for paths in by_pair.values()
        for path in sorted(paths, key=paths.__getitem__)[:_PATHS_A_PAIR]
    ]


def _search(graph: StepGraph, start: str, size: int) -> dict[str, tuple[float, Path]]:
    """Return the cheapest path to each word that Dijkstra's search reaches from its first `size` words."""
    best: dict[str, tuple[float, Path]] = {start: (0, (start,))}
    queue = [best[start]]
    while queue and size:
        cost, path = heappop(queue)
        if cost > best[path[-1]][0]:
            continue
        size -= 1
        for word, more in graph.neighbors(path[-1]).items():
            if word not in best or cost + more < best[word][0]:
                best[word] = cost + more, (*path, word)
                if word in graph.linking:
                    heappush(queue, best[word])
    return best


class _Ladders:
    """One greedy try at the ladders."""

    def __init__(self, graph: StepGraph, random: Random) -> None:
        self._graph, self._random = graph, random
        self._used: set[str] = set()

    def build(self, paths: list[tuple[float, Path]]) -> list[Path]:
        """Return the ladders that these paths give."""
        chains = self._join(paths)
        chains.sort(
            key=lambda chain: len(self._graph.neighbors(chain[0])) + len(self._graph.neighbors(chain[-1]))
        )
        ladders = [ladder for chain in chains if (ladder := self._with_start(chain))]
        while True:
            padded = self._padded(ladders)
            lone = [ladder for ladder in ladders if self._list_word_count([ladder]) == 1]
            if len(ladders) < 2 or not lone or self._is_balanced(padded):
                return padded
            ladders.remove(max(lone, key=lambda ladder: _cost(self._graph, ladder) / (len(ladder) - 1)))

    def _join(self, paths: list[tuple[float, Path]]) -> list[Path]:
        """Return chains that begin and end with list words, and hold each of them once."""
        by_end: dict[str, Path] = {word: (word,) for word in self._graph.list_words}
        limit = self._random.uniform(*_COST_LIMITS)
        for cost, path in sorted((self._shaken(cost), path) for cost, path in paths):
            first, last = by_end.get(path[0]), by_end.get(path[-1])
            if not first or not last or first is last or not self._used.isdisjoint(path[1:-1]):
                continue
            if (cost > limit and len(first) > 1 and len(last) > 1) or cost > 2 * limit:
                continue
            first = first if first[-1] == path[0] else first[::-1]
            last = last if last[0] == path[-1] else last[::-1]
            chain = first + path[1:-1] + last
            if len(chain) <= _MOST_BLANKS and any(self._lead_ins(way, 1) for way in (chain, chain[::-1])):
                self._used.update(path[1:-1])
                del by_end[path[0]], by_end[path[-1]]
                by_end[chain[0]] = by_end[chain[-1]] = chain
        return list(dict.fromkeys(by_end.values()))

    def _with_start(self, chain: Path) -> Path | None:
        """Return a chain with linking words before its cheaper end, or None if none are free."""
        count = max(1, _FEWEST_BLANKS + 1 - len(chain))
        ladders = [ladder for way in (chain, chain[::-1]) if (ladder := self._lead_ins(way, count))]
        if not ladders:
            return None
        ladder = min(ladders, key=lambda ladder: _cost(self._graph, ladder))
        self._used.update(ladder)
        return ladder

    def _lead_ins(self, ladder: Path, count: int) -> Path | None:
        """Return a ladder with `count` free words before it, or more if the first gives one away."""
        first = self._graph.linking.get(ladder[0])
        if count <= 0 and first and not first.gives_away:
            return ladder
        if len(ladder) > _MOST_BLANKS or count < -1:
            return None
        longer = (self._lead_ins((word, *ladder), count - 1) for word in self._free_neighbors(ladder))
        return next(filter(None, longer), None)

    def _free_neighbors(self, ladder: Path) -> Iterator[str]:
        """Yield the unused linking words that may go before a ladder, the cheapest first."""
        costs, linking = self._graph.neighbors(ladder[0]), self._graph.linking
        free = [word for word in costs if word in linking and word not in self._used and word not in ladder]
        yield from sorted(free, key=lambda word: self._shaken(costs[word] + linking[word].cost / 2))

    def _padded(self, ladders: list[Path]) -> list[Path]:
        """Return the ladders with the shortest lengthened, until they have enough blanks on average."""
        used = self._used.copy()
        growing = ladders.copy()
        done: list[Path] = []
        while growing and _blank_count(growing + done) < _MEAN_BLANKS * len(ladders):
            ladder = min(growing, key=len)
            growing.remove(ladder)
            longer = self._lead_ins(ladder, 1)
            if longer and not any(self._graph.linking[word].gives_away for word in longer[: -len(ladder)]):
                self._used.update(longer)
                growing.append(longer)
            else:
                done.append(ladder)
        self._used = used
        return growing + done

    def _is_balanced(self, ladders: list[Path]) -> bool:
        """Return whether the ladders are long enough, and the list's words fill enough of their blanks."""
        most = _BLANKS_A_LIST_WORD * self._list_word_count(ladders)
        return _MEAN_BLANKS * len(ladders) <= _blank_count(ladders) <= most

    def _list_word_count(self, ladders: list[Path]) -> int:
        return sum(word not in self._graph.linking for ladder in ladders for word in ladder)

    def _shaken(self, cost: float) -> float:
        return cost * (1 + _SHAKE * self._random.random())


def _blank_count(ladders: list[Path]) -> int:
    return sum(len(ladder) - 1 for ladder in ladders)
