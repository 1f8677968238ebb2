"""What a front may ask about boards beyond the methods of `Index`: one word alone, and a batch."""

from __future__ import annotations

from wordladder.messages import note, option
from wordladder.query.api.base import IndexBase
from wordladder.query.boggle.game import GameOptions
from wordladder.query.words import note_rarity_filter, read_block

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordladder.query.boggle.batch import BoardBatch
    from wordladder.query.boggle.board import Place, Size
    from wordladder.query.boggle.game import Game
    from wordladder.query.boggle.parse import BoardSource
    from wordladder.query.boggle.results import Solution


def game_to_solve(index: IndexBase, options: GameOptions) -> Game:
    """With the notes that its options call for."""
    block = read_block(options.block)
    if block and not options.clean:
        note(f"Blocked words are left out only with {option('clean')}.")
    game = index._game(options.replace(block=block))
    note_rarity_filter(game.lexicon, options.max_rarity)
    return game


def solve_for_word(
    index: IndexBase,
    board: BoardSource,
    word: str,
    options: GameOptions,
    *,
    size: int | str | Size | None = None,
    qu: bool = False,
    encoding: str | None = None,
    through: str | Place | None = None,
) -> Solution:
    """A solution that is good only for `find` and `svg` of one word, and takes one trace."""
    from wordladder.query.boggle.board import read_place
    from wordladder.query.boggle.parse import BoardReader
    from wordladder.query.boggle.results import Solution

    place = None if through is None else read_place(through)
    with index._question(None) as question:
        game = game_to_solve(index, options)
        reader = BoardReader(game.lexicon.normalizer, size, qu, encoding)
        return question.answer(Solution(game, reader.read(board), place, only=word))


def bulk_on(
    index: IndexBase,
    options: GameOptions,
    *,
    size: int | str | Size | None,
    qu: bool,
    jobs: int | None,
    through: str | Place | None = None,
    top: int | None = None,
) -> BoardBatch:
    """It is made, and used, inside a question."""
    from wordladder.query.boggle.batch import BoardBatch
    from wordladder.query.boggle.board import read_place
    from wordladder.query.boggle.parse import BoardReader

    place = None if through is None else read_place(through)
    game = game_to_solve(index, options)
    return BoardBatch(game, BoardReader(game.lexicon.normalizer, size, qu), jobs, place, top)
