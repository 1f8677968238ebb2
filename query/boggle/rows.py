"""One row of a board as it was typed: its cells, and the tiles that they make."""

from __future__ import annotations

from collections import Counter
from unicodedata import category

from wordladder.errors import InputError
from wordladder.messages import counted, quoted
from wordladder.normalize import Normalizer, is_letters
from wordladder.query.boggle.board import HOLE, MAX_TILE_LETTERS, WILDCARD
from wordladder.reading.fields import SEPARATORS, is_blank, unquote, unquote_whole

HOLES, WILDCARDS = "#._-", "*?"
_DASHES = "-‐‑–—_~"
SYMBOLS = dict.fromkeys(HOLES, HOLE) | dict.fromkeys(WILDCARDS, WILDCARD)


class Row:
    """The cells of a typed row. A row of one cell is run together: its letters are its tiles."""

    def __init__(self, cells: list[str], normalizer: Normalizer) -> None:
        self.cells = [_normalised(cell, normalizer) for cell in cells]
        self.is_run = len(cells) == 1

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
        """Return its tiles, which must be `width` many.

        `where` names it. A whole board has rows of `wrap`.
        """
        tiles = self._split(width, where) if self.is_run else self.cells
        for place, tile in enumerate(tiles):
            if not is_tile(tile):
                if wrap:
                    where, place = f"Row {place // wrap + 1}", place % wrap
                raise InputError(f"{where}, tile {place + 1}: {_fault(tile)}")
        if len(tiles) != width:
            raise InputError(f"{where} has {counted(len(tiles), 'tile')}, where {width} should be.")
        return [SYMBOLS.get(tile, tile) for tile in tiles]

    def _split(self, width: int, where: str) -> list[str]:
        run, widths = self.cells[0], self.widths
        if width == 1 and is_tile(run):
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


def usual_width(rows: list[Row]) -> int:
    """Return the width that most rows can have.

    Of several, the widest, so that `qu` is joined only at need.
    """
    votes = Counter(width for row in rows for width in reversed(row.widths))
    return max(votes, key=votes.__getitem__)


def cells_by_row(lines: list[str]) -> list[list[str]]:
    """Return each row's cells, without the empty ones that end a row or begin every row."""
    parts = [part for line in lines for part in unquote_whole(line).split("/") if not is_blank(part)]
    rows = [row for row in map(split_cells, parts) if any(row)]
    margin = min((_filled_places(row)[0] for row in rows), default=0)
    return [row[margin : _filled_places(row)[-1] + 1] for row in rows]


def _filled_places(cells: list[str]) -> list[int]:
    return [place for place, cell in enumerate(cells) if cell]


def refuse_slashed_tiles(lines: list[str]) -> None:
    """Raise an error for a cell such as `a/o` in a spaced row, where it was meant as one tile."""
    for number, line in enumerate(lines, 1):
        cells = [cell for cell in split_cells(unquote_whole(line)) if cell] if "/" in line else []
        for place, cell in enumerate(cells, 1):
            if len(cells) > 1 and is_slashed(cell):
                raise InputError(f"Row {number}, tile {place}: {_fault(cell)}")


def is_slashed(cell: str) -> bool:
    """Return whether a cell is a choice of letters, such as `a/o`, which some games have."""
    return "/" in cell and all(map(is_letters, cell.split("/")))


def is_affix(cell: str) -> bool:
    """Return whether a cell is a prefix or a suffix, such as `un-` or `-ing`, which some games have."""
    return cell != cell.strip(_DASHES) and is_letters(cell.strip(_DASHES))


def split_cells(line: str) -> list[str]:
    """Return the cells between a line's separators, empty ones too.

    A line with none is split at its spaces.
    """
    for mark in SEPARATORS:
        line = line.replace(mark, ",")
    if "," not in line:
        return [unquote(cell) for cell in line.split()]
    return [unquote(cell) for cell in line.split(",")]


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


def _fault(text: str) -> str:
    if not text:
        return f"the cell is empty. Write {HOLE} for a hole."
    return (
        f"{quoted(text)} is not a tile. A tile is 1 to {MAX_TILE_LETTERS} letters, "
        f"{HOLE} for a hole, or {WILDCARD} for any letter."
    )
