"""The longest shortest ladders, by Takes and Kosters' bounds on eccentricity."""

from collections.abc import Iterator
from itertools import cycle

from wordladder.lexicon import NeighborSource
from wordladder.query.ladder.search import levels


def farther_pairs(word: str, neighbors: NeighborSource, steps: int) -> Iterator[tuple[int, str, str]]:
    """Pairs in a word's component that are over `steps` apart, ever farther. The last is its diameter.

    A word's eccentricity is its steps to the farthest word. A search from one word bounds that of every
    other, and a word that cannot beat the best so far needs no search of its own.
    """
    words = sorted(other for level in levels(word, neighbors) for other in level)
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
        found = list(levels(source, neighbors))
        if sum(map(len, found)) != len(words):  # the bounds would never close
            raise LookupError("an edge leads one way only")
        if (eccentricity := len(found) - 1) > steps:
            steps, (start, end) = eccentricity, sorted((source, min(found[-1])))
            yield steps, start, end
        for distance, level in enumerate(found):
            low, high = max(distance, eccentricity - distance), eccentricity + distance
            least.update({word: low for word in level if least[word] < low})
            most.update({word: high for word in level if most[word] > high})
