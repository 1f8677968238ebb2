"""Making boards to order: roll until one fits, and if none does soon, climb towards one."""

from collections.abc import Iterator
from functools import cache
from random import Random
from time import monotonic

from wordladder.errors import GaveUpError, ImpossibleError
from wordladder.options import require_range
from wordladder.prefixes import PrefixSource, prefixes_in_memory
from wordladder.query.boggle.board import Board
from wordladder.query.boggle.game import Game
from wordladder.query.boggle.making.dice import Dice, Layout
from wordladder.query.boggle.making.made import MadeBoard, made_board
from wordladder.query.boggle.making.obstacle import find_obstacle
from wordladder.query.boggle.search import first_paths
from wordladder.query.words.fit import offensive_words
from wordladder.query.words.lookup import listed_word
from wordladder.text.wording import counted

_ROLLED_TILES = 3200  # 200 rolls of a 4x4 board, so that a modest request gets a fair roll
_STALE_CHANGES = 150  # for each tile, without a gain, before a climb starts afresh
_MOST_TRIES, _MOST_SECONDS = 150_000, 20


class BoardMaker:
    def __init__(
        self,
        game: Game,
        dice: Dice,
        min_words: int | None,
        max_words: int | None,
        word: str | None,
        clean: bool,
    ) -> None:
        require_range("min_words", min_words, 0)
        require_range("max_words", max_words, 0)
        self._game, self._dice, self._clean = game, dice, clean
        self._word = "" if word is None else listed_word(game.lexicon, word, "contains")
        self._least, self._most = min_words or 0, max_words
        if obstacle := find_obstacle(game, dice, self._least, self._most, self._word, clean):
            raise ImpossibleError(f"No such board can be made: {obstacle}.")

    def boards(self, n: int, seed: int | None) -> Iterator[MadeBoard]:
        random = Random(seed)
        for _ in range(n):
            yield made_board(self._game, self._find(random))

    def _find(self, random: Random) -> Board:
        give_up_at = monotonic() + _MOST_SECONDS
        for tries, (miss, layout) in enumerate(self._attempts(random), 1):
            if not miss:
                return layout.board
            if tries == _MOST_TRIES or monotonic() > give_up_at:
                break
        raise GaveUpError(f"Gave up after {counted(tries, 'board')}, none of which fits. Ask for less.")

    def _attempts(self, random: Random) -> Iterator[tuple[int, Layout]]:
        tiles = len(self._dice.dice)
        while True:
            rolls = []
            for _ in range(max(1, _ROLLED_TILES // tiles)):
                layout = self._dice.roll(self._word, random)
                assert layout
                rolls.append((self._miss(layout.board), layout))
                yield rolls[-1]
            best, stale = min(rolls, key=lambda roll: roll[0]), 0
            while stale < _STALE_CHANGES * tiles:
                layout = best[1].changed(random)
                miss = self._miss(layout.board)
                yield miss, layout
                stale = 0 if miss < best[0] else stale + 1
                if miss <= best[0]:
                    best = miss, layout

    def _miss(self, board: Board) -> int:
        """By how many words the board fails the request."""
        miss = 0
        if self._least or self._most is not None:
            count = self._game.word_count(board)
            miss = max(0, self._least - count, 0 if self._most is None else count - self._most)
        if self._clean:  # one offensive word weighs a tenth of the words wanted, so that a climb avoids them
            miss += len(first_paths(board, _offensive_prefixes())) * (1 + self._least // 10)
        return miss


@cache
def _offensive_prefixes() -> PrefixSource:
    return prefixes_in_memory(offensive_words())
