"""The commands boggle, check-boggle, make-board and best-board, and boards drawn for a terminal."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import tee, zip_longest

from wordladder import terminal
from wordladder.arguments import require_one_at_most, require_range
from wordladder.columns import aligned, padded, width_of
from wordladder.errors import InputError, OptionError
from wordladder.messages import counted, some_of
from wordladder.query.boggle.board import HOLE, Place, Rows, read_place
from wordladder.query.boggle.game import Game, GameOptions
from wordladder.query.boggle.parse import BoardReader
from wordladder.query.boggle.results import BoardScore, FoundWord, Solution, board_answer, rare_words
from wordladder.query.cli.common import Batch, OpenedIndex, check_csv_flags, chosen_view
from wordladder.query.lexicons import Lexicons
from wordladder.query.words import read_block
from wordladder.reading.fields import is_blank, without_comment
from wordladder.reading.file import TextFile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from wordladder.query.boggle.batch import BoardBatch
    from wordladder.query.boggle.check import BoggleCheck
    from wordladder.query.boggle.make import MadeBoard

Panel = list[str]  # the lines of one small board

_BEST_MISSED = 10
_PANEL_GAP = 4
_RARE_MARK, _RARE_LEGEND = "*", "* Not a familiar word, so a game may refuse it."


def boggle(
    *,
    board: str | None = None,
    tiles: str | None = None,
    score: bool = False,
    table: bool = False,
    hint: bool = False,
    show: str | None = None,
    top: int | None = None,
    svg: str | None = None,
    batch: TextFile | None = None,
    jobs: int | None = None,
    db: str | None = None,
    json: bool = False,
    timeout: float | None = None,
    **options: Any,
) -> int:
    """Print every word on a board.

    $ wl-query boggle board.txt
    $ wl-query boggle --tiles str/eae/dlp --table --max-rarity 2
    $ wl-query boggle board.txt --top 10 --clean
    $ wl-query boggle --tiles "t a/e t:tw" --rules ruzzle --top 3
    $ wl-query boggle board.txt --show queen --svg queen.svg
    """
    view = chosen_view(score=score, table=table, hint=hint, show=show, top=top)
    require_range("top", top, 1)
    require_one_at_most(BOARD=board, tiles=tiles, batch=batch)
    if batch:
        from wordladder.query.boggle.batch import BoardBatch

        require_one_at_most(batch=batch, svg=svg, table=table, hint=hint, show=show)
        with OpenedIndex(db, timeout, is_batch=True) as opened:
            game, reader, through = _prepare(opened.lexicons, **options)
            solver = BoardBatch(game, reader, jobs, through, top)
            return _print_batch(Batch(batch, json), solver, score, json)

    source = _board_source(board, tiles)
    with OpenedIndex(db, timeout) as opened:
        if show is None:
            solution = opened.index.boggle(source, top=top, **options)
        else:  # tracing one word is quicker than solving the board
            game, reader, through = _prepare(opened.lexicons, **options)
            solution = Solution(game, reader.read(source), through, only=show)
        if svg is not None:
            _save_picture(svg, solution.svg(show))
        if svg != "-" and json:
            terminal.print_json(board_answer(solution, view, show))
        elif svg != "-" and top:
            rare = rare_words(opened.lexicons.choose(options.get("lexicon")), solution)
            print("\n".join(_top_lines(solution, set(rare))))
        elif svg != "-" and (lines := list(_view_lines(solution, view, show))):
            print("\n".join(lines))
    return 0


def check_boggle(
    *,
    arguments: Sequence[str] = (),
    tiles: str | None = None,
    answers: Sequence[TextFile] = (),
    db: str | None = None,
    json: bool = False,
    timeout: float | None = None,
    **options: Any,
) -> int:
    """Judge a player's words, or referee a round.

    $ wl-query check-boggle board.txt queen planets beans
    $ wl-query check-boggle --tiles str/eae/dlp read deal --rules word-hunt
    """
    words = list(arguments)
    board = words.pop(0) if words and tiles is None else None
    source = _board_source(board, tiles)
    if not words and not answers:
        raise InputError("There is nothing to check. Give the words after the board, or --answers FILE.")
    if len({board, *(file.path for file in answers)}) <= len(answers):
        raise InputError("A file is named twice. Give --answers once for each player.")
    with OpenedIndex(db, timeout) as opened:
        by_player = {file.name: [without_comment(line) for _, line in file.lines()] for file in answers}
        check = opened.index.check_boggle(source, words or None, answers=by_player or None, **options)
        terminal.print_answer(check, json, *_check_lines(check))
    return 0 if check.valid else 1


def make_board(
    *,
    csv: bool = False,
    daily: str | None = None,
    svg: str | None = None,
    encoding: str | None = None,
    db: str | None = None,
    json: bool = False,
    timeout: float | None = None,
    **options: Any,
) -> None:
    """Make boards, one a line.

    $ wl-query make-board --seed 1
    $ wl-query make-board --contains planet --min-words 100 --max-rarity 2 --clean --svg sheet.svg
    """
    from wordladder.query.cli.csv_output import print_puzzles

    check_csv_flags(csv, daily, json)
    with OpenedIndex(db, timeout) as opened:
        boards = opened.index.make_board(**options)
        if svg is not None:
            boards, to_draw = tee(boards)
        if svg != "-" and csv:
            rows = ((made.text, made.word_count, made.score, made.difficulty) for made in boards)
            print_puzzles(("board", "word_count", "score", "difficulty"), rows, daily)
        elif svg != "-":
            for made in boards:
                terminal.print_answer(made, json, made.text)
        if svg is not None:
            first, *others = to_draw
            _save_picture(svg, first.svg(*others))


def best_board(
    *, db: str | None = None, json: bool = False, timeout: float | None = None, **options: Any
) -> None:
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

    with OpenedIndex(db, timeout) as opened:
        try:
            with progress:
                best = opened.index.best_board(on_progress=on_progress, **options)
        finally:
            if best:
                terminal.print_answer(best, json, best.text)
                sys.stdout.flush()
                print(f"Score: {best.score}", file=sys.stderr)


def _board_source(board: str | None, tiles: str | None) -> str | TextFile:
    if tiles is not None:
        return tiles
    if board is None:
        raise InputError("Name a board file, or - for standard input, or give the board with --tiles.")
    if board != "-" and not os.path.exists(board):
        raise InputError(f"There is no file {board}. To give the board itself, use --tiles.")
    return TextFile(board)


def _prepare(
    lexicons: Lexicons,
    *,
    lexicon: str | None = None,
    size: str | None = None,
    qu: bool = False,
    encoding: str | None = None,
    through: str | None = None,
    block: Sequence[TextFile] = (),
    **rules: Any,
) -> tuple[Game, BoardReader, Place | None]:
    """Return the game, the reader of boards and the tile to pass through, for a view that `Index` lacks."""
    game = Game(lexicons.choose(lexicon), GameOptions(block=read_block(block), **rules))
    reader = BoardReader(game.lexicon.normalizer, size, qu, encoding)
    return game, reader, None if through is None else read_place(through)


def _save_picture(path: str, picture: str) -> None:
    from wordladder.files import save_picture

    save_picture(path, picture)


def _print_batch(batch: Batch, solver: BoardBatch, score: bool, json: bool) -> int:
    """Print a line for each board, many at a time, since solving one can be quicker than printing it."""
    from functools import cache

    score_line = cache(lambda score: terminal.json_line(BoardScore(score))) if json else str

    def answers(boards: list[str]) -> Iterable[list[str] | InputError]:
        if score:
            runs = solver.scores(boards)
            return (run if isinstance(run, InputError) else list(map(score_line, run)) for run in runs)
        return solver.json_lines(boards, terminal.json_line) if json else solver.word_lines(boards)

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


def _view_lines(solution: Solution, view: str | None, show: str | None) -> Iterable[str]:
    if show is not None:
        return _path_lines(solution, show)
    if view == "score":
        return [str(solution.score)]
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
    rows = [[name, str(found.points), _places(found)] for name, found in named]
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


def _places(found: FoundWord) -> str:
    return " ".join(f"{row},{column}" for row, column in found.path)


def _check_lines(check: BoggleCheck) -> Iterator[str]:
    scores: dict[str | None, int] = {player.player: player.score for player in check.players}
    for player, score in (scores or {None: check.score}).items():
        rows = [
            [terminal.printable(verdict.word), verdict.reason or str(verdict.points)]
            for verdict in check.words
            if verdict.player == player
        ]
        if player is None:
            if rows:
                yield from (*aligned(rows), "")
            yield f"Score: {score} out of {check.possible}"
        else:
            yield f"{terminal.printable(player)}: {score} out of {check.possible}"
            yield from (*("  " + line for line in aligned(rows)), "")
    if check.best_missed:
        yield f"Best missed: {some_of(check.best_missed, _BEST_MISSED)}"
