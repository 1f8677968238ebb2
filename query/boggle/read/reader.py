"""Reading a board, however it was saved."""

import os
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import takewhile

from wordladder.arguments import wrong_item
from wordladder.errors import About, InputError, located
from wordladder.messages import ADVICE, counted, note, option
from wordladder.normalize import Normalizer
from wordladder.query.boggle.board import BONUSES, MAX_TILES, TILE_LIMIT, Board, Size, read_size, size_name
from wordladder.query.boggle.read.cells import Row, cells_by_row, is_marked, is_tile, split_cells, usual_width
from wordladder.query.boggle.read.headings import without_heading
from wordladder.query.boggle.read.padding import MOST_HEADINGS, read_with_holes
from wordladder.query.options import BoardForm, BoardOptions, Limits
from wordladder.reading.fields import HOLE_SIGNS, SEPARATORS, is_blank, without_fence
from wordladder.reading.file import MEGABYTE, TextFile

# Text, a file, or rows of tiles.
BoardSource = str | os.PathLike[str] | Sequence[Sequence[str]]

_MAX_MEGABYTES = 8  # room for the most tiles in the wordiest form
_MOST_LETTERS = 4 * MAX_TILES  # a first, cheap check: room for the longest tiles and a title
_BONUS_CHARACTERS = SEPARATORS + HOLE_SIGNS + " \u00a0dltw23/\"'"


class BoardReader:
    """Reads boards in one language, with an optional size and Qu tile."""

    def __init__(
        self,
        normalizer: Normalizer,
        size: int | str | Size | None = None,
        qu: bool = False,
        encoding: str | None = None,
        limits: Limits = BoardForm.limits,
    ) -> None:
        self.size, self.qu = None if size is None else read_size(size), qu
        self._normalizer, self._encoding, self._limits = normalizer, encoding, limits
        if self.size:
            limits.require_few_tiles(self.size, "size")

    def read(self, source: BoardSource) -> Board:
        """Return the board in a text, a file or a list of rows."""
        with About("board"):
            board = self._from_source(source)
        self._limits.require_few_tiles(board.size, "board")
        if self.qu:
            return board.with_qu()
        if "q" in board.tiles or any("q" in tile.choices for tile in board.special or ()):
            note(f"The board has a plain q. {ADVICE}If it is the Qu tile, add {option('qu')}.")
        return board

    def _from_source(self, source: BoardSource) -> Board:
        if isinstance(source, str):
            return self._from_text(source)
        if isinstance(source, os.PathLike):
            file = TextFile(source, self._encoding)
            text = file.read(_MAX_MEGABYTES, f"{TILE_LIMIT}, in {_MAX_MEGABYTES} MB", self._normalizer.locale)
            try:
                return self._from_text(text)
            except InputError as error:
                raise located(error, file.name) from None
        if not isinstance(source, Iterable):
            raise wrong_item("A board is text, a Path or a list of rows", source)
        return self._from_data(list(source))

    def _from_text(self, text: str) -> Board:
        text = without_fence(text.replace("\ufeff", ""))
        _require_few(len(text), _MAX_MEGABYTES * MEGABYTE)
        _require_few(sum(map(str.isalpha, text)), _MOST_LETTERS)
        if text.lstrip()[:1] in ("[", "{") and (data := _json_rows(text)) is not None:
            return self._from_data(data)
        lines, read = text.splitlines(), partial(read_with_holes, read=self._from_page)
        if gap := _start_of_bonuses(lines):
            from wordladder.query.boggle.read.bonus_grid import read_with_bonuses

            if board := read_with_bonuses(lines[:gap], lines[gap:], read):
                return board
        return read(lines)

    def _from_page(self, lines: list[str]) -> Board:
        """Read rows, with whatever may stand above and between them."""
        lines = [line for line in lines if not is_blank(line) and not _is_rule(line)]
        _require_few(len(lines) - MOST_HEADINGS)
        lines, size = without_heading(lines, self.size, self._normalizer)
        return self._from_cells(cells_by_row(lines), size)

    def _from_data(self, rows: list[Sequence[str]]) -> Board:
        """Read rows of tiles, rows as text, or all the tiles in one list."""
        are_rows = all(isinstance(row, (str, list, tuple)) for row in rows)
        if not (are_rows and all(isinstance(tile, str) for row in rows for tile in row)):
            raise InputError('A board is a list of rows, each a list of tiles, as in [["c","a"],["t","s"]].')
        if not all(isinstance(row, str) for row in rows):
            is_column = max(map(len, rows)) == 1  # so that a lone "th" is a tile, and not a run
            size = self.size or ((len(rows), 1) if is_column else None)
            no_tiles = ["", ""]  # an empty row is reported as one of empty cells
            return self._from_rows([self._row(list(row) or no_tiles) for row in rows], size)
        return read_with_holes(list(map(str, rows)), self._from_strings)

    def _from_strings(self, texts: list[str]) -> Board:
        """Read strings that are each a row, or each a tile."""
        if any(len(text.strip()) <= 1 for text in texts) or (self.size and len(texts) != self.size[0]):
            return self._from_cells([texts], self.size)
        return self._from_cells(cells_by_row(texts), self.size)

    def _from_cells(self, cells: list[list[str]], size: Size | None) -> Board:
        _require_few(sum(map(len, cells)))
        if not any(cells):
            raise InputError("The board has no tiles.")
        if size and len(cells) == size[0] * size[1] and all(len(row) == 1 for row in cells):  # a tile a line
            cells = [[row[0] for row in cells]]
        if len(cells) > 1:
            return self._from_rows(list(map(self._row, cells)), size)
        line = self._row(cells[0])
        has_marks = any(is_marked(cell, self._normalizer) for cell in line.cells)
        could_be_rows = not line.is_run and min(map(len, line.cells)) > 1 and not has_marks
        if could_be_rows and (size is None or (len(line.cells) == size[0] and size[1] > 1)):
            return self._from_rows([self._row(split_cells(cell)) for cell in cells[0]], size)
        size = size or _square(line)
        return self._board(line.tiles(size[0] * size[1], f"The {size_name(size)} board", size[1]), size)

    def _from_rows(self, rows: list[Row], size: Size | None) -> Board:
        _require_few(sum(row.widths[0] for row in rows))
        if size and len(rows) != size[0]:
            found = counted(len(rows), "row")
            raise InputError(f"The {size_name(size)} board has {found}, where {size[0]} should be.")
        size = size or (len(rows), usual_width(rows) or 1)
        _require_few(size[0] * size[1])
        tiles = [tile for n, row in enumerate(rows, 1) for tile in row.tiles(size[1], f"Row {n}")]
        return self._board(tiles, size)

    def _board(self, tiles: list[str], size: Size) -> Board:
        if all(map(is_tile, set(tiles))):
            return Board(tiles, size)
        from wordladder.query.boggle.read.special import read_tile

        by_text = {text: read_tile(text, self._normalizer) for text in set(tiles)}
        return Board(tiles, size, [by_text[text] for text in tiles])

    def _row(self, cells: list[str]) -> Row:
        return Row(cells, self._normalizer)


def read_board(normalizer: Normalizer, options: BoardOptions) -> Board:
    """Return the board that a question gives."""
    reader = BoardReader(normalizer, options.size, options.qu, options.encoding, options.limits)
    return reader.read(options.board)


def _start_of_bonuses(lines: list[str]) -> int | None:
    """Return where a grid of bonuses may start: at the last blank line, or else among the last rows."""
    filled = [place for place, line in enumerate(lines) if not is_blank(line)]
    tail = list(takewhile(lambda place: not lines[place].lower().strip(_BONUS_CHARACTERS), reversed(filled)))
    if not tail:
        return None
    gap = next((place for place in reversed(range(filled[0], filled[-1])) if is_blank(lines[place])), None)
    marks = {cell for place in tail for cell in split_cells(lines[place].lower())}
    is_grid = not marks.isdisjoint(BONUSES) and not marks.isdisjoint(HOLE_SIGNS)
    return gap or (tail[: max(1, len(filled) // 2)][-1] if is_grid else None)


def _is_rule(line: str) -> bool:
    """Return whether the line only draws a table's border, as `|---|---|` does."""
    return "--" in line and ("|" in line or "+" in line) and not line.strip("-+:= " + SEPARATORS)


def _square(line: Row) -> Size:
    most = line.widths[-1]
    _require_few(line.widths[0])
    side = int(most**0.5)
    if side == 0 or side * side not in line.widths:
        line.tiles(most, "The board")  # a stray symbol is the likelier cause
        raise InputError(
            f"The board has {counted(most, 'tile')}, which make no square. "
            f"Put / between its rows. {ADVICE}Or give its shape with {option('size')}."
        )
    _require_few(side * side)
    return side, side


def _json_rows(text: str) -> list[Sequence[str]] | None:
    """Return the rows in JSON, which an object may wrap, or None if the text was not meant as JSON."""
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


def _require_few(count: int, most: int = MAX_TILES) -> None:
    """Refuse a board with too many tiles, or with more of something else than the most tiles could need."""
    if count > most:
        raise InputError(f"The board is too large: {TILE_LIMIT}.")
