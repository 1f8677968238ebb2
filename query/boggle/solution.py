"""A solved board, and the views of it."""

from __future__ import annotations

from functools import cached_property

from wordladder.errors import ImpossibleError, quoted
from wordladder.query.boggle.board import Board, Place, Rows
from wordladder.query.boggle.game import NOT_A_WORD, Game
from wordladder.query.boggle.search import cells_by_word
from wordladder.query.lookup import why_unlisted
from wordladder.record import Frozen, Record

Grid = tuple[tuple[int, ...], ...]  # a number for each tile


class FoundWord(Record):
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
    """The words on a board. Made by `Index.boggle`."""

    _fields = ("board", "score", "words")

    def __init__(self, game: Game, board: Board, through: Place | None = None) -> None:
        self._game, self._board, self._through = game, board, through
        self._paths = game.paths(board, None if through is None else board.cell(through))
        # Looked up now, so that the fields can be read after the index is closed.
        self._spellings = {word: game.lexicon.spelling(word) for word in self._paths}

    @property
    def board(self) -> Rows:
        return self._board.rows

    @cached_property
    def score(self) -> int:
        return sum(self._game.points_by_letters[len(word)] for word in self._paths)

    @cached_property
    def words(self) -> tuple[FoundWord, ...]:
        """In alphabetical order."""
        return tuple(map(self._found, self._paths))

    @property
    def spellings(self) -> tuple[str, ...]:
        """The words alone."""
        return tuple(self._spellings.values())

    def find(self, word: str) -> FoundWord:
        """One of the words. For any other, an `ImpossibleError` says why it is not among them."""
        lexicon = self._game.lexicon
        if (normalised := lexicon.normalizer.word(word)) in self._paths:
            return self._found(normalised)
        reason = self._game.refusal(normalised)
        if reason == NOT_A_WORD:
            raise ImpossibleError(f"Not a word: {why_unlisted(lexicon, word)}")
        if self._through and normalised in self._game.paths(self._board):
            reason = "on the board, but not through {},{}".format(*self._through)
        raise ImpossibleError(f"{quoted(word)} is {reason}.")

    def hint(self) -> BoardHint:
        """How many words there are, without giving one away."""
        lengths, starts = [len(word) for word in self._paths], [0] * len(self._board.tiles)
        for path in self._paths.values():
            starts[path[0]] += 1
        by_length = tuple(LengthCount(letters, lengths.count(letters)) for letters in sorted(set(lengths)))
        return BoardHint(len(lengths), by_length, self._board.in_rows(starts))

    def heat(self) -> Grid:
        """How many of the words can use each tile, by any path."""
        counts = [0] * len(self._board.tiles)
        for word, cells in cells_by_word(self._board, self._game.lexicon.prefix).items():
            for cell in cells if word in self._paths else ():
                counts[cell] += 1
        return self._board.in_rows(counts)

    def svg(self, show: str | None = None) -> str:
        """A picture of the board with one word's path, or else as a heat map."""
        from wordladder.query.boggle import picture

        if show is None:
            return picture.draw_heat(self.board, self.heat(), len(self._paths))
        found = self.find(show)
        return picture.draw_path(self.board, found.word, found.points, found.path)

    def _found(self, word: str) -> FoundWord:
        path = tuple(map(self._board.place, self._paths[word]))
        return FoundWord(self._spellings[word], self._game.points_by_letters[len(word)], path)
