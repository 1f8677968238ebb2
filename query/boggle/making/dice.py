"""Dice, and laying them out as a board."""

import re
import tomllib
from collections.abc import Sequence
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
from wordladder.query.boggle.board import Board, Size, read_size
from wordladder.query.boggle.making.laying import Seating, lay_words
from wordladder.text.wording import quoted

_USUAL_SIZE = (4, 4)


@dataclass(frozen=True, eq=False)
class Die:
    faces: tuple[str, ...]
    cumulative_weights: tuple[int, ...] | None = None

    def roll(self, random: Random) -> str:
        return random.choices(self.faces, cum_weights=self.cumulative_weights)[0]


@dataclass(frozen=True)
class Layout:
    """The die in each cell and the face it shows. The cells that are not `free` spell the wanted words."""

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
        cell, other = random.choice(self.free), random.choice(self.free)
        if random.random() < 0.5:
            dice[cell], dice[other] = dice[other], dice[cell]
            tiles[cell], tiles[other] = tiles[other], tiles[cell]
        else:
            tiles[cell] = dice[cell].roll(random)
        return replace(self, dice=dice, tiles=tiles)


@dataclass(frozen=True)
class Dice:
    """A die for each cell of a board."""

    size: Size
    dice: list[Die]

    @property
    def faces(self) -> set[str]:
        return {face for die in set(self.dice) for face in die.faces}

    def can_spell(self, letters: str) -> bool:
        """Whether the dice can show all these letters at once."""
        return Seating([die.faces for die in self.dice], (), {}).with_word(letters) is not None

    def roll(self, words: Sequence[str], random: Random) -> Layout | None:
        """A random layout that spells the words, if there are any. None if this try at laying them fails."""
        shuffled = random.sample(self.dice, len(self.dice))
        if (laid := lay_words(words, [die.faces for die in shuffled], self.size, random)) is None:
            return None
        holders, faces = laid.seating.holders, laid.seating.faces
        fixed = {laid.cells[place]: (shuffled[number], faces[place]) for number, place in holders.items()}
        spare = [die for number, die in enumerate(shuffled) if number not in holders]
        free = [cell for cell in range(len(shuffled)) if cell not in fixed]
        rolled = {cell: (die, die.roll(random)) for cell, die in zip(free, spare, strict=True)}
        cells = [fixed.get(cell) or rolled[cell] for cell in range(len(shuffled))]
        return Layout(self.size, [die for die, _ in cells], [face for _, face in cells], free)


def choose_dice(lexicon: StoredLexicon, name: str | None, size: int | str | Size | None) -> Dice:
    """The boxed dice are English, so another language gets its own letters unless it asks for them."""
    require_one_at_most(dice=name, size=size)
    if size is not None:
        return weighted_dice(read_size(size), lexicon.letter_counts())
    if name is None and not lexicon.is_english:
        return weighted_dice(_USUAL_SIZE, lexicon.letter_counts())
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
    rows, columns = size
    die = Die(tuple(letter_counts), tuple(accumulate(letter_counts.values())))
    return Dice(size, [die] * (rows * columns))
