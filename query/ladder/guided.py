"""The steps of a guided ladder, in which each rung has an instruction and a clue."""

from collections.abc import Mapping, Sequence
from itertools import islice, takewhile
from typing import Literal, NamedTuple
from unicodedata import combining, normalize

from wordladder.normalize import MAX_LETTERS, Normalizer, is_letters, letters_apart

MOST_STEP_LETTERS = 3
WORD_RULE = f"a word is 1 to {MAX_LETTERS} letters, with any apostrophes and hyphens"

_SIGNS_IN_WORDS = dict.fromkeys(map(ord, "'’ʼ-‐‑."))


class Step(NamedTuple):
    """The change that makes one word into the next. A rearrangement counts all the word's letters."""

    kind: Literal["change", "add", "take away", "rearrange"]
    letter_count: int

    def suits(self, age: int) -> bool:
        """Return whether a child of this age may be given the step."""
        return age >= 7 if self.kind == "rearrange" else self.letter_count <= most_step_letters(age)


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
    start = _shared_start(before, after)
    end = _shared_start(before[start:][::-1], after[start:][::-1])
    old, new = before[start : len(before) - end], after[start : len(after) - end]
    if not start + end or max(len(old), len(new)) > MOST_STEP_LETTERS:
        return None
    if not old:
        return Step("add", len(new))
    if not new:
        return Step("take away", len(old))
    return Step("change", len(new)) if len(old) == len(new) == letters_apart(old, new) else None


def _shared_start(one: str, other: str) -> int:
    """Return how many letters two words share at their start."""
    return sum(takewhile(bool, map(str.__eq__, one, other)))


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

    There is a part for each of `letters_of`. So `œ` is written out in an index that matches it as `oe`.
    """
    parts: list[tuple[str, bool]] = []
    for character in normalize("NFC", spelling):
        letters = letters_of(normalizer, character)
        if len(letters) > 1:
            parts += [(letter, True) for letter in letters]
        elif parts and combining(character) and not letters:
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
