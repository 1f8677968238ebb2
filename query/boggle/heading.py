"""What may stand above a board's rows: a title, and a header that gives its size."""

from __future__ import annotations

from wordladder.fields import SEPARATORS
from wordladder.query.boggle.board import MAX_TILE_LETTERS, Size, read_size
from wordladder.query.boggle.row import Row

_DIGITS, _GAPS = "0123456789", SEPARATORS + " \u00a0"


def split_header(line: str) -> tuple[Size | None, str]:
    """The size at the start of a line, as `4`, `4 4` or `4x4`, and the rest of the line."""
    rows, rest = _split_number(line.lstrip(_GAPS))
    if not rows:
        return None, line
    columns, after = _split_number(rest.lstrip(_GAPS).lstrip("xX×").lstrip(_GAPS))
    rest = after if columns else rest
    if rest[:1] not in _GAPS + ":/":  # a digit among tiles
        return None, line
    return read_size(f"{rows}x{columns or rows}"), rest.lstrip(_GAPS + ":/")


def is_header(line: str) -> bool:
    """Whether the line is a size and nothing else."""
    numbers = line.translate(str.maketrans(dict.fromkeys(_GAPS + "xX×", " "))).split()
    return 0 < len(numbers) <= 2 and all(number.isdecimal() for number in numbers)


def is_title(first: Row, others: list[Row], capitalised: bool) -> bool:
    """Whether the first line cannot be a row like the others. A row with a slip in it is no title.

    `capitalised` says that it alone is written as a title would be.
    """
    width = usual_width(others)
    fits = first.is_well_formed and width in first.widths
    others_are_runs = all(row.is_run for row in others)
    if not first.is_run:
        tiles = sum(len(cell) <= 1 or cell == "qu" for cell in first.cells)
        words = sum(len(cell) > MAX_TILE_LETTERS for cell in first.cells)
        return 2 * tiles <= len(first.cells) + words and (others_are_runs or not fits)
    if not any(row.is_run for row in others):
        return len(first.cells[0]) > 1 and (capitalised or not (fits and len(others) + 1 == width))
    slip = abs(len(first.cells[0]) - width)
    return not fits and (capitalised or slip > 2 or (slip > 0 and len(others) == width))


def usual_width(rows: list[Row]) -> int:
    """The width that most rows can have. Of several, the widest, so that `qu` is joined only at need."""
    votes: dict[int, int] = {}
    for row in rows:
        for width in reversed(row.widths):
            votes[width] = votes.get(width, 0) + 1
    return max(votes, key=votes.__getitem__)


def _split_number(text: str) -> tuple[str, str]:
    rest = text.lstrip(_DIGITS)
    return text[: len(text) - len(rest)], rest
