"""Which of a board's words a player should go for first."""

from __future__ import annotations

from collections.abc import Iterable

from wordladder.deadline import check_deadline
from wordladder.query.boggle.game import Game


def best_words(game: Game, words: Iterable[str], count: int) -> list[str]:
    """So many of these: most points first, then the commonest, and then alphabetically."""
    lexicon = game.lexicon

    def rank(word: str) -> tuple[int, int, int, str]:
        check_deadline()  # wildcards can give every word of the lexicon
        return -game.points(word), lexicon.rarity(word), -lexicon.frequency(word), word

    return sorted(words, key=rank)[:count]
