"""The interview puzzle: a ladder through a list given on the spot, with no index."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from functools import cache
from unicodedata import category

from wordladder.errors import OptionError
from wordladder.hints import Any
from wordladder.lexicon import OBSCURE, Lexicon, NeighborSource, WordRow, prefixes_in_memory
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

    def __init__(self, words: str | Iterable[str], locale: str | None = None) -> None:
        self.name, self.normalizer = locale or "words", Normalizer(locale=locale)
        spellings = sorted(map(self.normalizer.spelling, words_of(words)), reverse=True)
        rows = (WordRow((self.normalizer.word(text), text, 0, 0, OBSCURE, None, 0)) for text in spellings)
        self._rows = {row.word: row for row in rows}
        self.row, self.prefix = self._rows.get, prefixes_in_memory(self._rows)

    def letter_counts(self) -> dict[str, int]:
        return dict(Counter(filter(str.isalpha, "".join(self._rows))).most_common())

    def neighbor_source(self, insert_delete: bool = False) -> NeighborSource:
        return cache(lambda word: near_words(self, word, insert_delete))

    def ladders(self, start: str, end: str, **options: Any) -> Ladders:
        """Return the shortest ladders. The start need not be listed, and an unlisted end has none."""
        return solve(self, start, end, LadderRules(**options).replace(any_start=True), any_end=True)


def word_list_to_show(words: str) -> WordList:
    """Return a `WordList`, refusing any entry that could command a terminal or spoil a picture."""
    for entry in words_of(words):
        if any(category(character) in ("Cc", "Cs") for character in entry):
            fault = "has a control character or an undecodable byte"
            raise OptionError(f"{quoted(entry)} in {option('words')} {fault}.", "words")
    return WordList(words)


@checked
def ladder_length(start: str, end: str, words: Iterable[str]) -> int:
    """Count the words in a shortest ladder through `words`, 0 for none. `start` need not be listed."""
    return WordList(words).ladders(start, end).length
