"""A set of puzzles that are ready to publish, and what each kind of puzzle must be able to do."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import date
from hashlib import sha256
from typing import ClassVar

from wordladder.arguments import require_range
from wordladder.db.stored import StoredLexicon
from wordladder.deadline import check_deadline
from wordladder.errors import About, InputError
from wordladder.messages import ADVICE, note, option, some_of
from wordladder.normalize import MAX_LETTERS
from wordladder.query.boggle.game import Game
from wordladder.query.clues import Clues, read_own_clues
from wordladder.query.fitness import familiar_test, unfit_words
from wordladder.query.options import ClueOptions, PuzzlesOptions, ReplaceOptions
from wordladder.query.publish.catalogue import choose_catalogue
from wordladder.query.publish.days import days_from, read_day
from wordladder.query.publish.paper import Room, read_paper
from wordladder.query.spelling.read import class_lexicon
from wordladder.query.svg import Drawing
from wordladder.reading.puzzle_table import read_dates
from wordladder.reading.puzzles import PuzzleLine

Json = dict[str, object]

_NUMBER = 11  # the millimetres that a puzzle's number takes, with the space around it


class Puzzle(ABC):
    """A solved puzzle, which can be printed, played and replaced.

    Each kind is a subclass in kinds/. The template of its name in templates/kinds/ prints it.
    """

    kind: ClassVar[str]
    game: ClassVar[str]  # the browser's game that plays it, whose run of days it joins
    title: ClassVar[str]  # the catalogue's key for a sheet or a page of such puzzles
    without_clue: ClassVar[str] = ""  # what a pupil is given for a blank that has no clue

    spelling_words: tuple[str, ...] = ()  # those that are on a class's list, as the teacher wrote them
    blanks: Sequence[str] = ()  # the spellings that get a clue
    answers: Collection[str] = ()  # the words that the key gives away
    tiles: Sequence[str] = ()  # the letters on a board that is played
    has_shipped_caption = False
    difficulty = 0  # once a book has graded it
    cell: Room | None = None  # its part of a book's page

    def __init__(self, puzzle_set: PuzzleSet, line: PuzzleLine) -> None:
        """Solve the puzzle of a line."""
        self.set, self.lexicon, self.clues = puzzle_set, puzzle_set.lexicon, puzzle_set.clues
        self.line, self.caption = line, line.caption or None

    @abstractmethod
    def layout(self) -> object:
        """Return the sizes with which its template keeps it within its `room`. `fit` gives them."""

    @abstractmethod
    def game_data(self, places: Mapping[str, int]) -> Json:
        """Return what its game needs, given the place of each of its `game_words` in the game's table."""

    @abstractmethod
    def replacements(self, wanted: ReplaceOptions) -> list[str]:
        """Return the line of another such puzzle, which repeats none of the set. It may take several."""

    def clue(self, spelling: str) -> str | None:
        """Return the clue for one of its blanks, or None if that has none."""
        return self.clues.clue(spelling)

    def has_shipped_clue(self) -> bool:
        """Return whether any of its clues is not the setter's own."""
        clues, base = self.clues, self.clues.lexicon.base
        others = [word for word in self.blanks if not (clues.own(word) or clues.own(base(word) or word))]
        return any(self.clue(word) == clue for word in others if (clue := clues.clue(word)))

    def game_words(self) -> Collection[str]:
        """Return the words that its game must know."""
        return ()

    def typed_words(self) -> Collection[str]:
        """Return the words that its game's keyboard must be able to type."""
        return ()

    def solution(self) -> str:
        """Return its answer as one short paragraph."""
        return ", ".join(self.blanks)

    def drawing(self, is_solved: bool) -> Drawing:
        """Return its boxes or tiles, for a picture of its own."""
        raise InputError(f"{self.line.origin}: Only a plain ladder or board has its own picture.", "puzzles")

    def find_difficulty(self) -> int:
        """Return its grade from 1 to 10, as its maker gives it, or 0 if its kind has none."""
        return 0

    @property
    def grade(self) -> str:
        """Its difficulty as its heading shows it, which only a book's does."""
        return self.set.catalogue.text("sheet.difficulty", grade=self.difficulty) if self.difficulty else ""

    @property
    def has_clues(self) -> bool:
        """Whether any of its blanks has a clue."""
        return any(map(self.clue, self.blanks))

    @property
    def room(self) -> Room:
        """The most that it may take up."""
        return self.cell or self.set.room

    def height_left(self, width: float, heading: str = "1") -> float:
        """Return the height under its heading, its date and its caption, if it is this wide."""
        room, labels = self.room, (self.set.printed_days.get(self, ""), self.caption or "")
        number = _NUMBER * room.scale
        height = room.height - number - room.text_height(heading, width - number)
        return height - sum(room.text_height(text, width) for text in labels)

    def fit(self, usual: float, *limits: float, least: float = 0) -> float:
        """Return the side of a box: the usual one, in large print if need be, or the least of the limits."""
        room = self.room
        if min(limits) < min(usual, max(least, room.least, usual * room.shrink)) * room.scale:
            raise self.too_large()
        return min(usual * room.scale * room.growth, *limits)

    def too_large(self) -> InputError:
        """Return the error for a puzzle that does not fit its room."""
        options = f"{option('paper')} or {option('per_page')}" if self.cell else option("paper")
        room = f"the {self.room.width:.0f}x{self.room.height:.0f} mm that it has"
        fault = f"{self.line.origin}: This puzzle does not fit in {room}."
        return InputError(f"{fault} Leave it out, or give it more with {options}.", "puzzles")

    def _identity(self, *parts: object) -> str:
        """Return the key under which progress is saved. It stays the same when a file is reordered."""
        return sha256(repr((self.lexicon.name, *parts)).encode()).hexdigest()[:16]


class PuzzleSet:
    """Puzzles in their setter's order, with the words, rules and clues that they are played by."""

    def __init__(self, lexicon: StoredLexicon, options: PuzzlesOptions, lines: Sequence[PuzzleLine]) -> None:
        self.lexicon, self.options, self.game = lexicon, options, Game(lexicon, options)
        require_range("min_letters", self.game.rules.min_letters, 1, MAX_LETTERS)
        self.catalogue = choose_catalogue(lexicon, options.language)  # It need not be in the words' language.
        self.unfit = unfit_words(lexicon, options.block)
        own = read_own_clues(options.clues_from or {}, options.encoding, lexicon.locale)
        listed = [word for line in lines for word in line.spelling_words]
        self.clues = Clues(lexicon, self.unfit, own, listed)
        links = {word for line in lines if line.spelling_words for word in line.words}
        childrens = class_lexicon(lexicon, options.language, listed, links - {*listed}) if listed else lexicon
        unfit = unfit_words(childrens, options.block)
        self.class_clues = Clues(childrens, unfit, own, listed, for_child=True)
        # Spelling puzzles always have clues, and plain ladders only on request.
        self.is_clued = isinstance(options, ClueOptions) and (options.clues or options.clues_from is not None)
        self.puzzles: list[Puzzle] = []
        self.printed_days: dict[Puzzle, str] = {}  # as a sheet has them
        self.room = read_paper("a4").room()  # A sheet puts its own here.
        self.components: dict[str, frozenset[str]] = {}  # by word, for the ladders to share

    @property
    def spelling_words(self) -> list[str]:
        """The class's words in all the puzzles, each once."""
        return list(dict.fromkeys(word for puzzle in self.puzzles for word in puzzle.spelling_words))

    def askable(self) -> Callable[[str], bool]:
        """Return a test for the words that a pupil may be asked for: those that are fit and familiar."""
        is_familiar = familiar_test(self.lexicon)

        def is_askable(word: str) -> bool:
            check_deadline()  # A board of wildcards asks about every word of the lexicon.
            return word not in self.unfit and is_familiar(word)

        return is_askable

    def days(self, daily: str | date | None) -> dict[Puzzle, date]:
        """Return the puzzles' days: a run for each game from `daily`, or else their own dates, if any."""
        if daily is not None:
            runs = {puzzle.game: days_from(read_day(daily)) for puzzle in self.puzzles}
            return {puzzle: next(runs[puzzle.game]) for puzzle in self.puzzles}
        dates = {puzzle: puzzle.line.date for puzzle in self.puzzles if puzzle.line.date}
        with About("puzzles"):
            return dict(zip(dates, read_dates([*dates.values()]), strict=True)) if dates else {}

    def print_days(self, daily: str | date | None) -> None:
        """Set the dates that a sheet prints."""
        self.printed_days |= {puzzle: self.catalogue.day(day) for puzzle, day in self.days(daily).items()}

    def note_unused_clues(self) -> None:
        """Name the teacher's clues that no blank took."""
        self.class_clues.note_unused(blank for puzzle in self.puzzles for blank in puzzle.blanks)

    def note_unclued(self) -> None:
        """Name the blanks that have no clue, and say what stands in for one."""
        unclued: dict[str, dict[str, None]] = {}
        for puzzle in self.puzzles:
            for blank in puzzle.blanks:
                if puzzle.without_clue and not puzzle.clue(blank):
                    unclued.setdefault(puzzle.without_clue, {})[blank] = None
        for instead, (first, *others) in unclued.items():
            note(
                f"There is no clue for {some_of([first, *others], 8)}, so {instead}. {ADVICE}"
                f'{option("clues_from")} takes your own, a line each, such as "{first}: what it means".',
                kind="unclued",
            )
