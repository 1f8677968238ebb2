"""The commands boggle, check-boggle and best-board, and boards drawn for a terminal."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import zip_longest

from wordladder import terminal
from wordladder.arguments import one_at_most
from wordladder.columns import aligned, padded, width_of
from wordladder.errors import InputError, OptionError
from wordladder.hints import TYPE_CHECKING, Any
from wordladder.messages import counted, printable, some_of
from wordladder.query import options as asked
from wordladder.query.boggle.board import HOLE, Rows
from wordladder.query.boggle.results import BoardScore, FoundWord, Solution, board_answer, board_view
from wordladder.query.cli.common import Answering, Batch, Batched, Drawing, OpenedIndex, command
from wordladder.reading.fields import is_blank, without_comment
from wordladder.reading.file import TextFile
from wordladder.records import json_line
from wordladder.signatures import Words, argument, option

if TYPE_CHECKING:
    from wordladder.query.boggle.batch import BoardBatch
    from wordladder.query.boggle.check import BoggleCheck
    from wordladder.query.boggle.make import MadeBoard

Panel = list[str]  # the lines of one small board

_BEST_MISSED = 10
_PANEL_GAP = 4
_RARE_MARK, _RARE_LEGEND = "*", "* Not a familiar word, so a game may refuse it."


class Tiled(Answering):
    tiles: str | None = option("The board itself, such as str/eae/dlp.", "TEXT")


class BoggleFlags(Tiled, Drawing, Batched, asked.Threaded):
    board: TextFile | None = argument(
        "A file, or - for standard input.", "[BOARD]", default=None, kw_only=False, files="one"
    )
    score: bool = option("Print the total alone.")
    table: bool = option("Print the board, the words by points, and totals.")
    hint: bool = option("Print how many words there are, and none of them.")


@command(BoggleFlags, asked.BoggleOptions)
def boggle(flags: BoggleFlags, **options: Any) -> int:
    """Print every word on a board.

    $ wl-query boggle board.txt
    $ wl-query boggle --tiles str/eae/dlp --table --max-rarity 2
    $ wl-query boggle board.txt --top 10 --clean
    $ wl-query boggle --tiles "t a/e t:tw" --rules ruzzle --top 3
    $ wl-query boggle board.txt --show queen --svg queen.svg
    """
    view = board_view(options, score=flags.score, table=flags.table, hint=flags.hint)
    show = options.get("show")
    one_at_most(BOARD=flags.board, tiles=flags.tiles, batch=flags.batch)
    flags.check_output("svg", ".svg")
    if flags.batch:
        one_at_most(batch=flags.batch, svg=flags.svg, table=flags.table, hint=flags.hint, show=show)
        options.pop("encoding", None)  # The batch's file has it.
        with OpenedIndex(flags) as index:
            solver = index.board_batch(jobs=flags.jobs, **options)
            return _print_batch(Batch(flags.batch, flags.json), solver, flags.score, flags.json)

    source = _board_source(flags.board, flags.tiles)
    with OpenedIndex(flags) as index:
        solution = index.boggle(source, **options)
        is_rare = partial(index.is_rare, lexicon=options.get("lexicon"))
        if not flags.draw(lambda: solution.svg(show)):
            return 0
        if flags.json:
            terminal.print_json(board_answer(solution, view, show))
        elif lines := list(_view_lines(solution, view, show, is_rare)):
            print("\n".join(lines))
    return 0


class RefereeFlags(Tiled):
    arguments: Words = argument(
        "The board's file, unless --tiles, then the words.", "BOARD WORD...", default=(), kw_only=False
    )


@command(RefereeFlags, asked.CheckBoggleOptions)
def check_boggle(flags: RefereeFlags, answers: Sequence[TextFile] = (), **options: Any) -> int:
    """Judge a player's words, or referee a round.

    $ wl-query check-boggle board.txt queen planets beans
    $ wl-query check-boggle --tiles str/eae/dlp read deal --rules word-hunt
    """
    words = list(flags.arguments)
    board = words.pop(0) if words and flags.tiles is None else None
    source = _board_source(None if board is None else TextFile(board), flags.tiles)
    if not words and not answers:
        raise InputError("There is nothing to check. Give the words after the board, or --answers FILE.")
    if len({board, *(file.path for file in answers)}) <= len(answers):
        raise InputError("A file is named twice. Give --answers once for each player.")
    with OpenedIndex(flags) as index:
        by_player = {file.name: [without_comment(line) for _, line in file.lines()] for file in answers}
        check = index.check_boggle(source, words or None, answers=by_player or None, **options)
        terminal.print_answer(check, flags.json, *_check_lines(check))
    return 0 if check.valid else 1


@command(Answering, asked.BestBoardOptions)
def best_board(flags: Answering, **options: Any) -> None:
    """Search for the highest-scoring board. Ctrl-C prints the best so far.

    $ wl-query best-board --size 3x3 --seconds 1
    $ wl-query best-board --size 4x4 --rounds 50 --seed 1
    """
    best: MadeBoard | None = None
    progress = terminal.ProgressBar()

    def on_progress(made: MadeBoard, done: float) -> None:
        nonlocal best
        best = made
        progress(f"{made.score:,}  {made.text}", done)

    with OpenedIndex(flags) as index:
        try:
            with progress:
                best = index.best_board(on_progress=on_progress, **options)
        finally:
            if best:
                terminal.print_answer(best, flags.json, best.text)
                sys.stdout.flush()
                print(f"Score: {best.score}", file=sys.stderr)


def _board_source(board: TextFile | None, tiles: str | None) -> str | TextFile:
    if tiles is not None:
        return tiles
    if board is None:
        raise InputError("Name a board file, or - for standard input, or give the board with --tiles.")
    if board.path != "-" and not os.path.exists(board):
        raise InputError(f"There is no file {board.path}. To give the board itself, use --tiles.")
    return board


def _print_batch(batch: Batch, solver: BoardBatch, score: bool, json: bool) -> int:
    """Print a line for each board, many at a time, since solving one can be quicker than printing it."""
    score_line = cache(lambda score: json_line(BoardScore(score))) if json else str

    def answers(boards: list[str]) -> Iterable[list[str] | InputError]:
        if score:
            runs = solver.scores(boards)
            return (run if isinstance(run, InputError) else list(map(score_line, run)) for run in runs)
        return solver.json_lines(boards) if json else solver.word_lines(boards)

    for first, block in batch.blocks():
        done = 0
        for lines in answers(block):
            if isinstance(lines, OptionError):
                raise lines
            if isinstance(lines, InputError):
                if not is_blank(block[done]):
                    batch.refuse(first + done, lines)
                done += 1
            else:
                print("\n".join(lines))
                done += len(lines)
    return batch.status


def _view_lines(
    solution: Solution, view: str | None, show: str | None, is_rare: Callable[[str], bool]
) -> Iterable[str]:
    if show is not None:
        return _path_lines(solution, show)
    if view == "score":
        return [str(solution.score)]
    if view == "top":
        return _top_lines(solution, set(filter(is_rare, solution.spellings)))
    views = {"table": _table_lines, "hint": _hint_lines}
    return solution.spellings if view is None else views[view](solution)


def _table_lines(solution: Solution) -> Iterator[str]:
    from textwrap import wrap

    width = max(20, min(terminal.size().columns, 120) - 16)
    yield from aligned(solution.board, gap=" ")
    by_points: dict[int, list[str]] = {}
    for found in sorted(solution.words, key=lambda found: -found.points):
        by_points.setdefault(found.points, []).append(found.word)
    rows = [["points", "words", ""]]
    for points, words in by_points.items():
        first, *rest = wrap(" ".join(words), width, break_long_words=False)
        rows += [[f"{points}", f"{len(words)}", first], *(["", "", line] for line in rest)]
    if by_points:
        yield from ("", *aligned(rows, right=(0, 1)))
    yield from ("", f"Words: {len(solution.words)}", f"Score: {solution.score}")


def _hint_lines(solution: Solution) -> Iterator[str]:
    hint = solution.hint()
    yield f"Words: {hint.word_count}"
    if hint.word_count:
        rows = [[str(length.letters), str(length.word_count)] for length in hint.by_length]
        yield from ("", *aligned([["letters", "words"], *rows], right=(0, 1)), "", "By starting tile:")
        yield from _labelled(solution.board, lambda row, column: str(hint.by_start[row - 1][column - 1]))


def _path_lines(solution: Solution, word: str) -> Iterator[str]:
    found = solution.find(word)
    order = {place: str(number) for number, place in enumerate(found.path, 1)}
    yield from _labelled(solution.board, lambda *place: order.get(place, ""), terminal.stress)
    yield from ("", f"{found.word}: {counted(found.points, 'point')}")


def _labelled(
    board: Sequence[Sequence[str]], label: Callable[[int, int], str], stress: Callable[[str], str] = str
) -> Iterator[str]:
    """Draw the board with a label after some of its tiles, and then any bonus, as in `s:3 TL`."""

    def cell_at(row: int, column: int, tile: str) -> tuple[str, bool]:
        text = "" if tile == HOLE else label(row, column)
        letters, _, bonus = tile.partition(":")
        return f"{letters}{text and ':'}{text} {bonus.upper()}".rstrip(), bool(text)

    cells = [[cell_at(r, c, tile) for c, tile in enumerate(row, 1)] for r, row in enumerate(board, 1)]
    width = max(width_of(cell) for row in cells for cell, _ in row) + 2
    for row in cells:
        line = ""
        for cell, is_labelled in row:
            line += stress(cell) if is_labelled else cell
            line += " " * (width - width_of(cell))
        yield line.rstrip()


def _top_lines(solution: Solution, rare: set[str]) -> list[str]:
    """Draw a small board for each word, with its steps numbered. If those do not fit, give each a line."""
    if not solution.words:
        return ["There is no word on this board."]
    width, height = terminal.size()
    named = [(found.word + _RARE_MARK * (found.word in rare), found) for found in solution.words]
    legend = ["", _RARE_LEGEND] if rare else []
    board = ["", *aligned(solution.board, gap="  ")]
    panels = [_panel(solution.board, name, found) for name, found in named]
    lines = [*_side_by_side([board, *panels], width), *legend]
    if len(lines) < height and max(map(width_of, lines)) <= width:
        return lines
    rows = [[name, str(it.points), " ".join(f"{r},{c}" for r, c in it.path)] for name, it in named]
    return [*aligned([["word", "points", "path, as row,column"], *rows], right=(1,)), *legend]


def _panel(board: Rows, name: str, found: FoundWord) -> Panel:
    steps = {place: str(number) for number, place in enumerate(found.path, 1)}
    rows = [
        [steps.get((row, column), "" if tile == HOLE else ".") for column, tile in enumerate(tiles, 1)]
        for row, tiles in enumerate(board, 1)
    ]
    width = max(2, len(str(len(found.path))))
    return [f"{name} {found.points}", *(" ".join(cell.ljust(width) for cell in row) for row in rows)]


def _side_by_side(panels: list[Panel], width: int) -> Iterator[str]:
    each = max(width_of(line.rstrip()) for panel in panels for line in panel) + _PANEL_GAP
    across = max(1, (width + _PANEL_GAP) // each)
    for first in range(0, len(panels), across):
        if first:
            yield ""
        for lines in zip_longest(*panels[first : first + across], fillvalue=""):
            yield "".join(padded(line, each) for line in lines).rstrip()


def _check_lines(check: BoggleCheck) -> Iterator[str]:
    scores: dict[str | None, int] = {player.player: player.score for player in check.players}
    for player, score in (scores or {None: check.score}).items():
        verdicts = [verdict for verdict in check.words if verdict.player == player]
        rows = [[printable(verdict.word), verdict.reason or str(verdict.points)] for verdict in verdicts]
        if player is None:
            if rows:
                yield from (*aligned(rows), "")
            yield f"Score: {score} out of {check.possible}"
        else:
            yield f"{printable(player)}: {score} out of {check.possible}"
            yield from (*("  " + line for line in aligned(rows)), "")
    if check.best_missed:
        yield f"Best missed: {some_of(check.best_missed, _BEST_MISSED)}"
