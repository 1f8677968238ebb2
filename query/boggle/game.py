"""A lexicon under a set of rules. Solver, referee and makers all ask it what counts."""

from __future__ import annotations

from wordladder.db.stored import StoredLexicon
from wordladder.lexicon import OBSCURE
from wordladder.query.boggle.board import Board
from wordladder.query.boggle.rules import points_by_letters
from wordladder.query.boggle.search import first_paths
from wordladder.query.lookup import polite_rarity

TOO_SHORT, NOT_A_WORD, TOO_RARE, NOT_ON_THE_BOARD = "too short", "not a word", "too rare", "not on the board"


class Game:
    def __init__(
        self, lexicon: StoredLexicon, rules: str, min_letters: int | None, max_rarity: int | None
    ) -> None:
        self.lexicon, self.max_rarity = lexicon, max_rarity or OBSCURE
        self.points_by_letters = points_by_letters(rules, min_letters)
        self.min_letters = self.points_by_letters.count(0)

    def points(self, word: str) -> int:
        """What a listed word is worth: 0 if it does not count."""
        points = self.points_by_letters[len(word)]
        if points and self.max_rarity < OBSCURE and polite_rarity(self.lexicon, word) > self.max_rarity:
            return 0
        return points

    def paths(self, board: Board, through: int | None = None) -> dict[str, list[int]]:
        """The words on the board that count, in order, each with its first path."""
        paths = first_paths(board, self.lexicon.prefix, through)
        return {word: paths[word] for word in sorted(filter(self.points, paths))}

    def refusal(self, word: str) -> str:
        """Why a word is not among a board's `paths`."""
        if len(word) < self.min_letters:
            return TOO_SHORT
        if not self.lexicon.has(word):
            return NOT_A_WORD
        return NOT_ON_THE_BOARD if self.points(word) else TOO_RARE
