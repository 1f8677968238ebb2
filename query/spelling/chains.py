"""Chaining a list's words into ladders, through linking words that are each used once.

A short search from each list word finds cheap paths to the others. Chains are joined along those paths
greedily, the cheapest first, and are then given linking words to start from. That is tried several times
with the costs varied at random.
"""

from collections import defaultdict
from heapq import heappop, heappush
from itertools import combinations, pairwise
from math import fsum
from random import Random

from wordladder.deadline import check_deadline
from wordladder.query.spelling.steps import StepGraph

Path = tuple[str, ...]

# The blanks of one ladder, and then of all the ladders together.
_FEWEST_BLANKS, _USUAL_BLANKS, _MOST_BLANKS = 2, 2, 9
MEAN_BLANKS, _BLANKS_A_LIST_WORD = 3, 3

# These bound the work. A long list has shorter searches, since its words lie closer together.
_SEARCHED_WORDS, _SEARCH_SIZES = 400, (6, 40)
_ARRIVALS_A_WORD, _PATHS_A_PAIR = 4, 4
_TRIES = 16

_VARIATION = 0.35  # the share by which a try may raise a cost
_COST_LIMITS = (12, 30)  # each try draws the most that it will pay for a path
_A_LADDER, _A_BOARD = 5, 36  # what a try pays for each, beside its steps
_PATTERN_SHARE, _OFF_PATTERN = 0.4, 100  # of the linking words; and what a try pays for having less
_SCARCITY = 6  # a path to a word with one neighbor is taken as if it were so much cheaper


def chain_words(graph: StepGraph, random: Random) -> list[tuple[float, list[Path]]]:
    """Return each try's cost and ladders, the best first. A ladder starts with a linking word."""
    paths = _paths_between(graph)
    tries = (_Try(graph, random).ladders(paths) for _ in range(_TRIES))
    return sorted((_total_cost(graph, ladders), ladders) for ladders in tries)


def _total_cost(graph: StepGraph, ladders: list[Path]) -> float:
    board_count = len(graph.list_words) - _list_word_count(graph, ladders)
    faults = board_count + 2 * _imbalance(graph, ladders)
    steps = fsum(_ladder_cost(graph, ladder) for ladder in ladders)
    return steps + _A_BOARD * faults + _OFF_PATTERN * (not _keeps_pattern(graph, ladders))


def _ladder_cost(graph: StepGraph, ladder: Path) -> float:
    return _cost(graph, ladder) + graph.linking[ladder[0]].cost / 2 + _A_LADDER


def _keeps_pattern(graph: StepGraph, ladders: list[Path]) -> bool:
    """Return whether enough linking words have the list's pattern. If it has none, they all do."""
    links = [graph.linking[word] for ladder in ladders for word in ladder if word in graph.linking]
    return sum(not link.misses_pattern for link in links) >= _PATTERN_SHARE * len(links)


def _imbalance(graph: StepGraph, ladders: list[Path]) -> int:
    """Return by how many blanks the ladders are too short, or too long for the list words in them."""
    blanks, most = _blank_count(ladders), _BLANKS_A_LIST_WORD * _list_word_count(graph, ladders)
    return max(MEAN_BLANKS * len(ladders) - blanks, blanks - most, 0)


def _cost(graph: StepGraph, path: Path) -> float:
    # Python 3.12 changed how `sum` rounds, and a seed must give the same puzzles in every version.
    return fsum(graph.neighbors(word)[after] for word, after in pairwise(path))


def _list_word_count(graph: StepGraph, ladders: list[Path]) -> int:
    return sum(word in graph.list_words for ladder in ladders for word in ladder)


def _blank_count(ladders: list[Path]) -> int:
    return sum(len(ladder) - 1 for ladder in ladders)


def _paths_between(graph: StepGraph) -> dict[Path, float]:
    """Return cheap paths from one list word to another, found where their searches meet, with their costs."""
    fewest, most = _SEARCH_SIZES
    size = min(max(_SEARCHED_WORDS // max(len(graph.list_words), 1), fewest), most)
    arrivals = defaultdict(list)
    for start in graph.list_words:
        check_deadline()
        for word, arrival in _search(graph, start, size).items():
            arrivals[word].append(arrival)
    by_pair: defaultdict[tuple[str, str], dict[Path, float]] = defaultdict(dict)
    for meeting in arrivals.values():
        for (cost, out), (more, back) in combinations(sorted(meeting)[:_ARRIVALS_A_WORD], 2):
            path = min(out + back[-2::-1], back + out[-2::-1])
            if len(set(path)) == len(path) and graph.list_words.isdisjoint(path[1:-1]):
                by_pair[path[0], path[-1]][path] = cost + more
    return {
        path: costs[path]
        for costs in by_pair.values()
        for path in sorted(costs, key=costs.__getitem__)[:_PATHS_A_PAIR]
    }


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


class _Try:
    """One greedy try at the ladders."""

    def __init__(self, graph: StepGraph, random: Random) -> None:
        self._graph, self._random = graph, random

    def ladders(self, paths: dict[Path, float]) -> list[Path]:
        """Return ladders along these paths. Those of one list word are given up if costly or unbalanced."""
        graph = self._graph
        ladders = self._started(self._joined(paths))
        lone = sorted(self._lone(ladders), key=lambda ladder: _ladder_cost(graph, ladder))
        while lone and len(ladders) > 1 and _ladder_cost(graph, lone[-1]) > _A_BOARD:
            ladders.remove(lone.pop())
        while _imbalance(graph, lengthened := self._lengthened(ladders)) and lone and len(ladders) > 1:
            ladders.remove(lone.pop())
        return self._on_pattern(lengthened)

    def _lone(self, ladders: list[Path]) -> list[Path]:
        return [ladder for ladder in ladders if _list_word_count(self._graph, [ladder]) == 1]

    def _on_pattern(self, ladders: list[Path]) -> list[Path]:
        """Return the ladders without some that have one list word, if that is what keeps the pattern."""
        graph, kept = self._graph, ladders.copy()
        strays = [ladder for ladder in self._lone(ladders) if not _keeps_pattern(graph, [ladder])]
        while strays and len(kept) > 1 and not _keeps_pattern(graph, kept):
            kept.remove(strays.pop())
        return kept if _keeps_pattern(graph, kept) else ladders

    def _joined(self, paths: dict[Path, float]) -> list[Path]:
        """Return chains that begin and end with list words, and together hold each of them once."""
        by_end: dict[str, Path] = {word: (word,) for word in self._graph.list_words}
        scarcity = {word: _SCARCITY / max(len(self._graph.neighbors(word)), 1) for word in by_end}
        limit, used = self._random.uniform(*_COST_LIMITS), set[str]()

        def rank(path: Path) -> float:
            return self._varied(paths[path]) - scarcity[path[0]] - scarcity[path[-1]]

        # A chain that nothing leads into at first may have a way in once others have joined it.
        for path in 2 * sorted((path for path, cost in paths.items() if cost <= limit), key=rank):
            first, last, between = by_end.get(path[0]), by_end.get(path[-1]), path[1:-1]
            if not first or not last or first is last or not used.isdisjoint(between):
                continue
            check_deadline()
            first = first if first[-1] == path[0] else first[::-1]
            last = last if last[0] == path[-1] else last[::-1]
            chain = first + between + last
            if self._with_lead_in(chain, 1, used) or self._with_lead_in(chain[::-1], 1, used):
                used.update(between)
                del by_end[path[0]], by_end[path[-1]]
                by_end[chain[0]] = by_end[chain[-1]] = chain
        return list(dict.fromkeys(by_end.values()))

    def _started(self, chains: list[Path]) -> list[Path]:
        """Return a ladder for each chain that can be led into. Those with the least choice go first."""
        graph, used, ladders = self._graph, set[str]().union(*chains), []
        for chain in sorted(chains, key=lambda one: len(graph.neighbors(one[0]) | graph.neighbors(one[-1]))):
            check_deadline()
            count = max(1, _FEWEST_BLANKS + 1 - len(chain))
            led_into = (self._with_lead_in(way, count, used) for way in (chain, chain[::-1]))
            if ways := list(filter(None, led_into)):
                ladders.append(min(ways, key=lambda ladder: _cost(graph, ladder)))
                used.update(ladders[-1])
        return ladders

    def _lengthened(self, ladders: list[Path]) -> list[Path]:
        """Return the ladders with more words before the poor ones, and then before the shortest."""
        growing, used = ladders.copy(), set[str]().union(*ladders)
        done: list[Path] = []
        lacking = MEAN_BLANKS * len(ladders) - _blank_count(ladders)
        while choices := list(filter(self._is_poor, growing)) or (growing if lacking > 0 else []):
            check_deadline()
            ladder = min(choices, key=len)
            growing.remove(ladder)
            longer = self._with_lead_in(ladder, 1, used)
            if longer and len(longer) == len(ladder) + 1:  # a second word means that the first gives one away
                used.add(longer[0])
                growing.append(longer)
                lacking -= 1
            else:
                done.append(ladder)
        return growing + done

    def _is_poor(self, ladder: Path) -> bool:
        """Return whether a ladder is very short, or its printed word holds a list word, as `kneel` does."""
        printed, blank, *_ = ladder
        return len(ladder) <= _USUAL_BLANKS or (blank in self._graph.list_words and blank in printed)

    def _with_lead_in(self, ladder: Path, count: int, used: set[str]) -> Path | None:
        """Return a ladder with `count` cheap and unused linking words before it, or None if there are none.

        The first word is printed. So if it gives a list word away, one more is put before it.
        """
        linking = self._graph.linking
        if len(ladder) > _MOST_BLANKS + 1 - max(count, 0):
            return None
        if count <= 0 and not linking[ladder[0]].gives_away:
            return ladder
        if count < 0:
            return None
        costs = self._graph.neighbors(ladder[0])
        free = [word for word in costs if word in linking and word not in used and word not in ladder]
        free.sort(key=lambda word: self._varied(costs[word] + linking[word].cost / 2))
        longer = (self._with_lead_in((word, *ladder), count - 1, used) for word in free)
        return next(filter(None, longer), None)

    def _varied(self, cost: float) -> float:
        return cost * (1 + _VARIATION * self._random.random())
