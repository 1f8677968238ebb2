"""The breadth-first search. It asks only for the neighbors of the words it reaches."""

from __future__ import annotations

from collections.abc import Iterator

from wordladder.deadline import check_deadline
from wordladder.lexicon import NeighborSource

Level = set[str]
# The words that can follow each word on a shortest ladder, in order. The end comes first, the start last.
Onward = dict[str, list[str]]


def levels(source: str, neighbors: NeighborSource) -> Iterator[Level]:
    """The words 0 steps from `source`, then those 1 step from it, and so on."""
    level, seen = {source}, {source}
    while level:
        yield level
        check_deadline()
        level = _around(level, neighbors) - seen
        seen |= level


def meet(start: str, end: str, neighbors: NeighborSource) -> tuple[list[Level], list[Level]] | None:
    """The levels from each end, grown until the last of each share a word. None if they never do."""
    from_start, from_end = levels(start, neighbors), levels(end, neighbors)
    ahead, behind = [next(from_start)], [next(from_end)]
    while ahead[-1].isdisjoint(behind[-1]):
        if len(ahead[-1]) <= len(behind[-1]):  # the smaller fringe is the cheaper to grow
            side, search = ahead, from_start
        else:
            side, search = behind, from_end
        if (level := next(search, None)) is None:
            return None
        side.append(level)
    return ahead, behind


def shortest_length(start: str, end: str, neighbors: NeighborSource) -> int:
    """The number of words in a shortest ladder, 0 if there is none."""
    sides = meet(start, end, neighbors)
    return sum(map(len, sides)) - 1 if sides else 0


def shortest_ladders(start: str, end: str, neighbors: NeighborSource) -> Onward:
    """The graph of all the shortest ladders, empty if there is none."""
    if (sides := meet(start, end, neighbors)) is None:
        return {}
    onward: Onward = {}
    later: Level = set()
    for layer in reversed(_layers(*sides, neighbors)):
        for word in sorted(layer):
            onward[word] = sorted(later.intersection(neighbors(word))) if later else []
        later = layer
    if start not in onward or any(not onward[word] for word in onward if word != end):
        raise LookupError("an edge leads one way only")  # so a broken ladder is never given as an answer
    return onward


def _layers(ahead: list[Level], behind: list[Level], neighbors: NeighborSource) -> list[Level]:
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
