"""The sheet: puzzles to print, and their key."""

from collections.abc import Iterable
from functools import partial

from wordladder.arguments import needs
from wordladder.db.stored import StoredLexicon
from wordladder.messages import note, option
from wordladder.query.options import SheetOptions
from wordladder.query.publish import language
from wordladder.query.publish.credit import credit
from wordladder.query.publish.kinds import KINDS, read_puzzle_set
from wordladder.query.publish.paper import read_paper
from wordladder.query.publish.puzzle_set import PuzzleSet
from wordladder.query.publish.render import render


def write_sheet(lexicon: StoredLexicon, options: SheetOptions) -> str:
    """Return the HTML of a worksheet, with any key on a new page."""
    for name in ("author", "per_page"):
        if getattr(options, name) is not None:
            raise needs(name, "book")
    puzzle_set, values = prepare_printing(lexicon, options)
    return render("sheet.html", puzzle_set, options.title, **values)


def prepare_printing(lexicon: StoredLexicon, options: SheetOptions) -> tuple[PuzzleSet, dict[str, object]]:
    """Return the puzzles, and the values that their templates use, in a sheet or a book."""
    paper = read_paper(options.paper)
    puzzle_set = read_puzzle_set(lexicon, options)
    puzzles, catalogue, days = puzzle_set.puzzles, puzzle_set.catalogue, puzzle_set.days(options.daily)
    puzzle_set.room = paper.room(options.large)
    puzzle_set.printed_days = {puzzle: catalogue.day(day) for puzzle, day in days.items()}
    puzzle_set.note_unclued()
    puzzle_set.note_unused_clues()
    if options.word_bank and not puzzle_set.spelling_words:
        note(f"No word is starred or hidden, so {option('word_bank')} has none to print.")
    has_meanings = any(
        puzzle_set.clues.is_shipped_meaning(word) for puzzle in puzzles for word in puzzle.blanks
    )
    word_bank = puzzle_set.spelling_words if options.word_bank else []
    return puzzle_set, {
        "options": options,
        "paper": paper,
        "scale": puzzle_set.room.scale,
        "lang": language.language_code(lexicon),
        "dir": language.direction(lexicon),
        "puzzles": puzzles,
        "kinds": {
            kind.kind: own for kind in KINDS if (own := [each for each in puzzles if type(each) is kind])
        },
        "days": puzzle_set.printed_days,
        "ignores_accents": lexicon.normalizer.fold_accents,
        "shown": partial(language.shown, lexicon),
        "example": partial(_example, puzzle_set),
        "word_bank": sorted(word_bank, key=lexicon.normalizer.word),
        "credit": credit(catalogue, lexicon) if has_meanings else None,
    }


def _example(puzzle_set: PuzzleSet, examples: Iterable[str]) -> list[str]:
    """Return the words of the example with the fewest unfit words, and then the fewest of the answers."""
    answers = {word for puzzle in puzzle_set.puzzles for word in puzzle.answers}

    def faults(words: list[str]) -> tuple[int, int]:
        return len(puzzle_set.unfit.intersection(words)), len(answers.intersection(words))

    return min(map(str.split, examples), key=faults)
