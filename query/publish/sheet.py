"""The sheet: puzzles to print, and their key."""

from collections.abc import Iterable
from functools import partial

from wordladder.arguments import require_choice
from wordladder.db.stored import StoredLexicon
from wordladder.messages import note, option
from wordladder.query.options import SheetOptions
from wordladder.query.publish import language
from wordladder.query.publish.credit import credit
from wordladder.query.publish.kinds import KINDS, read_puzzle_set
from wordladder.query.publish.puzzle_set import PuzzleSet
from wordladder.query.publish.render import render

PAPERS = {"a4": "A4", "letter": "letter"}  # with their names in CSS


def write_sheet(lexicon: StoredLexicon, options: SheetOptions) -> str:
    """Return the HTML of a worksheet, with any key on a new page."""
    require_choice("paper", options.paper.lower(), PAPERS)
    puzzle_set = read_puzzle_set(lexicon, options)
    puzzles, catalogue = puzzle_set.puzzles, puzzle_set.catalogue
    puzzle_set.note_unclued()
    puzzle_set.note_unused_clues()
    if options.word_bank and not puzzle_set.spelling_words:
        note(f"No word is starred or hidden, so {option('word_bank')} has none to print.")
    has_meanings = any(
        puzzle_set.clues.is_shipped_meaning(word) for puzzle in puzzles for word in puzzle.blanks
    )
    return render(
        "sheet.html",
        puzzle_set,
        options.title,
        options=options,
        paper=PAPERS[options.paper.lower()],
        lang=language.language_code(lexicon),
        dir=language.direction(lexicon),
        puzzles=puzzles,
        kinds={kind.kind: own for kind in KINDS if (own := [each for each in puzzles if type(each) is kind])},
        days={puzzle: catalogue.day(day) for puzzle, day in puzzle_set.days(options.daily).items()},
        ignores_accents=lexicon.normalizer.fold_accents,
        shown=partial(language.shown, lexicon),
        example=partial(_example, puzzle_set),
        word_bank=sorted(puzzle_set.spelling_words, key=lexicon.normalizer.word) if options.word_bank else [],
        credit=credit(catalogue, lexicon) if has_meanings else None,
    )


def _example(puzzle_set: PuzzleSet, examples: Iterable[str]) -> list[str]:
    """Return the words of the example with the fewest unfit words, and then the fewest of the answers."""
    answers = {word for puzzle in puzzle_set.puzzles for word in puzzle.answers}

    def faults(words: list[str]) -> tuple[int, int]:
        return len(puzzle_set.unfit.intersection(words)), len(answers.intersection(words))

    return min(map(str.split, examples), key=faults)
