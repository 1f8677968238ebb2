"""Reading a board, however it was saved."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence

from wordladder.arguments import wrong_item
from wordladder.errors import About, InputError, located
from wordladder.message import option
from wordladder.normalize import Normalizer
from wordladder.notes import note
from wordladder.query.boggle.board import MAX_TILES, TILE_LIMIT, Board, Size, read_size, size_name
from wordladder.query.boggle.reading.heading import without_heading
from wordladder.query.boggle.reading.padding import read_with_holes
from wordladder.query.boggle.reading.row import (
    Row,
    cells_by_row,
    refuse_slashed_tiles,
    split_cells,
    usual_width,
)
from wordladder.text.fields import SEPARATORS, is_blank, without_fence
from wordladder.text.file import MEGABYTE, TextFile
from wordladder.text.wording import counted

# Text, a file, or rows of tiles.
BoardSource = str | os.PathLike[str] | Sequence[Sequence[str]]

_MAX_MEGABYTES = 8  # room for the most tiles in the wordiest form
_MOST_LETTERS = 4 * MAX_TILES  # a first, cheap check: room for the longest tiles and a title


class BoardReader:
    def __init__(
        self,
        normalizer: Normalizer,
        size: int | str | Size | None = None,
        qu: bool = False,
        encoding: str | None = None,
    ) -> None:
        self.size, self.qu = None if size is None else read_size(size), qu
        self._normalizer, self._encoding = normalizer, encoding

    def read(self, source: BoardSource) -> Board:
        """The board in a text, a file or a list of rows."""
        with About("board"):
            board = self._from_source(source)
        if self.qu:
            board.tiles = ["qu" if tile == "q" else tile for tile in board.tiles]
        elif "q" in board.tiles:
            note(f"The board has a plain q. If it is the Qu tile, add {option('qu')}.")
        return board

    def _from_source(self, source: BoardSource) -> Board:
        if isinstance(source, str):
            return self._from_text(source)
        if isinstance(source, os.PathLike):
            file = TextFile(source, self._encoding)
            text = file.read(_MAX_MEGABYTES, f"{TILE_LIMIT}, in {_MAX_MEGABYTES} MB")
            try:
                return self._from_text(text)
            except InputError as error:
                raise located(error, file.name) from None
        if not isinstance(source, Iterable):
            raise wrong_item("A board is text, a Path or a list of rows", source)
        return self._from_data(list(source))

    def _from_text(self, text: str) -> Board:
        text = without_fence(text.replace("\ufeff", ""))
        if len(text) > _MAX_MEGABYTES * MEGABYTE or sum(map(str.isalpha, text)) > _MOST_LETTERS:
            raise _too_large()
        if text.lstrip()[:1] in ("[", "{") and (data := _json_rows(text)) is not None:
            return self._from_data(data)
        return read_with_holes(text.splitlines(), self._from_page)

    def _from_page(self, lines: list[str]) -> Board:
        """Rows, with whatever may stand above and between them."""
        lines = [line for line in lines if not is_blank(line) and not _is_rule(line)]
        if len(lines) > MAX_TILES + 2:
            raise _too_large()
        lines, size = without_heading(lines, self.size, self._normalizer)
        return self._from_lines(lines, size)

    def _from_data(self, rows: list[Sequence[str]]) -> Board:
        """Rows of tiles, rows as text, or all the tiles in one list."""
        if not all(
            isinstance(row, (str, list, tuple)) and all(isinstance(t, str) for t in row) for row in rows
        ):
            raise InputError('A board is a list of rows, each a list of tiles, as in [["c","a"],["t","s"]].')
        if not all(isinstance(row, str) for row in rows):
            is_column = max(map(len, rows)) == 1  # so that a lone "th" is a tile, and not a run
            size = self.size or ((len(rows), 1) if is_column else None)
            no_tiles = ["", ""]  # an empty row is reported as one of empty cells
            return self._from_rows([self._row(list(row) or no_tiles) for row in rows], size)
        return read_with_holes(list(map(str, rows)), self._from_strings)

    def _from_strings(self, texts: list[str]) -> Board:
        """Each is a row, or each is a tile."""
        if any(len(text.strip()) <= 1 for text in texts) or (self.size and len(texts) != self.size[0]):
            return self._from_cells([texts], self.size)
        return self._from_lines(texts, self.size)

    def _from_lines(self, lines: list[str], size: Size | None) -> Board:
        if len(lines) > 1:
            refuse_slashed_tiles(lines)
        return self._from_cells(cells_by_row(lines), size)

    def _from_cells(self, cells: list[list[str]], size: Size | None) -> Board:
        if sum(map(len, cells)) > MAX_TILES:
            raise _too_large()
        if not any(cells):
            raise InputError("The board has no tiles.")
        if size and len(cells) == size[0] * size[1] and all(len(row) == 1 for row in cells):  # a tile a line
            cells = [[row[0] for row in cells]]
        if len(cells) > 1:
            return self._from_rows(list(map(self._row, cells)), size)
        line = self._row(cells[0])
        could_be_rows = not line.is_run and min(map(len, line.cells)) > 1
        if could_be_rows and (size is None or (len(line.cells) == size[0] and size[1] > 1)):
            return self._from_rows([self._row(split_cells(cell)) for cell in cells[0]], size)
        size = size or _square(line)
        return Board(line.tiles(size[0] * size[1], f"The {size_name(size)} board", size[1]), size)

    def _from_rows(self, rows: list[Row], size: Size | None) -> Board:
        if sum(row.widths[0] for row in rows) > MAX_TILES:
            raise _too_large()
        if size and len(rows) != size[0]:
            raise InputError(
                f"The {size_name(size)} board has {counted(len(rows), 'row')}, where {size[0]} should be."
            )
        size = size or _within_limit(len(rows), usual_width(rows) or 1)
        return Board([tile for n, row in enumerate(rows, 1) for tile in row.tiles(size[1], f"Row {n}")], size)

    def _row(self, cells: list[str]) -> Row:
        return Row(cells, self._normalizer)


def _is_rule(line: str) -> bool:
    """Whether the line only draws a table's border, as `|---|---|` does."""
    return "--" in line and ("|" in line or "+" in line) and not line.strip("-+:= " + SEPARATORS)


def _square(line: Row) -> Size:
    most = line.widths[-1]
    if line.widths[0] > MAX_TILES:
        raise _too_large()
    side = int(most**0.5)
    if side == 0 or side * side not in line.widths:
        line.tiles(most, "The board")  # a stray symbol is the likelier cause
        raise InputError(
            f"The board has {counted(most, 'tile')}, which make no square. "
            f"Give its shape with {option('size')}, or put / between its rows."
        )
    return _within_limit(side, side)


def _json_rows(text: str) -> list[Sequence[str]] | None:
    """None if the text was not meant as JSON. An object may wrap the rows, as a solution's JSON does."""
    import json

    if '"' not in text and "'" not in text:
        return None
    try:
        data = json.loads(text if '"' in text else text.replace("'", '"'))  # as Python prints a list
    except (ValueError, RecursionError) as error:
        raise InputError(f"The board is not valid JSON: {error}.") from None
    if isinstance(data, dict):
        arrays = [value for value in data.values() if isinstance(value, list)]
        data = data.get("board", arrays[0] if len(arrays) == 1 else None)
    return data if isinstance(data, list) else [data]


def _within_limit(rows: int, columns: int) -> Size:
    if rows * columns > MAX_TILES:
        raise _too_large()
    return rows, columns


def _too_large() -> InputError:
    return InputError(f"The board is too large: {TILE_LIMIT}.")
