"""What `wl-query boggle --batch` prints: a line for each board."""

from collections.abc import Callable, Iterator

from wordladder.errors import InputError
from wordladder.query.boggle.answers import board_answer
from wordladder.query.boggle.board import read_place
from wordladder.query.boggle.options import GameOptions
from wordladder.query.cli.asking import Asking
from wordladder.query.cli.batch import Batch
from wordladder.terminal import console
from wordladder.text.fields import is_blank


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
) -> int:
    place = None if through is None else read_place(through)
    with Asking(db, timeout, batch=True) as index:

        def score_block(
            lines: list[str], on_error: Callable[[InputError], int] | None = None
        ) -> Iterator[int]:
            return index.boggle_scores(
                lines, size=size, qu=qu, jobs=jobs, on_error=on_error, **game.as_dict()
            )

        score_block([])  # a wrong option is no fault of a line
        if score and not json and not place:
            return _print_scores(batch, score_block)

        def answer(line: str) -> None:
            solution = index.boggle(line, size=size, qu=qu, through=place, **game.as_dict())
            if json:
                console.print_json(board_answer(solution, "score" if score else None))
            else:
                print(solution.score if score else " ".join(solution.spellings))

        return batch.answer_each(answer)


def _print_scores(batch: Batch, score_block: Callable[..., Iterator[int]]) -> int:
    """A block at a time, since the kernel scores a board faster than Python prints a line."""
    errors: list[InputError] = []

    def on_error(error: InputError) -> int:
        errors.append(error)
        return -1

    for first, block in batch.blocks():
        scores = list(score_block(block, on_error=on_error))
        faults = iter(errors)
        for place, score in enumerate(scores) if errors else ():
            if score >= 0:
                print(score)
            elif (error := next(faults)) and not is_blank(block[place]):
                batch.refuse(first + place, error)
        if not errors:
            print("\n".join(map(str, scores)))
        errors.clear()
    return batch.status
