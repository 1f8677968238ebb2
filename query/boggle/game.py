"""A lexicon under a set of rules. Solver, referee and makers all ask it what counts."""

from __future__ import annotations

from wordladder.db.stored import StoredLexicon
from wordladder.deadline import check_deadline
from wordladder.lexicon import OBSCURE
from wordladder.query.boggle.board import Board
from wordladder.query.boggle.options import GameOptions
from wordladder.query.boggle.rules import Rules
from wordladder.query.boggle.search import first_paths
from wordladder.query.words.fit import polite_rarity

TOO_SHORT, NOT_A_WORD, TOO_RARE, NOT_ON_THE_BOARD = "too short", "not a word", "too rare", "not on the board"


class Game:
    def __init__(self, lexicon: StoredLexicon, options: GameOptions) -> None:
        self.lexicon, self.max_rarity = lexicon, options.max_rarity or OBSCURE
        self.rules = Rules(options.rules, options.min_letters)

    def points(self, word: str) -> int:
        """What a listed word is worth: 0 if it does not count."""
        points = self.rules.points(word)
        if points and self.max_rarity < OBSCURE and polite_rarity(self.lexicon, word) > self.max_rarity:
            return 0
        return points

    def paths(self, board: Board, through: int | None = None) -> dict[str, list[int]]:
        """The words on the board that count, in order, each with its first path."""
        paths = first_paths(board, self.lexicon.prefix, through)
        return {word: paths[word] for word in sorted(filter(self.points, paths))}

    def score(self, board: Board) -> int:
        """What all the words on the board are worth."""
        score = self._by_kernel(board, self.rules.by_letters)
        return sum(map(self.points, self.paths(board))) if score is None else score

    def word_count(self, board: Board) -> int:
        """How many words on the board count."""
        count = self._by_kernel(board, [min(points, 1) for points in self.rules.by_letters])
        return len(self.paths(board)) if count is None else count

    def refusal(self, word: str) -> str:
        """Why a word is not among a board's `paths`."""
        if len(word) < self.rules.min_letters:
            return TOO_SHORT
        if not self.lexicon.has(word):
            return NOT_A_WORD
        return NOT_ON_THE_BOARD if self.points(word) else TOO_RARE

    def _by_kernel(self, board: Board, points: list[int]) -> int | None:
        from wordladder.query.boggle.kernel.load import DECLINED, kernel_for

        check_deadline()
        _, columns = board.size
        # A row of one cell is read as a run of tiles, so a single column is not for the kernel.
        if columns == 1 or (kernel := kernel_for(self.lexicon, self.max_rarity)) is None:
            return None
        (total,) = kernel.scores(["/".join(map(" ".join, board.rows))], points, board.size, False)
        return None if total == DECLINED else total
