"""From what a user typed to a word of the lexicon, or to why it is none."""

from __future__ import annotations

from collections.abc import Sequence

from wordladder.errors import InputError, UnknownWordError
from wordladder.lexicon import Lexicon
from wordladder.message import option
from wordladder.normalize import MAX_LETTERS, is_letters
from wordladder.text.wording import quoted


def listed_word(lexicon: Lexicon, text: str, argument: str, block: Sequence[str] = ()) -> str:
    """The normalised word, or an error about that argument which says what to try."""
    word = lexicon.normalizer.word(text)
    if not lexicon.has(word):
        raise UnknownWordError(why_unlisted(lexicon, text, block), argument)
    return word


def any_word(lexicon: Lexicon, text: str, argument: str) -> str:
    """The normalised word, which need not be listed."""
    word = lexicon.normalizer.word(text)
    if not lexicon.has(word) and (not is_letters(word) or len(word) > MAX_LETTERS):
        raise InputError(f"{quoted(text)} is not a word: a word is 1 to {MAX_LETTERS} letters.", argument)
    return word


def shown_word(lexicon: Lexicon, text: str) -> str:
    """The list's spelling of a word, or the user's own if it is not listed."""
    word = lexicon.normalizer.word(text)
    return lexicon.spelling(word) if lexicon.has(word) else lexicon.normalizer.spelling(text)


def why_unlisted(lexicon: Lexicon, text: str, block: Sequence[str] = ()) -> str:
    """With another lexicon to try, or else the words near it."""
    if other := other_lexicon_with(lexicon, text):
        return f"{_not_in(lexicon, text)} Another has it: try {option('lexicon', other.name)}."
    return unlisted_with_suggestions(lexicon, text, block)


def unlisted_with_suggestions(lexicon: Lexicon, text: str, block: Sequence[str] = ()) -> str:
    from wordladder.query.words.near import suggestions

    near = suggestions(lexicon, lexicon.normalizer.word(text), block)
    return f"{_not_in(lexicon, text)} Near words: {', '.join(near)}." if near else _not_in(lexicon, text)


def other_lexicon_with(lexicon: Lexicon, text: str) -> Lexicon | None:
    return next((other for other in lexicon.others if other.has(other.normalizer.word(text))), None)


def _not_in(lexicon: Lexicon, text: str) -> str:
    return f"{quoted(text)} is not in the lexicon {quoted(lexicon.name)}."
