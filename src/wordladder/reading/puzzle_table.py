"""Tables of puzzles, as the makers write them and spreadsheets save them. Several may be joined."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime
from itertools import islice

from wordladder.errors import InputError
from wordladder.messages import note, option, quoted
from wordladder.reading.fields import SEPARATORS, is_blank, without_formula_guard
from wordladder.reading.table import Line, split_row

_BOARD_COLUMNS = {"word_count", "score", "difficulty", "date", "caption"}
_TALLEST = 20  # lines, of a row or of the titles above a header
_DATE_FORMS = ("%Y %m %d", "%d %m %Y", "%d %m %y", "%d %b %Y", "%d %b %y", "%d %B %Y", "%b %d %Y", "%B %d %Y")
_AMERICAN_FORMS = ("%m %d %Y", "%m %d %y")


def _header(line: str) -> tuple[list[str], str] | None:
    """Return the names in a header and the sign between them. `board,games` is a ladder."""
    if not re.search("start|board", line, re.IGNORECASE):
        return None
    for separator in [sign for sign in SEPARATORS if sign in line] or ",":
        names = [name.lower().strip(" :*#.") for name in split_row(line, separator)]
        if {"start", "end"} <= {*names} or (
            "board" in names and (_BOARD_COLUMNS & {*names} or len(names) == 1)
        ):
            return names, separator
    return None


def without_titles(lines: Sequence[Line], file: str | None) -> list[Line]:
    """Return some first lines without any titles above a header. A line in lower case is a puzzle."""
    top = next((place for place, (_, line) in enumerate(lines[:_TALLEST]) if _header(line)), 0)
    kept = []
    for number, line in lines[:top]:
        is_puzzle = line.islower() and line[-1] not in SEPARATORS
        if re.match(r'"?(?!sep=)[^\W\d]', line) and not (is_puzzle or re.search(r"\w\*|\w/[^\W\d]", line)):
            where = f"{file}, line" if file else "Line"
            note(f"{where} {number}: {quoted(line.strip(SEPARATORS))} was read as a heading.")
        else:
            kept.append((number, line))
    return [*kept, *lines[top:]]


def under_headers(lines: Iterable[Line]) -> Iterator[tuple[int, str, dict[str, str]]]:
    """Yield each line that is no header, with its cells by their names if it is a row of a table.

    A row's surplus cells are more of its caption if that is last, and otherwise stand under the name "+".
    """
    names: list[str] = []
    separator, lines = "", iter(lines)
    for number, line in lines:
        if header := _header(line):
            names, separator = header
        elif is_blank(line) or re.match(r'"?sep=|[|: ]+---', line, re.IGNORECASE):
            continue
        elif not names or line.lstrip().startswith(("{", "# ")) or (separator not in line and len(names) > 1):
            yield number, line, {}
        else:
            if line.count('"') % 2 and f'{separator}"' in separator + line:  # A cell holds line breaks.
                for _, more in islice(lines, _TALLEST):
                    if (line := f"{line}\n{more}").count('"') % 2 == 0:
                        break
            cells = split_row(line, separator)
            row = {
                name: without_formula_guard(cell)
                for name, cell in reversed([*zip(names, cells, strict=False)])
            }
            if any(surplus := cells[len(names) :]):
                row["+" if names[-1] != "caption" else "caption"] = (
                    f"{separator} ".join(filter(None, cells[len(names) - 1 :])) if surplus else ""
                )
            yield number, line, dict.fromkeys(names, "") | row


def read_dates(texts: Sequence[str]) -> list[date]:
    """Return the dates of a column, which must all be written alike, and in only one possible order."""
    parts = [re.sub(r"^[a-z]+day|[T ]\d+:\d.*|(?<=\d)(st|nd|rd|th)", "", text, flags=re.I) for text in texts]
    forms = _DATE_FORMS + (() if "." in texts[0] else _AMERICAN_FORMS)
    readings = set()
    for form in forms:
        with suppress(ValueError):
            readings.add(
                tuple(datetime.strptime(" ".join(re.findall(r"\w+", text)), form).date() for text in parts)
            )
    if len(readings) != 1:
        fault = "could have the day or the month first" if readings else "are not all dates of one known form"
        raise InputError(
            f"The dates, such as {quoted(texts[0])}, {fault}. "
            f"Write them as 2027-01-31, or give the first with {option('daily')}."
        )
    return list(readings.pop())
