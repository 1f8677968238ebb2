"""A newspaper column's artwork: a picture of each puzzle, and one of its solution."""

from collections import Counter

from wordladder.db.stored import StoredLexicon
from wordladder.deadline import check_deadline
from wordladder.messages import printable
from wordladder.query.options import PictureOptions
from wordladder.query.publish.kinds import read_puzzle_set
from wordladder.query.publish.paper import wrapped
from wordladder.query.publish.render import render


def draw_pictures(lexicon: StoredLexicon, options: PictureOptions) -> dict[str, str]:
    """Return each picture's SVG by its file's name, which is its puzzle's date, its number, or both."""
    puzzle_set = read_puzzle_set(lexicon, options)
    puzzle_set.note_unused_clues()
    days, digits = puzzle_set.days(options.daily), len(str(len(puzzle_set.puzzles)))
    sharing, pictures = Counter(days.values()), {}
    for number, puzzle in enumerate(puzzle_set.puzzles, 1):
        check_deadline()
        day, name = days.get(puzzle), f"{number:0{digits}}"
        if day:
            name = f"{day}-{name}" if sharing[day] > 1 else str(day)
        title = (options.title or "").strip() or puzzle_set.catalogue.text(puzzle.title)
        values = {"puzzle": puzzle, "number": number, "day": day, "wrapped": wrapped, "printable": printable}
        for is_solved, ending in enumerate((".svg", "-solution.svg") if options.key else (".svg",)):
            pictures[name + ending] = render("picture.svg", puzzle_set, title, is_solved=is_solved, **values)
    return pictures
