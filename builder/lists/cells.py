"""What one cell holds: a word, perhaps with a mark or a comment after it, or a number."""

import re

from wordladder.normalize import Normalizer, is_letters
from wordladder.reading.fields import SEPARATORS, unquote, without_comment

_WORD_SIGN = re.compile(r"(?<=.)['’·\-\u200c\u200d]")
_MARKED = re.compile(r"(?P<word>[^%#*+]+)[%#*+][\d, \t]*")
_NUMBER = re.compile(r"[#+\-−$€£]?[.,]?\d[\d.,'’_ \u00a0\u202f]*(?:[eE][+-]?\d+)? ?[%.):]?")
_spelling = Normalizer().spelling


def is_spelt_as_a_word(text: str) -> bool:
    """Whether the text is letters, but for signs that the words of some language have in them."""
    return is_letters(_WORD_SIGN.sub("", text))


def without_mark(entry: str) -> str:
    """An entry without one trailing mark and any counts after it, as in `cot%` and `abbey*7,,1`."""
    if not entry.isalpha() and (marked := _MARKED.fullmatch(entry)) and is_spelt_as_a_word(marked["word"]):
        return marked["word"]
    return entry


def word_in(cell: str) -> str:
    """The cell without its comment and its mark."""
    return cell if cell.isalpha() else without_mark(without_comment(cell).strip())


def count_in(cell: str) -> str:
    """The cell without its comment."""
    count, _, _comment = cell.partition(" #")
    return count


def is_number(cell: str) -> bool:
    """Whether a cell is a count or a rank, however it is written."""
    return _NUMBER.fullmatch(count_in(cell)) is not None


def is_wordlike(cell: str) -> bool:
    """Whether a cell was meant as a word, even if it is one that will be skipped."""
    return is_spelt_as_a_word(_spelling(word_in(cell)))


def filled(cells: list[str]) -> list[str]:
    """The cells that are not empty."""
    return [cell for cell in cells if cell]


def bare(line: str) -> str:
    """The one cell of a line, without the quotes and separators around it."""
    return unquote(line.strip().strip(SEPARATORS))
