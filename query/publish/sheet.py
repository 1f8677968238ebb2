"""The sheet: puzzles to print, and their key. Sizes are in millimetres."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from functools import partial
from itertools import chain, groupby, pairwise
from math import ceil
from typing import ClassVar

from wordladder.arguments import require_choice
from wordladder.messages import note, option, some_of
from wordladder.query.boggle.board import HOLE, WILDCARD, Place
from wordladder.query.boggle.tiles import Face, faces_of, tiles_of
from wordladder.query.ladder.guided import letters_of, split_spelling
from wordladder.query.publish import language
from wordladder.query.publish.clues import Clues
from wordladder.query.publish.credit import credit
from wordladder.query.publish.days import days_from
from wordladder.query.publish.guidance import finding_instruction, instruction, spelling_clues
from wordladder.query.publish.points import points_bands, tile_rules
from wordladder.query.publish.puzzles import (
    BoardPuzzle,
    GuidedLadder,
    HiddenWords,
    LadderPuzzle,
    Puzzle,
    PuzzleSet,
    Target,
)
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
_INFANT_BOX, _CHILD_BOX, _CHILD_BOXES = 12, 11, 110  # boxes for a child's hand, and the widest row of them
_SHORT_WORD, _SHORT_LADDER = 4, 11  # in letters and in rungs, for guided ladders to stand two abreast
_HIDING_TILE, _HIDING_GRID = 11, 44

_SYMBOLS = {HOLE: "", WILDCARD: "★"}


@dataclass(frozen=True)
class SheetOptions:
    """The options of a sheet."""

    title: str | None
    paper: str
    clues: bool  # for plain ladders. Guided ladders and hidden words always have them
    word_bank: bool
    key: bool
    daily: date | None  # of each game's first puzzle


@dataclass(frozen=True)
class Label:
    """The heading over a puzzle, and over its answer."""

    day: str | None
    caption: str | None


@dataclass(frozen=True)
class Rung:
    """One row of boxes in a printed ladder. A box to fill in has an empty face."""

    faces: list[str]
    clue: str | None = None


@dataclass(frozen=True)
class PrintedLadder:
    """A ladder as the template lays it out."""

    kind: ClassVar = "ladder"
    number: int
    rungs: list[Rung]
    answer: list[str]
    box: float
    across: int  # how many such fit side by side


@dataclass(frozen=True)
class PrintedBoard:
    """A board as the template lays it out, with lines to write its words on."""

    kind: ClassVar = "board"
    number: int
    rows: list[list[Face]]  # a hole has no letters
    targets: list[Target]
    answers: dict[int, list[str]]  # by letters
    tile: float
    line_rows: int
    line_columns: int


@dataclass(frozen=True)
class ChildWord:
    """A word in a child's boxes. An apostrophe or a hyphen has no box, and is always printed."""

    spelling: str
    parts: list[tuple[str, bool]]  # each with whether it is a letter
    is_listed: bool
    clue: str = ""  # a word without one is printed
    instruction: str = ""


@dataclass(frozen=True)
class PrintedGuidedLadder:
    """A guided ladder as the template lays it out."""

    kind: ClassVar = "guided"
    number: int
    words: list[ChildWord]
    box: float
    columns: int  # the most parts in a word
    across: int


@dataclass(frozen=True)
class PrintedHiddenWords:
    """A board with hidden words as the template lays it out."""

    kind: ClassVar = "hidden"
    number: int
    rows: list[list[str]]  # a hole is empty
    words: list[ChildWord]
    paths: list[list[Place]]
    tile: float
    box: float


Printed = PrintedLadder | PrintedBoard | PrintedGuidedLadder | PrintedHiddenWords


def write_sheet(puzzle_set: PuzzleSet, clues: Clues, options: SheetOptions) -> str:
    """Return the HTML of a worksheet, with any key on a new page."""
    require_choice("paper", options.paper.lower(), PAPERS)
    lexicon, catalogue, rules = puzzle_set.lexicon, puzzle_set.catalogue, puzzle_set.game.rules
    by_spelling = spelling_clues(puzzle_set, clues)

    def printed(number: int, puzzle: Puzzle) -> Printed:
        match puzzle:
            case LadderPuzzle():
                return _ladder(puzzle_set, puzzle, number, clues if options.clues else None)
            case BoardPuzzle():
                return _board(puzzle_set, puzzle, number)
            case GuidedLadder():
                return _guided_ladder(puzzle_set, puzzle, number, by_spelling)
            case HiddenWords():
                return _hidden_words(puzzle_set, puzzle, number, by_spelling)

    puzzles = [printed(number, puzzle) for number, puzzle in enumerate(puzzle_set.puzzles, 1)]
    if options.clues:
        _note_unclued(puzzle_set, clues)
    if options.word_bank and not puzzle_set.spelling_words:
        note(f"No word is starred or hidden, so {option('word_bank')} has none to print.")
    blanks = [word for puzzle in puzzle_set.ladders for word in puzzle.words[1:-1]] if options.clues else []
    spelt = list(map(lexicon.normalizer.word, by_spelling))
    has_meanings = any(map(clues.is_shipped_meaning, blanks + spelt))
    tiles = {tile.spelling for puzzle in puzzle_set.boards for tile in tiles_of(puzzle.board)}
    return render(
        "sheet.html",
        puzzle_set,
        options.title,
        paper=PAPERS[options.paper.lower()],
        lang=language.language_code(lexicon),
        dir=language.direction(lexicon),
        puzzles=puzzles,
        labels=_labels(puzzle_set, options.daily),
        has_name=options.daily is None,
        has_clues=any(map(clues.clue, blanks)),
        has_spelling_clues=any(map(clues.clue, spelt)),
        ignores_accents=lexicon.normalizer.fold_accents,
        shown=partial(language.shown, lexicon),
        has_key=options.key,
        kinds={puzzle.kind for puzzle in puzzles},
        word_bank=sorted(puzzle_set.spelling_words, key=lexicon.normalizer.word) if options.word_bank else [],
        credit=credit(catalogue, lexicon) if has_meanings else None,
        has_wildcard=WILDCARD in tiles,
        ladder_example=_example(puzzle_set, catalogue.ladder_examples) if puzzle_set.ladders else None,
        board_example=_example(puzzle_set, catalogue.board_examples)[0] if puzzle_set.boards else None,
        min_letters=rules.min_letters,
        points=points_bands(rules, catalogue) if puzzle_set.boards else None,
        tile_rules=tile_rules(rules, (puzzle.board for puzzle in puzzle_set.boards), catalogue),
    )


def _labels(puzzle_set: PuzzleSet, daily: date | None) -> dict[int, Label]:
    """Return each puzzle's label by its number. As in a page, each game has its own run of days."""
    games = {LadderPuzzle: "ladders", BoardPuzzle: "boards", GuidedLadder: "guided", HiddenWords: "guided"}
    days = {game: days_from(daily) for game in games.values()} if daily else {}
    labels = {}
    for number, puzzle in enumerate(puzzle_set.puzzles, 1):
        day = puzzle_set.catalogue.day(next(days[games[type(puzzle)]])) if daily else None
        labels[number] = Label(day, puzzle.caption)
    return labels


def _ladder(puzzle_set: PuzzleSet, puzzle: LadderPuzzle, number: int, clues: Clues | None) -> PrintedLadder:
    lexicon, words = puzzle_set.lexicon, puzzle.words
    letters = len(words[0])
    blanks = [
        Rung([""] * letters, (clues.clue(word) or _letter_clue(puzzle_set, before, word)) if clues else None)
        for before, word in pairwise(words[:-1])
    ]
    first, last = (Rung(lexicon.normalizer.faces(words[end], puzzle.spellings[end])) for end in (0, -1))
    rungs = [first, *blanks, last]
    box, across = _ladder_layout(letters, len(rungs), has_clues=clues is not None)
    return PrintedLadder(
        number, rungs, [language.shown(lexicon, text) for text in puzzle.spellings], box, across
    )


def _ladder_layout(letters: int, rung_count: int, has_clues: bool) -> tuple[float, int]:
    """Return the size of a box, and how many such ladders fit side by side."""
    largest, beside = (_BOX_BY_A_CLUE, _CLUE_WIDTH) if has_clues else (_BOX, 0)
    box = min(largest, (_WIDTH - _GUTTER - beside) / letters, _HEIGHT / rung_count / _RUNG_PITCH)
    if has_clues and rung_count * _TALL_CLUE > _HEIGHT:
        return box, 1  # there is no height for a clue of several lines, so each gets the whole width
    across = int(_WIDTH / (letters * box + beside + _GUTTER))
    return box, min(max(across, 1), _MOST_ACROSS)


def _letter_clue(puzzle_set: PuzzleSet, before: str, word: str) -> str:
    """Return which letter to change, for a word that has no clue."""
    place = next(place for place, letter in enumerate(word) if letter != before[place])
    return puzzle_set.catalogue.text("clue.place", number=place + 1)


def _note_unclued(puzzle_set: PuzzleSet, clues: Clues) -> None:
    blanks = dict.fromkeys(word for puzzle in puzzle_set.ladders for word in puzzle.words[1:-1])
    if unclued := [puzzle_set.lexicon.spelling(word) for word in blanks if not clues.clue(word)]:
        note(f"There is no clue for {some_of(unclued, 8)}, so the sheet says which letter to change.")


def _board(puzzle_set: PuzzleSet, puzzle: BoardPuzzle, number: int) -> PrintedBoard:
    lexicon, (height, width) = puzzle_set.lexicon, puzzle.board.size
    faces = faces_of(puzzle.board, puzzle_set.game.rules)
    rows = [[face.replace(letters=_SYMBOLS.get(face.letters, face.letters)) for face in row] for row in faces]
    by_letters = groupby(sorted(puzzle.goal, key=len), key=len)
    answers = {
        letters: [language.shown(lexicon, lexicon.spelling(word)) for word in words]
        for letters, words in by_letters
    }
    tile = min(_TILE, max(_GRID / max(height, width), _SMALLEST_TILE))
    line_columns = min(4, int((_WIDTH - _GUTTER - tile * width) / _LINE_WIDTH))
    targets = puzzle.targets(puzzle_set.catalogue)
    for_expert = min(ceil(targets[-1].word_count / line_columns), _MOST_LINE_ROWS)
    line_rows = max(for_expert, int(tile * height / _LINE_HEIGHT))
    return PrintedBoard(number, rows, targets, answers, tile, line_rows, line_columns)


def _guided_ladder(
    puzzle_set: PuzzleSet, puzzle: GuidedLadder, number: int, clues: Mapping[str, str]
) -> PrintedGuidedLadder:
    normalizer, (first, *blanks) = puzzle_set.lexicon.normalizer, puzzle.spellings
    words = [ChildWord(first, split_spelling(normalizer, first), first in puzzle.spelling_words)]
    for spelling, step in zip(blanks, puzzle.steps, strict=True):
        parts, is_listed = split_spelling(normalizer, spelling), spelling in puzzle.spelling_words
        words.append(
            ChildWord(spelling, parts, is_listed, clues[spelling], instruction(step, puzzle_set.catalogue))
        )
    columns = max(len(word.parts) for word in words)
    largest, across = (_INFANT_BOX, 2) if all(map(_is_small, puzzle_set.guided_ladders)) else (_CHILD_BOX, 1)
    box = min(largest, _CHILD_BOXES / columns, _HEIGHT / len(words) / _RUNG_PITCH)
    return PrintedGuidedLadder(number, words, box, columns, across)


def _is_small(puzzle: GuidedLadder) -> bool:
    return len(puzzle.spellings) <= _SHORT_LADDER and max(map(len, puzzle.spellings)) <= _SHORT_WORD


def _hidden_words(
    puzzle_set: PuzzleSet, puzzle: HiddenWords, number: int, clues: Mapping[str, str]
) -> PrintedHiddenWords:
    normalizer, board = puzzle_set.lexicon.normalizer, puzzle.board
    rows = [[_SYMBOLS.get(face, face) for face in row] for row in board.in_rows(puzzle.faces)]
    words = []
    for text in puzzle.paths:
        finding = finding_instruction(len(letters_of(normalizer, text)), puzzle_set.catalogue)
        words.append(ChildWord(text, split_spelling(normalizer, text), True, clues[text], finding))
    paths = [list(map(board.place, path)) for path in puzzle.paths.values()]
    tile = min(_HIDING_TILE, max(_HIDING_GRID / max(board.size), _SMALLEST_TILE))
    beside = _WIDTH - _GUTTER - max(_HIDING_GRID, tile * board.size[1])
    box = min(_CHILD_BOX, beside / max(len(word.parts) for word in words))
    return PrintedHiddenWords(number, rows, words, paths, tile, box)


def _example(puzzle_set: PuzzleSet, examples: Iterable[str]) -> list[str]:
    """Return the words of the example with the fewest unfit words, and then the fewest of the answers."""
    spellings = chain(puzzle_set.spelling_words, *(puzzle.spellings for puzzle in puzzle_set.guided_ladders))
    answers = {
        *(word for puzzle in puzzle_set.ladders for word in puzzle.words),
        *(word for puzzle in puzzle_set.boards for word in puzzle.goal),
        *map(puzzle_set.lexicon.normalizer.word, spellings),
    }

    def faults(words: list[str]) -> tuple[int, int]:
        return len(puzzle_set.unfit.intersection(words)), len(answers.intersection(words))

    return min(map(str.split, examples), key=faults)
