"""The interview puzzle: a ladder through a list given on the spot, with no index."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import Any
from unicodedata import category

from wordladder.errors import OptionError
from wordladder.lexicon import OBSCURE, Lexicon, NeighborSource, prefixes_in_memory
from wordladder.messages import option, quoted
from wordladder.normalize import Normalizer
from wordladder.query.ladder.results import Ladders
from wordladder.query.ladder.solve import solve
from wordladder.query.options import LadderRules
from wordladder.query.words import near_words
from wordladder.reading.fields import words_of
from wordladder.signatures import checked


class WordList(Lexicon):
    """An unrated lexicon that is held in memory."""

    def __init__(self, words: str | Iterable[str]) -> None:
        self.name, self.normalizer, self.rated = "words", Normalizer(), False
        spellings = sorted(map(self.normalizer.spelling, words_of(words)), reverse=True)
        self._spellings = {self.normalizer.word(spelling): spelling for spelling in spellings}
        self._prefixes = prefixes_in_memory(self._spellings)

    def has(self, word: str) -> bool:
        return word in self._spellings

    def spelling(self, word: str) -> str:
        return self._spellings.get(word, word)

    def rarity(self, word: str) -> int:
        return OBSCURE

    def prefix(self, prefix: str) -> tuple[int, str] | None:
        return self._prefixes(prefix)

    def letter_counts(self) -> dict[str, int]:
        return dict(Counter(filter(str.isalpha, "".join(self._spellings))).most_common())

    def neighbor_source(self, insert_delete: bool = False) -> NeighborSource:
        return cache(lambda word: near_words(self, word, insert_delete))

    def ladders(self, start: str, end: str, **options: Any) -> Ladders:
        """Return the shortest ladders. The start need not be listed, and an unlisted end has none."""
        return solve(self, start, end, LadderRules(**options).replace(any_start=True), any_end=True)


def word_list_to_show(words: str) -> WordList:
    """Return a `WordList`, refusing any entry that could command a terminal or spoil a picture."""
    for entry in words_of(words):
        if any(category(character) in ("Cc", "Cs") for character in entry):
            raise OptionError(
                f"{quoted(entry)} in {option('words')} has a control character or an undecodable byte.",
                "words",
            )
    return WordList(words)


@checked
def ladder_length(start: str, end: str, words: Iterable[str]) -> int:
    """Count the words in a shortest ladder through `words`, 0 for none. `start` need not be listed."""
    return WordList(words).ladders(start, end).length
