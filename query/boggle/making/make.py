"""Making boards to order: roll until one fits, and if none does soon, climb towards one."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from time import monotonic
from typing import NamedTuple

from wordladder.errors import About, GaveUpError, ImpossibleError
from wordladder.lexicon import Lexicon
from wordladder.options import must_be, require_range
from wordladder.prefixes import prefixes_in_memory
from wordladder.query.boggle.board import Board
from wordladder.query.boggle.game import Game
from wordladder.query.boggle.making.dice import Dice, Layout
from wordladder.query.boggle.making.made import MadeBoard, made_board
from wordladder.query.boggle.making.obstacle import find_obstacle
from wordladder.query.boggle.search import first_paths
from wordladder.query.words.fit import unfit_words
from wordladder.query.words.lookup import listed_word
from wordladder.text.fields import words_of
from wordladder.text.wording import counted, quoted

_ROLLED_TILES = 3200  # 200 rolls of a 4x4 board, so that a modest request gets a fair roll
_STALE_CHANGES = 150  # for each tile, without a gain, before a climb starts afresh
_MOST_TRIES, _MOST_SECONDS = 150_000, 20


class _Attempt(NamedTuple):
    miss: int  # by how many words it fails the request
    layout: Layout


class BoardMaker:
    def __init__(
        self,
        game: Game,
        dice: Dice,
        min_words: int | None,
        max_words: int | None,
        contains: str | Iterable[str] | None,
        clean: bool,
        block: Sequence[str],
    ) -> None:
        require_range("min_words", min_words, 0)
        require_range("max_words", max_words, 0)
        self._game, self._dice = game, dice
        self._words = _words_to_lay(game.lexicon, contains, block)
        self._least, self._most = min_words or 0, max_words
        unfit = unfit_words(game.lexicon, block) if clean or block else frozenset()
        self._unfit_prefixes = prefixes_in_memory(unfit) if unfit else None
        if obstacle := find_obstacle(game, dice, self._least, self._most, self._words, unfit):
            raise ImpossibleError(f"No such board can be made: {obstacle}.")

    def boards(self, n: int, seed: int | None) -> Iterator[MadeBoard]:
        """So many boards, each found when it is asked for."""
        random = Random(seed)
        for _ in range(n):
            yield made_board(self._game, self._find(random))

    def _find(self, random: Random) -> Board:
        give_up_at = monotonic() + _MOST_SECONDS
        for tries, attempt in enumerate(self._attempts(random), 1):
            if attempt and not attempt.miss:
                return attempt.layout.board
            if tries == _MOST_TRIES or monotonic() > give_up_at:
                break
        raise GaveUpError(f"Gave up after {counted(tries, 'board')}, none of which fits. Ask for less.")

    def _attempts(self, random: Random) -> Iterator[_Attempt | None]:
        """None for each try at laying the words that fails."""
        while True:
            rolls = []
            for _ in range(max(1, _ROLLED_TILES // len(self._dice.dice))):
                if layout := self._dice.roll(self._words, random):
                    rolls.append(self._judged(layout))
                    yield rolls[-1]
                else:
                    yield None
            if rolls:
                yield from self._climb(min(rolls, key=lambda roll: roll.miss), random)

    def _climb(self, best: _Attempt, random: Random) -> Iterator[_Attempt]:
        stale = 0
        while stale < _STALE_CHANGES * len(self._dice.dice):
            attempt = self._judged(best.layout.changed(random))
            yield attempt
            stale = 0 if attempt.miss < best.miss else stale + 1
            if attempt.miss <= best.miss:
                best = attempt

    def _judged(self, layout: Layout) -> _Attempt:
        board, miss = layout.board, 0
        if self._least or self._most is not None:
            count = self._game.word_count(board)
            miss = max(0, self._least - count, 0 if self._most is None else count - self._most)
        if self._unfit_prefixes:  # each weighs a tenth of the words wanted, so that a climb avoids them
            miss += len(first_paths(board, self._unfit_prefixes)) * (1 + self._least // 10)
        return _Attempt(miss, layout)


def _words_to_lay(lexicon: Lexicon, contains: str | Iterable[str] | None, block: Sequence[str]) -> list[str]:
    with About("contains"):
        texts = [] if contains is None else words_of(contains)
    if isinstance(contains, str) and not texts:
        raise must_be("contains", "a word", quoted(contains))
    return list(dict.fromkeys(listed_word(lexicon, text, "contains", block) for text in texts))
