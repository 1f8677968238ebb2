"""Questions about one word."""

from __future__ import annotations

from wordladder.arguments import checked
from wordladder.query.api.base import ALL_WORDS, LADDER_WORDS, IndexBase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordladder.query.words import Definition


class WordMethods(IndexBase):
    @checked
    def is_word(self, word: str, *, lexicon: str | None = None) -> bool:
        """Whether the lexicon lists this word, in any letter case."""
        chosen = self._lexicon(lexicon, ALL_WORDS)
        return chosen.has(chosen.normalizer.word(word))

    @checked
    def is_prefix(self, prefix: str, *, lexicon: str | None = None) -> bool:
        """Whether a word starts with this, or is this."""
        chosen = self._lexicon(lexicon, ALL_WORDS)
        return chosen.prefix(chosen.normalizer.word(prefix)) is not None

    @checked
    def define(self, word: str, *, lexicon: str | None = None, timeout: float | None = None) -> Definition:
        """A listed word's meanings, commonest first, and the word that it is a form of."""
        from wordladder.query.words import define

        with self._question(timeout) as question:
            return question.answer(define(self._lexicon(lexicon, ALL_WORDS), word))

    @checked
    def neighbors(
        self, word: str, *, insert_delete: bool = False, lexicon: str | None = None
    ) -> tuple[str, ...]:
        """The words one step from a listed word, in order."""
        from wordladder.query.words import listed_word

        with self._question(None):
            chosen = self._lexicon(lexicon, LADDER_WORDS)
            neighbors = chosen.neighbor_source(insert_delete)
            return tuple(map(chosen.spelling, neighbors(listed_word(chosen, word, "word"))))
