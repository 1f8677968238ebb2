"""Which meanings and clues may be shown."""

from collections.abc import Iterator
from functools import cache
from itertools import groupby
from unicodedata import category

from wordladder.query.publish.puzzles import Edition


def words_in(edition: Edition, text: str) -> list[str]:
    """The words of a sentence, normalised."""
    runs = groupby(edition.lexicon.normalizer.word(text), _is_letter)
    return ["".join(letters) for is_word, letters in runs if is_word]


def is_fit_text(edition: Edition, text: str) -> bool:
    return edition.unfit.isdisjoint(words_in(edition, text))


def fit_meanings(edition: Edition, word: str) -> Iterator[str]:
    """Those that use no unfit word, commonest first."""
    meanings = (meaning.meaning for meaning in edition.lexicon.meanings(word))
    return (text for text in meanings if is_fit_text(edition, text))


@cache
def _is_letter(character: str) -> bool:
    """Unlike `isalpha`, it takes vowel signs too."""
    return category(character).startswith(("L", "M"))
