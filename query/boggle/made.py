"""A board that was made or searched for."""

from __future__ import annotations

from functools import cached_property

from wordladder.errors import counted
from wordladder.query.boggle.board import Board, Rows
from wordladder.query.boggle.game import Game
from wordladder.query.boggle.solution import Solution
from wordladder.record import Frozen


class MadeBoard(Frozen):
    """Made by `Index.make_board` and `Index.best_board`."""

    _fields = ("board", "text", "word_count", "score")

    def __init__(self, game: Game, board: Board, score: int | None = None) -> None:
        self._game, self._board, self._known_score = game, board, score

    @property
    def board(self) -> Rows:
        return self._board.rows

    @property
    def text(self) -> str:
        """One line, which reads back as this board."""
        return self._board.text

    @property
    def word_count(self) -> int:
        return len(self._solution.spellings)

    @property
    def score(self) -> int:
        return self._solution.score if self._known_score is None else self._known_score

    def svg(self, *others: MadeBoard) -> str:
        """A sheet to print, with this board and any others."""
        from wordladder.query.boggle.picture import draw_sheet

        return draw_sheet([(made.board, made._heading()) for made in (self, *others)])

    @cached_property
    def _solution(self) -> Solution:
        return Solution(self._game, self._board)

    def _heading(self) -> str:
        return f"{counted(self.word_count, 'word')} to find, for {counted(self.score, 'point')}"
