"""Hiding a word in a small board."""

from math import ceil, sqrt
from random import Random

from wordladder.deadline import check_deadline
from wordladder.lexicon import Lexicon, prefixes_in_memory
from wordladder.query.boggle.board import Board
from wordladder.query.boggle.dice import weighted_dice
from wordladder.query.boggle.search import first_paths
from wordladder.query.boggle.trace import Tracer
from wordladder.query.ladder.guided import tiles_as_written

_TRIES = 40


class WordHider:
    """Makes the smallest boards that hold a word, with no unfit word on them where that can be had."""

    def __init__(self, lexicon: Lexicon, unfit: frozenset[str], random: Random) -> None:
        self._lexicon, self._random = lexicon, random
        self._unfit_prefixes = prefixes_in_memory(unfit)
        self._letter_counts = lexicon.letter_counts()

    def hide(self, word: str, spelling: str) -> Board:
        """Return a board on which a word's letters are written as in its spelling."""
        rows = max(2, round(sqrt(len(word)) - 0.4))  # A low board takes less room.
        size = rows, max(2, ceil(len(word) / rows))
        dice = weighted_dice(size, dict.fromkeys(word, 0) | self._letter_counts)
        boards = []
        for _ in range(_TRIES):
            check_deadline()
            layout = dice.roll([word], self._random)
            assert layout  # every die has all of the word's letters
            is_in_rows = len(word) > 1 and word in "".join(layout.tiles)  # That would be too easy to see.
            faults = len(first_paths(layout.board, self._unfit_prefixes)), is_in_rows
            boards.append((faults, layout.board))
            if not any(faults):
                break
        _, board = min(boards, key=lambda judged: judged[0])
        path = Tracer(board).first_path(word) or []
        return Board(tiles_as_written(self._lexicon.normalizer, board.tiles, {spelling: path}), size)
