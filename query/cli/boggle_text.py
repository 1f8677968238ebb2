"""Boards and verdicts, drawn for a terminal."""

from collections.abc import Callable, Iterator, Sequence
from shutil import get_terminal_size
from textwrap import wrap

from wordladder import terminal
from wordladder.columns import aligned, width_of
from wordladder.messages import counted, some_of
from wordladder.query.boggle.board import HOLE
from wordladder.query.boggle.check import BoggleCheck
from wordladder.query.boggle.results import Solution
from wordladder.query.cli.top_text import top_lines

_BEST_MISSED = 10


def table_lines(solution: Solution) -> Iterator[str]:
    yield from aligned(solution.board, gap=" ")
    by_points: dict[int, list[str]] = {}
    for found in sorted(solution.words, key=lambda found: -found.points):
        by_points.setdefault(found.points, []).append(found.word)
    rows = [["points", "words", ""]]
    for points, words in by_points.items():
        first, *rest = wrap(
            " ".join(words), max(20, min(get_terminal_size().columns, 120) - 16), break_long_words=False
        )
        rows += [[f"{points}", f"{len(words)}", first], *(["", "", line] for line in rest)]
    if by_points:
        yield from ("", *aligned(rows, right=(0, 1)))
    yield from ("", f"Words: {len(solution.words)}", f"Score: {solution.score}")


def hint_lines(solution: Solution) -> Iterator[str]:
    hint = solution.hint()
    yield f"Words: {hint.word_count}"
    if hint.word_count:
        rows = [[str(length.letters), str(length.word_count)] for length in hint.by_length]
        yield from ("", *aligned([["letters", "words"], *rows], right=(0, 1)), "", "By starting tile:")
        yield from _labelled(solution.board, lambda row, column: str(hint.by_start[row - 1][column - 1]))


def path_lines(solution: Solution, word: str) -> Iterator[str]:
    found = solution.find(word)
    order = {place: str(number) for number, place in enumerate(found.path, 1)}
    yield from _labelled(solution.board, lambda *place: order.get(place, ""), terminal.stress)
    yield from ("", f"{found.word}: {counted(found.points, 'point')}")


def check_lines(check: BoggleCheck) -> Iterator[str]:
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


def _labelled(
    board: Sequence[Sequence[str]], label: Callable[[int, int], str], stress: Callable[[str], str] = str
) -> Iterator[str]:
    """The board with a label after some of its tiles."""

    def cell_at(row: int, column: int, tile: str) -> str:
        text = "" if tile == HOLE else label(row, column)
        return f"{tile}:{text}" if text else tile

    cells = [[cell_at(r, c, tile) for c, tile in enumerate(row, 1)] for r, row in enumerate(board, 1)]
    width = max(width_of(cell) for row in cells for cell in row) + 2
    for row in cells:
        line = ""
        for cell in row:
            line += stress(cell) if ":" in cell else cell
            line += " " * (width - width_of(cell))
        yield line.rstrip()


VIEWS = {"table": table_lines, "hint": hint_lines, "top": top_lines}
