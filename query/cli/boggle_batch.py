"""What `wl-query boggle --batch` prints: a line for each board."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache

from wordladder import terminal
from wordladder.errors import InputError, OptionError
from wordladder.query.api.solving import bulk_on
from wordladder.query.boggle.game import GameOptions
from wordladder.query.boggle.results import BoardScore
from wordladder.query.cli.asking import asking
from wordladder.query.cli.batch import Batch
from wordladder.reading.fields import is_blank

# Given some boards, it gives their lines some at a time, with its error in the place of a bad board.
Answerer = Callable[[list[str]], Iterable[list[str] | InputError]]


def answer_batch(
    batch: Batch,
    game: GameOptions,
    *,
    size: str | None,
    qu: bool,
    through: str | None,
    score: bool,
    json: bool,
    jobs: int | None,
    db: str | None,
    timeout: float | None,
    top: int | None = None,
) -> int:
    with asking(db, timeout, batch=True) as index:
        bulk = bulk_on(index, game, size=size, qu=qu, jobs=jobs, through=through, top=top)

        def score_lines(boards: list[str]) -> Iterator[list[str] | InputError]:
            for scores in bulk.scores(boards):
                yield scores if isinstance(scores, InputError) else list(map(written, scores))

        written = cache(_score_in_json) if json else str
        if score:
            _print_answers(batch, score_lines)
        elif json:
            _print_answers(batch, lambda boards: bulk.json_lines(boards, terminal.json_line))
        else:
            _print_answers(batch, bulk.word_lines)
    return batch.status


def _score_in_json(score: int) -> str:
    return terminal.json_line(BoardScore(score))


def _print_answers(batch: Batch, answerer: Answerer) -> None:
    """Many lines at a time, since the kernel answers a board faster than Python prints a line."""
    for first, block in batch.blocks():
        done = 0
        for answers in answerer(block):
            if isinstance(answers, OptionError):
                raise answers
            if isinstance(answers, InputError):
                if not is_blank(block[done]):
                    batch.refuse(first + done, answers)
                done += 1
            else:
                print("\n".join(answers))
                done += len(answers)
