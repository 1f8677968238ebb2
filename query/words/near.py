"""The listed words that are near a string."""

from __future__ import annotations

from collections.abc import Sequence

from wordladder.lexicon import Lexicon
from wordladder.normalize import MAX_LETTERS
from wordladder.query.words.fit import fit_only

_SUGGESTIONS = 5


def near_words(lexicon: Lexicon, word: str, insert_delete: bool) -> list[str]:
    """The listed words one step from any string, in order."""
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


def suggestions(lexicon: Lexicon, word: str, block: Sequence[str] = ()) -> list[str]:
    """The spellings of the few words that a misspelt one most likely stands for."""
    if len(word) > MAX_LETTERS:
        return []
    swapped = (word[:i] + word[i + 1] + word[i] + word[i + 2 :] for i in range(len(word) - 1))
    near = {*near_words(lexicon, word, insert_delete=True), *filter(lexicon.has, swapped)}

    def rank(other: str) -> tuple[int, int, str]:
        return abs(len(other) - len(word)), lexicon.rarity(other), other

    best = sorted(fit_only(lexicon, near, block), key=rank)
    return [lexicon.spelling(other) for other in best[:_SUGGESTIONS]]
