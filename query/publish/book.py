"""The book: a sheet's puzzles in chapters, for a print-on-demand service. Sizes are in millimetres.

It is cut into pages here, so that a browser and WeasyPrint agree on each page's number and margins.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import groupby, product
from typing import NamedTuple

from wordladder.arguments import must_be, one_at_most
from wordladder.db.stored import StoredLexicon
from wordladder.deadline import check_deadline
from wordladder.errors import InputError
from wordladder.messages import counted, note, option
from wordladder.query.options import SheetOptions
from wordladder.query.publish.choose import level_of
from wordladder.query.publish.credit import credit, with_font
from wordladder.query.publish.paper import INCH, POINT, Room, read_paper, wrapped
from wordladder.query.publish.puzzle_set import Puzzle, PuzzleSet
from wordladder.query.publish.render import render
from wordladder.query.publish.sheet import prepare_printing

_CHAPTERS = ("title.spelling", "level.easy", "level.medium", "level.hard")
_FEWEST_PAGES, _MOST_PAGES = 24, 828  # that a printer binds
_INSIDE = {300: 0.625, 500: 0.75, 700: 0.875, _MOST_PAGES: 1}  # in inches, by the most pages
_OUTSIDE, _TOP, _BOTTOM = 0.5 * INCH, 13, 19
_SMALLEST_BOX = 4.5  # whose letter is still of 7 pt
_NARROWEST_CELL, _LOWEST_CELL = 48, 72
_SHRINK, _GROWTH = 0.75, 1.2  # of a puzzle's usual boxes: to share a page, and when it has its whole height
_RULES_HEIGHT, _HEADING_HEIGHT, _TITLE_POINTS = 56, 19, 32
_COLUMN_WIDTH, _COLUMN_GAP = 55, 13.5  # The gap includes the indent for a solution's number.

Paragraph = tuple[int | None, str]  # with its puzzle's number, if it starts a solution


class Page(NamedTuple):
    """One page, which the macro of its `form` in book.html prints."""

    form: str
    chapter: str = ""  # the catalogue's key for its part of the book
    items: Sequence[object] = ()  # puzzles, the names of their games, or columns of paragraphs
    room: Room | None = None  # of each item
    points: float = 0  # the size of its paragraphs' type


def write_book(lexicon: StoredLexicon, options: SheetOptions) -> str:
    """Return the HTML of a book, and note what its publisher must know."""
    one_at_most(book=True, link=options.link, word_bank=options.word_bank)
    if options.support == "all":
        raise must_be("support", "most, some or least in a book", "all")
    puzzle_set, values = prepare_printing(lexicon, options)
    puzzles, catalogue, paper = puzzle_set.puzzles, puzzle_set.catalogue, read_paper(options.paper)
    values["places"] = {puzzle: place for place, puzzle in enumerate(puzzles, 1)}
    for puzzle in puzzles:
        puzzle.difficulty = puzzle.find_difficulty()
    kinds = list(dict.fromkeys(puzzle.kind for puzzle in puzzles))
    puzzles.sort(key=lambda one: (_CHAPTERS.index(_chapter_of(one)), kinds.index(one.kind), one.difficulty))
    puzzle_set.print_days(options.daily)  # They go by the new order.
    sources = credit(catalogue, lexicon)
    sources = with_font(sources) if puzzle_set.spelling_words else sources
    for most_pages, inches in _INSIDE.items():
        width, height = paper.width - inches * INCH - _OUTSIDE, paper.height - _TOP - _BOTTOM
        room = Room(width, height, puzzle_set.room.scale, _SMALLEST_BOX)
        pages = _pages(puzzle_set, room, options, sources.notices if sources else "")
        if len(pages) <= most_pages:
            break
    for name in ("title", "author"):
        if room.text_height(getattr(options, name) or "", width, _TITLE_POINTS / room.scale) > height / 2.5:
            raise InputError(f"{option(name)} is too long for the title page.", name)
    margins = {"top": _TOP, "inside": inches * INCH, "outside": _OUTSIDE}
    values |= {"pages": pages, "room": room, "margins": margins, "sources": sources, "credit": None}
    html = render("book.html", puzzle_set, options.title, **values)
    _note_for_publisher(puzzle_set, len(pages))
    return html


def _chapter_of(puzzle: Puzzle) -> str:
    return f"level.{level_of(puzzle.difficulty)}" if puzzle.difficulty else _CHAPTERS[0]


def _pages(puzzle_set: PuzzleSet, room: Room, options: SheetOptions, notices: str) -> list[Page]:
    """Return every page. A chapter starts on the right, and the last page is on the left."""
    pages, puzzles = [Page("title"), Page("credits"), Page("contents")], puzzle_set.puzzles
    games = list(dict.fromkeys(puzzle.game for puzzle in puzzles))
    together = max(1, int(room.height / _RULES_HEIGHT / room.scale**2))
    pages += [Page("rules", "book.rules", games[n : n + together]) for n in range(0, len(games), together)]
    for chapter, grouped in groupby(puzzles, _chapter_of):
        own = list(grouped)
        pages += [Page("blank")] * (len(pages) % 2) + [Page("opening", chapter, own)]
        pages += _puzzle_pages(chapter, own, room, options.per_page)
    if options.key:
        solutions = [(number, puzzle.solution()) for number, puzzle in enumerate(puzzles, 1)]
        pages += _text_pages("book.solutions", solutions, room, 10 if options.large else 8.5)
    pages += _text_pages("book.notices", [(None, one.rstrip("=")) for one in notices.split("\n\n")], room, 7)
    return pages + [Page("blank")] * (len(pages) % 2)


def _puzzle_pages(chapter: str, puzzles: list[Puzzle], room: Room, per_page: int | None) -> Iterator[Page]:
    """Yield a chapter's pages, each with the first grid whose cells hold its puzzles."""
    *cells, last = _cells(room, per_page)
    while puzzles:
        check_deadline()
        for count, cell in cells:
            with suppress(InputError):
                _place(puzzles[:count], cell)
                break
        else:
            count, cell = last
            _place(puzzles[:count], cell)
        yield Page("puzzles", chapter, puzzles[:count], cell)
        puzzles = puzzles[count:]


def _place(puzzles: Iterable[Puzzle], cell: Room) -> None:
    """Give each puzzle a cell of this size, or raise the error of one that does not fit."""
    for puzzle in puzzles:
        puzzle.cell = cell
        puzzle.layout()


def _cells(room: Room, per_page: int | None) -> list[tuple[int, Room]]:
    """Return the number and size of the cells in each grid that a page may have, the best first.

    Boxes become smaller than is comfortable only on a page of one puzzle, or to meet `per_page`.
    """
    across = max(1, int(room.width / _NARROWEST_CELL / room.scale))
    down = max(1, int(room.height / _LOWEST_CELL / room.scale))
    grids = list(product(range(across, 0, -1), range(down, 0, -1)))
    if per_page:
        grids = [(n, per_page // n) for n in range(1, per_page + 1) if per_page % n == 0]
        grids.sort(key=lambda grid: abs(grid[0] - grid[1] - 0.1))  # the squarest first
    else:
        grids.sort(key=lambda grid: -grid[0] * grid[1])

    def cell(columns: int, rows: int, shrink: float) -> tuple[int, Room]:
        size = room.width / columns, room.height / rows
        return columns * rows, Room(*size, room.scale, room.least, shrink, _GROWTH if rows == 1 else 1)

    tight = grids if per_page else [(1, 1)]
    return [*(cell(*grid, _SHRINK) for grid in grids), *(cell(*grid, 0) for grid in [*tight, tight[0]])]


def _text_pages(chapter: str, paragraphs: Iterable[Paragraph], room: Room, points: float) -> list[Page]:
    """Return pages of columns of small type. A paragraph is split only if it is longer than a few lines."""
    across = max(1, int(room.width / _COLUMN_WIDTH / room.scale))
    width = room.width / across - _COLUMN_GAP * room.scale
    most_lines = int((room.height - _HEADING_HEIGHT * room.scale) / room.text_height("x", width, points))
    columns: list[list[Paragraph]] = []
    left = 0.0
    for number, text in paragraphs:
        check_deadline()
        lines = wrapped(" ".join(text.split()), width / (points * room.scale * POINT), splits_words=False)
        while lines:
            if left < min(len(lines), 4):
                columns.append([])
                left = most_lines
            some, lines = lines[: int(left)], lines[int(left) :]
            columns[-1].append((number, " ".join(some)))
            number, left = None, left - len(some) - 0.5
    firsts, column = range(0, len(columns), across), room._replace(width=room.width / across)
    return [Page("text", chapter, columns[first : first + across], column, points) for first in firsts]


def _note_for_publisher(puzzle_set: PuzzleSet, page_count: int) -> None:
    puzzles = puzzle_set.puzzles
    said = f"The book has {counted(page_count, 'page')}."
    if is_unbound := not _FEWEST_PAGES <= page_count <= _MOST_PAGES:
        said += f" A printer binds from {_FEWEST_PAGES} to {_MOST_PAGES}, "
        said += f"so change the number of puzzles or {option('per_page')}."
    written = {
        "clues": any(puzzle.has_shipped_clue() for puzzle in puzzles),
        "captions": any(puzzle.has_shipped_caption for puzzle in puzzles),
    }
    if names := " and ".join(name for name, is_held in written.items() if is_held):
        said += f" It holds model-written {names}, which a publisher may have to declare."
    note(said, kind="pages", count=page_count, also={"unbound": is_unbound, "declare": bool(names)})
