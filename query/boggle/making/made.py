"""A board that was made or searched for."""

from __future__ import annotations

from wordladder.arguments import wrong_item
from wordladder.query.boggle.board import Board, Rows
from wordladder.query.boggle.game import Game
from wordladder.record import Record
from wordladder.text.wording import counted


class MadeBoard(Record):
    """Made by `Index.make_board` and `Index.best_board`. `text` is one line that reads back as it."""

    board: Rows
    text: str
    word_count: int
    score: int

    def svg(self, *others: MadeBoard) -> str:
        """A picture of this board and any others, each with lines for its words."""
        from wordladder.query.boggle.picture import draw_sheet

        for other in others:
            if not isinstance(other, MadeBoard):
                raise wrong_item("A picture takes boards that were made", other)
        return draw_sheet([(made.board, made._heading()) for made in (self, *others)])

    def _heading(self) -> str:
        return f"{counted(self.word_count, 'word')} to find, for {counted(self.score, 'point')}"


def made_board(game: Game, board: Board) -> MadeBoard:
    return MadeBoard(board.rows, board.text, *game.tally(board))
