"""Answering many boards: by the kernel where it can read the line, else one by one through the game."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby, islice
from math import ceil, inf
from string import ascii_lowercase

from wordladder.arguments import require_range
from wordladder.deadline import check_deadline
from wordladder.errors import InputError
from wordladder.query.boggle.board import HOLE, WILDCARD, Place
from wordladder.query.boggle.engine import setting
from wordladder.query.boggle.game import Game
from wordladder.query.boggle.parse import BoardReader, BoardSource
from wordladder.query.boggle.results import Solution
from wordladder.query.boggle.rows import HOLES, WILDCARDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    from wordladder.query.boggle.kernel._kernel import Trie

    T = TypeVar("T")
    from concurrent.futures import Future, ThreadPoolExecutor

_BLOCK = 32768
_USUAL_TILES = 16
_CODE_POINTS = 0x1100  # from Hangul on, two letters side by side may normalise to one


class BoardBatch:
    """Each method gives the answers in order, some at a time, with its error in the place of a bad board."""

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
        self._readings = ""

    def scores(self, boards: Iterable[BoardSource]) -> Iterator[list[int] | InputError]:
        """What each board is worth."""

        def score(board: BoardSource) -> int:
            return (
                self._solution(board).score if self._through else self._game.score(self._reader.read(board))
            )

        return self._answers(boards, lambda trie: trie.scores, score)

    def word_lines(self, boards: Iterable[BoardSource]) -> Iterator[list[str] | InputError]:
        """Each board's spellings, with spaces between."""
        return self._answers(
            boards, lambda trie: trie.word_lines, lambda board: " ".join(self._solution(board).spellings)
        )

    def json_lines(
        self, boards: Iterable[BoardSource], as_json: Callable[[Solution], str]
    ) -> Iterator[list[str] | InputError]:
        """Each board's solution, as `as_json` writes it. The kernel writes the very same."""
        return self._answers(
            boards, lambda trie: trie.json_lines, lambda board: as_json(self._solution(board))
        )

    def _solution(self, board: BoardSource) -> Solution:
        return Solution(self._game, self._reader.read(board), self._through, self._top)

    def _answers(
        self,
        boards: Iterable[BoardSource],
        method_of: Callable[[Trie], Callable[..., list[T | None]]],
        by_game: Callable[[BoardSource], T],
    ) -> Iterator[list[T] | InputError]:
        boards = iter(boards)
        while block := tuple(islice(boards, _BLOCK)):
            done = 0
            for answers in self._by_kernel(block, method_of):
                for run in _runs(answers):
                    if run is None:
                        yield _attempt(by_game, block[done])
                        done += 1
                    else:
                        yield run
                        done += len(run)

    def _by_kernel(
        self, block: tuple[BoardSource, ...], method_of: Callable[[Trie], Callable[..., list[T | None]]]
    ) -> Iterable[list[T | None]]:
        """None stands for a board that it declines."""
        # Whoever requires the kernel is told of its absence even by a batch of one board.
        kernel = self._game.kernel(inf if setting() == "require" else _USUAL_TILES * len(block))
        if kernel is None or self._top is not None:  # it knows nothing of which words are best
            return [[None] * len(block)]
        self._readings = self._readings or _readings(self._game)
        method, reader = method_of(kernel.trie), self._reader
        settings = (
            self._readings,
            reader.size or (0, 0),
            reader.qu,
            self._game.rules.by_letters,
            self._through,
        )
        return self._threads.answers(lambda lines: method(lines, *settings), block)


def _runs(answers: list[T | None]) -> Iterator[list[T] | None]:
    """The answers that stand together, and each None between them."""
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


def _readings(game: Game) -> str:
    """The tile that each character is by itself, by its code point. NUL leaves its line to the reader."""
    letters = "".join(game.lexicon.letter_counts()) + ascii_lowercase
    symbols = dict.fromkeys(HOLES, HOLE) | dict.fromkeys(WILDCARDS, WILDCARD)
    readings = ["\0"] * _CODE_POINTS
    for typed in {*letters, *letters.upper(), *symbols}:
        if ord(typed) < _CODE_POINTS:
            read = game.lexicon.normalizer.word(typed)
            if read in symbols or (typed.isalpha() and read.isalpha() and len(read) == 1):
                readings[ord(typed)] = symbols.get(read, read)
    return "".join(readings)


Lines = tuple[object, ...]

_MOST_THREADS = 256
_FEWEST_LINES, _MOST_LINES = 16, 512  # for one call


class Threads:
    """They start when they are first needed, and end with this."""

    def __init__(self, jobs: int | None) -> None:
        """With None, there is one for each core."""
        require_range("jobs", jobs, 1)
        self._jobs = min(jobs or _cores(), _MOST_THREADS)
        self._pool: ThreadPoolExecutor | None = None

    def answers(self, answer: Callable[[Lines], list[T]], lines: Lines) -> Iterator[list[T]]:
        """Some at a time, in order. `answer` gives those of the first line or more."""
        share = ceil(len(lines) / self._jobs)
        return self._in_parts(answer, lines, min(max(share, _FEWEST_LINES), _MOST_LINES))

    def _in_parts(self, answer: Callable[[Lines], list[T]], lines: Lines, size: int) -> Iterator[list[T]]:
        parts = [lines[first : first + size] for first in range(0, len(lines), size)]
        for part, answers in zip(parts, self._map(answer, parts), strict=True):
            yield answers
            check_deadline()
            if rest := part[len(answers) :]:  # these boards are slow, so fewer make a part
                yield from self._in_parts(answer, rest, len(answers))

    def _map(self, answer: Callable[[Lines], list[T]], parts: list[Lines]) -> Iterator[list[T]]:
        """Only a few parts are worked on ahead, which bounds the memory and keeps Ctrl-C quick."""
        if self._jobs == 1 or len(parts) <= 1:
            yield from map(answer, parts)
            return
        first, *others = parts
        begun = (self._begin(answer, part) for part in others)
        ahead = deque(islice(begun, 2 * self._jobs))
        try:
            yield answer(first)  # sooner than a thread would wake
            while ahead:
                ahead.extend(islice(begun, 1))
                yield ahead.popleft().result()
        finally:
            for future in ahead:
                future.cancel()

    def _begin(self, answer: Callable[[Lines], list[T]], part: Lines) -> Future[list[T]]:
        if self._pool is None:
            from concurrent.futures import ThreadPoolExecutor

            self._pool = ThreadPoolExecutor(self._jobs)
        return self._pool.submit(answer, part)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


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
