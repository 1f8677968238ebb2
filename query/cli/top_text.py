"""A board's best words with their paths, drawn to fit one screen."""

from collections.abc import Iterator
from itertools import zip_longest
from shutil import get_terminal_size

from wordladder.columns import aligned, padded, width_of
from wordladder.query.boggle.board import HOLE, Rows
from wordladder.query.boggle.results import FoundWord, Solution

Panel = list[str]

_GAP = 4


def top_lines(solution: Solution) -> list[str]:
    """A small board for each word, with its steps numbered. If those do not fit, a line for each."""
    if not solution.words:
        return ["There is no word on this board."]
    width, height = get_terminal_size()
    board = ["", *aligned(solution.board, gap="  ")]
    lines = list(_side_by_side([board, *(_panel(solution.board, found) for found in solution.words)], width))
    if len(lines) < height and max(map(width_of, lines)) <= width:
        return lines
    rows = [[found.word, str(found.points), _places(found)] for found in solution.words]
    return list(aligned([["word", "points", "path, as row,column"], *rows], right=(1,)))


def _panel(board: Rows, found: FoundWord) -> Panel:
    steps = {place: str(number) for number, place in enumerate(found.path, 1)}
    rows = [
        [steps.get((row, column), "" if tile == HOLE else ".") for column, tile in enumerate(tiles, 1)]
        for row, tiles in enumerate(board, 1)
    ]
    width = max(2, len(str(len(found.path))))
    return [f"{found.word} {found.points}", *(" ".join(cell.ljust(width) for cell in row) for row in rows)]


def _side_by_side(panels: list[Panel], width: int) -> Iterator[str]:
    each = max(width_of(line.rstrip()) for panel in panels for line in panel) + _GAP
    across = max(1, (width + _GAP) // each)
    for first in range(0, len(panels), across):
        if first:
            yield ""
        for lines in zip_longest(*panels[first : first + across], fillvalue=""):
            yield "".join(padded(line, each) for line in lines).rstrip()


def _places(found: FoundWord) -> str:
    return " ".join(f"{row},{column}" for row, column in found.path)
