"""Solving and refereeing a board."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from wordladder.arguments import checked, require_one_at_most, require_range
from wordladder.query.api.base import ALL_WORDS, IndexBase
from wordladder.query.boggle.game import GameOptions
from wordladder.query.words import note_rarity_filter, read_block

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordladder.query.boggle.board import Place, Size
    from wordladder.query.boggle.check import BoggleCheck
    from wordladder.query.boggle.parse import BoardSource
    from wordladder.query.boggle.results import Solution
    from wordladder.reading.words import GivenWords


class BoggleMethods(IndexBase):
    @checked
    def boggle(
        self,
        board: BoardSource,
        *,
        size: int | str | Size | None = None,
        qu: bool = False,
        encoding: str | None = None,
        rules: str = "classic",
        min_letters: int | None = None,
        max_rarity: int | None = None,
        through: str | Place | None = None,
        top: int | None = None,
        clean: bool = False,
        block: GivenWords = (),
        lexicon: str | None = None,
        timeout: float | None = None,
    ) -> Solution:
        """The words on a board. A string is board text, a `Path` is a file, and a list holds rows of tiles.

        `size` and `qu` settle how it is read. `rules`, `min_letters` and `max_rarity` say which words count.
        `through` keeps those that can pass through one tile, named by its row and column.
        With `top`, `words` holds only so many of the best: most points first, then the commonest.
        `clean` leaves out unfit words, to which `block` adds your own.
        """
        from wordladder.query.api.solving import game_to_solve
        from wordladder.query.boggle.board import read_place
        from wordladder.query.boggle.parse import BoardReader
        from wordladder.query.boggle.results import Solution

        require_range("top", top, 1)
        place = None if through is None else read_place(through)
        with self._question(timeout) as question:
            game = game_to_solve(self, GameOptions(rules, min_letters, max_rarity, lexicon, clean, block))
            reader = BoardReader(game.lexicon.normalizer, size, qu, encoding)
            return question.answer(Solution(game, reader.read(board), place, top))

    @checked
    def trace(
        self,
        board: BoardSource,
        word: str,
        *,
        size: int | str | Size | None = None,
        qu: bool = False,
        encoding: str | None = None,
        lexicon: str | None = None,
        timeout: float | None = None,
    ) -> tuple[Place, ...] | None:
        """The first path in row order that spells these letters, whether or not they are a word."""
        from wordladder.query.boggle.parse import BoardReader
        from wordladder.query.boggle.trace import trace

        with self._question(timeout):
            normalizer = self._lexicon(lexicon, ALL_WORDS).normalizer
            return trace(BoardReader(normalizer, size, qu, encoding).read(board), normalizer.word(word))

    @checked
    def check_boggle(
        self,
        board: BoardSource,
        words: str | Iterable[str] | None = None,
        *,
        answers: Mapping[str, str | Iterable[str]] | None = None,
        size: int | str | Size | None = None,
        qu: bool = False,
        encoding: str | None = None,
        rules: str = "classic",
        min_letters: int | None = None,
        max_rarity: int | None = None,
        block: GivenWords = (),
        lexicon: str | None = None,
        timeout: float | None = None,
    ) -> BoggleCheck:
        """Judge one player's `words`, or a round whose `answers` are given by player.

        The words of `block` count as any others do, and are only kept out of `best_missed`.
        """
        from wordladder.query.boggle.check import referee
        from wordladder.query.boggle.parse import BoardReader

        require_one_at_most(WORDS=words, answers=answers)
        given: dict[str | None, str | Iterable[str]]
        given = {None: words or ()} if answers is None else dict(answers.items())
        with self._question(timeout) as question:
            game = self._game(GameOptions(rules, min_letters, max_rarity, lexicon))
            note_rarity_filter(game.lexicon, max_rarity)
            reader = BoardReader(game.lexicon.normalizer, size, qu, encoding)
            return question.answer(referee(game, reader.read(board), given, read_block(block)))
