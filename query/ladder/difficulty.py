"""The difficulty of a ladder puzzle, from how many words a simulated player has to try."""

from bisect import bisect_left
from collections.abc import Collection
from functools import cache
from heapq import heappop, heappush
from math import sqrt

from wordladder.deadline import check_deadline
from wordladder.lexicon import Lexicon
from wordladder.normalize import letters_apart
from wordladder.query.fitness import familiar_test

# The most words tried for a difficulty of 1, of 2, and so on. Any more is the hardest.
_MOST_TRIED = (3.5, 4.5, 6.5, 9.5, 14, 21, 32, 50, 85)
_GIVES_UP_AFTER = 500
_STEP_WEIGHT = 0.5  # how much a step already taken counts against a word, beside a letter that is wrong
# The usual difficulties for each number of steps. Long words have fewer wrong turns to offer.
_USUAL_IF_SHORT = {3: (1,), 4: (2, 3), 5: (3, 4, 5), 6: (5, 6, 7), 7: (7, 8, 9, 10)}
_USUAL_IF_LONG = {3: (1,), 4: (2,), 5: (3,), 6: (4,), 7: (5, 6), 8: (6, 7)}
_SHORT, _SCARCE_STEPS = 4, 7  # letters; and the steps from which long words have few puzzles


def search_order(letters: int, steps: int, grades: Collection[int]) -> tuple[bool, bool]:
    """Return a key that sorts first the sizes in which puzzles of these grades are soonest found."""
    is_long = letters > _SHORT
    usual = (_USUAL_IF_LONG if is_long else _USUAL_IF_SHORT).get(steps, ())
    return set(usual).isdisjoint(grades), is_long and steps >= _SCARCE_STEPS


class LadderGrader:
    """Grades the puzzles of one lexicon. It remembers the familiar neighbors of each word that it tries."""

    def __init__(self, lexicon: Lexicon) -> None:
        neighbors, is_familiar = lexicon.neighbor_source(), familiar_test(lexicon)
        self._onward = cache(
            lambda word: {other: lexicon.frequency(other) for other in neighbors(word) if is_familiar(other)}
        )

    def difficulty(self, start: str, end: str) -> int:
        """Return a grade from 1 to 10. It depends on the lexicon and the two ends alone, in either order."""
        tried = sqrt(self._words_tried(start, end) * self._words_tried(end, start))
        return 1 + bisect_left(_MOST_TRIED, tried)

    def _words_tried(self, start: str, end: str) -> int:
        """Count the words that a player goes on from, before reaching the end.

        The player knows only familiar words, and always goes on from the one that looks nearest to the end.
        Of those that look alike, the commonest comes to mind first.
        """
        check_deadline()
        waiting, seen, tried = [(0.0, 0, start, 0, letters_apart(start, end))], {start}, 0
        while waiting and tried < _GIVES_UP_AFTER:
            _, _, word, steps, apart = heappop(waiting)
            tried += 1
            if apart == 1:
                return tried
            onward = self._onward(word)
            for other in onward.keys() - seen:
                apart = letters_apart(other, end)
                heappush(waiting, (apart + _STEP_WEIGHT * steps, -onward[other], other, steps + 1, apart))
            seen.update(onward)
        return _GIVES_UP_AFTER
