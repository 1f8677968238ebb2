"""Rows that are run together, and padded with spaces to give the board its shape."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from unicodedata import normalize

from wordladder.errors import InputError
from wordladder.normalize import is_letters
from wordladder.notes import Listening, note
from wordladder.query.boggle.board import HOLE, Board
from wordladder.query.boggle.reading.row import HOLES, WILDCARDS

Reader = Callable[[list[str]], Board]

_WITHOUT_SYMBOLS = str.maketrans("", "", HOLES + WILDCARDS + " ")
_MOST_HEADINGS = 2  # a title and a header
_TALLEST_NARROW_SHAPE = 8  # in rows no wider than a tile; more are the tiles of a board, one a line


def read_with_holes(lines: list[str], read: Reader) -> Board:
    """The board that `read` finds in the lines, once any spaces that give it its shape are holes."""
    filled = [place for place, line in enumerate(lines) if line.strip()]
    for top in filled[: _MOST_HEADINGS + 1]:
        if top == filled[0] and _stands_out(lines[top], "".join(lines[top + 1 :])):
            continue  # a title that happens to be as long as the rows
        if rows := _padded_rows([_as_typed(line) for line in lines[top : filled[-1] + 1]]):
            return _read_padded(lines, top, rows, read)
        if len({len(lines[place].strip()) for place in filled}) == 1:
            break  # this line is a row like the others, and no title above a padded board
    if _are_indented_unevenly(lines):
        note(f"The rows are indented unevenly, and the spaces were ignored. Write {HOLE} for a hole.")
    return read(lines)


def _read_padded(lines: list[str], top: int, rows: list[str], read: Reader) -> Board:
    """The spaces are holes, unless they only line tiles up, or holes would not fit the size given."""
    with_holes = lines[:top] + [row.replace(" ", HOLE) for row in rows]
    if plain := _board_if_any(lines, read):
        if len(plain.tiles) == len(rows) and (_are_flush(rows) or len(rows) > _TALLEST_NARROW_SHAPE):
            note(f"Each line was read as one tile, and its spaces were ignored. Write {HOLE} for a hole.")
            return read(lines)
        if not _board_if_any(with_holes, read):
            return read(lines)
    note(f"The spaces in the rows were read as holes. A hole can also be written {HOLE}.")
    return read(with_holes)


def _board_if_any(lines: list[str], read: Reader) -> Board | None:
    with Listening(None), suppress(InputError):
        return read(lines)
    return None


def _stands_out(line: str, rest: str) -> bool:
    """Whether a line's capitals set it apart from the rest, which are all in one letter case."""
    if rest.replace("Qu", "QU").isupper():
        return any(map(str.islower, line.replace("Qu", "QU")))
    return rest.replace("Qu", "qu").islower() and any(map(str.isupper, line))


def _are_indented_unevenly(lines: list[str]) -> bool:
    """Such rows may have been padded, and then have lost the spaces at their ends."""
    runs = [line for line in lines if len(line.strip()) > 1 and line.strip().isalpha()]
    indents = {len(run) - len(run.lstrip()) for run in runs}
    return len(indents) > 1 and not any("qu" in run.lower() or run.istitle() for run in runs)


def _as_typed(line: str) -> str:
    """A row with a character for each place, and no quotes around it."""
    line = normalize("NFC", line).replace("\u00a0", " ")
    return line[1:-1] if line[:1] == line[-1:] == '"' else line


def _padded_rows(lines: list[str]) -> list[str] | None:
    """The rows without the margins that all share, or None unless the spaces that are left must be holes."""
    rows = [line for line in lines if line.strip()]
    if len({len(row) for row in rows}) != 1 or not is_letters("".join(rows).translate(_WITHOUT_SYMBOLS)):
        return None
    length = len(rows[0])
    inside = slice(min(length - len(row.lstrip()) for row in rows), max(len(row.rstrip()) for row in rows))
    rows = [row[inside] for row in rows]
    if not any(" " in row for row in rows) or not _are_run_together(rows) or _are_lined_up_for_qu(rows):
        return None
    return [line[inside] for line in lines if len(line) == length]  # a row of spaces is a row of holes


def _are_run_together(rows: list[str]) -> bool:
    """As against rows with spaces between their tiles, perhaps under a title."""
    runs = [row for row in rows if len(row.split()) == 1]
    long_runs = [row for row in runs if len(row.strip()) > 1]
    return len(runs) == len(rows) or len(long_runs) > 1 or any(row.startswith(" ") for row in long_runs)


def _are_lined_up_for_qu(rows: list[str]) -> bool:
    """Whether the spaces only make up for the second letter of a Qu tile, so that no row would shift."""
    widths = {len("".join(row.lower().split()).replace("qu", "q")) for row in rows}
    return _are_flush(rows) and len(widths) == 1


def _are_flush(rows: list[str]) -> bool:
    return not any(row.startswith(" ") for row in rows) or not any(row.endswith(" ") for row in rows)
