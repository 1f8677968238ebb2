"""What a word means."""

from __future__ import annotations

from wordladder.lexicon import Lexicon, Meaning
from wordladder.message import option
from wordladder.notes import note
from wordladder.query.words.lookup import listed_word, other_lexicon_with
from wordladder.record import Record
from wordladder.text.wording import quoted


class Definition(Record):
    """Made by `Index.define`."""

    word: str
    base: str | None  # the word that it is mainly a form of
    rarity: int
    meanings: tuple[Meaning, ...]  # commonest first; a form has its base's


def define(lexicon: Lexicon, text: str) -> Definition:
    word = listed_word(lexicon, text, "word")
    if not lexicon.has_meanings:
        note(f"The lexicon {quoted(lexicon.name)} has no meanings. {_way_to_meanings(lexicon, text)}")
    base = lexicon.base(word)
    return Definition(
        word=lexicon.spelling(word),
        base=None if base is None else lexicon.spelling(base),
        rarity=lexicon.rarity(word),
        meanings=lexicon.meanings(word),
    )


def _way_to_meanings(lexicon: Lexicon, text: str) -> str:
    other = other_lexicon_with(lexicon, text)
    if other and other.has_meanings:
        return f"Another has: try {option('lexicon', other.name)}."
    if lexicon.is_english:
        return "Build the index again to add them."
    return f"Build the index again with {option('meanings')} to add your own."
