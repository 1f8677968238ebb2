"""The quick way to one of the best puzzles: walk from a random start, and check what the walk finds."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from wordladder.deadline import check_deadline
from wordladder.lexicon import Lexicon
from wordladder.query.ladder.make.candidates import BEST, Candidates, Graph
from wordladder.query.ladder.make.request import Criteria
from wordladder.query.ladder.results import Ladders
from wordladder.query.ladder.search import layers, shortest_length
from wordladder.query.ladder.solve import Rungs, may_be_ends

_PAIRS_A_START = 2
# Rare words give most long ladders a short cut. After a few starts, sampling favors ends with few neighbors,
# which have fewer. Those make easy puzzles, so for a difficulty it goes on to find the short cuts instead.
_UNBIASED_STARTS, _UNSEARCHED_STARTS = 3, 6
_MOST_WALKED = 150_000  # for one length. After so many words, the exhaustive search is the quicker way on.
_STEPS_BACK = 2
_LONG = 7  # the steps from which it looks for them at once


class Budget(NamedTuple):
    """The work that sampling may do before it gives up."""

    pairs: int
    words_walked: int


SMALL_BUDGET = Budget(6, 4_000)
FULL_BUDGET = Budget(100, 50_000)  # a good part of what the exhaustive search costs


def sample_puzzle(candidates: Candidates, steps: int, budget: Budget) -> Rungs | None:
    """Take a puzzle with unused ends of the best grade, a plain solution, and one par in both defaults.

    Return None if the budget runs out, which does not mean that there is no such puzzle.
    """
    criteria = candidates.criteria
    for pair in islice(_likely_pairs(candidates, steps, budget), budget.pairs):
        if not all(_has_par(other, *pair, steps) for other in criteria.other_defaults):
            continue
        is_par_known = steps in candidates.scarce_steps and not criteria.unique
        if not (is_par_known or is_puzzle(criteria, *pair, steps)):
            continue
        if solution := candidates.solution(*pair, candidates.words.plain):
            candidates.take(*pair)
            return solution
    return None


def is_puzzle(criteria: Criteria, start: str, end: str, steps: int) -> bool:
    """Return whether a pair has this par, and only one shortest ladder if the request asks for that."""
    lexicon = criteria.lexicon
    if not _has_par(lexicon, start, end, steps):
        return False
    return not criteria.unique or Ladders(lexicon, start, end, lexicon.neighbor_source(), len).count == 1


def _likely_pairs(candidates: Candidates, steps: int, budget: Budget) -> Iterator[tuple[str, str]]:
    """Yield random pairs of unused ends that are so many steps apart by way of plain words."""
    criteria, uses, graph = candidates.criteria, candidates.uses, candidates.plain_graph
    starts = [start for start in candidates.starts_up_to(BEST) if graph[start] and start not in uses]
    most_walked = candidates.words_walked + budget.words_walked
    for tried in range(len(starts)):
        start = starts.pop(candidates.random.randrange(len(starts)))
        ladder_counts, word_count = _walk(candidates, start, steps)
        reached = (end for end, count in ladder_counts.items() if count == 1 or not criteria.unique)
        unused = (end for end in reached if end in candidates.best_ends and end not in uses)
        ends = candidates.shuffled(candidates.partners(start, unused, BEST))
        if (tried >= _UNSEARCHED_STARTS or steps >= _LONG) and any(criteria.difficulty):
            candidates.scarce_steps.add(steps)
        if ends and steps in candidates.scarce_steps:
            ends = _without_short_cuts(candidates.whole_graph(), start, ends, steps)
            word_count *= 3  # That search passes more words than a walk, but is quicker for each.
        elif tried >= _UNBIASED_STARTS:
            ends.sort(key=lambda end: candidates.words.degrees.get(end, 0))
        for end in ends if criteria.ends.fixed else ends[:_PAIRS_A_START]:
            yield start, end
        candidates.words_walked += word_count
        if candidates.words_walked > min(most_walked, _MOST_WALKED):
            return


def _walk(candidates: Candidates, start: str, steps: int) -> tuple[dict[str, int], int]:
    """Count the shortest ladders of plain words to each word so many steps away, and the words passed."""
    graph, plain = candidates.plain_graph, candidates.words.plain
    ways, seen = {start: 1}, {start}
    for _ in range(steps):
        onward: dict[str, int] = {}
        for word, count in ways.items():
            if word in plain or word == start:
                for other in graph[word]:
                    if other not in seen:
                        onward[other] = onward.get(other, 0) + count
        check_deadline()
        seen.update(onward)
        if not (ways := onward):
            break
    return ways, len(seen)


def _without_short_cuts(graph: Graph, start: str, ends: list[str], steps: int) -> list[str]:
    """Return the ends that are no fewer steps from a start, by way of any words.

    The last steps of a search pass most of the graph, so they are taken back from each end instead.
    """
    neighbors, back = graph.__getitem__, min(_STEPS_BACK, steps - 1)
    near = set[str]().union(*islice(layers(start, neighbors), steps - back))
    return [end for end in ends if all(map(near.isdisjoint, islice(layers(end, neighbors), back + 1)))]


def _has_par(lexicon: Lexicon, start: str, end: str, steps: int) -> bool:
    if not may_be_ends(lexicon, start, end):
        return False
    return shortest_length(start, end, lexicon.neighbor_source()) == steps + 1
