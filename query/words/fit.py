"""Which words are fit to show: the one rule, for all that the product chooses or volunteers."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, lru_cache

from wordladder.db.stored import StoredLexicon
from wordladder.errors import About
from wordladder.lexicon import OBSCURE, Lexicon
from wordladder.message import option
from wordladder.notes import note
from wordladder.shipped import read_words
from wordladder.text.wording import quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordladder.query.words.given import GivenWords


def unfit_words(lexicon: Lexicon, block: GivenWords = ()) -> frozenset[str]:
    """The normalised words of both shipped lists, and of the user's own `block`."""
    note_english_lists(lexicon)
    return unfit_without_note(lexicon, block)


def unfit_without_note(lexicon: Lexicon, block: GivenWords) -> frozenset[str]:
    """The same, for a caller that makes the note itself. In English, `gun` blocks `guns` and `gunned` too."""
    blocked = frozenset(map(lexicon.normalizer.word, read_block(block)))
    if not blocked:
        return shipped_unfit_words()
    return shipped_unfit_words() | (_with_forms(blocked) if lexicon.is_english else blocked)


def fit_only(lexicon: Lexicon, words: Iterable[str], block: GivenWords = ()) -> list[str]:
    """These without the unfit ones. The English lists are noted only if they took a word."""
    words, unfit = list(words), unfit_without_note(lexicon, block)
    if not shipped_unfit_words().isdisjoint(words):
        note_english_lists(lexicon)
    return [word for word in words if word not in unfit]


def note_english_lists(lexicon: Lexicon) -> None:
    """For wherever the shipped lists are applied. A list given on the spot has no known language."""
    if isinstance(lexicon, StoredLexicon) and not lexicon.is_english:
        note(
            f"The shipped lists of unfit words are English, and the lexicon {quoted(lexicon.name)} is not: "
            f"they miss its own, and may catch innocent ones. {option('block')} adds yours."
        )


def note_rarity_filter(lexicon: Lexicon, max_rarity: int | None) -> None:
    """A filter by rarity goes by `polite_rarity`, and so applies an English list."""
    if lexicon.rated and (max_rarity or OBSCURE) < OBSCURE:
        note_english_lists(lexicon)


def read_block(block: GivenWords) -> tuple[str, ...]:
    """Its words, for a caller that needs them more than once."""
    if isinstance(block, (tuple, list)) and not block:
        return ()
    from wordladder.query.words.given import given_words

    with About("block"):
        return tuple(given_words(block))


@cache
def shipped_unfit_words() -> frozenset[str]:
    return offensive_words() | shipped_list("unfit.txt")


def offensive_words() -> frozenset[str]:
    return shipped_list("offensive.txt")


def polite_rarity(lexicon: Lexicon, word: str) -> int:
    """The rarity that filters go by: an offensive word is obscure, however common it is."""
    return OBSCURE if word in offensive_words() else lexicon.rarity(word)


@cache
def shipped_list(name: str) -> frozenset[str]:
    """The words of a file in data/, however many it has on a line."""
    return frozenset(" ".join(read_words(name)).split())


@lru_cache(maxsize=8)
def _with_forms(words: frozenset[str]) -> frozenset[str]:
    """From the shipped table, since a meaning or a clue may use a form that the lexicon does not list."""
    rows = (line.partition("\t") for line in read_words("bases.tsv"))
    return words.union(form for form, _, base in rows if base in words)
