"""The room that spelling puzzles take on paper, which the maker keeps to and the sheet fills.

Sizes are in millimetres, before large print. templates/spelling.css draws to the same ones.
"""

from collections.abc import Iterable
from functools import lru_cache
from math import ceil, inf
from textwrap import wrap
from typing import NamedTuple

from wordladder.query.spelling.puzzles import Made, SpellingBoard, SpellingCopy, SpellingLadder

COLUMN_GAP = 6
COLUMN, HEIGHT = 86, 206  # on both A4 and Letter, under the title, the word bank and the rules
BOXES = (12, 11, 10, 9)  # for a child's hand, the best first
MOST_WORDS = 12  # of a list that fits one side

_LETTER, _LINE = 1.56, 3.75  # of a clue, on average
_INSTRUCTION = "Take away two letters."  # which is of the usual length
_NUMBER, _ARTICLE, _GAP, _SPACE = 8, 8, 2, 3.5
_SHOWN_LETTER, _WRITTEN_LETTER, _TICK = 3, 3.6, 7  # of a row to copy
_TILE, _NARROWEST_CLUE = 0.72, 30  # The first is in boxes.


class Plan(NamedTuple):
    """How a puzzle is laid out in its column."""

    height: float
    box: float  # the height of a box
    box_width: float  # which is less for a word that is too long for the column
    beside: float = 0  # of boxes or tiles that have clues beside them, or of a line to write on
    tile: float = 0


def plan(made: Made, box: float = BOXES[-1], width: float = COLUMN) -> Plan:
    """Return the shortest layout of a puzzle in a column of this width."""
    if isinstance(made, SpellingCopy):
        (word,) = made.spelling_words
        shown = _NUMBER + _ARTICLE * bool(made.articles) + _SHOWN_LETTER * len(word)
        line = width - _TICK - max(shown, 0.4 * width)
        is_beside = line >= _WRITTEN_LETTER * len(word)
        over = 0 if is_beside else _NUMBER * ceil(shown / width)
        height = _SPACE + over + box + _text(made.clues.get(word, ""), width)
        return Plan(height, box, box, width - _TICK if over else line)
    words = made.words[1:] if isinstance(made, SpellingLadder) else made.spelling_words
    indent, letters = _ARTICLE * bool(made.articles), max(map(len, words))
    box_width = min(box, (width - indent) / letters)
    if isinstance(made, SpellingBoard):
        tile = min(_TILE * box, (width - _NUMBER - _GAP) / len(made.board[0]))
        grid, left = tile * len(made.board[0]) + _GAP, width - _NUMBER
        is_beside = left - grid >= _NARROWEST_CLUE
        clues = sum(_LINE + _text(clue, left - grid if is_beside else width) for clue in made.clues.values())
        heights = tile * len(made.board), clues
        height = (max(heights) if is_beside else sum(heights)) + len(words) * (box + 1) + _SPACE
        return Plan(height, box, box_width, grid if is_beside else 0, tile)
    texts, top = [f"{_INSTRUCTION} {made.clues[word]}" for word in words], _SPACE + 7
    above = sum(_text(text, width) + box + 2 for text in texts)
    start = indent + letters * box_width + _GAP
    level = inf
    if width - start >= _NARROWEST_CLUE:
        level = sum(max(box, _text(text, width - start)) + 1 for text in texts)
    return Plan(top + min(level, above), box, box_width, start if level <= above else 0)


def on_one_side(puzzles: Iterable[Made]) -> list[Made] | None:
    """Return puzzles in an order in which they fit two columns, with the smallest boxes, or else None."""
    columns: list[list[Made]] = [[], []]
    for made in puzzles:
        roomy = (each for each in columns if sum(plan(own).height for own in [*each, made]) <= HEIGHT)
        if (column := next(roomy, None)) is None:
            return None
        column.append(made)
    return columns[0] + columns[1]


def column_count(puzzles: Iterable[Made], box: float, height: float) -> int:
    """Return how many columns these puzzles fill in their order, with none split between two."""
    count, left = 0, 0.0
    for made in puzzles:
        needed = plan(made, box).height
        if needed > left:
            count, left = count + 1, height
        left -= needed
    return count


def column_width(width: float) -> float:
    """Return the width of a column: half of a page's, if that has room for two."""
    half = (width - COLUMN_GAP) / 2
    return half if half >= COLUMN else width


def scale_of(type_scale: float) -> float:
    """Return by how much large print must enlarge a puzzle, for its clues to be as large as other type."""
    return type_scale / 0.9 if type_scale > 1 else 1


@lru_cache(maxsize=1024)
def _text(text: str, width: float) -> float:
    return _LINE * len(wrap(text, max(1, int(width / _LETTER))))
