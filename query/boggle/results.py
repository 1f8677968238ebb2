"""A solved board, and the views of it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence

from wordladder.arguments import one_at_most
from wordladder.db.connection import ClosedError
from wordladder.db.stored import StoredLexicon
from wordladder.deadline import Allowance, check_deadline
from wordladder.errors import ImpossibleError
from wordladder.lexicon import Lexicon
from wordladder.messages import quoted
from wordladder.query.boggle.board import Board, Place, Rows, read_place
from wordladder.query.boggle.engine import heat_by_cell
from wordladder.query.boggle.game import NOT_A_WORD, NOT_ON_THE_BOARD, Game, commonness
from wordladder.query.boggle.read.reader import read_board
from wordladder.query.fitness import words_left_out
from wordladder.query.options import BoggleOptions, Solving
from wordladder.query.words import why_unlisted
from wordladder.records import Frozen, Record, attach_notes
from wordladder.signatures import checked

Grid = tuple[tuple[int, ...], ...]  # a number for each tile


class FoundWord(Record):
    """A word on a board, with the row and column of each tile of its best path."""

    word: str
    points: int
    path: tuple[Place, ...]


class LengthCount(Record):
    """The number of a board's words that have one length."""

    letters: int
    word_count: int


class BoardHint(Record):
    """The counts of a board's words, by length and by first tile."""

    word_count: int
    by_length: tuple[LengthCount, ...]
    by_start: Grid  # how many words have their path start on each tile


class Solution(Frozen):
    """The words on a board. Made by `Index.boggle`. It holds all that it needs, and so outlives its index."""

    _fields = ("board", "score", "words")

    def __init__(
        self,
        game: Game,
        board: Board,
        options: Solving,
        only: str | None = None,
        hidden: frozenset[str] = frozenset(),
    ) -> None:
        """Solve a board, or look for `only` one word. The `hidden` words score, but are not shown."""
        self._board, self._through = board, None if options.through is None else read_place(options.through)
        self._rules, self._normalizer = game.rules, game.lexicon.normalizer
        cell = None if self._through is None else board.cell(self._through)
        if only is None:
            self._listing = game.listing(board, cell)
        else:
            self._listing = game.listing_of(self._normalizer.word(only), board, cell)
        self._shown: Sequence[int] = range(len(self._listing.words))  # by their numbers in the listing
        if options.top or hidden:
            numbers = {word: number for number, word in enumerate(self._listing.words) if word not in hidden}
            points = {word: self._listing.points[number] for word, number in numbers.items()}
            shown = best_words(game.lexicon, points, options.top) if options.top else list(numbers)
            self._shown = [numbers[word] for word in shown]
        self._game: Game | None = game  # only to say why a word is not here
        self._words: tuple[FoundWord, ...] | None = None
        self._allowance = Allowance()

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"_game": None, "_words": None}

    @property
    def board(self) -> Rows:
        """The tiles, row by row."""
        return self._board.rows

    @property
    def score(self) -> int:
        """What all the words are worth."""
        return sum(self._listing.points)

    @property
    def words(self) -> tuple[FoundWord, ...]:
        """The words in alphabetical order, or with `top` the best first."""
        if self._words is None:
            self._words = tuple(map(self._found, self._shown))
        return self._words

    @property
    def spellings(self) -> tuple[str, ...]:
        """The words alone."""
        return tuple(map(self._listing.spellings.__getitem__, self._shown))

    @checked
    def find(self, word: str) -> FoundWord:
        """Return one of the words. For any other, an `ImpossibleError` says why it is not among them."""
        if (number := self._listing.number_of(self._normalizer.word(word))) is not None:
            return self._found(number)
        why = f"{quoted(word)} is not among the words of this board."
        if self._game:
            try:
                with self._allowance.limit():
                    why = self._why_not(self._game, word)
            except ClosedError:
                pass
        raise ImpossibleError(why)

    def hint(self) -> BoardHint:
        """Return how many words there are, without giving one away."""
        paths = self._listing.paths_by_word()
        lengths = Counter(map(len, paths))
        starts = Counter(start for start, *_ in paths.values())
        by_length = tuple(LengthCount(letters, count) for letters, count in sorted(lengths.items()))
        by_cell = [starts[cell] for cell in range(len(self._board.tiles))]
        return BoardHint(len(paths), by_length, self._board.in_rows(by_cell))

    def heat(self) -> Grid:
        """Return how many of the words can use each tile, by any path."""
        with self._allowance.limit():
            return self._board.in_rows(heat_by_cell(self._board, self._listing.words))

    @checked
    def svg(self, show: str | None = None) -> str:
        """Return a picture of the board with one word's path, or else as a heat map."""
        from wordladder.query.boggle import picture

        with self._allowance.limit():
            faces = self._rules.faces(self._board)
            if show is None:
                return picture.draw_heat(faces, self.heat(), len(self._listing.words))
            found = self.find(show)
            return picture.draw_path(faces, found.word, found.points, found.path)

    def _found(self, number: int) -> FoundWord:
        check_deadline()  # wildcards can give every word of the lexicon
        listing = self._listing
        path = tuple(map(self._board.place, listing.paths[number]))
        return FoundWord(listing.spellings[number], listing.points[number], path)

    def _why_not(self, game: Game, text: str) -> str:
        from wordladder.query.boggle.best_path import trace

        word = self._normalizer.word(text)
        reason = game.refusal(word)
        if reason == NOT_A_WORD:
            return f"Not a word: {why_unlisted(game.lexicon, text)}"
        if reason == NOT_ON_THE_BOARD and self._through and trace(self._board, word):
            reason = "on the board, but not through {},{}".format(*self._through)
        return f"{quoted(text)} is {reason}."


def solve_board(lexicon: StoredLexicon, options: BoggleOptions) -> Solution:
    """Return the solution of the board that a question gives."""
    game = Game(lexicon, options, words_left_out(lexicon, options))
    return Solution(game, read_board(lexicon.normalizer, options), options, only=options.show)


def best_words(lexicon: Lexicon, points: Mapping[str, int], count: int) -> list[str]:
    """Return the best words: most points first, then the commonest, and then alphabetically."""

    def rank(word: str) -> tuple[int, int, str]:
        check_deadline()  # wildcards can give every word of the lexicon
        return -points[word], -commonness(lexicon.rarity(word), lexicon.frequency(word)), word

    least = min(sorted(points.values(), reverse=True)[:count], default=0)
    return sorted((word for word in points if points[word] >= least), key=rank)[:count]


class BoardScore(Record):
    """The total points of a board's words."""

    score: int


BoardAnswer = Solution | BoardScore | BoardHint | FoundWord


def board_view(options: Mapping[str, object], **views: bool) -> str | None:
    """Return the one view that was asked for, if any. The options `show` and `top` count as views too."""
    return one_at_most(**views, show=options.get("show"), top=options.get("top"))


def board_answer(solution: Solution, view: str | None, show: str | None = None) -> BoardAnswer:
    """Return the score or hint that `view` names, or the word to `show`, or else the whole solution."""
    answer: BoardAnswer = solution
    if view == "score":
        answer = BoardScore(solution.score)
    elif view == "hint":
        answer = solution.hint()
    elif show is not None:
        answer = solution.find(show)
    attach_notes(answer, solution.notes)
    return answer
