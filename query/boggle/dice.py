"""Dice, and rolling them so that they spell given words, each face on a die of its own."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import isqrt
from random import Random
from typing import NamedTuple

from wordladder.arguments import one_at_most, require_choice
from wordladder.db.stored import StoredLexicon
from wordladder.deadline import check_deadline
from wordladder.errors import InputError
from wordladder.messages import option, quoted
from wordladder.query.boggle.board import MAX_TILE_LETTERS, Board, Size, read_size, touching
from wordladder.shipped import read_toml

Faces = tuple[str, ...]  # of one die

_USUAL_SIZE = (4, 4)
_PATH_TRIES = 200
_STEPS_PER_TRY = 500  # in fitting words round the first. A fresh start does better than a longer search


class Die(NamedTuple):
    """A die's faces, which are equally likely unless they have weights."""

    faces: tuple[str, ...]
    cumulative_weights: tuple[int, ...] | None = None

    def roll(self, random: Random) -> str:
        return random.choices(self.faces, cum_weights=self.cumulative_weights)[0]


class Layout(NamedTuple):
    """The die in each cell and the face it shows. The cells that are not `free` spell the wanted words."""

    size: Size
    dice: list[Die]
    tiles: list[str]
    free: list[int]

    @property
    def board(self) -> Board:
        return Board(self.tiles, self.size)

    def changed(self, random: Random) -> Layout:
        """Return a copy with one free die rolled again, or two swapped."""
        if not self.free:
            return self
        dice, tiles = self.dice.copy(), self.tiles.copy()
        cell, other = random.choice(self.free), random.choice(self.free)
        if random.random() < 0.5:
            dice[cell], dice[other] = dice[other], dice[cell]
            tiles[cell], tiles[other] = tiles[other], tiles[cell]
        else:
            tiles[cell] = dice[cell].roll(random)
        return self._replace(dice=dice, tiles=tiles)


class Dice(NamedTuple):
    """A die for each cell of a board."""

    size: Size
    dice: list[Die]

    @property
    def faces(self) -> set[str]:
        return {face for die in set(self.dice) for face in die.faces}

    def can_spell(self, letters: str) -> bool:
        """Return whether the dice can show all these letters at once."""
        return PartialBoard([die.faces for die in self.dice], (), {}).with_word(letters) is not None

    def roll(self, words: Sequence[str], random: Random) -> Layout | None:
        """Return a random layout that spells the words, or None if this try at placing them fails."""
        shuffled = random.sample(self.dice, len(self.dice))
        partial = _WordPlacer(self.size, random).place(words, [die.faces for die in shuffled])
        if partial is None:
            return None
        holders, faces = partial.holders, partial.faces
        fixed = {partial.cells[place]: (shuffled[number], faces[place]) for number, place in holders.items()}
        spare = [die for number, die in enumerate(shuffled) if number not in holders]
        free = [cell for cell in range(len(shuffled)) if cell not in fixed]
        rolled = {cell: (die, die.roll(random)) for cell, die in zip(free, spare, strict=True)}
        cells = [fixed.get(cell) or rolled[cell] for cell in range(len(shuffled))]
        return Layout(self.size, [die for die, _ in cells], [face for _, face in cells], free)


def choose_dice(lexicon: StoredLexicon, name: str | None, size: int | str | Size | None) -> Dice:
    """Return the dice for a name or a size. Only English gets the boxed dice by default."""
    one_at_most(dice=name, size=size)
    if size is not None or (name is None and not lexicon.is_english):
        return weighted_dice(_USUAL_SIZE if size is None else read_size(size), lexicon.letter_counts())
    boxes, name = read_toml("dice.toml"), "new" if name is None else name
    require_choice("dice", name, boxes)
    boxed = [Die(tuple(map(str.lower, re.findall("[A-Z#][a-z]*", die)))) for die in boxes[name].split()]
    dice = Dice((isqrt(len(boxed)), isqrt(len(boxed))), boxed)
    if dice.faces.isdisjoint(lexicon.letter_counts()):
        fault = f"The dice have none of the letters of {quoted(lexicon.name)}."
        raise InputError(f"{fault} Use {option('size', '4x4')}.", "dice")
    return dice


def weighted_dice(size: Size, letter_counts: dict[str, int]) -> Dice:
    """Return dice with a face for every letter, each as likely as it is frequent."""
    rows, columns = size
    die = Die(tuple(letter_counts), tuple(accumulate(letter_counts.values())))
    return Dice(size, [die] * (rows * columns))


class PartialBoard(NamedTuple):
    """A board in the making: some faces, each on a die of its own, and in a cell once it is placed."""

    dice: Sequence[Faces]
    faces: Faces
    holders: dict[int, int]  # for each die in use, the place of its face among the faces
    cells: Sequence[int] = ()  # of each face

    def with_face(self, face: str) -> PartialBoard | None:
        """Return this with one more face, or None if the dice cannot show it as well."""
        more = self._replace(faces=(*self.faces, face), holders=self.holders.copy())
        return more if more._assign(len(self.faces), set()) else None

    def with_word(self, word: str) -> PartialBoard | None:
        """Return this with a word's faces added, or None if the dice cannot spell it."""
        if not word:
            return self
        for face in _first_faces(word):
            if (more := self.with_face(face)) and (whole := more.with_word(word.removeprefix(face))):
                return whole
        return None

    def _assign(self, place: int, tried: set[int]) -> bool:
        """Find a die for one face, moving others to other dice if need be: a step of bipartite matching."""
        for number, die in enumerate(self.dice):
            if number not in tried and self.faces[place] in die:
                tried.add(number)
                if number not in self.holders or self._assign(self.holders[number], tried):
                    self.holders[number] = place
                    return True
        return False


def letters_needed(words: Sequence[str]) -> Counter[str]:
    """Return the fewest letters that spell all these words, each by itself."""
    needed: Counter[str] = Counter()
    for word in words:
        needed |= Counter(word)
    return needed


class _WordPlacer:
    """A short search for paths over the tiles already placed and the empty cells."""

    def __init__(self, size: Size, random: Random) -> None:
        self._size, self._around, self._random = size, touching(size), random
        self._steps_left = _STEPS_PER_TRY

    def place(self, words: Sequence[str], dice: Sequence[Faces]) -> PartialBoard | None:
        """Place the longest word anywhere, and the rest round it. Return None if this try fails."""
        longest, *others = sorted(words, key=len, reverse=True) or [""]
        if (started := PartialBoard(dice, (), {}).with_word(longest)) is None:
            return None
        partial = started._replace(cells=self._random_path(len(started.faces)))
        return next(self._of_words(others, partial), None)

    def _random_path(self, length: int) -> list[int]:
        around, random = self._around, self._random
        for _ in range(_PATH_TRIES):
            path = [random.randrange(len(around))]
            while len(path) < length and (onward := [cell for cell in around[path[-1]] if cell not in path]):
                path.append(random.choice(onward))
            if len(path) >= length:
                return path[:length]
        rows, columns = self._size  # The word nearly fills the board, so it winds along the rows.
        across = range(columns), range(columns)[::-1]
        return [row * columns + column for row in range(rows) for column in across[row % 2]][:length]

    def _of_words(self, words: list[str], partial: PartialBoard) -> Iterator[PartialBoard]:
        if not words:
            yield partial
            return
        word, *later = words
        self._steps_left += len(word)  # so that many words have the steps to be placed at all
        for further in self._of_letters(word, [], partial):
            lacking = letters_needed(later) - Counter("".join(further.faces))
            if lacking.total() <= len(self._around) - len(further.cells) + lacking["u"]:  # Qu is one tile
                yield from self._of_words(later, further)

    def _of_letters(self, rest: str, path: list[int], partial: PartialBoard) -> Iterator[PartialBoard]:
        if not rest:
            yield partial
            return
        self._steps_left -= 1
        if self._steps_left < 0:
            return
        check_deadline()
        shown = dict(zip(partial.cells, partial.faces, strict=True))
        near = self._around[path[-1]] if path else range(len(self._around))
        cells = [cell for cell in self._random.sample(near, len(near)) if cell not in path]
        for cell in cells:
            if cell in shown and rest.startswith(shown[cell]):
                yield from self._of_letters(rest.removeprefix(shown[cell]), [*path, cell], partial)
        empty = [cell for cell in cells if cell not in shown]
        for face in _first_faces(rest):
            if empty and (more := partial.with_face(face)):
                for cell in empty:
                    further = more._replace(cells=[*partial.cells, cell])
                    yield from self._of_letters(rest.removeprefix(face), [*path, cell], further)


def _first_faces(word: str) -> list[str]:
    return [word[:letters] for letters in range(1, min(len(word), MAX_TILE_LETTERS) + 1)]
