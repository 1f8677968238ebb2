"""The puzzles that `Index.make_spelling` yields, and their plain lines."""

from collections.abc import Mapping

from wordladder.query.boggle.board import Rows
from wordladder.reading.puzzles import COPY, with_beside
from wordladder.records import Record


class SpellingLadder(Record):
    """A guided ladder from `Index.make_spelling`. Only its first word is printed on a sheet."""

    words: tuple[str, ...]
    spelling_words: tuple[str, ...]  # those of its words that are on the list
    clues: Mapping[str, str] = {}  # by each blank's word
    own_clue_words: tuple[str, ...] = ()  # those whose clues are the teacher's
    articles: Mapping[str, str] = {}  # by each noun

    @property
    def line(self) -> str:
        """The puzzle as one line, with a star after each list word."""
        return _line(self, " ".join(word + "*" * (word in self.spelling_words) for word in self.words))


class SpellingBoard(Record):
    """A small board from `Index.make_spelling`, which hides a word that fits no ladder."""

    board: Rows
    text: str  # the board alone, on one line
    spelling_words: tuple[str, ...]
    clues: Mapping[str, str] = {}
    own_clue_words: tuple[str, ...] = ()
    articles: Mapping[str, str] = {}

    @property
    def line(self) -> str:
        """The puzzle as one line, with the hidden word after a colon."""
        return _line(self, f"{self.text} : {' '.join(self.spelling_words)}")


class SpellingCopy(Record):
    """A word or a phrase from `Index.make_spelling` to look at, cover, write and check."""

    spelling_words: tuple[str, ...]
    clues: Mapping[str, str] = {}  # only the teacher's, since it needs none
    own_clue_words: tuple[str, ...] = ()
    articles: Mapping[str, str] = {}

    @property
    def line(self) -> str:
        """The puzzle as one line, such as `copy: ice cream`."""
        return _line(self, f"{COPY} {self.spelling_words[0]}")


Made = SpellingLadder | SpellingBoard | SpellingCopy


def _line(made: Made, puzzle: str) -> str:
    """Return a puzzle's line, with the teacher's clues and the articles of the list's words."""
    articles = {word: article for word, article in made.articles.items() if word in made.spelling_words}
    return with_beside(puzzle, {word: made.clues[word] for word in made.own_clue_words}, articles)
