"""Which words a request allows at the ends of its puzzles."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from wordladder.arguments import require_one_at_most
from wordladder.db.lexicon import StoredLexicon
from wordladder.errors import About, ImpossibleError, InputError
from wordladder.messages import note, option, quoted, some_of
from wordladder.query.ladder.making.stock import BEST, Stock
from wordladder.query.ladder.making.themes import read_theme
from wordladder.query.words import listed_word

if TYPE_CHECKING:
    from wordladder.reading.words import GivenWords

_MOST_NAMED = 20


class Ends:
    """A fixed `start` or `end`, and a `pool` for the rest: a theme or the user's list. Each may be None."""

    def __init__(
        self,
        lexicon: StoredLexicon,
        start: str | None,
        end: str | None,
        theme: str | None,
        listed: GivenWords | None,
        block: Sequence[str],
    ) -> None:
        require_one_at_most(theme=theme, ends=listed)
        if start is not None and end is not None:
            require_one_at_most(end=end, theme=theme, ends=listed)
        self._lexicon, self.theme = lexicon, theme
        self.start = None if start is None else listed_word(lexicon, start, "start", block)
        self.end = None if end is None else listed_word(lexicon, end, "end", block)
        self.fixed = [word for word in (self.start, self.end) if word is not None]
        self.pool: list[str] | None = None
        self._pairs: set[tuple[str, str]] | None = None
        if theme is not None:
            words, pairs = read_theme(theme)
            if not lexicon.is_english:
                note(f"The themes are English: give your own words with {option('ends')}.")
            self.pool = list(filter(lexicon.has, words))
            self._pairs = None if pairs is None else set(pairs)
        elif listed is not None:
            self.pool = _read_list(lexicon, listed)

    def letter_counts(self) -> tuple[int, ...]:
        """The letters that a word of its puzzles may have. Empty if it does not say."""
        if self.fixed:
            return (len(self.fixed[0]),)
        counts = Counter(map(len, self.pool or ()))
        return tuple(sorted(letters for letters, words in counts.items() if words > 1))

    def drop_unusable(self, letters: Collection[int], unfit: frozenset[str]) -> None:
        """A fixed word that cannot be used is an error. Those of the user's list are named in a note."""
        for word in self.fixed:
            if word in unfit:
                raise ImpossibleError(f"{quoted(self._lexicon.spelling(word))} is unfit for a puzzle.")
        if self.pool is None:
            return
        words = self.pool
        words = self._kept(words, set(filter(self._lexicon.has, words)), "that the lexicon lacks")
        words = self._kept(words, set(words) - unfit, "that are unfit")
        if letters:
            words = self._kept(words, {word for word in words if len(word) in letters}, "of another length")
        if self.theme is None:
            words = self._kept(words, self._joined(words), "that no ladder joins to another")
        self.pool = words

    def note_unused(self, used: Collection[str]) -> None:
        """For when the puzzles have run out."""
        self._kept(self.pool or [], {*used, *self.fixed}, "that end no such puzzle")

    def graded(self, letters: int, stock: Stock) -> tuple[list[str], dict[str, int]]:
        """The words to search from, best first, and the grade of each word that may be at the other end."""
        if any(len(word) != letters for word in self.fixed):
            return [], {}
        if len(self.fixed) == 2:
            return self.fixed[:1], dict.fromkeys(self.fixed[1:], BEST)
        if self.pool is None:
            grades = stock.grades
        else:
            words = [word for word in self.pool if len(word) == letters]
            grades = {word: BEST for word in words if self.theme is None or word in stock.allowed}
        return self.fixed or sorted(sorted(grades), key=grades.__getitem__), grades

    def go_together(self, first: str, second: str, grade: int) -> bool:
        """A theme may have its own pairs. Near-twins, such as `mouse moose`, are not of its best grade."""
        if self.theme is None:
            return True
        if self._pairs is not None and self._pairs.isdisjoint([(first, second), (second, first)]):
            return False
        differing = sum(1 for one, other in zip(first, second, strict=True) if one != other)
        return grade > BEST or 2 * differing > len(first)

    def in_order(self, first: str, second: str) -> tuple[str, str]:
        """As the start and the end, given the word that was searched from and the one that was found."""
        return (second, first) if first == self.end else (first, second)

    def _joined(self, words: list[str]) -> set[str]:
        if self.fixed:
            (fixed,) = self.fixed
            return {
                word for word in words if len(word) == len(fixed) and self._lexicon.may_connect(word, fixed)
            }
        with_a_step = list(filter(self._lexicon.neighbor_source(), words))
        of_length = Counter(map(len, with_a_step))
        return {word for word in with_a_step if of_length[len(word)] > 1}

    def _kept(self, words: list[str], usable: set[str], fault: str) -> list[str]:
        dropped = [self._lexicon.spelling(word) for word in words if word not in usable]
        if dropped and self.theme is None:
            note(f"Words of {option('ends')} {fault} are not used: {some_of(dropped, _MOST_NAMED)}.")
        return [word for word in words if word in usable]


def _read_list(lexicon: StoredLexicon, listed: GivenWords) -> list[str]:
    from wordladder.reading.words import given_words

    with About("ends"):
        words = list(dict.fromkeys(map(lexicon.normalizer.word, given_words(listed))))
    if not words:
        raise InputError(f"{option('ends')} holds no word.", "ends")
    return words
