"""What `wl-query boggle` prints for one board."""

from __future__ import annotations

import os

from wordladder import terminal
from wordladder.errors import InputError
from wordladder.query.api.boggle import BoggleMethods
from wordladder.query.api.solving import solve_for_word
from wordladder.query.boggle.game import GameOptions
from wordladder.query.boggle.results import Solution
from wordladder.query.cli.asking import asking_part
from wordladder.reading.file import TextFile


def answer_boggle(
    source: str | TextFile,
    game: GameOptions,
    *,
    size: str | None = None,
    qu: bool = False,
    encoding: str | None = None,
    through: str | None = None,
    view: str | None = None,
    show: str | None = None,
    top: int | None = None,
    json: bool = False,
    svg: str | None = None,
    db: str | None = None,
    timeout: float | None = None,
) -> int:
    with asking_part(BoggleMethods, db, timeout) as index:
        if show is None:
            solution = index.boggle(
                source, size=size, qu=qu, encoding=encoding, through=through, top=top, **game.as_dict()
            )
        else:
            solution = solve_for_word(
                index, source, show, game, size=size, qu=qu, encoding=encoding, through=through
            )
        if svg is not None:
            from wordladder.files import save_picture

            save_picture(svg, solution.svg(show))
        if svg != "-":
            _print_view(solution, view, show, json)
    return 0


def board_source(board: str | None, tiles: str | None) -> str | TextFile:
    if tiles is not None:
        return tiles
    if board is None:
        raise InputError("Name a board file, or - for standard input, or give the board with --tiles.")
    if board != "-" and not os.path.exists(board):
        raise InputError(f"There is no file {board}. To give the board itself, use --tiles.")
    return TextFile(board)


def _print_view(solution: Solution, view: str | None, show: str | None, json: bool) -> None:
    if json:
        from wordladder.query.boggle.results import board_answer

        terminal.print_json(board_answer(solution, view, show))
    elif view == "score":
        print(solution.score)
    elif view is not None:
        from wordladder.query.cli import boggle_text

        lines = boggle_text.VIEWS[view](solution) if show is None else boggle_text.path_lines(solution, show)
        print(*lines, sep="\n")
    elif solution.spellings:
        print("\n".join(solution.spellings))
