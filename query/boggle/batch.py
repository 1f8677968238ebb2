"""Answering many boards, in order."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby, islice

from wordladder.db.stored import StoredLexicon
from wordladder.errors import InputError
from wordladder.query.boggle.board import read_place
from wordladder.query.boggle.game import Game
from wordladder.query.boggle.read.reader import BoardReader, BoardSource
from wordladder.query.boggle.results import Solution
from wordladder.query.boggle.threads import Threads
from wordladder.query.options import BoardBatchOptions, ScoresOptions
from wordladder.query.words import words_left_out
from wordladder.records import json_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    from wordladder.query.boggle.engine import View

    T = TypeVar("T")

_BLOCK = 32768  # boards that are read at a time


class BoardBatch:
    """Answers many boards of one game.

    Each method yields the answers in order, some at a time, with an error in the place of each bad board.
    """

    def __init__(self, game: Game, options: BoardBatchOptions) -> None:
        self._game, self._options, self._threads = game, options, Threads(options.jobs)
        self._reader = BoardReader(game.lexicon.normalizer, options.size, options.qu)
        self._through = None if options.through is None else read_place(options.through)

    def scores(self, boards: Iterable[BoardSource]) -> Iterator[list[int] | InputError]:
        """Yield what each board is worth."""

        def score(board: BoardSource) -> int:
            return (
                self._solution(board).score if self._through else self._game.score(self._reader.read(board))
            )

        return self._answers(boards, "scores", score)

    def word_lines(self, boards: Iterable[BoardSource]) -> Iterator[list[str] | InputError]:
        """Yield each board's spellings, with spaces between."""
        return self._answers(boards, "word_lines", lambda board: " ".join(self._solution(board).spellings))

    def json_lines(self, boards: Iterable[BoardSource]) -> Iterator[list[str] | InputError]:
        """Yield each board's solution as a line of JSON."""
        return self._answers(boards, "json_lines", lambda board: json_line(self._solution(board)))

    def _solution(self, board: BoardSource) -> Solution:
        return Solution(self._game, self._reader.read(board), self._options)

    def _answers(
        self,
        boards: Iterable[BoardSource],
        view: View,
        solve_alone: Callable[[BoardSource], T],
    ) -> Iterator[list[T] | InputError]:
        boards, top = iter(boards), self._options.top or 0
        while block := tuple(islice(boards, _BLOCK)):
            done = 0
            for answers in self._game.engine.answer_lines(
                block, view, self._reader, self._through, top, self._threads
            ):
                for run in _runs(answers):
                    if run is None:
                        yield _attempt(solve_alone, block[done])
                        done += 1
                    else:
                        yield run
                        done += len(run)


def board_batch(lexicon: StoredLexicon, options: BoardBatchOptions) -> BoardBatch:
    """Return the solver of many boards under these options."""
    return BoardBatch(Game(lexicon, options, words_left_out(lexicon, options)), options)


def score_runs(lexicon: StoredLexicon, options: ScoresOptions) -> Iterator[list[int]]:
    """Return runs of scores, with the number that `on_error` gives for each bad board. Without it, raise."""

    def scored(run: list[int] | InputError) -> list[int]:
        if not isinstance(run, InputError):
            return run
        if options.on_error is None:
            raise run
        return [options.on_error(run)]

    boards = [options.boards] if isinstance(options.boards, str) else options.boards
    return map(scored, board_batch(lexicon, options).scores(boards))


def _runs(answers: list[T | None]) -> Iterator[list[T] | None]:
    """Yield each run of answers as a list, and each None between them by itself."""
    if None not in answers:
        yield answers  # type: ignore[misc]
        return
    for is_declined, run in groupby(answers, lambda answer: answer is None):
        if is_declined:
            yield from (None for _ in run)
        else:
            yield [answer for answer in run if answer is not None]


def _attempt(answer: Callable[[BoardSource], T], board: BoardSource) -> list[T] | InputError:
    try:
        return [answer(board)]
    except InputError as error:
        return error
