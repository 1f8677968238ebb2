"""What `wl-query boggle` prints."""

from __future__ import annotations

import os
import sys

from wordladder import console
from wordladder.deadline import TimeLimit
from wordladder.errors import InputError, require_one_at_most
from wordladder.fields import is_blank
from wordladder.query.boggle.board import read_place
from wordladder.query.boggle.solution import Solution
from wordladder.query.cli.shared import Batch, save_picture
from wordladder.query.index import Index, open_index
from wordladder.textfile import TextFile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def answer_boggle(
    board: str | None,
    *,
    tiles: str | None = None,
    view: str | None = None,
    show: str | None = None,
    through: str | None = None,
    json: bool = False,
    svg: str | None = None,
    batch: str | None = None,
    jobs: int | None = None,
    encoding: str | None = None,
    db: str | None = None,
    timeout: float | None = None,
    **game: Any,
) -> int:
    require_one_at_most({"BOARD": board, "--tiles": tiles, "--batch": batch})
    require_one_at_most({"--batch": batch, "--svg": svg})
    require_one_at_most({"--batch": batch, f"--{view}": view not in (None, "score")})
    place = None if through is None else read_place(through)
    source = board_source(board, tiles) if batch is None else ""
    with open_index(db, on_note=console.note) as index, TimeLimit(timeout):

        def solve(given: str | TextFile) -> Solution:
            return index.boggle(given, encoding=encoding, through=place, **game)

        if batch is not None:
            lines = Batch(batch, encoding, json)
            index.boggle_scores((), jobs=jobs, **game)  # a wrong option is no fault of a line
            if view == "score" and not json and not place:
                return _score_batch(index, lines, jobs, game)
            return lines.answer_each(lambda line: _print_view(solve(line), view, None, json, between=" "))
        solution = solve(source)
        note_bare_q(solution.board)
        if svg is not None:
            save_picture(svg, solution.svg(show))
        if svg != "-":
            _print_view(solution, view, show, json, between="\n")
    return 0


def board_source(board: str | None, tiles: str | None) -> str | TextFile:
    if tiles is not None:
        return tiles
    if board is None:
        raise InputError("Name a board file, or - for standard input, or give the board with --tiles.")
    if board != "-" and not os.path.exists(board):
        raise InputError(f"There is no file {board}. To give the board itself, use --tiles.")
    return TextFile(board)


def note_bare_q(rows: tuple[tuple[str, ...], ...]) -> None:
    if (sys.stdout.isatty() or sys.stderr.isatty()) and any("q" in row for row in rows):
        console.note("The board has a plain q. If it is the Qu tile, add --qu.")


def _print_view(solution: Solution, view: str | None, show: str | None, json: bool, between: str) -> None:
    if view == "score":
        console.print_answer({"score": solution.score} if json else str(solution.score))
    elif json:
        console.print_json(
            solution.hint() if view == "hint" else solution if show is None else solution.find(show)
        )
    elif view is None:
        if solution.spellings or between == " ":
            print(between.join(solution.spellings))
    else:
        from wordladder.query.cli import boggle_text

        lines = (
            boggle_text.path_lines(solution, show) if show is not None else boggle_text.VIEWS[view](solution)
        )
        print(*lines, sep="\n")


def _score_batch(index: Index, batch: Batch, jobs: int | None, game: dict[str, Any]) -> int:
    """A block at a time, since the kernel scores a board faster than Python prints a line."""
    errors: list[InputError] = []

    def on_error(error: InputError) -> int:
        errors.append(error)
        return -1

    for first, block in batch.blocks():
        scores = list(index.boggle_scores(block, jobs=jobs, on_error=on_error, **game))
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
