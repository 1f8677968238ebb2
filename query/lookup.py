"""Looking one word up: whether it is listed, what is near it, and how rare it counts as."""

from __future__ import annotations

from wordladder.db.stored import StoredLexicon
from wordladder.errors import InputError, UnknownWordError, quoted
from wordladder.lexicon import OBSCURE, Lexicon
from wordladder.normalize import MAX_LETTERS, is_letters
from wordladder.shipped import offensive_words

_SUGGESTIONS = 5


def listed_word(lexicon: Lexicon, text: str) -> str:
    """The normalised word, or an error that says what to try."""
    word = lexicon.normalizer.word(text)
    if not lexicon.has(word):
        raise UnknownWordError(why_unlisted(lexicon, text))
    return word


def any_word(lexicon: Lexicon, text: str) -> str:
    """The normalised word, which need not be listed."""
    word = lexicon.normalizer.word(text)
    if not lexicon.has(word) and (not is_letters(word) or len(word) > MAX_LETTERS):
        raise InputError(f"{quoted(text)} is not a word: a word is 1 to {MAX_LETTERS} letters.")
    return word


def shown_word(lexicon: Lexicon, text: str) -> str:
    """The list's spelling of a word, or the user's own if it is not listed."""
    word = lexicon.normalizer.word(text)
    return lexicon.spelling(word) if lexicon.has(word) else lexicon.normalizer.spelling(text)


def why_unlisted(lexicon: Lexicon, text: str) -> str:
    message = f"{quoted(text)} is not in the lexicon {quoted(lexicon.name)}."
    for other in lexicon.others:
        if other.has(other.normalizer.word(text)):
            return f"{message} Another has it: try {lexicon_flag(other.name)}."
    if near := _suggestions(lexicon, lexicon.normalizer.word(text)):
        return f"{message} Near words: {', '.join(near)}."
    return message


def lexicon_flag(name: str) -> str:
    """The option that chooses a lexicon, ready to paste into a shell."""
    from shlex import quote

    return f"--lexicon {name if name.isalnum() else quote(name)}"


def near_words(lexicon: Lexicon, word: str, insert_delete: bool) -> list[str]:
    """The listed words one step from any string, in order."""
    candidates: set[str] = set()
    for place in range(len(word) + 1):
        head, tail = word[:place], word[place:]
        if (entry := lexicon.prefix(head)) is None:
            break
        if tail:
            candidates.update(head + letter + tail[1:] for letter in entry[1])
        if insert_delete:
            candidates.update(head + letter + tail for letter in entry[1])
            candidates.add(head + tail[1:])
    return sorted(filter(lexicon.has, candidates - {word}))


def polite_rarity(lexicon: Lexicon, word: str) -> int:
    """The rarity that filters go by: an offensive word is obscure, however common it is."""
    return OBSCURE if word in offensive_words() else lexicon.rarity(word)


def polite_words(lexicon: StoredLexicon, max_rarity: int, letters: int | None = None) -> dict[str, int]:
    """The words up to a rarity that are not offensive, in order, each with its component."""
    rows, offensive = lexicon.words(letters), offensive_words()
    return {word: part for word, _, part, rarity in rows if rarity <= max_rarity and word not in offensive}


def _suggestions(lexicon: Lexicon, word: str) -> list[str]:
    if len(word) > MAX_LETTERS:
        return []
    swapped = (word[:i] + word[i + 1] + word[i] + word[i + 2 :] for i in range(len(word) - 1))
    near = {*near_words(lexicon, word, insert_delete=True), *filter(lexicon.has, swapped)} - offensive_words()
    best = sorted(near, key=lambda other: (len(other) != len(word), lexicon.rarity(other), other))
    return [lexicon.spelling(other) for other in best[:_SUGGESTIONS]]
