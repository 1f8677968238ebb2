"""A lexicon under a set of rules. Solver, referee and makers all ask it what counts."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from wordladder.db.stored import StoredLexicon
from wordladder.hints import TYPE_CHECKING
from wordladder.lexicon import OBSCURE
from wordladder.query.boggle.board import WILDCARD, Board
from wordladder.query.boggle.engine import board_work, kernel_for
from wordladder.query.boggle.scoring import Rules
from wordladder.query.boggle.search import Listing, first_paths
from wordladder.query.fitness import check_max_rarity, words_ruled_out
from wordladder.query.options import GameOptions

if TYPE_CHECKING:
    from wordladder.query.boggle.kernel.load import Kernel

TOO_SHORT, NOT_A_WORD, TOO_RARE, NOT_ON_THE_BOARD = "too short", "not a word", "too rare", "not on the board"
UNFIT = "left out as unfit"


class ScoredListing(Listing):
    """A listing with each word's points. Its paths are the words' best."""

    def __init__(self, listing: Listing, rules: Rules, points: list[int] | None = None) -> None:
        """Add `points` to a listing. Without them, they go by length, and are worked out when first read."""
        super().__init__(listing.words, listing.spellings, listing.paths)
        self._rules, self._points = rules, points

    @property
    def points(self) -> list[int]:
        """What each word is worth, in the order of the words."""
        if self._points is None:
            self._points = list(map(self._rules.points, self.words))
        return self._points

    def points_by_word(self) -> dict[str, int]:
        """Return what each word is worth, in the order of the words."""
        return dict(zip(self.words, self.points, strict=True))


class Game:
    """A lexicon under a set of rules: which words count, what they are worth, and where they lie."""

    def __init__(
        self, lexicon: StoredLexicon, options: GameOptions, unfit: frozenset[str] = frozenset()
    ) -> None:
        """Set up a game, in which the `unfit` words do not count."""
        check_max_rarity(lexicon, options.max_rarity)
        self.lexicon, self.max_rarity, self.unfit = lexicon, options.max_rarity or OBSCURE, unfit
        self.rules = Rules(options.rules, options.min_letters, lexicon.normalizer)
        self._left_out = words_ruled_out(lexicon, self.max_rarity, unfit)
        self._points_by_letters = cache(self.rules.points_on_plain_tiles)

    def counts(self, word: str) -> bool:
        """Return whether a listed word is long enough, common enough and not left out."""
        if len(word) < self.rules.min_letters or word in self._left_out:
            return False
        return self.max_rarity >= OBSCURE or self.lexicon.rarity(word) <= self.max_rarity

    def listing(self, board: Board, through: int | None = None) -> ScoredListing:
        """Return the words on a board that count, or those that can pass through a cell."""
        rules = self.rules
        rules.note_unused(board)
        ordinary = board.ordinary()
        if ordinary is None:
            return self._best_paths(board, None, through)
        listing = self._listing(ordinary, through, self.kernel(board_work(ordinary)))
        if not rules.has_values:
            return ScoredListing(listing, rules)
        if board.special or WILDCARD in board.tiles or max(map(len, board.tiles)) > 1:
            return self._best_paths(board, listing.words, through)
        rules.require_values(board.tiles)  # and each letter has one, so a word's first path is as good as any
        return ScoredListing(listing, rules, list(map(self._points_by_letters, listing.words)))

    def listing_of(self, word: str, board: Board, through: int | None) -> ScoredListing:
        """Return the listing of one word alone, which takes no search for any others."""
        words = [word] if self.lexicon.has(word) and self.counts(word) else []
        self.rules.note_unused(board)
        if board.special or self.rules.has_values:
            return self._best_paths(board, words, through)
        from wordladder.query.boggle.trace import Tracer

        paths = Tracer(board).first_paths(words, through)
        return ScoredListing(Listing.of(paths, self.lexicon.spelling), self.rules)

    def tally(self, board: Board) -> tuple[int, int]:
        """Return how many words on a board count, and what they are all worth."""
        if board.special or self.rules.has_values:
            points = self.listing(board).points
            return len(points), sum(points)
        return self._tally(board, self.rules.by_letters)

    def word_count(self, board: Board) -> int:
        """Return how many words on a board count."""
        word_count, _ = self.tally(board) if board.special else self._tally(board, self.rules.long_enough)
        return word_count

    def refusal(self, word: str) -> str:
        """Return why a word is not in a board's `listing`."""
        if len(word) < self.rules.min_letters:
            return TOO_SHORT
        if not self.lexicon.has(word):
            return NOT_A_WORD
        if word in self.unfit:
            return UNFIT
        return NOT_ON_THE_BOARD if self.counts(word) else TOO_RARE

    def kernel(self, work: float) -> Kernel | None:
        """Return the C kernel of this game's words, if it is worth loading for so much work."""
        return kernel_for(self.lexicon, (self.max_rarity, self._left_out), work)

    def _tally(self, board: Board, by_letters: list[int]) -> tuple[int, int]:
        kernel = self.kernel(board_work(board))
        if kernel and (tally := kernel.tally(board, by_letters)):
            return tally
        words = self._listing(board, None, kernel).words
        return len(words), sum(by_letters[len(word)] for word in words)

    def _best_paths(self, board: Board, words: Iterable[str] | None, through: int | None) -> ScoredListing:
        """Return the listing of those words that have a path. Without `words`, look for all that count."""
        from wordladder.query.boggle.best_path import PathFinder

        finder = PathFinder(board, self.rules)
        if words is None:
            words = filter(self.counts, finder.possible_words(self.lexicon.prefix))
        best = {word: found for word in words if (found := finder.best_path(word, through))}
        listing = Listing.of({word: path for word, (_, path) in best.items()}, self.lexicon.spelling)
        return ScoredListing(listing, self.rules, [best[word][0] for word in listing.words])

    def _listing(self, board: Board, through: int | None, kernel: Kernel | None) -> Listing:
        if kernel:
            return kernel.listing(board, self.rules.long_enough, through, self.lexicon.spelling)
        paths = first_paths(board, self.lexicon.prefix, through)
        return Listing.of({word: paths[word] for word in filter(self.counts, paths)}, self.lexicon.spelling)


def commonness(rarity: int, frequency: int) -> int:
    """Return a number that ranks words of equal points: by rarity, and then by uses in a billion."""
    return (OBSCURE - rarity) * 2 * 10**9 + frequency
