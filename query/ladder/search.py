"""The breadth-first search. It asks only for the neighbors of the words it reaches."""

from collections.abc import Iterator
from itertools import cycle

from wordladder.deadline import check_deadline
from wordladder.lexicon import NeighborSource

Layer = set[str]
# The words that can follow each word on a shortest ladder, in order. The end comes first, the start last.
Onward = dict[str, list[str]]


def layers(source: str, neighbors: NeighborSource) -> Iterator[Layer]:
    """Yield the words 0 steps from `source`, then those 1 step from it, and so on."""
    layer, seen = {source}, {source}
    while layer:
        yield layer
        check_deadline()
        layer = _around(layer, neighbors) - seen
        seen |= layer


def meet(start: str, end: str, neighbors: NeighborSource) -> tuple[list[Layer], list[Layer]] | None:
    """Grow layers from each end until the last of each share a word. Return None if they never do."""
    from_start, from_end = layers(start, neighbors), layers(end, neighbors)
    ahead, behind = [next(from_start)], [next(from_end)]
    while ahead[-1].isdisjoint(behind[-1]):
        if len(ahead[-1]) <= len(behind[-1]):  # the smaller fringe is the cheaper to grow
            side, search = ahead, from_start
        else:
            side, search = behind, from_end
        if (layer := next(search, None)) is None:
            return None
        side.append(layer)
    return ahead, behind


def shortest_length(start: str, end: str, neighbors: NeighborSource) -> int:
    """Return the number of words in a shortest ladder, 0 if there is none."""
    sides = meet(start, end, neighbors)
    return sum(map(len, sides)) - 1 if sides else 0


def shortest_ladders(start: str, end: str, neighbors: NeighborSource) -> Onward:
    """Return the graph of all the shortest ladders, empty if there is none."""
    if (sides := meet(start, end, neighbors)) is None:
        return {}
    onward: Onward = {}
    later: Layer = set()
    for layer in reversed(_on_shortest_ladders(*sides, neighbors)):
        for word in sorted(layer):
            onward[word] = sorted(later.intersection(neighbors(word))) if later else []
        later = layer
    if start not in onward or any(not onward[word] for word in onward if word != end):
        raise LookupError("an edge leads one way only")  # so a broken ladder is never given as an answer
    return onward


def _on_shortest_ladders(ahead: list[Layer], behind: list[Layer], neighbors: NeighborSource) -> list[Layer]:
    """Find the words on shortest ladders, by their steps from the start, walking back from the middle."""
    found = [ahead[-1] & behind[-1]]
    for layer in reversed(ahead[:-1]):
        found.insert(0, _around(found[0], neighbors) & layer)
    for layer in reversed(behind[:-1]):
        found.append(_around(found[-1], neighbors) & layer)
    return found


def _around(words: Layer, neighbors: NeighborSource) -> Layer:
    reached: Layer = set()
    reached.update(*map(neighbors, words))
    return reached


def farther_pairs(word: str, neighbors: NeighborSource, steps: int) -> Iterator[tuple[int, str, str]]:
    """Yield pairs of a word's component that are over `steps` apart, ever farther, up to its diameter.

    This is Takes and Kosters' method. A word's eccentricity is its steps to the farthest word. A search from
    one word bounds that of every other, and a word that cannot beat the best so far needs no search.
    """
    words = sorted(other for layer in layers(word, neighbors) for other in layer)
    least, most = dict.fromkeys(words, 0), dict.fromkeys(words, len(words) - 1)
    # Words on the rim raise the best; words in the middle lower the bounds of the rest.
    for from_rim in cycle((False, True)):
        if not (open_words := [word for word in words if most[word] > steps]):
            return
        if from_rim:
            source = max(open_words, key=most.__getitem__)
        else:
            unsettled = [word for word in words if least[word] < most[word]] or words
            source = min(unsettled, key=lambda word: (least[word], -len(neighbors(word))))
        found = list(layers(source, neighbors))
        if sum(map(len, found)) != len(words):  # the bounds would never close
            raise LookupError("an edge leads one way only")
        if (eccentricity := len(found) - 1) > steps:
            steps, (start, end) = eccentricity, sorted((source, min(found[-1])))
            yield steps, start, end
        for distance, layer in enumerate(found):
            low, high = max(distance, eccentricity - distance), eccentricity + distance
            least.update({word: low for word in layer if least[word] < low})
            most.update({word: high for word in layer if most[word] > high})
