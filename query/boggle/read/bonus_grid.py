"""The grid of bonuses that may follow a board."""

from wordladder.errors import InputError
from wordladder.messages import quoted
from wordladder.query.boggle.board import BONUSES, HOLE, SYMBOLS, Board, Tile, board_of, tiles_of
from wordladder.query.boggle.read.cells import Reader, board_if_any, cells_by_row

_NO_BONUS = "-"  # Any sign for a hole does as well.
_OTHER_MARKS = {"d", "t", "2", "3", "2l", "3l", "2w", "3w"}  # as other solvers write bonuses


def read_with_bonuses(above: list[str], below: list[str], read: Reader) -> Board | None:
    """Return the board of some lines with the bonuses below them, or None if those are more rows."""
    rows = [_marks(cells) for cells in cells_by_row([line.lower() for line in below])]
    marks = [mark for row in rows for mark in row]
    if not set(marks) <= {*BONUSES, *_OTHER_MARKS, _NO_BONUS}:
        return None
    has_bonus = not BONUSES.keys().isdisjoint(marks)
    board = board_if_any(above, read)
    if board is None and has_bonus and not board_if_any([*above, *below], read):
        return read(above)  # which raises the error, in the rows that are meant as tiles
    fits = board is not None and list(map(len, rows)) == [board.size[1]] * board.size[0]
    others = [mark for mark in marks if mark in _OTHER_MARKS]
    if not fits or (has_bonus and others and "".join(others).isalpha()):
        if has_bonus and _NO_BONUS in marks:
            raise InputError(
                "The last rows look like bonuses, but a grid of bonuses has the board's shape, "
                "and only DL, TL, DW, TW and -."
            )
        return None
    if others:
        raise InputError(
            f"The last rows look like bonuses, but {quoted(others[0].upper())} is no bonus. "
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
    marks = list(cells[0]) if len(cells) == 1 and cells[0] not in BONUSES else cells
    return [_NO_BONUS if SYMBOLS.get(mark) == HOLE else mark for mark in marks]


def _with_bonus(tile: Tile, mark: str, where: str) -> Tile:
    if mark in (_NO_BONUS, tile.bonus):
        return tile
    if tile.bonus or not tile.choices:
        raise InputError(f"{where}: {quoted(tile.text)} cannot take the bonus {mark.upper()} from the grid.")
    return tile.replace(bonus=mark)
