"""One row of a board as it was typed: its cells, and the tiles that they make."""

from collections import Counter
from collections.abc import Callable
from unicodedata import category

from wordladder.errors import InputError
from wordladder.messages import Listening, counted, quoted
from wordladder.normalize import Normalizer, is_letters
from wordladder.query.boggle.board import HOLE, MAX_TILE_LETTERS, SYMBOLS, Board
from wordladder.reading.fields import SEPARATORS, unquote, unquote_whole

_DASHES = "-‐‑–—_~"

Reader = Callable[[list[str]], Board]  # of lines


class Row:
    """The cells of a typed row. A row of one cell is run together: its letters are its tiles."""

    def __init__(self, cells: list[str], normalizer: Normalizer) -> None:
        self.cells = [_normalised(cell, normalizer) for cell in cells]
        self.is_run = len(cells) == 1 and not is_marked(self.cells[0], normalizer)
        self._normalizer = normalizer

    @property
    def widths(self) -> range:
        """How many tiles it can have: in a run, `qu` may be one or two."""
        if not self.is_run:
            return range(len(self.cells), len(self.cells) + 1)
        [run] = self.cells
        return range(len(run) - run.count("qu"), len(run) + 1)

    @property
    def is_well_formed(self) -> bool:
        """Whether it holds nothing but tiles."""
        return all(map(is_tile, self.cells[0] if self.is_run else self.cells))

    def tiles(self, width: int, where: str, wrap: int = 0) -> list[str]:
        """Return its tiles, which must be `width` many. A whole board on one line has rows of `wrap`."""
        tiles = self._split(width, where) if self.is_run else self.cells.copy()
        for place, tile in enumerate(tiles):
            if not is_tile(tile):
                row, column = (f"Row {place // wrap + 1}", place % wrap) if wrap else (where, place)
                tiles[place] = self._special_tile(tile, f"{row}, tile {column + 1}")
        if len(tiles) != width:
            raise InputError(f"{where} has {counted(len(tiles), 'tile')}, where {width} should be.")
        return [SYMBOLS.get(tile, tile) for tile in tiles]

    def _special_tile(self, text: str, where: str) -> str:
        """Return the usual way to write a cell that is no ordinary tile, or say why it is no tile at all."""
        from wordladder.query.boggle.read.special import read_tile

        if not text:
            raise InputError(f"{where}: the cell is empty. Write {HOLE} for a hole.")
        try:
            return read_tile(text, self._normalizer).text
        except InputError as error:
            raise InputError(f"{where}: {quoted(text)} is not a tile. {error}") from None

    def _split(self, width: int, where: str) -> list[str]:
        run, widths = self.cells[0], self.widths
        if width == 1 and (is_tile(run) or is_affix(run)):
            return [run]
        if width >= widths[-1]:
            return list(run)
        if width > widths[0]:
            raise InputError(
                f"{where} needs some of its qu's to be one tile, and nothing tells which. "
                "Put spaces between the tiles."
            )
        first, *parts = run.split("qu")
        return [*first, *(tile for part in parts for tile in ("qu", *part))]


def board_if_any(lines: list[str], read: Reader) -> Board | None:
    """Return the board that some lines would give, or None. This makes no note and raises no error."""
    try:
        with Listening(None):
            return read(lines)
    except InputError:
        return None


def usual_width(rows: list[Row]) -> int:
    """Return the width that most rows can have, and of several the widest, so that `qu` is seldom joined."""
    votes = Counter(width for row in rows for width in reversed(row.widths))
    return max(votes, key=votes.__getitem__)


def cells_by_row(lines: list[str]) -> list[list[str]]:
    """Return each row's cells, without the empty ones that end a row or begin every row."""
    parts = (part for line in lines for part in _split_rows(unquote_whole(line), len(lines) > 1))
    rows = [row for row in map(split_cells, parts) if any(row)]
    filled = [[place for place, cell in enumerate(row) if cell] for row in rows]
    margin = min((places[0] for places in filled), default=0)
    return [row[margin : places[-1] + 1] for row, places in zip(rows, filled, strict=True)]


def _split_rows(line: str, is_one_of_several: bool) -> list[str]:
    """Split a line at each slash, except in `(a/o)`, or in `a/o` in one of several spaced lines."""
    if "/" not in line:
        return [line]
    cells = [cell for cell in split_cells(line) if cell] if is_one_of_several else []
    if len(cells) > 1 and any(map(is_slashed, cells)):
        return [line]
    rows: list[list[str]] = []  # each in pieces
    in_brackets = False
    for piece in line.split("/"):
        if not in_brackets:
            rows.append([])
        rows[-1].append(piece)
        _, bracket, letters = piece.rpartition("(")
        in_brackets = (in_brackets or bool(bracket)) and is_letters(letters)
    return list(map("/".join, rows))


def is_slashed(cell: str) -> bool:
    """Return whether a cell is a choice of letters with no brackets, such as `a/o` or `a/o=20`."""
    letters = cell.partition("=")[0].partition(":")[0]
    return "/" in letters and all(map(is_letters, letters.split("/")))


def is_affix(cell: str) -> bool:
    """Return whether a cell looks like a prefix or a suffix, such as `un-` or `-ing`."""
    return cell != cell.strip(_DASHES) and is_letters(cell.strip(_DASHES))


def is_marked(cell: str, normalizer: Normalizer) -> bool:
    """Return whether a cell is a tile with a value, a bonus or brackets, which no run or title would have."""
    if not ("=" in cell or ":" in cell or "(" in cell):
        return False
    from wordladder.query.boggle.read.special import read_tile

    try:
        read_tile(cell, normalizer)
    except InputError:
        return False
    return True


def split_cells(line: str) -> list[str]:
    """Return the cells between a line's separators, empty ones too, or else those between its spaces."""
    for mark in SEPARATORS:
        line = line.replace(mark, ",")
    return [unquote(cell) for cell in line.split("," if "," in line else None)]


def is_tile(text: str) -> bool:
    """Return whether the text is a few letters, a hole or a wildcard."""
    return text in SYMBOLS or (is_letters(text) and len(text) <= MAX_TILE_LETTERS)


def _normalised(cell: str, normalizer: Normalizer) -> str:
    """Return a cell normalised. Punctuation stays, to be refused: without it the tiles would shift."""
    word = normalizer.word(cell)
    if cell.isascii() and len(word) == len(cell):
        return word
    spelling = normalizer.spelling(cell).replace("l·l", "ll")  # in Catalan, the dot belongs there
    signs = [character for character in spelling if category(character).startswith("P")]
    return word if all(map(normalizer.match, signs)) else spelling


def starts_with_special_tiles(lines: list[str], normalizer: Normalizer) -> bool:
    """Return whether the first line is a row with special tiles.

    Titles have words like `-ing` and `a/o` too, so a row with only those must be as wide as the next.
    """
    first, second = (Row([cell for cell in split_cells(line) if cell], normalizer) for line in lines[:2])
    odd_tiles = [cell for cell in first.cells if not is_tile(cell)]
    fits = len(first.cells) in second.widths
    if any(is_marked(cell, normalizer) for cell in odd_tiles):
        return fits or len(first.cells) > 1
    if not odd_tiles or first.is_run or not fits:
        return False
    return all(is_affix(cell) or is_slashed(cell) for cell in odd_tiles)
