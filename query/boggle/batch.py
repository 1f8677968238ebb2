"""Answering many boards, in order."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, groupby, islice
from typing import Any, Literal

from wordladder.db.stored import StoredLexicon
from wordladder.errors import InputError
from wordladder.hints import T
from wordladder.query.boggle.board import read_place
from wordladder.query.boggle.engine import batch_work
from wordladder.query.boggle.game import Game, commonness
from wordladder.query.boggle.read.reader import BoardReader, BoardSource
from wordladder.query.boggle.results import Solution
from wordladder.query.boggle.threads import Lines, Threads
from wordladder.query.options import BoardBatchOptions, ScoresOptions
from wordladder.query.words import words_left_out
from wordladder.records import json_line

View = Literal["scores", "word_lines", "json_lines"]  # the kernel's methods for a batch

_BLOCK = 32768  # boards that are read at a time
_WORDS_A_LINE = 150  # Reading so many words' ratings at once costs as much as looking up one board's.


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
                yield run or _attempt(solve_alone, block[done])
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


def _attempt(answer: Callable[[BoardSource], T], board: BoardSource) -> list[T] | InputError:
    try:
        return [answer(board)]
    except InputError as error:
        return error
