"""Tables of puzzles, as the makers write them and spreadsheets save them. Several may be joined."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime
from itertools import islice, zip_longest
from typing import NamedTuple

from wordladder.errors import InputError
from wordladder.messages import ADVICE, note, option, quoted
from wordladder.reading.fields import SEPARATORS, is_blank, without_formula_guard
from wordladder.reading.table import Line, split_row

SURPLUS = "more cells"
_TITLE = re.compile(r'(?!"?sep=|.*\w(?:\*|/[^\W\d]))"?[^\W\d]')  # It has no star, and is no board.
_HINT_OR_RULE = re.compile(r'"?sep=|[|: ]+---', re.IGNORECASE)  # Excel's, or Markdown's
_BOARD_COLUMNS = {"word_count", "score", "difficulty", "date", "caption"}
_TALLEST = 20  # lines, of a row or of the titles above a header
_DATE_FORMS = ("%Y %m %d", "%d %m %Y", "%d %m %y", "%d %b %Y", "%d %b %y", "%d %B %Y", "%b %d %Y", "%B %d %Y")
_BESIDE_A_DATE = re.compile(
    r"^[a-z]+day|^(?:mon|tue|wed|thu|fri|sat|sun)\b|[T ]\d+:\d.*|(?<=\d)[a-z]{2}\b", re.I
)
_AMERICAN_FORMS = ("%m %d %Y", "%m %d %y")


class Origin(NamedTuple):
    """Where a puzzle was written. A message shows it as `week.txt, line 3`, or without a file as `Line 3`."""

    file: str | None
    line: int
    line_count: int = 1  # a row of CSV may take several

    def __str__(self) -> str:
        return f"Line {self.line}" if self.file is None else f"{self.file}, line {self.line}"


def _header(line: str) -> tuple[list[str], str] | None:
    """Return the names in a header and the sign between them. `board,games` is a ladder."""
    if not re.search("start|board", line, re.IGNORECASE):
        return None
    for separator in [sign for sign in SEPARATORS if sign in line] or ",":
        names = [name.lower().strip(" :*#.") for name in split_row(line, separator)]
        has_boards = "board" in names and (len(names) == 1 or not _BOARD_COLUMNS.isdisjoint(names))
        if has_boards or ("start" in names and "end" in names):
            return names, separator
    return None


def without_titles(lines: Sequence[Line], file: str | None) -> list[Line]:
    """Return lines without any titles above a header. One in lower case is a puzzle, unless it is a row."""
    top = next((place for place, (_, line) in enumerate(lines[:_TALLEST]) if _header(line)), 0)
    kept = []
    for number, line in lines[:top]:
        if _TITLE.match(line) and (not line.islower() or line[-1] in SEPARATORS):
            note(f"{Origin(file, number)}: {quoted(line.strip(SEPARATORS))} was read as a heading.")
        else:
            kept.append((number, line))
    return [*kept, *lines[top:]]


def under_headers(lines: Iterable[Line]) -> Iterator[tuple[int, str, dict[str, str]]]:
    """Yield each line that is no header, with its cells by their names if it is a row of a table."""
    names: list[str] = []
    separator, lines = "", iter(lines)
    for number, line in lines:
        if header := _header(line):
            names, separator = header
        elif is_blank(line) or _HINT_OR_RULE.match(line):
            continue
        elif not names or line.lstrip().startswith(("{", "# ")) or (separator not in line and len(names) > 1):
            yield number, line, {}
        else:
            below = islice(lines, _TALLEST if f'{separator}"' in separator + line else 0)
            while line.count('"') % 2 and (more := next(below, None)):  # A quoted cell holds line breaks.
                line += f"\n{more[1]}"
            yield number, line, _by_name(names, split_row(line, separator), separator)


def _by_name(names: list[str], cells: list[str], separator: str) -> dict[str, str]:
    """Return a row's cells. Any too many are more of a last caption, or else go under the name SURPLUS."""
    row: dict[str, str] = {}
    for name, cell in zip_longest(names, cells[: len(names)], fillvalue=""):
        row.setdefault(name, without_formula_guard(cell))
    if surplus := list(filter(None, cells[len(names) :])):
        name = "caption" if names[-1] == "caption" else SURPLUS
        row[name] = f"{separator} ".join([row[names[-1]], *surplus])
    return row


def ends_of(cells: dict[str, str]) -> list[str]:
    """Return the two ends of a row's ladder, and refuse a row that does not fit its header."""
    if SURPLUS in cells:
        raise InputError("This row has more cells than its header. Put quotes around any with a comma.")
    for name in ("start", "end"):
        if len(cells.get(name, "").split()) != 1:
            raise InputError(f"The column {name} must hold one word, not {quoted(cells.get(name, ''))}.")
    return [cells["start"], cells["end"]]


def row_text(cells: dict[str, str], is_solved: bool) -> str:
    """Return a row's ends as a line, or the solution that leads from one to the other."""
    ends, solution = ends_of(cells), cells.get("solution", "")
    words = re.findall(r"[^\s,;>→-]+", solution.casefold())
    if is_solved and words[:1] + words[-1:] != [end.casefold() for end in ends]:
        raise InputError(f"This row has no solution that leads from {quoted(ends[0])} to {quoted(ends[1])}.")
    return solution if is_solved else " ".join(ends)


def read_dates(texts: Sequence[str]) -> list[date]:
    """Return the dates of a column, which must all be written alike, and in only one possible order."""
    plain = [" ".join(re.findall(r"\w+", _BESIDE_A_DATE.sub("", text))) for text in texts]
    readings = set()
    for form in _DATE_FORMS + (() if "." in "".join(texts) else _AMERICAN_FORMS):
        with suppress(ValueError):
            readings.add(tuple(datetime.strptime(text, form).date() for text in plain))
    if len(readings) != 1:
        fault = "could have the day or the month first" if readings else "are not all dates of one known form"
        raise InputError(
            f"The dates, such as {quoted(texts[0])}, {fault}. "
            f"Write them as 2027-01-31. {ADVICE}Or give the first with {option('daily')}."
        )
    return list(readings.pop())
