"""A lexicon under a set of rules. Solver, referee and makers all ask it what counts."""

from __future__ import annotations

from wordladder.db.stored import StoredLexicon
from wordladder.lexicon import OBSCURE
from wordladder.query.boggle.board import Board
from wordladder.query.boggle.engine import Engine, ScoredListing
from wordladder.query.boggle.scoring import Rules
from wordladder.query.options import GameOptions
from wordladder.query.words import check_max_rarity, word_lists

TYPE_CHECKING = False
if TYPE_CHECKING:
    pass


TOO_SHORT, NOT_A_WORD, TOO_RARE, NOT_ON_THE_BOARD = "too short", "not a word", "too rare", "not on the board"
UNFIT = "left out as unfit"


class Game:
    """A lexicon under a set of rules: which words count, what they are worth, and where they lie."""

    def __init__(
        self, lexicon: StoredLexicon, options: GameOptions, unfit: frozenset[str] = frozenset()
    ) -> None:
        """Set up a game, in which the `unfit` words do not count."""
        check_max_rarity(lexicon, options.max_rarity)
        self.lexicon, self.max_rarity, self.unfit = lexicon, options.max_rarity or OBSCURE, unfit
        self.rules = Rules(options.rules, options.min_letters, lexicon.normalizer)
        obscure = word_lists(lexicon).taken_as_obscure if self.max_rarity < OBSCURE else frozenset()
        self.engine = Engine(lexicon, self.rules, self.max_rarity, unfit | obscure)

    def counts(self, word: str) -> bool:
        """Return whether a listed word is long enough, common enough and not left out."""
        return self.engine.counts(word)

    def listing(self, board: Board, through: int | None = None) -> ScoredListing:
        """Return the words on the board that count, or those that can pass through a cell."""
        return self.engine.listing(board, through)

    def listing_of(self, word: str, board: Board, through: int | None = None) -> ScoredListing:
        """Return the listing of one word alone, which takes no search of the board."""
        counts = self.lexicon.has(word) and self.counts(word)
        return self.engine.listing_of([word] if counts else [], board, through)

    def tally(self, board: Board) -> tuple[int, int]:
        """Return how many words on the board count, and what they are all worth."""
        return self.engine.tally(board)

    def score(self, board: Board) -> int:
        """Return what all the words on the board are worth."""
        _, score = self.tally(board)
        return score

    def word_count(self, board: Board) -> int:
        """Return how many words count on an ordinary board."""
        return self.engine.word_count(board)

    def refusal(self, word: str) -> str:
        """Return why a word is not in a board's `listing`."""
        if len(word) < self.rules.min_letters:
            return TOO_SHORT
        if not self.lexicon.has(word):
            return NOT_A_WORD
        if word in self.unfit:
            return UNFIT
        return NOT_ON_THE_BOARD if self.counts(word) else TOO_RARE
