"""The difficulty of a board, from how many familiar words it has for its size."""

import sys
from functools import lru_cache
from math import ceil

from wordladder.db.stored import StoredLexicon
from wordladder.errors import ImpossibleError
from wordladder.lexicon import FAMILIAR
from wordladder.messages import Listening
from wordladder.query.boggle.board import Board, Size, size_name
from wordladder.query.boggle.game import Game
from wordladder.query.options import GameOptions
from wordladder.ranges import Choices

ANY_COUNT = range(sys.maxsize)

# The fewest familiar words on a 4x4 board for a difficulty of 1, of 2, and so on. Any fewer is the hardest.
_FEWEST_WORDS = (100, 82, 68, 57, 48, 41, 35, 30, 25)
# A board's words grow about as this power of its pairs of touching tiles. Past 6x6, more are only easier.
_GROWTH, _PAIRS_OF_4X4, _PAIRS_OF_6X6 = 1.6, 42, 110


class BoardGrader:
    """Grades boards by their familiar words of three letters or more, whatever rules they are played by."""

    def __init__(self, lexicon: StoredLexicon) -> None:
        with Listening(None):  # its notes are about a filter that nobody asked for
            game = Game(lexicon, GameOptions(max_rarity=FAMILIAR if lexicon.rated else None))
        # In an unrated lexicon, every word counts. A maker asks again about the board that it settles on.
        self.familiar_count = lru_cache(1)(game.word_count)

    def difficulty(self, board: Board) -> int:
        """Return a grade from 1 to 10."""
        count = self.familiar_count(board)
        return 1 + sum(count < fewest for fewest in _fewest_words(board.size))

    def familiar_counts(self, size: Size, grades: Choices) -> range:
        """Return the counts of familiar words that give a board one of these grades. None means any."""
        if not grades:
            return ANY_COUNT
        bounds = [ANY_COUNT.stop, *_fewest_words(size), 0]
        if not (counts := range(bounds[max(grades)], bounds[min(grades) - 1])):
            raise ImpossibleError(f"A {size_name(size)} board is too small to have difficulty {min(grades)}.")
        return counts


def _fewest_words(size: Size) -> list[int]:
    rows, columns = size
    pairs = rows * (columns - 1) + columns * (rows - 1) + 2 * (rows - 1) * (columns - 1)
    scale = (min(max(pairs, 1), _PAIRS_OF_6X6) / _PAIRS_OF_4X4) ** _GROWTH
    return [ceil(fewest * scale) for fewest in _FEWEST_WORDS]
