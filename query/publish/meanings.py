"""Which meanings and clues may be shown."""

import re
from collections.abc import Iterator

from wordladder.query.publish.puzzles import Edition

_WORD = re.compile(r"[^\s!-/:-@\[-`{-~‘-‟…]+")  # not `\w`, which leaves out vowel signs


def words_in(edition: Edition, text: str) -> list[str]:
    """The words of a sentence, normalised."""
    return _WORD.findall(edition.lexicon.normalizer.word(text))


def is_fit_text(edition: Edition, text: str) -> bool:
    return edition.unfit.isdisjoint(words_in(edition, text))


def fit_meanings(edition: Edition, word: str) -> Iterator[str]:
    """Those that use no unfit word, commonest first."""
    meanings = (meaning.meaning for meaning in edition.lexicon.meanings(word))
    return (text for text in meanings if is_fit_text(edition, text))
