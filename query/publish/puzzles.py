"""Puzzles that are solved, and ready to publish."""

from dataclasses import dataclass
from itertools import pairwise
from math import ceil, sqrt
from typing import NamedTuple

from wordladder.db.stored import StoredLexicon
from wordladder.query.boggle.board import Board
from wordladder.query.boggle.game import Game

# A target is a share of the familiar words. But nobody finds most of a rich board's, so it is also held
# to so many times their square root: 15, 30 and 49 of 150.
_TARGETS = (("Good", 0.25, 1.2), ("Great", 0.5, 2.4), ("Expert", 0.75, 4.0))
_TABLE_LETTERS = 8  # the table of points goes at least this far


@dataclass(frozen=True)
class LadderPuzzle:
    words: tuple[str, ...]  # as its setter gave it, or else in familiar words if that can be done
    is_given: bool
    best: tuple[str, ...]  # a shortest ladder with no unfit word between its ends


class Target(NamedTuple):
    name: str
    word_count: int


@dataclass(frozen=True)
class BoardPuzzle:
    board: Board
    paths: dict[str, list[int]]  # of every word that counts, in order
    goal: tuple[str, ...]  # the familiar words that are fit to show

    @property
    def targets(self) -> list[Target]:
        """Rising. Where a poor board makes two the same, the higher name stands."""
        count = len(self.goal)
        names = {ceil(min(share * count, roots * sqrt(count))): name for name, share, roots in _TARGETS}
        return [Target(name, word_count) for word_count, name in names.items()]


Puzzle = LadderPuzzle | BoardPuzzle


class PointsBand(NamedTuple):
    letters: str  # "5", "3–4" or "8+"
    points: str


@dataclass(frozen=True)
class Edition:
    """Puzzles in their setter's order, with the words and rules that they are played by."""

    puzzles: tuple[Puzzle, ...]
    game: Game
    unfit: frozenset[str]

    @property
    def lexicon(self) -> StoredLexicon:
        return self.game.lexicon

    @property
    def ladders(self) -> list[LadderPuzzle]:
        return [puzzle for puzzle in self.puzzles if isinstance(puzzle, LadderPuzzle)]

    @property
    def boards(self) -> list[BoardPuzzle]:
        return [puzzle for puzzle in self.puzzles if isinstance(puzzle, BoardPuzzle)]

    def points_bands(self) -> list[PointsBand]:
        """The table of points, with lengths that score alike joined, and the long ones as one."""
        points, shortest = self.game.rules.by_letters, self.game.rules.min_letters
        last = max(shortest, _TABLE_LETTERS)
        while (
            last + 2 < len(points) and points[last + 1] - points[last] != points[last + 2] - points[last + 1]
        ):
            last += 1  # up to where the points rise evenly, or not at all
        firsts = [n for n in range(shortest, last + 1) if n == shortest or points[n] != points[n - 1]]
        bands = [
            PointsBand(str(first) if after == first + 1 else f"{first}–{after - 1}", str(points[first]))
            for first, after in pairwise(firsts)
        ]
        longest = firsts[-1]
        more = "+" if points[-1] > points[longest] else ""
        return [*bands, PointsBand(f"{longest}+", f"{points[longest]}{more}")]
