"""Answering many boards, in order."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby, islice

from wordladder.arguments import require_range
from wordladder.errors import InputError
from wordladder.query.boggle.board import Place
from wordladder.query.boggle.game import Game
from wordladder.query.boggle.parse import BoardReader, BoardSource
from wordladder.query.boggle.results import Solution
from wordladder.query.boggle.threads import Threads

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeVar

    from wordladder.query.boggle.engine import View

    T = TypeVar("T")

_BLOCK = 32768  # boards that are read at a time


class BoardBatch:
    """Answers many boards of one game.

    Each method yields the answers in order, some at a time, with an error in the place of each bad board.
    """

    def __init__(
        self,
        game: Game,
        reader: BoardReader,
        jobs: int | None,
        through: Place | None = None,
        top: int | None = None,
    ) -> None:
        require_range("top", top, 1)
        self._game, self._reader, self._through, self._top = game, reader, through, top
        self._threads = Threads(jobs)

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

    def json_lines(
        self, boards: Iterable[BoardSource], as_json: Callable[[Solution], str]
    ) -> Iterator[list[str] | InputError]:
        """Yield each board's solution as a line of JSON. `as_json` must be `terminal.json_line`'s format."""
        return self._answers(boards, "json_lines", lambda board: as_json(self._solution(board)))

    def _solution(self, board: BoardSource) -> Solution:
        return Solution(self._game, self._reader.read(board), self._through, self._top)

    def _answers(
        self,
        boards: Iterable[BoardSource],
        view: View,
        solve_alone: Callable[[BoardSource], T],
    ) -> Iterator[list[T] | InputError]:
        boards = iter(boards)
        while block := tuple(islice(boards, _BLOCK)):
            done = 0
            for answers in self._in_bulk(block, view):
                for run in _runs(answers):
                    if run is None:
                        yield _attempt(solve_alone, block[done])
                        done += 1
                    else:
                        yield run
                        done += len(run)

    def _in_bulk(self, block: tuple[BoardSource, ...], view: View) -> Iterable[list[Any]]:
        """Return the answers in lists, with None for each board that must be solved alone."""
        # Asked even under `top`, since this is where a batch loads the kernel. The answers are lazy.
        answers = self._game.answer_lines(block, view, self._reader, self._through, self._threads)
        return answers if self._top is None else [[None] * len(block)]  # only a Solution ranks its words


def with_errors_scored(
    runs: Iterator[list[int] | InputError], on_error: Callable[[InputError], int] | None
) -> Iterator[list[int]]:
    """Yield runs of scores, with the number that `on_error` gives for each bad board. Without it, raise."""
    for scores in runs:
        if not isinstance(scores, InputError):
            yield scores
        elif on_error is None:
            raise scores
        else:
            yield [on_error(scores)]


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
