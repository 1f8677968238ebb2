"""Single words: looking them up, suggesting near ones, their meanings, and which are fit to show."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from unicodedata import normalize

from wordladder.db.stored import StoredLexicon
from wordladder.deadline import within_deadline
from wordladder.errors import About, InputError, UnknownWordError
from wordladder.hints import TYPE_CHECKING
from wordladder.lexicon import OBSCURE, Lexicon, Meaning
from wordladder.messages import ADVICE, lexicon_named, note, option, quoted, suggested
from wordladder.normalize import MAX_LETTERS, Normalizer, is_letters
from wordladder.query.vocabulary import Vocabulary, read_vocabulary
from wordladder.records import Record
from wordladder.shipped import has_file, read_words, shipped_list

if TYPE_CHECKING:
    from wordladder.query.options import Cleaning, WordOptions
    from wordladder.reading.given import GivenWords


_SUGGESTIONS = 5

# Looking up what a user typed


def listed_word(lexicon: Lexicon, text: str, argument: str, block: GivenWords = ()) -> str:
    """Return the normalised word, or raise an error about that argument which says what to try."""
    word = lexicon.normalizer.word(text)
    if not lexicon.has(word):
        raise UnknownWordError(why_unlisted(lexicon, text, block), argument)
    return word


def any_word(lexicon: Lexicon, text: str, argument: str) -> str:
    """Return the normalised word, which need not be listed."""
    word = lexicon.normalizer.word(text)
    if not lexicon.has(word) and (not is_letters(word) or len(word) > MAX_LETTERS):
        raise InputError(f"{quoted(text)} is not a word: a word is 1 to {MAX_LETTERS} letters.", argument)
    return word


def shown_word(lexicon: Lexicon, text: str) -> str:
    """Return the list's spelling of a word, or the user's own if it is not listed."""
    word = lexicon.normalizer.word(text)
    return lexicon.spelling(word) if lexicon.has(word) else lexicon.normalizer.spelling(text)


def why_unlisted(lexicon: Lexicon, text: str, block: GivenWords = (), names_other: bool = True) -> str:
    """Say that a word is not listed, with another lexicon to try, or else the words near it."""
    fault = f"{quoted(text)} is not in the {lexicon_named(lexicon.name)}."
    if names_other and (other := other_lexicon_with(lexicon, text)):
        return f"{fault} {ADVICE}Another has it: try {option('lexicon', other.name)}."
    near = suggestions(lexicon, lexicon.normalizer.word(text), block)
    return f"{fault} Near words: {', '.join(map(suggested, near))}." if near else fault


def other_lexicon_with(lexicon: Lexicon, text: str) -> Lexicon | None:
    """Return the first other lexicon of the index that lists a word, if any."""
    return next((other for other in lexicon.others if other.has(other.normalizer.word(text))), None)


def near_words(lexicon: Lexicon, word: str, insert_delete: bool) -> list[str]:
    """Return the listed words one step from any string, in order."""
    candidates: set[str] = set()
    for place in range(len(word) + 1):
        head, tail = word[:place], word[place:]
        if (entry := lexicon.prefix(head)) is None:
            break
        _, next_letters = entry
        if tail:
            candidates.update(head + letter + tail[1:] for letter in next_letters)
        if insert_delete:
            candidates.update(head + letter + tail for letter in next_letters)
            candidates.add(head + tail[1:])
    return sorted(filter(lexicon.has, candidates - {word}))


def suggestions(lexicon: Lexicon, word: str, block: GivenWords = ()) -> list[str]:
    """Return the spellings of the few words that a misspelt one most likely stands for."""
    if len(word) > MAX_LETTERS:
        return []
    swapped = (word[:i] + word[i + 1] + word[i] + word[i + 2 :] for i in range(len(word) - 1))
    near = {*near_words(lexicon, word, insert_delete=True), *filter(lexicon.has, swapped)}
    rarity = polite_rarity(lexicon)

    def rank(other: str) -> tuple[int, int, str]:
        return abs(len(other) - len(word)), rarity(other), other

    best = sorted(fit_only(lexicon, near, block), key=rank)
    return [lexicon.spelling(other) for other in best[:_SUGGESTIONS]]


# What is fit to show: the one rule, for all that the product chooses or volunteers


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
            note(
                f"{quoted(spelling)} is an unfit word. It is kept, as it was written.", spelling, kind="unfit"
            )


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


def vocabulary_of(lexicon: Lexicon) -> Vocabulary:
    """Return the children's vocabulary in a lexicon's language. It is empty if there is none."""
    return read_vocabulary(lexicon.locale)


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
            each if each in letters else normalize("NFD", each)[0] for each in normalizer.match(letter)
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


# Meanings


class Definition(Record):
    """A word's meanings, and the word that it is a form of."""

    word: str
    base: str | None  # the word that it is mainly a form of
    rarity: int
    meanings: tuple[Meaning, ...]  # commonest first; a form has its base's, of its own part of speech
    clue: str | None = None  # for a child
    age: int | None = None  # at which children know it


def define(lexicon: Lexicon, options: WordOptions) -> Definition:
    """Return a listed word's meanings, with a note if its lexicon has none."""
    text, word = options.word, listed_word(lexicon, options.word, "word")
    if not lexicon.has_meanings:
        note(f"The {lexicon_named(lexicon.name)} has no meanings. {ADVICE}{_how_to_define(lexicon, text)}")
    base, vocabulary = lexicon.base(word), vocabulary_of(lexicon)
    entry = vocabulary.entry(text.strip()) or vocabulary.entry(lexicon.spelling(word))
    return Definition(
        word=lexicon.spelling(word),
        base=None if base is None else lexicon.spelling(base),
        rarity=lexicon.rarity(word),
        meanings=lexicon.meanings(word),
        clue=entry and vocabulary.clues[entry][0],
        age=vocabulary.age(entry or word, base),
    )


def _how_to_define(lexicon: Lexicon, text: str) -> str:
    other = other_lexicon_with(lexicon, text)
    if other and other.has_meanings:
        return f"Another has: try {option('lexicon', other.name)}."
    if lexicon.is_english:
        return "Build the index again to add them."
    return f"Build the index again with {option('meanings')} to add your own."
