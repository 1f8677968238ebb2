"""Which words are fit to show."""

from __future__ import annotations

from wordladder.db.stored import StoredLexicon
from wordladder.lexicon import OBSCURE, Lexicon
from wordladder.shipped import offensive_words


def polite_rarity(lexicon: Lexicon, word: str) -> int:
    """The rarity that filters go by: an offensive word is obscure, however common it is."""
    return OBSCURE if word in offensive_words() else lexicon.rarity(word)


def polite_words(lexicon: StoredLexicon, max_rarity: int, letters: int | None = None) -> dict[str, int]:
    """The words up to a rarity that are not offensive, in order, each with its component."""
    rows, offensive = lexicon.words(letters), offensive_words()
    return {word: part for word, _, part, rarity in rows if rarity <= max_rarity and word not in offensive}
