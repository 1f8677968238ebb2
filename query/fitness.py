"""Which words are fit to show, and which are familiar: the one rule, for all that the product chooses."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from unicodedata import normalize

from wordladder.db.stored import StoredLexicon
from wordladder.deadline import within_deadline
from wordladder.errors import About
from wordladder.hints import TYPE_CHECKING
from wordladder.lexicon import OBSCURE, Lexicon
from wordladder.messages import ADVICE, lexicon_named, note, option, quoted
from wordladder.normalize import Normalizer
from wordladder.shipped import has_file, read_words, shipped_list

if TYPE_CHECKING:
    from wordladder.query.options import Cleaning
    from wordladder.reading.given import GivenWords


class WordLists:
    """One language's shipped lists, as a lexicon matches them."""

    def __init__(self, offensive: frozenset[str], milder: frozenset[str], poor: frozenset[str]) -> None:
        self.offensive = offensive
        self.unfit = offensive | milder
        self.poor = poor  # fit to show, but never chosen for a puzzle: names, foreign words and the like
        self.taken_as_obscure = offensive | poor


def word_lists(lexicon: Lexicon) -> WordLists:
    """Return the lists in the folder of data/ that the lexicon's locale names, or else the English ones."""
    if folder := _own_folder(lexicon):
        return _own_lists(folder, lexicon.normalizer, frozenset(lexicon.letter_counts()))
    return _english_lists()


def english_list(lexicon: Lexicon, name: str) -> frozenset[str]:
    """Return a shipped list of English words, or none for a lexicon in another language."""
    return shipped_list(name) if lexicon.is_english else frozenset()


def has_word_lists(lexicon: Lexicon) -> bool:
    """Return whether the lists that apply to a lexicon are in its own language."""
    return bool(_own_folder(lexicon)) or lexicon.is_english


def unfit_words(lexicon: Lexicon, block: GivenWords = ()) -> frozenset[str]:
    """Return the normalised words that the shipped lists or the user's own `block` make unfit."""
    note_english_lists(lexicon)
    return unfit_without_note(lexicon, block)


def unfit_without_note(lexicon: Lexicon, block: GivenWords) -> frozenset[str]:
    """Return the unfit words, with no note on language."""
    shipped, blocked = word_lists(lexicon).unfit, blocked_forms(lexicon, block)
    return shipped | blocked if blocked else shipped


def blocked_forms(lexicon: Lexicon, block: GivenWords) -> frozenset[str]:
    """Return the normalised words of the user's block list. In English, `gun` blocks `gunned` too."""
    blocked = frozenset(map(lexicon.normalizer.word, within_deadline(read_block(block))))
    return _with_forms(blocked) if blocked and lexicon.is_english else blocked


def words_left_out(lexicon: Lexicon, options: Cleaning) -> frozenset[str]:
    """Return the unfit words if these options leave them out, and otherwise none."""
    return unfit_words(lexicon, options.block) if options.is_clean else frozenset()


def fit_only(lexicon: Lexicon, words: Iterable[str], block: GivenWords = ()) -> list[str]:
    """Drop the unfit words from a list. The English lists are noted only if they took a word."""
    words, unfit = list(words), unfit_without_note(lexicon, block)
    if not word_lists(lexicon).unfit.isdisjoint(words):
        note_english_lists(lexicon)
    return [word for word in words if word not in unfit]


def note_kept_unfit(lexicon: Lexicon, spellings: Iterable[str], unfit: frozenset[str]) -> None:
    """Name the unfit words among those that a user chose."""
    for spelling in spellings:
        if lexicon.normalizer.word(spelling) in unfit:
            said = f"{quoted(spelling)} is an unfit word. It is kept, as it was written."
            note(said, spelling, kind="unfit")


def note_english_lists(lexicon: Lexicon) -> None:
    """Say that the shipped lists of unfit words are English, if a built lexicon's language has none."""
    if isinstance(lexicon, StoredLexicon) and not has_word_lists(lexicon):
        note(
            f"The shipped lists of unfit words are English, and the {lexicon_named(lexicon.name)} is not: "
            f"they miss its own, and may catch innocent ones. {ADVICE}{option('block')} adds yours."
        )


def check_max_rarity(lexicon: Lexicon, max_rarity: int | None) -> None:
    """Note why a `max_rarity` may not do what is expected."""
    if max_rarity in (None, OBSCURE):
        return
    if lexicon.rated:
        note_english_lists(lexicon)  # which `polite_rarity` applies
    else:
        note_unrated(lexicon)


def note_unrated(lexicon: Lexicon) -> None:
    """Say that a lexicon cannot tell familiar words from obscure ones."""
    note(
        f"The {lexicon_named(lexicon.name)} is unrated, so familiar words cannot be told from obscure ones: "
        f"all have rarity {OBSCURE}. {ADVICE}To rate them, build "
        f"with {option('rate')} or {option('frequencies')}."
    )


def read_block(block: GivenWords, lexicon: Lexicon | None = None) -> tuple[str, ...]:
    """Read the words of a block list, for a caller that needs them more than once."""
    if not block:
        return ()
    from wordladder.reading.given import blocked_words

    with About("block"):
        return tuple(blocked_words(block, locale=lexicon.locale if lexicon else None))


def polite_rarity(lexicon: Lexicon) -> Callable[[str], int]:
    """Return the rarity that filters and puzzles go by: an offensive or poor word is obscure."""
    obscure = word_lists(lexicon).taken_as_obscure
    return lambda word: OBSCURE if word in obscure else lexicon.rarity(word)


def words_ruled_out(lexicon: Lexicon, max_rarity: int, unfit: frozenset[str] = frozenset()) -> frozenset[str]:
    """Return the words that a filter leaves out whatever their stored rarity, with any `unfit` ones."""
    obscure = word_lists(lexicon).taken_as_obscure if max_rarity < OBSCURE else frozenset()
    return unfit | obscure if unfit else obscure


def rarity_test(lexicon: Lexicon, most: int, left_out: frozenset[str]) -> Callable[[str], bool]:
    """Return a test for the listed words up to a rarity that are not left out. A search calls it often."""
    row_of = lexicon.row
    return lambda word: word not in left_out and (row := row_of(word)) is not None and row.rarity <= most


def familiar_test(lexicon: Lexicon) -> Callable[[str], bool]:
    """Return a test for familiar words. A poor word never passes, and in an unrated lexicon all others do."""
    poor = word_lists(lexicon).poor
    return lambda word: word not in poor and (not lexicon.rated or lexicon.is_familiar(word))


def is_rare(lexicon: Lexicon, word: str) -> bool:
    """Return whether a word is known not to be familiar. An unrated lexicon has no such word."""
    return lexicon.rated and not familiar_test(lexicon)(word)


@cache
def _english_lists() -> WordLists:
    return WordLists(shipped_list("offensive.txt"), shipped_list("unfit.txt"), poor=frozenset())


def _own_folder(lexicon: Lexicon) -> str | None:
    locale = lexicon.normalizer.locale
    return locale if locale and has_file(locale, "unfit.txt") else None


@lru_cache(maxsize=8)
def _own_lists(folder: str, normalizer: Normalizer, letters: frozenset[str]) -> WordLists:
    """Read a language's lists for a lexicon that has these letters.

    An accented letter that it never uses loses its accent, so `pédé` is `pede` in a list that has no é.
    """

    def matched(letter: str) -> str:
        return "".join(
            one if one in letters else normalize("NFD", one)[0] for one in normalizer.match(letter)
        )

    def read(name: str) -> frozenset[str]:
        text = " ".join(read_words(folder, name))
        for letter in set(text) - letters:  # many times quicker than normalising each word
            text = text.replace(letter, matched(letter))
        return frozenset(text.split())

    return WordLists(read("offensive.txt"), read("unfit.txt"), read("poor.txt"))


@lru_cache(maxsize=8)
def _with_forms(words: frozenset[str]) -> frozenset[str]:
    """Add the forms of English words, listed or not, since a meaning or a clue may use any of them."""
    rows = (line.partition("\t") for line in read_words("bases.tsv"))
    return words.union(form for form, _, base in rows if base in words)
