"""The size of the paper, and the room that a puzzle has on it. Sizes are in millimetres."""

import re
from textwrap import wrap
from typing import NamedTuple

from wordladder.arguments import must_be
from wordladder.columns import width_of
from wordladder.messages import quoted

INCH = 25.4
POINT = INCH / 72
GUTTER = 8
TYPE = 10  # in points: the size of a puzzle's text
LARGE_PRINT = 1.6  # times as large

_NAMED = {"a4": "210x297mm", "a5": "148x210mm", "letter": "8.5x11in"}
_SIZE = re.compile(r"(\d+(?:\.\d+)?)\s*[x×]\s*(\d+(?:\.\d+)?)\s*(in|mm)")
_NARROWEST, _SHORTEST, _LONGEST = 127, 203, 1220
_SHEET_MARGINS, _SHEET_SHARE = 32, 0.68  # across; and of the height, which leaves room for the rules
_SMALL_LETTER, _CAPITAL, _LINE_HEIGHT = 0.54, 0.72, 1.2  # in ems, allowing for a wide font


class Room(NamedTuple):
    """The most that one puzzle may take up, with its heading and its caption."""

    width: float
    height: float
    scale: float = 1  # of type and boxes, which large print makes larger
    least: float = 3  # the side of the smallest box that may be printed, before that scale
    shrink: float = 0  # the least share of its usual size that a box may have
    growth: float = 1  # and the most

    def text_height(self, text: str, width: float, points: float = TYPE) -> float:
        """Return the most height that text is likely to take. Only a browser knows its font."""
        size = points * self.scale * POINT
        return len(wrapped(text, width / size)) * size * _LINE_HEIGHT


class Paper(NamedTuple):
    """A page's width and height."""

    width: float
    height: float

    def room(self, is_large: bool = False) -> Room:
        """Return the room on a worksheet."""
        return Room(self.width - _SHEET_MARGINS, self.height * _SHEET_SHARE, LARGE_PRINT if is_large else 1)


def wrapped(text: str, ems: float, splits_words: bool = True) -> list[str]:
    """Return the lines into which text is likely to break, if they are so many ems wide."""
    width = width_of(text) * _SMALL_LETTER + sum(map(str.isupper, text)) * (_CAPITAL - _SMALL_LETTER)
    letters = max(1, int(ems * len(text) / (width or 1)))
    return wrap(text, letters, break_long_words=splits_words, break_on_hyphens=False)


def read_paper(text: str) -> Paper:
    """Return the paper of a name such as `a4`, or of a size such as `6x9in`."""
    size = text.strip().lower()
    if not (found := _SIZE.fullmatch(_NAMED.get(size, size))):
        raise must_be("paper", f"{', '.join(_NAMED)} or a size such as 6x9in or 148x210mm", quoted(text))
    paper = Paper(*(round(float(side) * (INCH if found[3] == "in" else 1), 2) for side in found.group(1, 2)))
    if min(paper) < _NARROWEST or not _SHORTEST <= max(paper) <= _LONGEST:
        raise must_be("paper", "from 5x8in (127x203mm) to 48x48in", quoted(text))
    return paper
