"""Special tiles: `s:dl`, `er=8`, `(a/o)`, `un-` and `-ing`, and what any tile shows."""

from __future__ import annotations

from collections.abc import Sequence

from wordladder.errors import InputError
from wordladder.normalize import Normalizer, is_letters
from wordladder.query.boggle.board import HOLE, MAX_TILE_LETTERS, SYMBOLS, WILDCARD, Board, Size
from wordladder.records import Options

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordladder.query.boggle.scoring import Rules

BONUSES = {"dl": (2, 1), "tl": (3, 1), "dw": (1, 2), "tw": (1, 3)}  # the factors of the letter and the word
_MOST_DIGITS = 4  # of a value
_TO_HYPHENS = str.maketrans("‐‑–—", "----")


class Tile(Options):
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
    def factors(self) -> tuple[int, int]:
        """What its bonus multiplies its own value by, and what it multiplies the word by."""
        return BONUSES.get(self.bonus, (1, 1))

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


class Face(Options):
    """The text on a drawn tile. The value and the bonus are empty unless the rules use them."""

    letters: str
    value: str
    bonus: str  # DL, TL, DW or TW


Faces = tuple[tuple[Face, ...], ...]  # a board's, row by row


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


def faces_of(board: Board, rules: Rules) -> Faces:
    """Return what a board's tiles show under some rules, row by row."""

    def face(tile: Tile) -> Face:
        values = dict.fromkeys(str(rules.value(tile, letters)) for letters in tile.choices)
        bonus = tile.bonus.upper() if rules.has_bonuses else ""
        return Face(tile.face(rules.normalizer), "/".join(values) if rules.has_values else "", bonus)

    faces = {text: face(tile) for text, tile in dict(zip(board.tiles, tiles_of(board), strict=True)).items()}
    return board.in_rows([faces[text] for text in board.tiles])


def read_tile(text: str, normalizer: Normalizer) -> Tile:
    """Return the tile that a cell in lower case stands for. An `InputError` says why it stands for none."""
    spelling, *marks = text.replace("=", " =").replace(":", " :").split(" ")
    tile = _read_spelling(spelling.translate(_TO_HYPHENS), normalizer)
    for mark in marks:
        sign, given = mark[:1], mark[1:]
        if not tile.choices:
            raise InputError("A hole has no value or bonus.")
        if sign == "=" and tile.value is None and given.isdecimal() and len(given) <= _MOST_DIGITS:
            tile = tile.replace(value=int(given))
        elif sign == ":" and not tile.bonus and given in BONUSES:
            tile = tile.replace(bonus=given)
        elif sign == "=":
            raise InputError(f"A tile may have one value, of up to {_MOST_DIGITS} digits, as in er=8.")
        else:
            raise InputError("A tile may have one bonus, which is :dl, :tl, :dw or :tw.")
    return tile


def _read_spelling(text: str, normalizer: Normalizer) -> Tile:
    if text in SYMBOLS:
        return Tile.ordinary(SYMBOLS[text])
    only_starts, only_ends = text.endswith("-"), text.startswith("-")
    letters = text.removesuffix("-") if only_starts else text.removeprefix("-")
    if letters.startswith("(") and letters.endswith(")") and "/" in letters:
        letters = letters[1:-1]
    choices = [normalizer.word(choice) if is_letters(choice) else "" for choice in letters.split("/")]
    if not all(0 < len(choice) <= MAX_TILE_LETTERS for choice in choices):
        raise InputError(
            f"A tile is 1 to {MAX_TILE_LETTERS} letters, {HOLE} for a hole, or {WILDCARD} for any letter. "
            "In spaced rows it may also be like s:dl, er=8, (a/o), un- or -ing."
        )
    return Tile(tuple(dict.fromkeys(choices)), only_starts, only_ends)


def with_qu(board: Board) -> Board:
    """Return a board with every bare q read as the tile Qu."""
    tiles = [
        tile.replace(choices=tuple(dict.fromkeys("qu" if text == "q" else text for text in tile.choices)))
        for tile in tiles_of(board)
    ]
    return board_of(tiles, board.size)
