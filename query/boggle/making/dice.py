"""Dice, and laying them out as a board."""

import re
import tomllib
from dataclasses import dataclass, replace
from itertools import accumulate
from math import isqrt
from pathlib import Path
from random import Random

from wordladder import shipped
from wordladder.db.stored import StoredLexicon
from wordladder.errors import InputError
from wordladder.message import option
from wordladder.options import require_choice, require_one_at_most
from wordladder.query.boggle.board import MAX_TILE_LETTERS, Board, Size, read_size, touching
from wordladder.text.wording import quoted


@dataclass(frozen=True, eq=False)
class Die:
    faces: tuple[str, ...]
    cumulative_weights: tuple[int, ...] | None = None

    def roll(self, random: Random) -> str:
        return random.choices(self.faces, cum_weights=self.cumulative_weights)[0]


@dataclass(frozen=True)
class Layout:
    """The die in each cell and the face it shows. The cells that are not `free` spell a word."""

    size: Size
    dice: list[Die]
    tiles: list[str]
    free: list[int]

    @property
    def board(self) -> Board:
        return Board(self.tiles, self.size)

    def changed(self, random: Random) -> "Layout":
        """With one free die rolled again, or two swapped."""
        if not self.free:
            return self
        dice, tiles = self.dice.copy(), self.tiles.copy()
        a, b = random.choice(self.free), random.choice(self.free)
        if random.random() < 0.5:
            dice[a], dice[b], tiles[a], tiles[b] = dice[b], dice[a], tiles[b], tiles[a]
        else:
            tiles[a] = dice[a].roll(random)
        return replace(self, dice=dice, tiles=tiles)


@dataclass(frozen=True)
class Dice:
    """A die for each cell of a board."""

    size: Size
    dice: list[Die]

    @property
    def faces(self) -> set[str]:
        return {face for die in set(self.dice) for face in die.faces}

    def roll(self, word: str, random: Random) -> Layout | None:
        """A random layout that spells the word, which may be empty. None if the dice cannot."""
        shuffled = random.sample(self.dice, len(self.dice))
        if (spelt := _spell(word, shuffled, {}, [])) is None:
            return None
        holders, faces = spelt
        path = _random_path(self.size, len(faces), random)
        laid = {path[place]: (shuffled[die], faces[place]) for die, place in holders.items()}
        spare = (die for number, die in enumerate(shuffled) if number not in holders)
        cells = [laid.get(cell) or ((die := next(spare)), die.roll(random)) for cell in range(len(shuffled))]
        free = [cell for cell in range(len(cells)) if cell not in laid]
        return Layout(self.size, [die for die, _ in cells], [face for _, face in cells], free)


def choose_dice(lexicon: StoredLexicon, name: str | None, size: int | str | Size | None) -> Dice:
    require_one_at_most(dice=name, size=size)
    if size is not None:
        return weighted_dice(read_size(size), lexicon.letter_counts())
    dice = _boxed_dice("new" if name is None else name)
    if dice.faces.isdisjoint(lexicon.letter_counts()):
        raise InputError(
            f"The dice have none of the letters of {quoted(lexicon.name)}. Use {option('size', '4x4')}.",
            "dice",
        )
    return dice


def _boxed_dice(name: str) -> Dice:
    sets = tomllib.loads(Path(shipped.FOLDER, "dice.toml").read_text("utf-8"))
    require_choice("dice", name, sets)
    dice = [Die(tuple(map(str.lower, re.findall("[A-Z#][a-z]*", die)))) for die in sets[name].split()]
    return Dice((isqrt(len(dice)), isqrt(len(dice))), dice)


def weighted_dice(size: Size, letter_counts: dict[str, int]) -> Dice:
    """Dice with a face for every letter, each as likely as it is frequent."""
    return Dice(
        size, [Die(tuple(letter_counts), tuple(accumulate(letter_counts.values())))] * (size[0] * size[1])
    )


def _spell(
    rest: str, dice: list[Die], holders: dict[int, int], faces: list[str]
) -> tuple[dict[int, int], list[str]] | None:
    """Cut a word into faces, each on a die of its own. `holders` gives each die's place among the faces."""
    if not rest:
        return holders, faces
    for letters in range(1, min(len(rest), MAX_TILE_LETTERS) + 1):
        more, seated = [*faces, rest[:letters]], holders.copy()
        if _seat(len(faces), more, dice, seated, set()) and (
            spelt := _spell(rest[letters:], dice, seated, more)
        ):
            return spelt
    return None


def _seat(place: int, faces: list[str], dice: list[Die], holders: dict[int, int], tried: set[int]) -> bool:
    """Find a die for one face, moving others to other dice if need be: a step of bipartite matching."""
    for number, die in enumerate(dice):
        if number not in tried and faces[place] in die.faces:
            tried.add(number)
            if number not in holders or _seat(holders[number], faces, dice, holders, tried):
                holders[number] = place
                return True
    return False


def _random_path(size: Size, length: int, random: Random) -> list[int]:
    around = touching(size)
    for _ in range(200):
        path = [random.randrange(len(around))]
        while len(path) < length and (onward := [cell for cell in around[path[-1]] if cell not in path]):
            path.append(random.choice(onward))
        if len(path) >= length:
            return path[:length]
    rows, columns = size  # a word that nearly fills the board goes to and fro along its rows
    return [
        row * columns + (c if row % 2 == 0 else columns - 1 - c)
        for row in range(rows)
        for c in range(columns)
    ][:length]
