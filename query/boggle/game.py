"""A lexicon under a set of rules. Solver, referee and makers all ask it what counts."""

from __future__ import annotations

from wordladder.db.lexicon import StoredLexicon
from wordladder.deadline import check_deadline
from wordladder.lexicon import OBSCURE
from wordladder.messages import note, option
from wordladder.query.boggle.board import WILDCARD, Board
from wordladder.query.boggle.engine import Listing, Path, kernel_for
from wordladder.query.boggle.scoring import Rules
from wordladder.query.boggle.search import first_paths
from wordladder.query.words import check_max_rarity, offensive_words, polite_rarity, unfit_words
from wordladder.records import Options

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordladder.query.boggle.kernel.load import Kernel
    from wordladder.reading.words import GivenWords


class GameOptions(Options):
    """As every Boggle method of `Index` takes them."""

    rules: str = "classic"
    min_letters: int | None = None
    max_rarity: int | None = None
    clean: bool = False  # whether unfit words are left out
    block: GivenWords = ()


TOO_SHORT, NOT_A_WORD, TOO_RARE, NOT_ON_THE_BOARD = "too short", "not a word", "too rare", "not on the board"
UNFIT = "left out as unfit"

_WILDCARD_WORK = 50  # in tiles, for the first. Each one more adds more


class Game:
    """It chooses between the Python search and the kernel, which give the same answers."""

    def __init__(self, lexicon: StoredLexicon, options: GameOptions) -> None:
        check_max_rarity(lexicon, options.max_rarity)
        if options.block and not options.clean:
            note(f"Blocked words are left out only with {option('clean')}.")
        self.lexicon, self.max_rarity = lexicon, options.max_rarity or OBSCURE
        self.rules = Rules(options.rules, options.min_letters)
        self.unfit = unfit_words(lexicon, options.block) if options.clean else frozenset()
        self._left_out = self.unfit | offensive_words() if self.max_rarity < OBSCURE else self.unfit

    def points(self, word: str) -> int:
        """What a listed word is worth: 0 if it does not count."""
        points = self.rules.points(word)
        if not points or word in self.unfit:
            return 0
        if self.max_rarity < OBSCURE and polite_rarity(self.lexicon, word) > self.max_rarity:
            return 0
        return points

    def listing(self, board: Board, through: int | None = None) -> Listing:
        """The words on the board that count, or those that can pass through a cell."""
        return self._listing(board, through, self.kernel(_work(board)))

    def listing_of(self, word: str, board: Board, through: int | None = None) -> Listing:
        """As `listing`, but for one word alone, which takes no search."""
        from wordladder.query.boggle.trace import Tracer

        counts = self.lexicon.has(word) and self.points(word)
        return Listing.of(Tracer(board).first_paths([word], through) if counts else {}, self.lexicon.spelling)

    def paths(self, board: Board, through: int | None = None) -> dict[str, Path]:
        """The words of the `listing`, in order, each with its first path."""
        return self.listing(board, through).paths_by_word()

    def tally(self, board: Board) -> tuple[int, int]:
        """How many words on the board count, and what they are all worth."""
        kernel = self.kernel(_work(board))
        if kernel and (tally := kernel.tally(board, self.rules.by_letters)):
            return tally
        words = self._listing(board, None, kernel).words
        return len(words), sum(map(self.rules.points, words))

    def score(self, board: Board) -> int:
        """What all the words on the board are worth."""
        _, score = self.tally(board)
        return score

    def word_count(self, board: Board) -> int:
        """How many words on the board count."""
        word_count, _ = self.tally(board)
        return word_count

    def refusal(self, word: str) -> str:
        """Why a word is not among a board's `paths`."""
        if len(word) < self.rules.min_letters:
            return TOO_SHORT
        if not self.lexicon.has(word):
            return NOT_A_WORD
        if word in self.unfit:
            return UNFIT
        return NOT_ON_THE_BOARD if self.points(word) else TOO_RARE

    def kernel(self, work: float) -> Kernel | None:
        """One with this game's words, unless the Python search should do so many tiles' work."""
        check_deadline()
        return kernel_for(self.lexicon, (self.max_rarity, self._left_out), work)

    def _listing(self, board: Board, through: int | None, kernel: Kernel | None) -> Listing:
        if kernel:
            return kernel.listing(board, self.rules.by_letters, through, self.lexicon.spelling)
        paths = first_paths(board, self.lexicon.prefix, through)
        return Listing.of({word: paths[word] for word in filter(self.points, paths)}, self.lexicon.spelling)


def _work(board: Board) -> int:
    return len(board.tiles) + _WILDCARD_WORK * board.tiles.count(WILDCARD) ** 2
