"""Reading special tiles: `s:dl`, `er=8`, `(a/o)`, `un-` and `-ing`."""

from wordladder.errors import InputError
from wordladder.normalize import Normalizer, is_letters
from wordladder.query.boggle.board import BONUSES, HOLE, MAX_TILE_LETTERS, SYMBOLS, WILDCARD, Tile

_MOST_DIGITS = 4  # of a value
_TO_HYPHENS = str.maketrans("‐‑–—", "----")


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
