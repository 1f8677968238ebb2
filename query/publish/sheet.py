"""The sheet: puzzles to print, and their key."""

from base64 import b64encode
from collections.abc import Iterable
from functools import partial
from itertools import groupby
from math import ceil
from pathlib import Path
from unicodedata import normalize

from markupsafe import Markup

from wordladder.arguments import must_be, needs, require_choice
from wordladder.db.stored import StoredLexicon
from wordladder.messages import note, option, quoted
from wordladder.query.options import SheetOptions
from wordladder.query.publish import letters
from wordladder.query.publish.credit import credit, with_font
from wordladder.query.publish.kinds import KINDS, read_puzzle_set
from wordladder.query.publish.kinds.spelling import SpellingPuzzle
from wordladder.query.publish.paper import read_paper
from wordladder.query.publish.puzzle_set import Puzzle, PuzzleSet
from wordladder.query.publish.render import render
from wordladder.query.spelling import room
from wordladder.reading.puzzles import with_article

_SUPPORTS = ("most", "some", "least")
_FONT = Path(__file__).with_name("templates") / "font"
_FONTS = {400: _FONT / "regular.woff2", 700: _FONT / "bold.woff2"}  # by weight
_GROWTHS = (1.35, 1.27, 1.2, 1.13, 1.06, 1)
_LONG_TITLE = 6  # the millimetres that are kept for a second line
_LONGEST_LINK = 2000  # bytes
_SMALLEST_QR, _QR_MODULE = 20, 0.33  # in millimetres, for a phone to read it


def write_sheet(lexicon: StoredLexicon, options: SheetOptions) -> str:
    """Return the HTML of a worksheet, with any key on a new page."""
    for name in ("author", "per_page"):
        if getattr(options, name) is not None:
            raise needs(name, "book")
    puzzle_set, values = prepare_printing(lexicon, options)
    qr, side = _qr_code(options.link) if options.link else (None, 0)
    taller = read_paper(options.paper).height - read_paper("letter").height
    runs = _runs(puzzle_set, room.HEIGHT + taller - max(_LONG_TITLE, side - _SMALLEST_QR))
    return render("sheet.html", puzzle_set, options.title, runs=runs, qr=qr, qr_side=side, **values)


def prepare_printing(lexicon: StoredLexicon, options: SheetOptions) -> tuple[PuzzleSet, dict[str, object]]:
    """Return the puzzles, and the values that their templates use, in a sheet or a book."""
    paper = read_paper(options.paper)
    require_choice("support", options.support, [*_SUPPORTS, "all"])
    puzzle_set = read_puzzle_set(lexicon, options)
    puzzles, catalogue = puzzle_set.puzzles, puzzle_set.catalogue
    puzzle_set.room = paper.room(options.large)
    puzzle_set.print_days(options.daily)
    puzzle_set.note_unclued()
    puzzle_set.note_unused_clues()
    listed, words_lexicon = puzzle_set.spelling_words, puzzle_set.class_clues.lexicon
    if options.word_bank and not listed:
        note(f"No word is starred or hidden, so {option('word_bank')} has none to print.")
    if options.support != "some" and not listed:
        note(f"No word is starred or hidden, so {option('support')} changes nothing.")
    blanks = ((puzzle, word) for puzzle in puzzles for word in puzzle.blanks)
    has_meanings = any(each.clues.is_shipped_meaning(word, each.clue(word) or "") for each, word in blanks)
    owed = credit(catalogue, lexicon) if has_meanings else None
    return puzzle_set, {
        "options": options,
        "paper": paper,
        "scale": puzzle_set.room.scale,
        "lang": words_lexicon.locale or "",
        "dir": letters.direction(lexicon),
        "puzzles": puzzles,
        "kinds": {kind: own for kind in KINDS if (own := [each for each in puzzles if each.kind == kind])},
        "days": puzzle_set.printed_days,
        "ignores_accents": lexicon.normalizer.fold_accents,
        "shown": partial(letters.shown, lexicon),
        "example": partial(_example, puzzle_set),
        "word_bank": sorted(listed, key=lambda word: normalize("NFD", word.casefold())),
        "credit": with_font(owed) if listed else owed,
        "supports": _SUPPORTS if options.support == "all" and listed else [options.support],
        "box": room.BOX,
        "with_article": with_article,
        "fonts": {weight: b64encode(file.read_bytes()).decode() for weight, file in _FONTS.items() if listed},
    }


def _runs(puzzle_set: PuzzleSet, height: float) -> list[tuple[str, list[tuple[int, Puzzle]]]]:
    """Return the numbered puzzles in runs, each with its CSS class. Spelling puzzles go down columns.

    They are enlarged as far as they still fit two columns of this height.
    """
    spelling = [puzzle for puzzle in puzzle_set.puzzles if isinstance(puzzle, SpellingPuzzle)]
    has_two = any(puzzle.has_two_columns for puzzle in spelling)
    has_labels = puzzle_set.printed_days or any(puzzle.caption for puzzle in spelling)
    is_measured = spelling == puzzle_set.puzzles and not has_labels
    for growth in _GROWTHS if has_two and is_measured else ():
        for puzzle in spelling:
            puzzle.growth = growth
        if room.fit_two_columns((puzzle.layout()[0].height * growth for puzzle in spelling), height):
            break
    columns = "columns two" if has_two else "columns"
    runs = groupby(enumerate(puzzle_set.puzzles, 1), key=lambda each: isinstance(each[1], SpellingPuzzle))
    return [(columns if is_spelling else "puzzles", list(run)) for is_spelling, run in runs]


def _qr_code(link: str) -> tuple[Markup, int]:
    """Return the picture of an address's QR code, and its side."""
    import segno

    data = link.encode(errors="replace")
    if not link.startswith(("http://", "https://")) or len(data) > _LONGEST_LINK:
        raise must_be("link", f"an http or https address of up to {_LONGEST_LINK:,} characters", quoted(link))
    code = segno.make_qr(data, error="L")
    modules = len(code.matrix)
    side = max(_SMALLEST_QR, ceil(modules * _QR_MODULE))
    svg = code.svg_inline(border=0, omitsize=True).replace("<svg", f'<svg width="{side}mm" height="{side}mm"')
    return Markup(svg), side


def _example(puzzle_set: PuzzleSet, examples: Iterable[str]) -> list[str]:
    """Return the words of the example with the fewest unfit words, and then the fewest of the answers."""
    answers = {word for puzzle in puzzle_set.puzzles for word in puzzle.answers}

    def faults(words: list[str]) -> tuple[int, int]:
        return len(puzzle_set.unfit.intersection(words)), len(answers.intersection(words))

    return min(map(str.split, examples), key=faults)
