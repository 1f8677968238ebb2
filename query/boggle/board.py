"""A board: a rectangle of tiles. A cell is a tile's place, numbered from 0 in row order."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from unicodedata import is_normalized

from wordladder.errors import InputError, OptionError
from wordladder.hints import TYPE_CHECKING, Any, T
from wordladder.messages import quoted
from wordladder.reading.fields import HOLE_SIGNS, WILDCARD_SIGNS
from wordladder.records import Record

if TYPE_CHECKING:
    from wordladder.normalize import Normalizer


HOLE, WILDCARD = "#", "*"
SYMBOLS = dict.fromkeys(HOLE_SIGNS, HOLE) | dict.fromkeys(WILDCARD_SIGNS, WILDCARD)
MAX_TILES, MAX_TILE_LETTERS = 100_000, 3
BONUSES = {"dl": (2, 1), "tl": (3, 1), "dw": (1, 2), "tw": (1, 3)}  # the factors of the letter and the word
TILE_LIMIT = f"the limit for a board is {MAX_TILES:,} tiles"

Size = tuple[int, int]  # rows, columns
Place = tuple[int, int]  # row and column, from 1
Path = list[int]  # its cells
Rows = tuple[tuple[str, ...], ...]


class Tile(Record):
    """A tile with all that can be written on it."""

    choices: tuple[str, ...]  # the letters that it can be read as, or a wildcard. A hole has none
    only_starts: bool = False
    only_ends: bool = False
    value: int | None = None  # in place of the rules' own
    bonus: str = ""

    @classmethod
    def ordinary(cls, text: str) -> Tile:
        """Return the tile of some letters, a wildcard or a hole."""
        return cls(() if text == HOLE else (text,))

    @property
    def spelling(self) -> str:
        """How it is written, without its value and bonus."""
        letters = "/".join(self.choices) or HOLE
        return self._with_dash(f"({letters})" if len(self.choices) > 1 else letters)

    @property
    def text(self) -> str:
        """How it is written, in a form that reads back on any board."""
        value = "" if self.value is None else f"={self.value}"
        return self.spelling + value + (self.bonus and f":{self.bonus}")

    def face(self, normalizer: Normalizer) -> str:
        """Return the letters that it shows when it is drawn."""
        return self._with_dash("/".join(map(normalizer.face, self.choices)) or HOLE)

    def _with_dash(self, letters: str) -> str:
        return "-" * self.only_ends + letters + "-" * self.only_starts


class Board:
    """A rectangle of normalised tiles, in row order, each as it is written.

    `special` is None for an ordinary board. If any tile is like `s:dl` or `(a/o)`, it describes them all.
    """

    def __init__(self, tiles: Sequence[str], size: Size, special: Sequence[Tile] | None = None) -> None:
        self.tiles, self.size, self.special = tiles, size, special

    def ordinary(self) -> Board | None:
        """Return an ordinary board with the same words, or None for either/or, prefix or suffix tiles."""
        if not self.special:
            return self
        if any(len(tile.choices) > 1 or tile.only_starts or tile.only_ends for tile in self.special):
            return None
        return Board([tile.spelling for tile in self.special], self.size)

    def with_qu(self) -> Board:
        """Return the board with every bare q read as the tile Qu."""

        def read(texts: Sequence[str]) -> list[str]:
            return ["qu" if text == "q" else text for text in texts]

        if not self.special:
            return Board(read(self.tiles), self.size)
        tiles = [tile.replace(choices=tuple(dict.fromkeys(read(tile.choices)))) for tile in self.special]
        return board_of(tiles, self.size)

    @property
    def rows(self) -> Rows:
        """The tiles, row by row."""
        return self.in_rows(self.tiles)

    @property
    def most_letters(self) -> int:
        """The length of the longest word that could be on it."""
        return sum(map(len, self.tiles)) - self.tiles.count(HOLE)

    def in_rows(self, by_cell: Sequence[T]) -> tuple[tuple[T, ...], ...]:
        """Return a value for each cell, row by row."""
        width = self.size[1]
        return tuple(tuple(by_cell[first : first + width]) for first in range(0, len(by_cell), width))

    @property
    def text(self) -> str:
        """One line that reads back as exactly this board."""
        run = "".join(self.tiles)
        joint = "" if len(run) == len(self.tiles) and is_normalized("NFC", run) else " "
        line = "/".join(map(joint.join, self.rows))
        return f"{size_name(self.size)} {line}" if 1 in self.size else line

    def place(self, cell: int) -> Place:
        """Return a cell's row and column."""
        return cell // self.size[1] + 1, cell % self.size[1] + 1

    def cell(self, place: Place) -> int:
        """Return the cell at a row and column, which must be on the board."""
        (row, column), (rows, columns) = place, self.size
        if not (1 <= row <= rows and 1 <= column <= columns):
            fault = f"There is no tile {row},{column} on a {rows}x{columns} board."
            raise InputError(f"{fault} Rows and columns count from 1.", "through")
        return (row - 1) * columns + column - 1


def tiles_of(board: Board) -> Sequence[Tile]:
    """Return a `Tile` for each cell of any board."""
    if board.special:
        return board.special
    by_text = {text: Tile.ordinary(text) for text in set(board.tiles)}
    return [by_text[text] for text in board.tiles]


def board_of(tiles: Sequence[Tile], size: Size) -> Board:
    """Return the board of some tiles, which is an ordinary one unless any of them is special."""
    texts = [tile.text for tile in tiles]
    is_special = any(tile != Tile.ordinary(text) for tile, text in zip(tiles, texts, strict=True))
    return Board(texts, size, tiles if is_special else None)


@lru_cache(4)
def touching(size: Size) -> list[list[int]]:
    """Return the cells that touch each cell, in row order."""
    rows, columns = size
    near_rows = [range(max(0, r - 1) * columns, min(rows, r + 2) * columns, columns) for r in range(rows)]
    near_columns = [range(max(0, c - 1), min(columns, c + 2)) for c in range(columns)]
    return [
        [first + column for first in firsts for column in near if first + column != cell]
        for cell, (firsts, near) in enumerate(product(near_rows, near_columns))
    ]


def read_size(size: int | str | Size) -> Size:
    """Return the size given as `4`, `3x4` or a pair, rows first."""
    numbers = _numbers(size)
    if len(numbers) not in (1, 2) or min(numbers) < 1:
        raise OptionError(f"A size is rows by columns, such as 4x4, not {quoted(str(size))}.", "size")
    rows, columns = numbers[0], numbers[-1]
    if rows * columns > MAX_TILES:
        raise OptionError(f"A board of {rows}x{columns} is too large: {TILE_LIMIT}.", "size")
    return rows, columns


def size_name(size: Size) -> str:
    rows, columns = size
    return f"{rows}x{columns}"


def read_place(place: str | Place) -> Place:
    """Return the place given as `2,3` or a pair, the row first."""
    numbers = _numbers(place)
    if len(numbers) != 2:
        raise OptionError(f"A tile is a row and a column, as in 2,3, not {quoted(str(place))}.", "through")
    return numbers[0], numbers[1]


def _numbers(given: object) -> list[int]:
    """Return the whole numbers in a text or a sequence, or none if it holds anything else."""
    if isinstance(given, str):
        parts = given.translate(str.maketrans("xX×,", "    ")).split()
        return list(map(int, parts)) if all(part.isdecimal() and len(part) < 99 for part in parts) else []
    items: list[Any] = list(given) if isinstance(given, tuple | list) else [given]
    return items if all(type(item) is int for item in items) else []
