"""The rules of a game: what a word is worth on a path, and what each tile shows."""

from __future__ import annotations

import os
from collections.abc import Iterable

from wordladder.arguments import require_choice
from wordladder.errors import InputError
from wordladder.hints import TYPE_CHECKING
from wordladder.messages import ADVICE, note, option, quoted
from wordladder.normalize import MAX_LETTERS, Normalizer
from wordladder.query.boggle.board import BONUSES, HOLE, WILDCARD, Board, Tile, tiles_of
from wordladder.records import Record
from wordladder.shipped import DEFAULT_RULES, rule_names

if TYPE_CHECKING:
    from wordladder.query.boggle.rule_file import RuleTable
    from wordladder.reading.file import StrPath

# Listing words under the default rules needs no more than this, and so does not wait for the file to be read.
DEFAULT_MIN_LETTERS = 3

Worth = tuple[int, int]  # what a tile adds to a word's sum, and what it multiplies the word by


class Face(Record):
    """The text on a drawn tile. The value and the bonus are empty unless the rules use them."""

    letters: str
    value: str
    bonus: str  # DL, TL, DW or TW


Faces = tuple[tuple[Face, ...], ...]  # a board's, row by row


class Rules:
    """The rules of a shipped game, given by name, or those in a user's file."""

    def __init__(self, source: StrPath, min_letters: int | None, normalizer: Normalizer) -> None:
        is_default = source == DEFAULT_RULES
        if isinstance(source, str) and not is_default:  # a string is never a file, since HTTP passes strings
            require_choice("rules", source, rule_names())
        self.name, self._source, self.normalizer = os.fspath(source), source, normalizer
        self._table: RuleTable | None = None
        self.has_values = not is_default and bool(self.table.letter_values)
        self.has_bonuses = not is_default and self.table.bonuses
        given = self.table.letter_values if self.has_values else {}
        # Where accents are folded, the plain letter's value stands.
        self._values = {normalizer.word(tile): value for tile, value in given.items()} | given
        self.min_letters = min_letters or (DEFAULT_MIN_LETTERS if is_default else self.table.min_letters)
        self.long_enough = [int(letters >= self.min_letters) for letters in range(MAX_LETTERS + 1)]

    @property
    def table(self) -> RuleTable:
        """The rules as their file gives them. It is read when they are first needed."""
        if self._table is None:
            from wordladder.query.boggle.rule_file import shipped_table, users_table

            source = self._source
            self._table = shipped_table(source) if isinstance(source, str) else users_table(source)
        return self._table

    @property
    def by_letters(self) -> list[int]:
        """The points that each length gives, with 0 for one that is too short. Tiles' values come on top."""
        return list(map(int.__mul__, self.table.added, self.long_enough))

    def points(self, word: str, path: Iterable[Worth] = ()) -> int:
        """Return what a word is worth on a path, which is given as the `worth` of each of its tiles.

        Rules without values need no path.
        """
        total, factor = 0, 1
        for value, times in path:
            total += value
            factor *= times
        table, letters = self.table, len(word)
        return total * factor * table.percent[letters] // 100 + table.added[letters]

    def points_on_plain_tiles(self, word: str, has_qu_tile: bool = False) -> int:
        """Return what a word is worth on a tile for each letter, or each `qu`. All must pass `takes_tile`."""
        tiles = " ".join(word).replace("q u", "qu").split() if has_qu_tile else word
        value_of = self.letters_value if has_qu_tile else self._values.__getitem__
        return self.points(word, [(sum(map(value_of, tiles)), 1)] if self.has_values else ())

    def takes_tile(self, tile: str) -> bool:
        """Return whether a board may have this letter or symbol, with no value written on it."""
        return not self.has_values or tile in self._values or tile in (HOLE, WILDCARD)

    def worth(self, tile: Tile, letters: str) -> Worth:
        """Return what a tile is worth, with its bonus, when it is read as these letters."""
        letter_factor, word_factor = BONUSES[tile.bonus] if tile.bonus and self.has_bonuses else (1, 1)
        return self.value(tile, letters) * letter_factor, word_factor

    def value(self, tile: Tile, letters: str) -> int:
        """Return the value that a tile shows when it is read as these letters."""
        if not self.has_values:
            return 0
        if tile.value is not None:
            return tile.value
        if len(tile.choices) > 1 and self.table.either_or_value is not None:
            return self.table.either_or_value
        return 0 if letters == WILDCARD else self.letters_value(letters)

    def letters_value(self, letters: str) -> int:
        """Return the value of an ordinary tile. A letter that has none is an error."""
        if letters in self._values:
            return self._values[letters]
        if len(letters) > 1:
            return sum(map(self.letters_value, letters)) + self.table.long_tile_extra
        raise InputError(
            f"The letter {quoted(letters)} has no value in the rules {quoted(self.name)}. "
            f"Write one on its tile, as in {letters}=4. {ADVICE}Or use a file of rules that has it.",
            "rules",
        )

    def faces(self, board: Board) -> Faces:
        """Return what a board's tiles show when they are drawn, row by row."""

        def face(tile: Tile) -> Face:
            values = dict.fromkeys(str(self.value(tile, letters)) for letters in tile.choices)
            bonus = tile.bonus.upper() if self.has_bonuses else ""
            return Face(tile.face(self.normalizer), "/".join(values) if self.has_values else "", bonus)

        tiles = dict(zip(board.tiles, tiles_of(board), strict=True))
        faces = {text: face(tile) for text, tile in tiles.items()}
        return board.in_rows([faces[text] for text in board.tiles])

    def require_values(self, tiles: Iterable[str]) -> None:
        """Refuse ordinary tiles that have a letter with no value, whether or not a word uses them."""
        for tile in sorted({*tiles} - {HOLE} if self.has_values else ()):
            self.letters_value(tile)

    def note_unused(self, board: Board) -> None:
        """Add a note if a board has bonuses or values that these rules do not use."""
        tiles, unused = board.special or (), []
        if not self.has_bonuses and any(tile.bonus for tile in tiles):
            unused.append("bonuses")
        if not self.has_values and any(tile.value is not None for tile in tiles):
            unused.append("values")
        if unused:
            note(
                f"The rules {quoted(self.name)} do not use the board's {' or '.join(unused)}. "
                f"{ADVICE}Some others do, such as {option('rules', 'ruzzle')}."
            )
