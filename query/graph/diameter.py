"""The longest shortest ladder, by Takes and Kosters' bounds on eccentricity."""

from collections.abc import Iterable
from itertools import cycle

from wordladder.lexicon import NeighborSource
from wordladder.query.ladder.search import levels


def farthest_pair(components: Iterable[list[str]], neighbors: NeighborSource) -> tuple[int, str, str]:
    """The diameter, and two words that far apart.

    A word's eccentricity is its steps to the farthest word. A search from one word bounds that of every
    other, and a word that cannot beat the best so far needs no search of its own.
    """
    best = (-1, "", "")
    for words in sorted(components, key=len, reverse=True):
        least, most = dict.fromkeys(words, 0), dict.fromkeys(words, len(words) - 1)
        # Words on the rim raise the best; words in the middle lower the bounds of the rest.
        for from_rim in cycle((False, True)):
            if not (open_words := [word for word in words if most[word] > best[0]]):
                break
            if from_rim:
                source = max(open_words, key=most.__getitem__)
            else:
                source = min(words, key=lambda w: (least[w] == most[w], least[w], -len(neighbors(w))))
            found = list(levels(source, neighbors))
            eccentricity = len(found) - 1
            if eccentricity > best[0]:
                start, end = sorted((source, min(found[-1])))
                best = eccentricity, start, end
            for steps, level in enumerate(found):
                low, high = max(steps, eccentricity - steps), eccentricity + steps
                least.update({word: low for word in level if least[word] < low})
                most.update({word: high for word in level if most[word] > high})
    return best
