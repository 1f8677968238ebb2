"""The sheet: puzzles to print, and their key. Sizes are in millimetres."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from math import ceil

from wordladder.arguments import require_choice
from wordladder.messages import note, some_of
from wordladder.query.boggle.board import HOLE, WILDCARD
from wordladder.query.publish import language
from wordladder.query.publish.clues import Clues
from wordladder.query.publish.credit import credit
from wordladder.query.publish.puzzles import BoardPuzzle, LadderPuzzle, PuzzleSet, Target
from wordladder.query.publish.render import render

PAPERS = {"a4": "A4", "letter": "letter"}  # with their names in CSS

# What fits on either paper, within its margins. The height leaves room for the rules on the first page.
_WIDTH, _HEIGHT = 178, 175
_GUTTER = 8
_BOX, _BOX_BY_A_CLUE = 10, 9
_RUNG_PITCH = 1.1  # in boxes
_CLUE_WIDTH, _TALL_CLUE = 36, 12
_MOST_ACROSS = 3
_TILE, _SMALLEST_TILE, _GRID = 15, 6, 75
_LINE_HEIGHT, _LINE_WIDTH = 8, 27
_MOST_LINE_ROWS = 12  # so that two boards share a page

# The rules show the first example that gives away nothing on the sheet.
_LADDER_EXAMPLES = (
    ("cat", "cot", "dot", "dog"),
    ("pig", "big", "bag", "bat"),
    ("sun", "run", "ran", "van"),
    ("hen", "pen", "pin", "tin"),
)
_BOARD_EXAMPLES = ("fish", "jump", "duck")


@dataclass(frozen=True)
class Rung:
    """One row of boxes in a printed ladder. A box to fill in has an empty face."""

    faces: list[str]
    clue: str | None = None


@dataclass(frozen=True)
class PrintedLadder:
    """A ladder as the template lays it out."""

    number: int
    rungs: list[Rung]
    answer: list[str]
    box: float
    across: int  # how many such fit side by side


@dataclass(frozen=True)
class PrintedBoard:
    """A board as the template lays it out, with lines to write its words on."""

    number: int
    rows: list[list[str]]  # a hole is empty
    targets: list[Target]
    answers: dict[int, list[str]]  # by letters
    tile: float
    line_rows: int
    line_columns: int


def write_sheet(puzzle_set: PuzzleSet, title: str | None, paper: str, clues: Clues | None, key: bool) -> str:
    """Return the HTML of a worksheet, with its `key` on a new page."""
    require_choice("paper", paper.lower(), PAPERS)
    lexicon = puzzle_set.lexicon
    puzzles = [
        _ladder(puzzle_set, puzzle, number, clues)
        if isinstance(puzzle, LadderPuzzle)
        else _board(puzzle_set, puzzle, number)
        for number, puzzle in enumerate(puzzle_set.puzzles, 1)
    ]
    if clues:
        _note_unclued(puzzle_set, clues)
    blanks = (word for puzzle in puzzle_set.ladders for word in puzzle.words[1:-1])
    has_meanings = clues is not None and any(map(clues.is_shipped_meaning, blanks))
    tiles = {tile for puzzle in puzzle_set.boards for tile in puzzle.board.tiles}
    return render(
        "sheet.html",
        puzzle_set,
        title,
        paper=PAPERS[paper.lower()],
        lang=language.language_code(lexicon),
        dir=language.direction(lexicon),
        puzzles=puzzles,
        has_clues=clues is not None,
        has_key=key,
        credit=credit(lexicon) if has_meanings else None,
        has_wildcard=WILDCARD in tiles,
        ladder_example=_ladder_example(puzzle_set) if puzzle_set.ladders else None,
        board_example=_board_example(puzzle_set) if puzzle_set.boards else None,
        min_letters=puzzle_set.game.rules.min_letters,
        points=puzzle_set.points_bands() if puzzle_set.boards else None,
    )


def _ladder(puzzle_set: PuzzleSet, puzzle: LadderPuzzle, number: int, clues: Clues | None) -> PrintedLadder:
    lexicon, words = puzzle_set.lexicon, puzzle.words
    letters = len(words[0])
    blanks = [
        Rung([""] * letters, (clues.clue(word) or _letter_clue(before, word)) if clues else None)
        for before, word in pairwise(words[:-1])
    ]
    rungs = [Rung(language.faces(lexicon, words[0])), *blanks, Rung(language.faces(lexicon, words[-1]))]
    box, across = _ladder_layout(letters, len(rungs), has_clues=clues is not None)
    return PrintedLadder(number, rungs, list(map(lexicon.spelling, words)), box, across)


def _ladder_layout(letters: int, rung_count: int, has_clues: bool) -> tuple[float, int]:
    """Return the size of a box, and how many such ladders fit side by side."""
    largest, beside = (_BOX_BY_A_CLUE, _CLUE_WIDTH) if has_clues else (_BOX, 0)
    box = min(largest, (_WIDTH - _GUTTER - beside) / letters, _HEIGHT / rung_count / _RUNG_PITCH)
    if has_clues and rung_count * _TALL_CLUE > _HEIGHT:
        return box, 1  # there is no height for a clue of several lines, so each gets the whole width
    across = int(_WIDTH / (letters * box + beside + _GUTTER))
    return box, min(max(across, 1), _MOST_ACROSS)


def _letter_clue(before: str, word: str) -> str:
    """Return which letter to change, for a word that has no clue."""
    place = next(place for place, letter in enumerate(word) if letter != before[place])
    return f"change letter {place + 1}"


def _note_unclued(puzzle_set: PuzzleSet, clues: Clues) -> None:
    blanks = dict.fromkeys(word for puzzle in puzzle_set.ladders for word in puzzle.words[1:-1])
    if unclued := [puzzle_set.lexicon.spelling(word) for word in blanks if not clues.clue(word)]:
        note(f"There is no clue for {some_of(unclued, 8)}, so the sheet says which letter to change.")


def _board(puzzle_set: PuzzleSet, puzzle: BoardPuzzle, number: int) -> PrintedBoard:
    lexicon, (height, width) = puzzle_set.lexicon, puzzle.board.size
    symbols = {HOLE: "", WILDCARD: "★"}
    rows = [[symbols.get(tile, lexicon.normalizer.face(tile)) for tile in row] for row in puzzle.board.rows]
    by_letters = groupby(sorted(puzzle.goal, key=len), key=len)
    answers = {letters: list(map(lexicon.spelling, words)) for letters, words in by_letters}
    tile = min(_TILE, max(_GRID / max(height, width), _SMALLEST_TILE))
    line_columns = min(4, int((_WIDTH - _GUTTER - tile * width) / _LINE_WIDTH))
    for_expert = min(ceil(puzzle.targets[-1].word_count / line_columns), _MOST_LINE_ROWS)
    line_rows = max(for_expert, int(tile * height / _LINE_HEIGHT))
    return PrintedBoard(number, rows, puzzle.targets, answers, tile, line_rows, line_columns)


def _ladder_example(puzzle_set: PuzzleSet) -> tuple[str, ...]:
    used = {word for puzzle in puzzle_set.ladders for word in puzzle.words}
    return min(_LADDER_EXAMPLES, key=lambda example: _faults(puzzle_set, example, used))


def _board_example(puzzle_set: PuzzleSet) -> str:
    used = {word for puzzle in puzzle_set.boards for word in puzzle.goal}
    return min(_BOARD_EXAMPLES, key=lambda example: _faults(puzzle_set, [example], used))


def _faults(puzzle_set: PuzzleSet, example: Sequence[str], used: set[str]) -> tuple[int, int]:
    """Count an example's unfit words, which matter most, and the answers that it gives away."""
    return len(puzzle_set.unfit.intersection(example)), len(used.intersection(example))
