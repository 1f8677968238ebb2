"""Rows that are run together, and padded with spaces to give the board its shape."""

from __future__ import annotations

from unicodedata import normalize

from wordladder.normalize import is_letters
from wordladder.notes import note
from wordladder.query.boggle.board import HOLE
from wordladder.query.boggle.reading.row import HOLES, WILDCARDS

_WITHOUT_SYMBOLS = str.maketrans("", "", HOLES + WILDCARDS + " ")
_MOST_HEADINGS = 2  # a title and a header


def with_holes_for_spaces(lines: list[str]) -> list[str]:
    """The same lines, but with the spaces of a padded board as holes."""
    filled = [place for place, line in enumerate(lines) if line.strip()]
    for top in filled[: _MOST_HEADINGS + 1]:
        if " " not in lines[top] and lines[top].istitle() and not lines[filled[-1]].istitle():
            continue  # a title that happens to be as long as the rows
        if rows := _padded_rows([_as_typed(line) for line in lines[top : filled[-1] + 1]]):
            note(f"The spaces in the rows were read as holes. A hole can also be written {HOLE}.")
            return lines[:top] + [row.replace(" ", HOLE) for row in rows]
        if len({len(lines[place].strip()) for place in filled}) == 1:
            break  # this line is a row like the others, and no title above a padded board
    if _are_indented_unevenly(lines):
        note(f"The rows are indented unevenly, and the spaces were ignored. Write {HOLE} for a hole.")
    return lines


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
    is_flush = not any(row.startswith(" ") for row in rows) or not any(row.endswith(" ") for row in rows)
    return is_flush and len({len("".join(row.lower().split()).replace("qu", "q")) for row in rows}) == 1
