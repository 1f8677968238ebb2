"""One ladder, and the letter that each of its steps changes."""

from __future__ import annotations

from itertools import pairwise
from unicodedata import combining

from wordladder.normalize import Normalizer
from wordladder.record import Record

Span = tuple[int, int]  # a start and an end in a spelling, as a slice takes them


class Ladder(Record):
    """A ladder, from its `start` to its `end`. Its `words` are spelt as the list has them."""

    start: str
    end: str
    steps: int
    words: tuple[str, ...]

    _normalizer = Normalizer()

    def changed_letters(self) -> tuple[Span | None, ...]:
        """For each word, where its new letter starts and ends. None for the first, and if one was dropped."""
        return None, *(changed_letter(self._normalizer, *step) for step in pairwise(self.words))


def ladder_of(spellings: list[str], normalizer: Normalizer) -> Ladder:
    ladder = Ladder(spellings[0], spellings[-1], len(spellings) - 1, tuple(spellings))
    ladder._normalizer = normalizer
    return ladder


def changed_letter(normalizer: Normalizer, before: str, after: str) -> Span | None:
    """Where the spelling `after` has the letter that this step brought. None if the step dropped one.

    It is found in the words, since spellings also differ in what is shown but not matched.
    """
    old, new = normalizer.word(before), normalizer.word(after)
    if len(new) < len(old):
        return None
    place = next((place for place, letter in enumerate(old) if letter != new[place]), len(old))
    start = next((at for at in range(len(after)) if len(normalizer.word(after[: at + 1])) > place), None)
    if start is None:
        return None
    end = start + 1
    while end < len(after) and combining(after[end]) and not normalizer.word(after[end]):
        end += 1  # an accent that is not matched belongs to its letter
    return start, end
