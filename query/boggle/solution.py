"""A solved board, and the views of it."""

from __future__ import annotations

from collections import Counter

from wordladder.arguments import checked
from wordladder.db.store import ClosedError
from wordladder.deadline import Allowance
from wordladder.errors import ImpossibleError
from wordladder.prefixes import prefixes_in_memory
from wordladder.query.boggle.board import Board, Place, Rows
from wordladder.query.boggle.game import NOT_A_WORD, NOT_ON_THE_BOARD, Game
from wordladder.query.boggle.search import cells_by_word
from wordladder.query.words.lookup import why_unlisted
from wordladder.record import Frozen, Record
from wordladder.text.wording import quoted

Grid = tuple[tuple[int, ...], ...]  # a number for each tile


class FoundWord(Record):
    """A word on a board, with the row and column of each tile of its first path."""

    word: str
    points: int
    path: tuple[Place, ...]


class LengthCount(Record):
    letters: int
    word_count: int


class BoardHint(Record):
    word_count: int
    by_length: tuple[LengthCount, ...]
    by_start: Grid  # how many words have their first path start on each tile


class Solution(Frozen):
    """The words on a board. Made by `Index.boggle`. It holds all that it needs, and so outlives its index."""

    _fields = ("board", "score", "words")

    def __init__(self, game: Game, board: Board, through: Place | None = None) -> None:
        self._board, self._through = board, through
        self._paths = game.paths(board, None if through is None else board.cell(through))
        self._spellings = {word: game.lexicon.spelling(word) for word in self._paths}
        self._rules, self._normalizer = game.rules, game.lexicon.normalizer
        self._game: Game | None = game  # only to say why a word is not here
        self._words: tuple[FoundWord, ...] | None = None
        self._allowance = Allowance()

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"_game": None, "_words": None}

    @property
    def board(self) -> Rows:
        """Its tiles, row by row."""
        return self._board.rows

    @property
    def score(self) -> int:
        """What all the words are worth."""
        return sum(map(self._rules.points, self._paths))

    @property
    def words(self) -> tuple[FoundWord, ...]:
        """In alphabetical order."""
        if self._words is None:
            self._words = tuple(map(self._found, self._paths))
        return self._words

    @property
    def spellings(self) -> tuple[str, ...]:
        """The words alone."""
        return tuple(self._spellings.values())

    @checked
    def find(self, word: str) -> FoundWord:
        """One of the words. For any other, an `ImpossibleError` says why it is not among them."""
        if (normalised := self._normalizer.word(word)) in self._paths:
            return self._found(normalised)
        why = f"{quoted(word)} is not among the words of this board."
        if self._game:
            try:
                with self._allowance.limit():
                    why = self._why_not(self._game, word)
            except ClosedError:
                pass
        raise ImpossibleError(why)

    def hint(self) -> BoardHint:
        """How many words there are, without giving one away."""
        lengths = Counter(map(len, self._paths))
        starts = Counter(start for start, *_ in self._paths.values())
        by_length = tuple(LengthCount(letters, count) for letters, count in sorted(lengths.items()))
        return BoardHint(len(self._paths), by_length, self._grid(starts))

    def heat(self) -> Grid:
        """How many of the words can use each tile, by any path."""
        with self._allowance.limit():
            used = cells_by_word(self._board, prefixes_in_memory(self._paths))
        return self._grid(Counter(cell for cells in used.values() for cell in cells))

    @checked
    def svg(self, show: str | None = None) -> str:
        """A picture of the board with one word's path, or else as a heat map."""
        from wordladder.query.boggle import picture

        with self._allowance.limit():
            if show is None:
                return picture.draw_heat(self.board, self.heat(), len(self._paths))
            found = self.find(show)
            return picture.draw_path(self.board, found.word, found.points, found.path)

    def _found(self, word: str) -> FoundWord:
        path = tuple(map(self._board.place, self._paths[word]))
        return FoundWord(self._spellings[word], self._rules.points(word), path)

    def _grid(self, by_cell: Counter[int]) -> Grid:
        return self._board.in_rows([by_cell[cell] for cell in range(len(self._board.tiles))])

    def _why_not(self, game: Game, text: str) -> str:
        from wordladder.query.boggle.trace import trace

        word = self._normalizer.word(text)
        reason = game.refusal(word)
        if reason == NOT_A_WORD:
            return f"Not a word: {why_unlisted(game.lexicon, text)}"
        if reason == NOT_ON_THE_BOARD and self._through and trace(self._board, word):
            reason = "on the board, but not through {},{}".format(*self._through)
        return f"{quoted(text)} is {reason}."
