"""The puzzles of a spelling list: guided ladders, hidden words and rows to copy."""

from abc import abstractmethod
from collections.abc import Collection, Mapping, Sequence
from functools import partial
from itertools import pairwise
from random import Random
from typing import NamedTuple

from wordladder.errors import ImpossibleError, InputError, UnknownWordError
from wordladder.messages import note, option, quoted
from wordladder.query.boggle.board import Place
from wordladder.query.boggle.trace import Tracer
from wordladder.query.clues import Clues, require_clues, with_gap
from wordladder.query.fitness import note_kept_unfit
from wordladder.query.ladder import guided
from wordladder.query.options import ReplaceOptions
from wordladder.query.publish.kinds.board import PRINTED_SYMBOLS, read_board_line
from wordladder.query.publish.kinds.ladder import as_typed
from wordladder.query.publish.puzzle_set import Json, Puzzle, PuzzleSet
from wordladder.query.spelling import room
from wordladder.query.spelling.make import Maker
from wordladder.query.spelling.puzzles import Made, SpellingBoard, SpellingCopy, SpellingLadder
from wordladder.query.vocabulary import other_languages, read_vocabulary
from wordladder.query.words import why_unlisted
from wordladder.reading.cell import Entry
from wordladder.reading.puzzles import PuzzleLine

_MOST_RUNGS = 20  # which still fit on a sheet of paper, and down a phone
_LONGEST_COPY = 200  # characters
_SMALL_TYPE = 0.9  # A clue is so much smaller than other type, except in large print.


class ChildWord(NamedTuple):
    """A word in a child's boxes. An apostrophe or a hyphen has no box, and is always shown."""

    word: str  # the letters to write, with their accents
    spelling: str
    article: str
    parts: list[tuple[str, bool]]  # as they are shown, each with whether it is a letter
    is_listed: bool
    instruction: str  # A word without one is given.
    clue: str
    path: Sequence[int]
    is_copied: bool


class SpellingPuzzle(Puzzle):
    """A puzzle that has a pupil write some of a class's words. They need not be in the index's language."""

    game, title, without_clue = "guided", "title.spelling", "the word itself is given"
    made: Made  # as the maker would give it
    growth = 1.0  # A sheet with room to spare enlarges its puzzles.

    def __init__(self, puzzle_set: PuzzleSet, line: PuzzleLine) -> None:
        super().__init__(puzzle_set, line)
        require_clues(line.clues)
        self.clues = puzzle_set.class_clues
        self._normalizer, self._written = self.clues.lexicon.normalizer, self.clues.vocabulary.with_ligatures
        self._step_letters = partial(guided.step_letters, self._normalizer)
        self.spelling_words = tuple(map(self._written, line.spelling_words))
        self._own = {self._written(word): clue for word, clue in line.clues.items() if clue}
        self._articles = {self._written(word): article for word, article in line.articles.items() if article}

    def clue(self, spelling: str) -> str | None:
        """Return a word's clue: that of `clues_from`, or else of the puzzle's line, or else the usual one."""
        return self._own_clue(spelling) or self.clues.clue(spelling)

    def typed_words(self) -> Collection[str]:
        return [word.word for word in self.words() if word.instruction]

    @abstractmethod
    def words(self) -> list[ChildWord]:
        """Return its words in order."""

    @property
    def has_two_columns(self) -> bool:
        """Whether its sheet is wide enough for two such puzzles to stand abreast."""
        return self.room.width >= (2 * room.COLUMN + room.COLUMN_GAP) * self.room.scale

    def layout(self) -> tuple[room.Plan, float]:
        """Return its plan, and the scale at which that is drawn."""
        scale = self.room.scale / _SMALL_TYPE if self.room.scale > 1 else self.growth
        width = self.room.width - room.COLUMN_GAP
        if not self.cell:
            width = width / 2 if self.has_two_columns else self.room.width
        plan = room.plan(self.made, width / scale, max((word.instruction for word in self.words()), key=len))
        if self.cell and plan.height * scale > self.height_left(self.cell.width):
            raise self.too_large()
        return plan, scale

    def replacements(self, wanted: ReplaceOptions) -> list[str]:
        """Return new ladders for the same list words. Any word that fits none gets a board or a row."""
        old = self.made.words if isinstance(self.made, SpellingLadder) else ()
        others = [each for each in self.set.puzzles if isinstance(each, GuidedLadder) and each is not self]
        used = {self._step_letters(word) for other in others for word in other.spellings}
        links = [self._step_letters(word) for word in old if word not in self.spelling_words]
        puzzles = self._maker(wanted).other_puzzles(links, used, max(len(old), 3))
        if len(puzzles) == 1 and not isinstance(puzzles[0], SpellingLadder):
            if isinstance(puzzles[0], SpellingCopy) and not old:
                raise ImpossibleError("No ladder or board suits this word, so it can only be copied.")
            note("No other ladder was found for that word, so it has a puzzle of its own.", kind="alone")
        return [made.line for made in puzzles]

    def _maker(self, wanted: ReplaceOptions) -> Maker:
        """Return a maker for its list words, which keeps the teacher's clues for them."""
        words, clues = self.set.spelling_words, self.clues
        own = {word: clue for word in self.spelling_words if (clue := self._own.get(word) or clues.own(word))}
        entries = [Entry(word, self._article(word)) for word in self.spelling_words]
        clues = Clues(clues.lexicon, clues.unfit, own, words, for_child=True)
        return Maker(clues, words, entries, wanted.age, Random(wanted.seed))

    def _own_clue(self, spelling: str) -> str:
        return self.clues.own(spelling) or with_gap(self._own.get(spelling, ""), spelling)

    def _article(self, spelling: str) -> str:
        return self._articles.get(spelling) or self.clues.vocabulary.article(spelling)

    def _word(self, spelling: str, instruction: str = "", path: Sequence[int] = ()) -> ChildWord:
        is_copied, parts = isinstance(self, CopyRow), guided.split_spelling(self._normalizer, spelling)
        clue = (instruction and self.clue(spelling)) or ""
        if instruction and not (clue or is_copied):
            clue = self.set.catalogue.text("clue.given", word=spelling)
        word = "".join(self._normalizer.spelling(part) for part, is_letter in parts if is_letter)
        article, is_listed = self._article(spelling), spelling in self.spelling_words
        return ChildWord(word, spelling, article, parts, is_listed, instruction, clue, path, is_copied)

    def _beside(self) -> tuple[dict[str, str], tuple[str, ...], dict[str, str]]:
        """Return the fields of `made` that hold its clues and its articles."""
        words = self.words()
        clues = {word.spelling: word.clue for word in words if word.clue}
        return clues, (), {word.spelling: word.article for word in words if word.article}

    def _game_data(self, *identity: object, rows: object = None) -> Json:
        words = [word._asdict() for word in self.words()]
        first = None if words[0]["instruction"] else words.pop(0)
        key = self._identity(*identity)
        return {"id": key, "caption": self.caption, "first": first, "rows": rows, "blanks": words}

    def _letters(self, spelling: str) -> str:
        if letters := guided.letters_of(self._normalizer, spelling):
            return letters
        raise InputError(f"{quoted(spelling)} is not a word: {guided.WORD_RULE}.")


class GuidedLadder(SpellingPuzzle):
    """A ladder of which only the first word is shown. A word with a star or a clue need not be listed."""

    kind = "guided"

    def __init__(self, puzzle_set: PuzzleSet, line: PuzzleLine) -> None:
        super().__init__(puzzle_set, line)
        lexicon, starred = self.clues.lexicon, line.spelling_words
        if not 2 <= len(line.words) <= _MOST_RUNGS:
            raise InputError(f"A guided ladder has 2 to {_MOST_RUNGS} words, not {len(line.words):,}.")
        for text in starred:
            if text not in line.words:
                raise InputError(f"The spelling word {quoted(text)} is not in its ladder.")
        for text in line.words:
            if text not in starred and text not in line.clues:
                self._require_listed(text)
        self._typed = tuple(text if text in starred else as_typed(lexicon, text) for text in line.words)
        self.spellings = tuple(map(self._spelling, line.words))
        self.blanks, self.answers = self.spellings[1:], list(map(self._normalizer.word, self.spellings))
        self._steps = [self._step(before, after) for before, after in pairwise(self.spellings)]
        self.made = SpellingLadder(self.spellings, self.spelling_words, *self._beside())
        note_kept_unfit(lexicon, self.spellings, self.clues.unfit)

    def words(self) -> list[ChildWord]:
        """Return the first word, and then each blank."""
        instructions = [self.set.catalogue.text(f"step.{step.name}") for step in self._steps]
        return list(map(self._word, self.spellings, ["", *instructions]))

    def unchanged(self) -> list[set[int]]:
        """Return for each word the places of the parts that it keeps from the word before."""
        rows = [[part.lower() for part, _ in word.parts] for word in self.words()]
        return [set(), *(guided.unchanged_places(before, after) for before, after in pairwise(rows))]

    def game_data(self, places: Mapping[str, int]) -> Json:
        return self._game_data(self._typed)

    def _require_listed(self, text: str) -> None:
        lexicon, links = self.clues.lexicon, set(self.line.words) - set(self.line.spelling_words)
        if lexicon.has(self._normalizer.word(self._written(text))):
            return
        for code in other_languages() if lexicon.is_english else ():
            if all(map(read_vocabulary(code).entry, links)):
                raise UnknownWordError(f"{quoted(text)} is not English. Add {option('language', code)}.")
        why = why_unlisted(lexicon, text, tuple(self.clues.unfit))
        raise UnknownWordError(f"{why} A star would keep it, or a clue: [{text}: what it means]")

    def _spelling(self, text: str) -> str:
        """Return a word in lower case, unless it has a star or a clue, or is a noun that has a capital."""
        lower, vocabulary = self._written(as_typed(self.clues.lexicon, text)), self.clues.vocabulary
        if text in self.line.spelling_words or text in self.line.clues or text in vocabulary.articles:
            return self._written(text)
        entry = vocabulary.entry(lower)
        return entry if entry and entry in vocabulary.articles else lower

    def _step(self, before: str, after: str) -> guided.Step:
        """Return the step between two spellings. Accents count, unless that leaves no step."""
        matched = self._letters(before), self._letters(after)
        written = self._step_letters(before), self._step_letters(after)
        if step := guided.describe_step(*written) or guided.describe_step(*matched):
            return step
        raise InputError(
            f"No step leads from {quoted(before)} to {quoted(after)}. A step rearranges a word, or changes, "
            "adds or takes away up to three adjacent letters and keeps the rest."
        )


class HiddenWords(SpellingPuzzle):
    """A board in which some of a class's words are to be found from their clues."""

    kind = "hidden"

    def __init__(self, puzzle_set: PuzzleSet, line: PuzzleLine) -> None:
        super().__init__(puzzle_set, line)
        self.board, self._paths = read_board_line(line, self.clues.lexicon), dict[str, list[int]]()
        if self.board.special:
            raise InputError("A board that hides words takes only letters, holes and wildcards.")
        for spelling in line.spelling_words:  # These are as the tiles spell them.
            if (path := Tracer(self.board).first_path(self._letters(spelling))) is None:
                raise InputError(f"The board does not spell {quoted(spelling)}.")
            self._paths[spelling] = path
        self.blanks = self.spelling_words = tuple(self._paths)
        self.answers = list(map(self._normalizer.word, self.blanks))
        self._faces = guided.tiles_as_written(self._normalizer, self.board.tiles, self._paths)
        self.made = SpellingBoard(self.board.rows, self.board.text, self.spelling_words, *self._beside())
        note_kept_unfit(self.clues.lexicon, self.blanks, self.clues.unfit)

    def words(self) -> list[ChildWord]:
        """Return each word to be found."""
        text = self.set.catalogue.text
        counts = {word: len(self._step_letters(word)) for word in self._paths}
        return [self._word(word, text("step.find", count=n), self._paths[word]) for word, n in counts.items()]

    def rows(self) -> Sequence[Sequence[str]]:
        """Return the tiles to print. A hole is empty."""
        return self.board.in_rows([PRINTED_SYMBOLS.get(face, face) for face in self._faces])

    def places(self, word: ChildWord) -> list[Place]:
        """Return the row and column of each of a word's tiles."""
        return list(map(self.board.place, word.path))

    def game_data(self, places: Mapping[str, int]) -> Json:
        return self._game_data(self.board.text, self.spelling_words, rows=self.board.in_rows(self._faces))

    def replacements(self, wanted: ReplaceOptions) -> list[str]:
        maker = self._maker(wanted)
        taken = {other.board.text for other in self.set.puzzles if isinstance(other, HiddenWords)}
        return [maker.other_board(word, taken).line for word in self.spelling_words]


class CopyRow(SpellingPuzzle):
    """A word or a phrase to look at, cover, write and check. It has a clue only if the teacher gave one."""

    kind, without_clue = "copy", ""

    def __init__(self, puzzle_set: PuzzleSet, line: PuzzleLine) -> None:
        super().__init__(puzzle_set, line)
        self.blanks = self.spelling_words
        if len(self.blanks[0]) > _LONGEST_COPY or not any(map(str.isalpha, self.blanks[0])):
            raise InputError(f"A row to copy has some letters, and {_LONGEST_COPY} characters at most.")
        self.made = SpellingCopy(self.spelling_words, *self._beside())
        note_kept_unfit(self.clues.lexicon, self.blanks, self.clues.unfit)

    def clue(self, spelling: str) -> str | None:
        return self._own_clue(spelling)

    def words(self) -> list[ChildWord]:
        """Return its one word."""
        return [self._word(self.blanks[0], self.set.catalogue.text("step.copy"))]

    def game_data(self, places: Mapping[str, int]) -> Json:
        return self._game_data(self.kind, self.spelling_words)
