"""The steps of a guided ladder, in which each rung has an instruction and a clue."""

from collections.abc import Mapping, Sequence
from itertools import islice, takewhile
from operator import eq
from typing import Literal, NamedTuple
from unicodedata import combining, normalize

from wordladder.normalize import MAX_LETTERS, Normalizer, is_letters, letters_apart

MOST_STEP_LETTERS = 3
WORD_RULE = f"a word is 1 to {MAX_LETTERS} letters, with any apostrophes and hyphens"

_SIGNS_IN_WORDS = dict.fromkeys(map(ord, "'’ʼ-‐‑."))

# Each of these may swap with a letter at any age.
SOUNDS = ("ch", "sh", "th", "wh", "ck", "ng", "ll", "ss", "ff", "zz")


class Step(NamedTuple):
    """The change that makes one word into the next. A rearrangement counts all the word's letters."""

    kind: Literal["change", "add", "take away", "rearrange", "swap"]
    letter_count: int
    new_count: int = 0  # of a swap, which puts more letters or fewer in their place

    @property
    def name(self) -> str:
        """Its instruction's key in the catalogues, such as `swap_1_2`."""
        counts = () if self.kind == "rearrange" else filter(None, self[1:])
        return "_".join([*self.kind.split(), *map(str, counts)])


SWAPS = (Step("swap", 1, 2), Step("swap", 2, 1))


def most_step_letters(age: int) -> int:
    """Return how many adjacent letters one step may change, add or take away at an age."""
    return 1 if age < 7 else 2 if age < 9 else MOST_STEP_LETTERS


def describe_step(before: str, after: str) -> Step | None:
    """Return the step from one word's letters to another's, or None if no one step joins them.

    A step rearranges the word, or changes, adds or takes away up to three adjacent letters and keeps some.
    """
    if before == after:
        return None
    if len(before) == len(after) and sorted(before) == sorted(after):
        return Step("rearrange", len(after))
    start, end = _kept_ends(before, after)
    old, new = before[start : len(before) - end], after[start : len(after) - end]
    if not start + end or max(len(old), len(new)) > MOST_STEP_LETTERS:
        return None
    if not old:
        return Step("add", len(new))
    if not new:
        return Step("take away", len(old))
    if len(old) == len(new):
        return Step("change", letters_apart(old, new))
    return Step("swap", len(old), len(new))


def unchanged_places(before: Sequence[str], after: Sequence[str]) -> set[int]:
    """Return the places of the letters that a step leaves alone. Those beside a cut are not among them."""
    if len(before) == len(after):
        return {place for place, letter in enumerate(after) if letter == before[place]}
    start, end = _kept_ends(before, after)
    is_cut = start + end == len(after)
    return {*range(start - is_cut), *range(len(after) - end + is_cut, len(after))}


def _kept_ends(before: Sequence[str], after: Sequence[str]) -> tuple[int, int]:
    """Return how many letters two words share at their start, and how many more at their end."""
    start = sum(takewhile(bool, map(eq, before, after)))
    return start, sum(takewhile(bool, map(eq, reversed(before[start:]), reversed(after[start:]))))


def letters_of(normalizer: Normalizer, spelling: str) -> str:
    """Return the normalised letters of a word such as `o'clock`, or nothing if it is not a word.

    Steps and tiles take no account of apostrophes, hyphens and full stops.
    """
    letters = normalizer.word(spelling).translate(_SIGNS_IN_WORDS)
    return letters if len(letters) <= MAX_LETTERS and is_letters(letters) else ""


def step_letters(normalizer: Normalizer, spelling: str) -> str:
    """Return a word's letters as steps count them: with their accents, which a pupil has to write.

    So `pâte` to `pâté` changes one letter, even in an index that matches them as one word.
    """
    if not normalizer.fold_accents or spelling.isascii():
        return letters_of(normalizer, spelling)
    return "".join(normalizer.spelling(text[0]) for text in written_letters(normalizer, spelling))


def written_letters(normalizer: Normalizer, spelling: str) -> list[str]:
    """Return what goes in each of a word's boxes."""
    return [text for text, is_letter in split_spelling(normalizer, spelling) if is_letter]


def split_spelling(normalizer: Normalizer, spelling: str) -> list[tuple[str, bool]]:
    """Split a spelling into its letters as they are written and its signs, each with whether it is a letter.

    `œ` is one letter, even in an index that matches it as `oe`.
    """
    parts: list[tuple[str, bool]] = []
    for character in normalize("NFC", spelling):
        letters = letters_of(normalizer, character)
        if parts and combining(character) and not letters:
            parts[-1] = parts[-1][0] + character, True
        else:
            parts.append((character, bool(letters)))
    return parts


def tiles_as_written(
    normalizer: Normalizer, tiles: Sequence[str], paths: Mapping[str, Sequence[int]]
) -> list[str]:
    """Return a board's tiles, with the accents and capitals of each spelling along its path."""
    written = list(tiles)
    for spelling, path in paths.items():
        letters = iter(written_letters(normalizer, spelling))
        for cell in path:
            text = "".join(islice(letters, len(tiles[cell])))
            if normalizer.word(text) == tiles[cell]:  # which a wildcard is not
                written[cell] = text
    return written
