"""The puzzles of a spelling list, whose blanks have instructions and clues. Sizes are in millimetres."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple, Self

from wordladder.errors import InputError, UnknownWordError
from wordladder.lexicon import Lexicon
from wordladder.messages import note, quoted
from wordladder.query.boggle.board import Place
from wordladder.query.boggle.trace import Tracer
from wordladder.query.ladder.guided import (
    WORD_RULE,
    Step,
    describe_step,
    letters_of,
    split_spelling,
    step_letters,
    tiles_as_written,
    written_letters,
)
from wordladder.query.options import ReplaceOptions
from wordladder.query.publish.kinds.board import PRINTED_SYMBOLS, SMALLEST_TILE, read_board_line
from wordladder.query.publish.kinds.ladder import RUNG_PITCH, as_typed
from wordladder.query.publish.language import shown
from wordladder.query.publish.paper import GUTTER
from wordladder.query.publish.puzzle_set import Json, Puzzle, PuzzleSet
from wordladder.query.spelling.make import SpellingLadder
from wordladder.query.spelling.remake import other_board, other_ladders
from wordladder.query.words import note_kept_unfit, why_unlisted
from wordladder.reading.puzzles import BoardLine, LadderLine

_MOST_RUNGS = 20  # which still fit on a sheet of paper, and down a phone
_INFANT_BOX, _CHILD_BOX = 12, 11  # for a child's hand
_BOXES_SHARE, _TWO_ABREAST = 0.62, 170  # of a rung's width; and the width that two small ladders need
_SHORT_WORD, _SHORT_LADDER = 4, 11  # in letters and in rungs, for guided ladders to stand two abreast
_HIDING_TILE, _HIDING_GRID = 11, 44


class ChildWord(NamedTuple):
    """A word in a child's boxes. An apostrophe or a hyphen has no box, and is always shown."""

    word: str
    spelling: str
    parts: list[tuple[str, bool]]  # as they are shown, each with whether it is a letter
    is_listed: bool
    instruction: str  # A word without one is given.
    clue: str
    path: Sequence[int]


class SpellingPuzzle(Puzzle):
    """A puzzle that has a pupil write some of a class's words."""

    game, title, without_clue = "guided", "title.spelling", "the letters are given instead"

    def typed_words(self) -> Collection[str]:
        return [_letters(self.lexicon, spelling) for spelling in self.blanks]

    def _word(self, spelling: str, instruction: str = "", path: Sequence[int] = ()) -> ChildWord:
        normalizer, written = self.lexicon.normalizer, shown(self.lexicon, spelling)
        letters = written_letters(normalizer, written)[: 1 if path else None]  # A board shows the rest.
        clue = instruction and (self.set.clues.clue(spelling) or self._letters_clue(letters))
        word, is_listed = letters_of(normalizer, spelling), spelling in self.spelling_words
        return ChildWord(
            word, spelling, split_spelling(normalizer, written), is_listed, instruction, clue, path
        )

    def _letters_clue(self, letters: list[str]) -> str:
        """Return a clue that gives a word's first letter, and the others out of order."""
        first, *rest = letters
        if len(rest) < 2:
            return self.set.catalogue.text("clue.first", first=first)
        mixed = sorted(rest) if sorted(rest) != rest else rest[::-1]
        return self.set.catalogue.text("clue.mixed", first=first, rest=" ".join(mixed))

    def _new_boards(self, spellings: Iterable[str], random: Random) -> list[str]:
        taken = [other.board for other in self.set.puzzles if isinstance(other, HiddenWords)]
        return [other_board(self.lexicon, text, taken, self.set.unfit, random).line for text in spellings]


class GuidedLadder(SpellingPuzzle):
    """A ladder of which only the first word is shown. A starred word need not be in the lexicon."""

    kind = "guided"

    @classmethod
    def solve(cls, puzzle_set: PuzzleSet, line: LadderLine | BoardLine) -> Self | None:
        return cls(puzzle_set, line) if isinstance(line, LadderLine) and line.spelling_words else None

    def __init__(self, puzzle_set: PuzzleSet, line: LadderLine) -> None:
        super().__init__(puzzle_set, line.caption)
        lexicon, self.spelling_words = self.lexicon, line.spelling_words
        if not 2 <= len(line.words) <= _MOST_RUNGS:
            raise InputError(f"A guided ladder has 2 to {_MOST_RUNGS} words, not {len(line.words):,}.")
        for text in line.spelling_words:
            if text not in line.words:
                raise InputError(f"The spelling word {quoted(text)} is not in its ladder.")
        for text in line.words:
            if text not in line.spelling_words and not lexicon.has(lexicon.normalizer.word(text)):
                why = why_unlisted(lexicon, text, tuple(puzzle_set.unfit))
                raise UnknownWordError(f"{why} A star would keep it.")
        self.spellings = tuple(
            text if text in line.spelling_words else as_typed(lexicon, text) for text in line.words
        )
        self.blanks, self.answers = self.spellings[1:], list(map(lexicon.normalizer.word, self.spellings))
        self._steps = [_step(lexicon, before, after) for before, after in pairwise(self.spellings)]
        note_kept_unfit(lexicon, self.spellings, puzzle_set.unfit)

    def words(self) -> list[ChildWord]:
        """Return the first word, and then each blank."""
        return list(map(self._word, self.spellings, ["", *map(self._instruction, self._steps)]))

    def _instruction(self, step: Step) -> str:
        count = "" if step.kind == "rearrange" else f"_{step.letter_count}"
        return self.set.catalogue.text(f"step.{step.kind.replace(' ', '_')}{count}")

    def layout(self) -> tuple[float, int, int]:
        """Return the size of a box, the most parts in a word, and how many such ladders fit side by side."""
        ladders = [other.spellings for other in self.set.puzzles if isinstance(other, GuidedLadder)]
        are_small = all(
            len(words) <= _SHORT_LADDER and max(map(len, words)) <= _SHORT_WORD for words in ladders
        )
        room, columns = self.room, max(len(word.parts) for word in self.words())
        across = 2 if are_small and room.width >= _TWO_ABREAST * room.scale else 1
        width = room.width / across
        tallest = self.height_left(width) / len(self.spellings) / RUNG_PITCH
        box = self.fit(_INFANT_BOX if are_small else _CHILD_BOX, width * _BOXES_SHARE / columns, tallest)
        return box, columns, across

    def game_data(self, places: Mapping[str, int]) -> Json:
        first, *blanks = (word._asdict() for word in self.words())
        identity = self._identity(self.spellings)
        return {"id": identity, "caption": self.caption, "first": first, "rows": None, "blanks": blanks}

    def replacements(self, wanted: ReplaceOptions) -> list[str]:
        """Return new ladders for the same list words. Any word that fits none gets a board."""
        others = [
            other for other in self.set.puzzles if isinstance(other, GuidedLadder) and other is not self
        ]
        used, random = {word for other in others for word in other.spellings}, Random(wanted.seed)
        old = SpellingLadder(self.spellings, self.spelling_words)
        ladders = other_ladders(
            self.lexicon, old, self.set.spelling_words, used, wanted.age, self.set.unfit, random
        )
        placed = {word for ladder in ladders for word in ladder.spelling_words}
        left = [word for word in dict.fromkeys(self.spelling_words) if word not in placed]
        if not ladders and len(left) == 1:
            note("No other ladder was found for that word, so it is hidden in a board.")
        return [*(ladder.line for ladder in ladders), *self._new_boards(left, random)]


class HiddenWords(SpellingPuzzle):
    """A board in which some of a class's words are to be found from their clues."""

    kind = "hidden"

    @classmethod
    def solve(cls, puzzle_set: PuzzleSet, line: LadderLine | BoardLine) -> Self | None:
        return cls(puzzle_set, line) if isinstance(line, BoardLine) and line.spelling_words else None

    def __init__(self, puzzle_set: PuzzleSet, line: BoardLine) -> None:
        super().__init__(puzzle_set, line.caption)
        self.board, self._paths = read_board_line(line, self.lexicon), dict[str, list[int]]()
        if self.board.special:
            raise InputError("A board that hides words takes only letters, holes and wildcards.")
        for spelling in line.spelling_words:
            if (path := Tracer(self.board).first_path(_letters(self.lexicon, spelling))) is None:
                raise InputError(f"The board does not spell {quoted(spelling)}.")
            self._paths[spelling] = path
        self.blanks = self.spelling_words = tuple(self._paths)
        self.answers = list(map(self.lexicon.normalizer.word, self.blanks))
        self._faces = tiles_as_written(self.lexicon.normalizer, self.board.tiles, self._paths)
        note_kept_unfit(self.lexicon, self.blanks, puzzle_set.unfit)

    def words(self) -> list[ChildWord]:
        """Return each word to be found."""
        text = self.set.catalogue.text
        return [
            self._word(spelling, text("step.find", count=len(_letters(self.lexicon, spelling))), path)
            for spelling, path in self._paths.items()
        ]

    def rows(self) -> Sequence[Sequence[str]]:
        """Return the tiles to print. A hole is empty."""
        return self.board.in_rows([PRINTED_SYMBOLS.get(face, face) for face in self._faces])

    def places(self, word: ChildWord) -> list[Place]:
        """Return the row and column of each of a word's tiles."""
        return list(map(self.board.place, word.path))

    def layout(self) -> tuple[float, float]:
        """Return the size of a tile, and of a box."""
        room, (rows, columns) = self.room, self.board.size
        usual = min(_HIDING_TILE, max(_HIDING_GRID / max(rows, columns), SMALLEST_TILE))
        tile = self.fit(usual, room.width * 0.7 / columns, self.height_left(room.width) / rows)
        beside = room.width - GUTTER - max(_HIDING_GRID, tile * columns)
        return tile, self.fit(_CHILD_BOX, beside / max(len(word.parts) for word in self.words()))

    def game_data(self, places: Mapping[str, int]) -> Json:
        return {
            "id": self._identity(self.board.text, self.spelling_words),
            "caption": self.caption,
            "first": None,
            "rows": self.board.in_rows(self._faces),
            "blanks": [word._asdict() for word in self.words()],
        }

    def replacements(self, wanted: ReplaceOptions) -> list[str]:
        return self._new_boards(self.spelling_words, Random(wanted.seed))


def _step(lexicon: Lexicon, before: str, after: str) -> Step:
    """Return the step between two spellings. Accents count, unless that leaves no step."""
    matched = _letters(lexicon, before), _letters(lexicon, after)
    written = step_letters(lexicon.normalizer, before), step_letters(lexicon.normalizer, after)
    if step := describe_step(*written) or describe_step(*matched):
        return step
    raise InputError(
        f"No step leads from {quoted(before)} to {quoted(after)}. A step rearranges a word, or changes, "
        "adds or takes away up to three adjacent letters and keeps the rest."
    )


def _letters(lexicon: Lexicon, spelling: str) -> str:
    if letters := letters_of(lexicon.normalizer, spelling):
        return letters
    raise InputError(f"{quoted(spelling)} is not a word: {WORD_RULE}.")
