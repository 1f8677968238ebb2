"""Single words: looking them up, suggesting near ones, and their meanings."""

from __future__ import annotations

from wordladder.errors import InputError, UnknownWordError
from wordladder.hints import TYPE_CHECKING
from wordladder.lexicon import Lexicon, Meaning
from wordladder.messages import ADVICE, lexicon_named, note, option, quoted, suggested
from wordladder.normalize import MAX_LETTERS, is_letters
from wordladder.query.fitness import fit_only, polite_rarity
from wordladder.query.vocabulary import read_vocabulary
from wordladder.records import Record

if TYPE_CHECKING:
    from wordladder.query.options import WordOptions
    from wordladder.reading.given import GivenWords


_SUGGESTIONS = 5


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
    base, vocabulary = lexicon.base(word), read_vocabulary(lexicon.locale)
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
