"""Questions that take many boards."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from wordladder.arguments import checked
from wordladder.errors import InputError
from wordladder.query.api.base import IndexBase
from wordladder.query.api.solving import bulk_on
from wordladder.query.boggle.game import GameOptions

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordladder.query.boggle.board import Size
    from wordladder.query.boggle.make import MadeBoard
    from wordladder.query.boggle.parse import BoardSource
    from wordladder.reading.words import GivenWords


class BulkMethods(IndexBase):
    @checked
    def boggle_scores(
        self,
        boards: Iterable[BoardSource],
        *,
        size: int | str | Size | None = None,
        qu: bool = False,
        rules: str = "classic",
        min_letters: int | None = None,
        max_rarity: int | None = None,
        clean: bool = False,
        block: GivenWords = (),
        jobs: int | None = None,
        on_error: Callable[[InputError], int] | None = None,
        lexicon: str | None = None,
        timeout: float | None = None,
    ) -> Iterator[int]:
        """The scores of many boards, fast. A bad board raises, unless `on_error` gives a number for it."""
        options = GameOptions(rules, min_letters, max_rarity, lexicon, clean, block)
        with self._question(timeout) as question:
            bulk = bulk_on(self, options, size=size, qu=qu, jobs=jobs)
        answers = bulk.scores([boards] if isinstance(boards, str) else boards)
        return chain.from_iterable(question.answers(_scores_for_errors(answers, on_error)))

    @checked
    def best_board(
        self,
        *,
        size: int | str | Size = "4x4",
        seconds: float | None = None,
        rounds: int | None = None,
        seed: int | None = None,
        rules: str = "classic",
        min_letters: int | None = None,
        max_rarity: int | None = None,
        jobs: int | None = None,
        on_progress: Callable[[MadeBoard, float], None] | None = None,
        lexicon: str | None = None,
        timeout: float | None = None,
    ) -> MadeBoard:
        """The highest-scoring board found in so many `seconds`, or `rounds`, which a `seed` repeats exactly.

        `on_progress` is told the best so far, and the share of the search that is done.
        """
        from wordladder.query.boggle.anneal import best_board

        with self._question(timeout) as question:
            game = self._game(GameOptions(rules, min_letters, max_rarity, lexicon))
            return question.answer(best_board(game, size, seconds, rounds, seed, jobs, on_progress))


def _scores_for_errors(
    answers: Iterator[list[int] | InputError], on_error: Callable[[InputError], int] | None
) -> Iterator[list[int]]:
    for scores in answers:
        if not isinstance(scores, InputError):
            yield scores
        elif on_error is None:
            raise scores
        else:
            yield [on_error(scores)]
