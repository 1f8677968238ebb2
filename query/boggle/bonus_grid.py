"""The grid of bonuses that may follow a board, after a blank line."""

from __future__ import annotations

from collections.abc import Callable

from wordladder.errors import InputError
from wordladder.messages import Listening, note, quoted
from wordladder.query.boggle.board import Board
from wordladder.query.boggle.rows import cells_by_row
from wordladder.query.boggle.tiles import BONUSES, Tile, board_of, tiles_of

_NO_BONUS = "-"
_OTHER_MARKS = {"d", "t", "2", "3", "2l", "3l", "2w", "3w"}  # as other solvers write bonuses


def read_with_bonuses(above: list[str], below: list[str], read: Callable[[list[str]], Board]) -> Board | None:
    """Return the board above a blank line with the bonuses below it, or None if those are more rows."""
    rows = [_marks(cells) for cells in cells_by_row([line.lower() for line in below])]
    marks = [mark for row in rows for mark in row]
    if not set(marks) <= {*BONUSES, *_OTHER_MARKS, _NO_BONUS}:
        return None
    try:
        with Listening(None):
            height, width = read(above).size
    except InputError:
        if BONUSES.keys().isdisjoint(marks) or _reads([*above, *below], read):
            return None
        raise
    if list(map(len, rows)) != [width] * height:
        if _NO_BONUS in marks and not BONUSES.keys().isdisjoint(marks):
            note("The rows after the blank line were read as tiles. A bonus grid has the shape of the board.")
        return None
    if other := next((mark for mark in marks if mark in _OTHER_MARKS), None):
        raise InputError(
            f"The rows after the blank line look like bonuses, but {quoted(other.upper())} is not a bonus. "
            "Write DL, TL, DW, TW or - for each tile, as in: DW - - TL. "
            "If they are tiles, remove the blank line."
        )
    board = read(above)
    tiles = [
        _with_bonus(tile, mark, "Row {}, tile {}".format(*board.place(cell)))
        for cell, (tile, mark) in enumerate(zip(tiles_of(board), marks, strict=True))
    ]
    return board_of(tiles, board.size)


def _marks(cells: list[str]) -> list[str]:
    """Return the marks in a row of a bonus grid. Only those of one character can be run together."""
    return list(cells[0]) if len(cells) == 1 and cells[0] not in BONUSES else cells


def _reads(lines: list[str], read: Callable[[list[str]], Board]) -> bool:
    try:
        with Listening(None):
            return bool(read(lines))
    except InputError:
        return False


def _with_bonus(tile: Tile, mark: str, where: str) -> Tile:
    if mark in (_NO_BONUS, tile.bonus):
        return tile
    if tile.bonus or not tile.choices:
        raise InputError(f"{where}: {quoted(tile.text)} cannot take the bonus {mark.upper()} from the grid.")
    return tile.replace(bonus=mark)
