"""What a solver's screen asks about a board: its tiles as they are pasted, a path, and all its results."""

from contextlib import suppress
from itertools import chain

from wordladder.db.stored import StoredLexicon
from wordladder.deadline import within_deadline
from wordladder.errors import InputError
from wordladder.messages import Listening
from wordladder.query.boggle.best_path import trace
from wordladder.query.boggle.board import Place, Rows, Size, read_size, tiles_of
from wordladder.query.boggle.game import Game
from wordladder.query.boggle.read.reader import read_board
from wordladder.query.boggle.results import FoundWord, Solution
from wordladder.query.boggle.scoring import Face
from wordladder.query.fitness import is_rare, words_left_out
from wordladder.query.options import BoardOptions, SolveBoardOptions, TraceOptions
from wordladder.records import Record


class PastedTiles(Record):
    """Some tiles without their bonuses, and those apart."""

    board: Rows
    bonuses: Rows
    is_whole: bool  # or else it is part of a row


class BoardOverview(Record):
    """A board's faces in row order, its words and which are rare, and its totals."""

    faces: tuple[Face, ...]
    words: tuple[FoundWord, ...]
    rare: tuple[str, ...]
    word_count: int
    hidden_count: int  # of unfit words, which are in the totals but not in `words`
    score: int


def read_tiles(lexicon: StoredLexicon, options: BoardOptions) -> PastedTiles:
    """Return the tiles of a text: a board of the chosen size, at most a row of one, or any board."""

    def tile_count(size: Size | None) -> int:
        with suppress(InputError), Listening(None):
            return len(read_board(lexicon.normalizer, options.replace(size=size)).tiles)
        return 0

    chosen = size = None if options.size is None else read_size(options.size)
    if chosen:
        options.limits.require_few_tiles(chosen, "size")
        widest = 0 if tile_count(None) > max(chosen[1], 8) else chosen[1]  # `str/eae/dlp` is not three tiles.
        size = next(filter(tile_count, [chosen, *((1, width) for width in range(widest, 0, -1))]), None)
    board = read_board(lexicon.normalizer, options.replace(size=size))
    tiles = tiles_of(board)
    return PastedTiles(
        board=board.in_rows([tile.replace(bonus="").text for tile in tiles]),
        bonuses=board.in_rows([tile.bonus for tile in tiles]),
        is_whole=size in (chosen, None),
    )


def trace_letters(lexicon: StoredLexicon, options: TraceOptions) -> tuple[Place, ...] | None:
    """Return the first path that spells some letters."""
    return trace(read_board(lexicon.normalizer, options), lexicon.normalizer.word(options.word))


def board_overview(lexicon: StoredLexicon, options: SolveBoardOptions) -> BoardOverview:
    """Solve a board once, for all that is shown of it."""
    game, board = Game(lexicon, options), read_board(lexicon.normalizer, options)
    unfit = words_left_out(lexicon, options)
    solution = Solution(game, board, options, hidden=unfit)
    shown, every_word = within_deadline(solution.spellings), solution._listing.words
    return BoardOverview(
        faces=tuple(chain.from_iterable(game.rules.faces(board))),
        words=solution.words,
        rare=tuple(text for text in shown if is_rare(lexicon, lexicon.normalizer.word(text))),
        word_count=len(every_word),
        hidden_count=len(unfit.intersection(every_word)),
        score=solution.score,
    )
