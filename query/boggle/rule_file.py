"""Reading and checking the rules of a game in TOML: a table of data/rules.toml, or a user's file."""

from __future__ import annotations

import os
import tomllib
from collections.abc import Callable
from functools import cache
from typing import Any

from wordladder.arguments import described
from wordladder.errors import About, InputError, located
from wordladder.messages import quoted
from wordladder.normalize import MAX_LETTERS, is_letters
from wordladder.query.boggle.board import MAX_TILE_LETTERS
from wordladder.reading.file import TextFile
from wordladder.shipped import read_toml

_MOST_POINTS, _MOST_FACTOR = 1_000_000, 100
_KEYS_FOR_VALUES = ("bonuses", "either_or_value", "long_tile_extra", "length_factors")
_KEYS = ("min_letters", "length_points", "each_further_letter", "letter_values", *_KEYS_FOR_VALUES)


class RuleTable:
    """The checked rules of one game. A word shorter than their shortest is scored as one of that length."""

    def __init__(self, given: dict[str, Any]) -> None:
        _check_keys(given)

        def whole(key: str) -> int:
            return _whole(key, given.get(key, 0))

        self.min_letters = _whole("min_letters", given["min_letters"], 1, MAX_LETTERS)
        self.letter_values = _letter_values("letter_values", given.get("letter_values", {}))
        self.has_qu = not self.letter_values or "qu" in self.letter_values  # or else a Q is a plain Q
        self.bonuses: bool = given.get("bonuses", False)
        self.either_or_value = whole("either_or_value") if "either_or_value" in given else None
        self.long_tile_extra = whole("long_tile_extra")
        points = _by_length("length_points", given.get("length_points", {}), _whole)
        percents = _by_length("length_factors", given.get("length_factors", {}), _percent)
        further, last = whole("each_further_letter"), max(points, default=self.min_letters)

        lengths = [max(letters, self.min_letters) for letters in range(MAX_LETTERS + 1)]
        # By a word's letters: the points that are added to its tiles' sum, and the share of it that counts.
        self.added = [_at(points, letters, 0) + further * max(0, letters - last) for letters in lengths]
        self.percent = [_at(percents, letters, 100) for letters in lengths]
        if not self.letter_values and 0 in self.added:
            raise InputError(
                f"length_points gives nothing for a word of {lengths[self.added.index(0)]} letters, "
                "and there are no letter_values."
            )


@cache
def shipped_table(name: str) -> RuleTable:
    """Return the rules of a shipped game."""
    return RuleTable(read_toml("rules.toml")[name])


def users_table(path: os.PathLike[str]) -> RuleTable:
    """Return the rules in a user's file, which may have them under a game's name."""
    file = TextFile(path)
    with About("rules"):
        text = file.read(1, "the limit for rules is 1 MB")
        try:
            return RuleTable(_only_game(text))
        except InputError as error:
            raise located(error, file.name) from None


def _only_game(text: str) -> dict[str, Any]:
    try:
        given = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"This is not valid TOML: {error}.") from None
    if not given or any(key in _KEYS or not isinstance(table, dict) for key, table in given.items()):
        return given
    if len(given) > 1:
        raise InputError(f"There are {len(given)} games here: {', '.join(map(quoted, given))}. Keep one.")
    return dict(*given.values())


def _check_keys(given: dict[str, Any]) -> None:
    for key in given:
        if key not in _KEYS:
            raise InputError(f"There is no key {quoted(key)}. The keys are: {', '.join(_KEYS)}.")
        if key in _KEYS_FOR_VALUES and given[key] is not False and not given.get("letter_values"):
            raise InputError(f"{key} needs letter_values.")
    if not isinstance(given.get("bonuses", False), bool):
        raise _wrong("bonuses", "true or false", given["bonuses"])
    if "min_letters" not in given:
        raise InputError("min_letters is missing. It is the length of the shortest word.")


def _wrong(key: str, wanted: str, value: object) -> InputError:
    return InputError(f"{key} must be {wanted}, not {described(value)}.")


def _whole(key: str, value: object, least: int = 0, most: int = _MOST_POINTS) -> int:
    if type(value) is not int or not least <= value <= most:
        raise _wrong(key, f"a whole number from {least} to {most:,}", value)
    return value


def _percent(key: str, value: Any) -> int:
    """Return a factor in hundredths, so that rounding a word's points down is exact."""
    if type(value) not in (int, float) or not 0 < value <= _MOST_FACTOR or round(value, 2) != value:
        raise _wrong(key, f"more than 0 and at most {_MOST_FACTOR}, with up to two decimals", value)
    return round(100 * float(value))


def _numbered(key: str, table: object, example: str) -> list[tuple[int, Any]]:
    """Return the entries of a table whose keys are numbers."""
    if not isinstance(table, dict) or not all(name.isdecimal() and len(name) < 10 for name in table):
        raise _wrong(key, f"a table such as {{ {example} }}", table)
    return [(int(name), value) for name, value in table.items()]


def _by_length(key: str, table: object, checked: Callable[[str, Any], int]) -> dict[int, int]:
    return {
        _whole(f"A length in {key}", letters, 1, MAX_LETTERS): checked(f"{key}.{letters}", value)
        for letters, value in _numbered(key, table, "3 = 1, 5 = 2")
    }


def _at(by_length: dict[int, int], letters: int, default: int) -> int:
    """Return the entry for a length. Each holds from its own length up to the next entry's."""
    return by_length.get(max((first for first in by_length if first <= letters), default=0), default)


def _letter_values(key: str, table: object) -> dict[str, int]:
    values: dict[str, int] = {}
    for value, text in _numbered(key, table, '1 = "a e", 10 = "q qu"'):
        tiles = text.split() if isinstance(text, str) else [""]
        for tile in tiles:
            if not is_letters(tile) or len(tile) > MAX_TILE_LETTERS:
                raise _wrong(f"{key}.{value}", 'tiles with spaces between them, such as "a e qu"', text)
            if tile in values:
                raise InputError(f"{key} has {quoted(tile)} twice.")
            values[tile] = _whole(f"A value in {key}", value)
    return values
