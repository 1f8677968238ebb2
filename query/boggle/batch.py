"""Answering many boards in order, on several threads."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, groupby, islice
from math import ceil
from typing import Any, Literal

from wordladder.db.stored import StoredLexicon
from wordladder.deadline import check_deadline
from wordladder.errors import InputError
from wordladder.hints import TYPE_CHECKING, T
from wordladder.query.boggle.board import read_place
from wordladder.query.boggle.engine import batch_work
from wordladder.query.boggle.game import Game, commonness
from wordladder.query.boggle.read.reader import BoardReader, BoardSource
from wordladder.query.boggle.results import Solution
from wordladder.query.fitness import words_left_out
from wordladder.query.options import BoardBatchOptions, ScoresOptions
from wordladder.records import json_line

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

Lines = tuple[object, ...]
View = Literal["scores", "word_lines", "json_lines"]  # the kernel's methods for a batch

_BLOCK = 32768  # boards that are read at a time
_WORDS_A_LINE = 150  # Reading so many words' ratings at once costs as much as looking up one board's.
_MOST_THREADS = 256
_FEWEST_LINES, _MOST_LINES = 16, 512  # for one call


class BoardBatch:
    """Answers many boards of one game.

    Each method yields the answers in order, some at a time, with an error in the place of each bad board.
    """

    def __init__(self, game: Game, options: BoardBatchOptions) -> None:
        self._game, self._options, self._threads = game, options, Threads(options.jobs)
        self._reader = BoardReader(game.lexicon.normalizer, options.size, options.qu)
        self._through = None if options.through is None else read_place(options.through)
        self._readings = ""  # the kernel's table of the tile that each character is
        self._worths: object = None  # and its table of what it has asked about each word
        self._line_count = 0
        self._commonness: dict[str, int] | None = None  # of every rated word, once the batch is long

    def scores(self, boards: Iterable[BoardSource]) -> Iterator[list[int] | InputError]:
        """Yield what each board is worth."""

        def score(board: BoardSource) -> int:
            if self._through:
                return self._solution(board).score
            _, points = self._game.tally(self._reader.read(board))
            return points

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
        self, boards: Iterable[BoardSource], view: View, solve_alone: Callable[[BoardSource], T]
    ) -> Iterator[list[T] | InputError]:
        boards = iter(boards)
        while block := tuple(islice(boards, _BLOCK)):
            done = 0
            for run in chain.from_iterable(map(_runs, self._kernel_answers(block, view))):
                try:
                    yield run or [solve_alone(block[done])]
                except InputError as error:
                    yield error
                done += len(run) or 1

    def _kernel_answers(self, lines: Lines, view: View) -> Iterable[list[Any]]:
        """Return the answers to some lines in lists, with None for a line that must be solved alone."""
        kernel = self._game.kernel(batch_work(len(lines)))
        if kernel is None:
            return [[None] * len(lines)]
        rules, lexicon, reader, top = self._game.rules, self._game.lexicon, self._reader, self._options.top
        if not self._readings:
            self._readings = kernel.readings(lexicon.normalizer, lexicon.letter_counts(), rules.takes_tile)
        self._line_count += len(lines)
        if top and self._commonness is None and self._line_count * _WORDS_A_LINE > lexicon.word_count():
            self._commonness = {word: commonness(rarity, uses) for word, rarity, uses in lexicon.ratings()}
        worths = None
        if rules.has_values or top:
            self._worths = self._worths or kernel.trie.new_worths()
            worths = self._figure, self._worths, rules.has_values, min(top or 0, lexicon.word_count())
        points = rules.long_enough if rules.has_values else rules.by_letters
        answer = getattr(kernel.trie, view)
        settings = (self._readings, reader.size or (0, 0), reader.qu, points, self._through, worths)
        return self._threads.answers(lambda part: answer(part, *settings), lines)

    def _figure(self, word: str, figure: int) -> int:
        """Answer the kernel: figure 0 is a word's points, 1 those on a Qu tile, and 2 its commonness."""
        if figure < 2:
            return self._game.rules.points_on_plain_tiles(word, has_qu_tile=figure == 1)
        if self._commonness is None:
            return commonness(self._game.lexicon.rarity(word), self._game.lexicon.frequency(word))
        return self._commonness.get(word, 0)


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


def _runs(answers: list[Any]) -> Iterator[list[Any]]:
    """Yield each run of answers as a list, and an empty list for each None between them."""
    if None not in answers:
        yield answers
        return
    for is_declined, group in groupby(answers, lambda answer: answer is None):
        run = list(group)
        yield from [[]] * len(run) if is_declined else [run]


class Threads:
    """A lazily started thread pool for batches of boards."""

    def __init__(self, jobs: int | None) -> None:
        """Prepare so many threads, or one for each core if `jobs` is None."""
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        self._jobs = min(jobs or cores, _MOST_THREADS)
        self._pool: ThreadPoolExecutor | None = None

    def answers(self, answer: Callable[[Lines], list[T]], lines: Lines) -> Iterator[list[T]]:
        """Yield the answers in order, some at a time. `answer` may stop after any line of its part."""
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
        """Yield the answers to each part. Working only a few ahead bounds memory and keeps Ctrl-C quick."""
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
