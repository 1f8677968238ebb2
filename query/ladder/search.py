"""The breadth-first search. It asks only for the neighbors of the words it reaches."""

from __future__ import annotations

from collections.abc import Iterator

from wordladder.deadline import check_deadline
from wordladder.lexicon import NeighborSource

Level = set[str]


def levels(source: str, neighbors: NeighborSource) -> Iterator[Level]:
    """The words 0 steps from `source`, then those 1 step from it, and so on."""
    previous: Level = set()
    level = {source}
    while level:
        yield level
        check_deadline()
        following = _around(level, neighbors)
        following.difference_update(level, previous)
        previous, level = level, following


def meet(start: str, end: str, neighbors: NeighborSource) -> tuple[list[Level], list[Level]] | None:
    """The levels from each end, grown until the last of each share a word. None if they never do."""
    searches = levels(start, neighbors), levels(end, neighbors)
    ahead, behind = sides = [next(searches[0])], [next(searches[1])]
    while ahead[-1].isdisjoint(behind[-1]):
        smaller = len(behind[-1]) < len(ahead[-1])
        if (level := next(searches[smaller], None)) is None:
            return None
        sides[smaller].append(level)
    return sides


def layers(ahead: list[Level], behind: list[Level], neighbors: NeighborSource) -> list[Level]:
    """The words on shortest ladders, by their steps from the start: walk back from where the sides met."""
    found = [ahead[-1] & behind[-1]]
    for level in reversed(ahead[:-1]):
        found.insert(0, _around(found[0], neighbors) & level)
    for level in reversed(behind[:-1]):
        found.append(_around(found[-1], neighbors) & level)
    return found


def _around(words: Level, neighbors: NeighborSource) -> Level:
    reached: Level = set()
    reached.update(*map(neighbors, words))
    return reached
