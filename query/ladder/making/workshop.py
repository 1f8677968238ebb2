"""What both ways of finding a puzzle work with."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from random import Random

from wordladder.arguments import Seed
from wordladder.db.lexicon import StoredLexicon
from wordladder.query.ladder.making.ends import Ends
from wordladder.query.ladder.making.stock import Stock

Pair = tuple[str, str]  # the word that was searched from, and the one that was found


class Workshop:
    """One request: its rules, and the puzzles that it has taken so far."""

    def __init__(
        self,
        lexicon: StoredLexicon,
        judges: Sequence[StoredLexicon],
        ends: Ends,
        unique: bool,
        seed: Seed | None,
    ) -> None:
        self.lexicon, self.judges, self.ends, self.unique = lexicon, judges, ends, unique
        self.random = Random(seed)
        self.uses: Counter[str] = Counter()  # of each end. A fixed one does not wear
        self.taken: defaultdict[str, set[str]] = defaultdict(set)  # the other ends that each has had

    def take(self, first: str, second: str) -> None:
        """Record a puzzle, so that it does not come again."""
        self.taken[first].add(second)
        self.taken[second].add(first)
        self.uses.update(word for word in (first, second) if word not in self.ends.fixed)

    def shuffled(self, words: Iterable[str]) -> list[str]:
        """In an order that hangs on the seed alone."""
        words = sorted(words)
        self.random.shuffle(words)
        return words


class Shelf:
    """The words of one length, as one request may use them."""

    def __init__(self, letters: int, stock: Stock, ends: Ends) -> None:
        self.letters, self.stock = letters, stock
        self.starts, self.grades = ends.graded(letters, stock)
        self._fixed = ends.fixed

    def starts_up_to(self, grade: int) -> list[str]:
        """The words to search from that are of this grade or better."""
        return [word for word in self.starts if word in self._fixed or self.grades[word] <= grade]

    def ends_up_to(self, grade: int) -> frozenset[str]:
        """Likewise, the words for the other end."""
        return frozenset(word for word, its_grade in self.grades.items() if its_grade <= grade)
