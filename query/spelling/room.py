"""The room that spelling puzzles take on paper, which the maker keeps to and the sheet fills.

Sizes are in millimetres, at the smallest scale. templates/spelling.css draws to the same ones.
"""

from collections.abc import Iterable
from functools import lru_cache
from math import ceil, inf
from textwrap import wrap
from typing import NamedTuple

from wordladder.query.spelling.puzzles import Made, SpellingBoard, SpellingCopy, SpellingLadder

BOX = 9  # for a child's hand
COLUMN, COLUMN_GAP = 86, 6
HEIGHT = 206  # on both A4 and Letter, under the title, the word bank and the rules
MOST_WORDS = 12  # of a list that fits one side

_LETTER, _LINE, _NARROWEST_CLUE = 1.56, 3.75, 32  # of a clue
_NUMBER, _ARTICLE, _GAP, _SPACE, _TILE = 8, 8, 2, 3.5, 6.5
_SHOWN_LETTER, _WRITTEN_LETTER, _TICK = 3, 3.6, 7  # of a row to copy


class Plan(NamedTuple):
    """How a puzzle is laid out in its column."""

    height: float
    box_width: float = BOX  # which is less for a word that is too long for the column
    beside: float = 0  # the width of boxes or tiles that have clues beside them, or of a line to write on
    tile: float = 0


def plan(made: Made, width: float = COLUMN, instruction: str = "Take away two letters.") -> Plan:
    """Return the shortest layout of a puzzle in a column, if its instructions are as long as this one."""
    indent = _ARTICLE * bool(made.articles)
    if isinstance(made, SpellingCopy):
        (word,) = made.spelling_words
        shown = _NUMBER + indent + _SHOWN_LETTER * len(word)
        line = width - _TICK - max(shown, 0.4 * width)
        height = _SPACE + BOX + _text(made.clues.get(word, ""), width)
        if line >= _WRITTEN_LETTER * len(word):
            return Plan(height, beside=line)
        return Plan(height + _NUMBER * ceil(shown / width), beside=width - _TICK)
    words = made.words[1:] if isinstance(made, SpellingLadder) else made.spelling_words
    letters = max(map(len, words))
    box_width = min(BOX, (width - indent) / letters)
    if isinstance(made, SpellingBoard):
        tile = min(_TILE, (width - _NUMBER - _GAP) / len(made.board[0]))
        grid, tall = tile * len(made.board[0]) + _GAP, tile * len(made.board)
        is_beside = width - _NUMBER - grid >= _NARROWEST_CLUE - _NUMBER
        room = width - _NUMBER - grid if is_beside else width
        clues = sum(_text(text, room) for word in words for text in (instruction, made.clues[word]))
        height = (max(tall, clues) if is_beside else tall + clues) + len(words) * (BOX + 1) + _SPACE
        return Plan(height, box_width, grid * is_beside, tile)
    texts = [f"{instruction} {made.clues[word]}" for word in words]
    start = indent + letters * box_width + _GAP
    above, level = sum(_text(text, width) + BOX + 2 for text in texts), inf
    if width - start >= _NARROWEST_CLUE:
        level = sum(max(BOX, _text(text, width - start)) + 1 for text in texts)
    return Plan(_SPACE + 7 + min(level, above), box_width, start if level <= above else 0)


def fit_two_columns(heights: Iterable[float], height: float = HEIGHT) -> bool:
    """Return whether puzzles of these heights fit two columns in their order, with none split."""
    count, left = 1, height
    for needed in heights:
        if needed > left:
            count, left = count + 1, height
        left -= needed
    return count <= 2 and left >= 0


def on_one_side(puzzles: list[Made]) -> list[Made] | None:
    """Return puzzles in an order in which they fit two columns, which is their own if it can be, or None."""
    first: list[Made] = []
    for made in puzzles:
        if sum(plan(each).height for each in [*first, made]) <= HEIGHT:
            first.append(made)
    orders = puzzles, [*first, *(made for made in puzzles if made not in first)]
    return next((order for order in orders if fit_two_columns(plan(made).height for made in order)), None)


@lru_cache(maxsize=1024)
def _text(text: str, width: float) -> float:
    return _LINE * len(wrap(text, max(1, int(width / _LETTER))))
