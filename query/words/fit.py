"""Which words are fit to show: the one rule, for all that the product chooses or volunteers."""

from __future__ import annotations

from functools import cache

from wordladder.db.stored import StoredLexicon
from wordladder.errors import About
from wordladder.lexicon import OBSCURE, Lexicon
from wordladder.shipped import read_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordladder.query.words.given import GivenWords


def unfit_words(lexicon: Lexicon, block: GivenWords = ()) -> frozenset[str]:
    """The normalised words of both shipped lists, and of the user's own `block`."""
    own = blocked_words(lexicon, block)
    return shipped_unfit_words() | own if own else shipped_unfit_words()


def blocked_words(lexicon: Lexicon, block: GivenWords) -> frozenset[str]:
    """The user's own alone, normalised."""
    return frozenset(map(lexicon.normalizer.word, read_block(block)))


def read_block(block: GivenWords) -> tuple[str, ...]:
    """Its words, for a caller that needs them more than once."""
    if isinstance(block, (tuple, list)) and not block:
        return ()
    from wordladder.query.words.given import given_words

    with About("block"):
        return tuple(given_words(block))


@cache
def shipped_unfit_words() -> frozenset[str]:
    return offensive_words() | _shipped_list("unfit.txt")


@cache
def offensive_words() -> frozenset[str]:
    return _shipped_list("offensive.txt")


def polite_rarity(lexicon: Lexicon, word: str) -> int:
    """The rarity that filters go by: an offensive word is obscure, however common it is."""
    return OBSCURE if word in offensive_words() else lexicon.rarity(word)


def polite_words(lexicon: StoredLexicon, max_rarity: int, letters: int | None = None) -> dict[str, int]:
    """The words up to a rarity that are not offensive, in order, each with its component."""
    rows, offensive = lexicon.words(letters), offensive_words()
    return {word: part for word, _, part, rarity in rows if rarity <= max_rarity and word not in offensive}


def _shipped_list(name: str) -> frozenset[str]:
    return frozenset(" ".join(read_words(name)).split())
