"""The first step in reading a list: its text becomes rows of cells, under any titles and a header."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from wordladder.deadline import within_deadline
from wordladder.errors import InputError
from wordladder.messages import quoted, some_of
from wordladder.reading.fields import SEPARATORS, is_blank
from wordladder.reading.headings import WORDS, is_heading, word_columns

# Each separator is a pattern. That of a CSV file is its one character.
DASH = r"(?<=[^\s\d])(?: ?[:=–—]| -+ |- | -(?!\d))"
GAP, SPACE = r"\s{2,}", r"\s+"
SHEET_SUFFIXES = (".csv", ".tsv", ".xlsx")

_ANY_SEPARATOR = re.compile(rf"[{SEPARATORS}]|(?P<dash>{DASH})|(?P<gap>(?<=[^\W\d])  )")
_COMMENT = re.compile(r'\s*#(?!\d|[^,;|\t]*+[,;|\t]\S)|"?sep=.?"?\W*$|[\s|:+]*+[-=_*~─═]{2}[-=_*~─═\s|:+]*+$')
_NUMBER = re.compile(r"[#+\-−$€£(]?[.,]?\d[\d.,'’_ \u00a0\u202f]{0,40}(?:[eE][+-]?\d+)? ?[%.):-]?(?: #.*)?")
_BLOCK = re.compile(r"(?s:.){1,65536}.*\n?")
_TALLEST_TOP = 10  # rows of titles and header
WIDEST = 100  # columns that are looked at
SAMPLE = 2000  # rows that are enough to tell a layout by

Line = tuple[int, str]  # its number and its text


class Row(NamedTuple):
    """A row as it was typed, and its cells. A comment or a rule has no cells."""

    line: int
    text: str
    cells: list[str]

    def cell(self, column: int) -> str:
        """Return the text in a column, counted from 0. A short row has empty cells."""
        return self.cells[column] if column < len(self.cells) else ""


class Table(NamedTuple):
    """The rows of a list, to be gone through once."""

    rows: Iterable[Row]
    header: Sequence[str] = ()
    top: Sequence[Row] = ()  # the header, and all else that is no part of the rows
    separator: str | None = None


def most(verdicts: Iterable[object]) -> bool:
    """Return whether over half are true."""
    truths = [bool(verdict) for verdict in verdicts]
    return truths.count(True) > truths.count(False)


def has_letters(text: str) -> bool:
    """Return whether there is any letter in the text."""
    return any(map(str.isalpha, text))


def is_number(cell: str) -> bool:
    """Return whether a cell is a count or a rank, however it is written."""
    return _NUMBER.fullmatch(cell) is not None


def numbered_lines(text: str) -> Iterator[Line]:
    """Yield the lines that are not blank, comments or rules. A long text is never split all at once."""
    blocks = (block[0].removesuffix("\n").split("\n") for block in _BLOCK.finditer(text))
    for number, line in enumerate(chain.from_iterable(blocks), 1):
        if line.isalpha() or not (is_blank(line) or _COMMENT.match(line)):
            yield number, line


def sample_lines(text: str) -> list[str]:
    """Return the first lines that hold something."""
    return [line for _, line in islice(numbered_lines(text), SAMPLE)]


def usual_separator(text: str) -> str | None:
    """Return the separator that a header has, or else the one that most lines have first."""
    lines = sample_lines(re.sub(r'"[^"\t]*+"(?![^,;|\t\n])', "x", text[: 1 << 18]))
    signs = ["\t" if "\t" in line else _first_separator(line) for line in lines]
    for line, sign in zip(lines[:_TALLEST_TOP], signs, strict=False):
        if sign and sum(map(is_heading, split_row(line, sign))) > 1:
            return sign
    return Counter(filter(None, signs)).most_common(1)[0][0] if most(signs) else None


def _first_separator(line: str) -> str | None:
    found = _ANY_SEPARATOR.search(re.sub(r"(?<=\d),(?=\d{3}\b)", "", line))
    return found and (DASH if found["dash"] else GAP if found["gap"] else found[0])


def split_table(text: str, separator: str | None, suffix: str = "") -> Table:
    """Return a text as a table. With no separator, each line is one cell."""
    rows = _rows(text, separator)
    head = list(islice(rows, 10 * _TALLEST_TOP))
    filled = [row for row in head if row.cells]
    wide = [row for row in filled[:_TALLEST_TOP] if sum(map(bool, row.cells)) > 1]
    headers = [row for row in wide[:3] if _is_header(row, filled[filled.index(row) + 1 :], row is wide[0])]
    headers.sort(key=lambda row: -sum(map(is_heading, row.cells)))  # A title may look like one too.
    header = headers[0].cells if headers else ()
    if filled and not headers:  # In a plain list, `word` is a word unless it stands out.
        name = "".join(filled[0].cells)
        stands_out = not wide and WORDS.match(name) and (suffix in SHEET_SUFFIXES or not name.islower())
        headers = filled[:1] if stands_out or re.match(r"\s*+.+\n[-=]{3,}\n", text) else []
    below = head.index(headers[0]) + 1 if headers else 0
    return Table(chain(head[below:], rows), header, head[:below], separator)


def _rows(text: str, separator: str | None) -> Iterator[Row]:
    # A quoted cell may hold line breaks. One that starts with the separator is only a ditto mark.
    sign = re.escape(separator) if separator and len(separator) == 1 else r"\n"
    quoted_cell = rf'(?<![^{sign}\n]) ?"(?![{sign}\n])(?:[^"\t]|""){{1,10000}}+"(?![^{sign}\n])'
    pattern = rf'(?:{quoted_cell}|[^\n"{sign}]++|.)*+\n?' if sign != r"\n" and '"' in text else r".*\n?"
    line = 1
    for found in within_deadline(re.finditer(pattern, text)):
        if not is_blank(row := found[0].removesuffix("\n")):
            yield Row(line, row, [] if _COMMENT.match(row) else split_row(row, separator))
        line += found[0].count("\n")


def split_row(text: str, separator: str | None) -> list[str]:
    """Return the cells of one row. Quotes that break the rules of CSV are taken as text."""
    if separator is None or len(separator) > 1:
        cells = re.split(separator, text.strip()) if separator else [text]
    elif '"' not in text:
        cells = text.split(separator)
    else:
        try:
            rows = csv.reader([text.rstrip(" ")], delimiter=separator, skipinitialspace=True, strict=True)
            cells = next(rows)
        except csv.Error:
            cells = text.split(separator)
    is_framed = separator == "|" and text.lstrip().startswith("|")
    return [cell.strip() for cell in cells[is_framed:]]


def _is_header(row: Row, below: list[Row], is_first: bool) -> bool:
    """Return whether a row names its columns. `word,work,worm` and `word,a unit of speech` do not."""
    names = [cell for cell in row.cells if cell]
    if any(map(is_number, names)) or most(other.cell(0) == names[0] for other in below):
        return False
    known = sum(map(is_heading, names))
    over = [[other.cell(place) for other in below] for place, cell in enumerate(row.cells) if cell]
    is_named = known == len(names) or (known > 1 and any(map(WORDS.match, names)))
    if (is_named and word_columns(names)) or (known and any(most(map(is_number, cells)) for cells in over)):
        return True
    capitalised = [name for name in names if name[0].isupper() and name.count(" ") < 2]
    stands_out = any(map(WORDS.match, capitalised)) or (is_first and capitalised == names)
    return stands_out and any(most(cell[:1].islower() for cell in cells) for cells in over)


def columns_of(rows: Sequence[Row]) -> list[list[str]]:
    """Return the cells of some rows by column."""
    width = min(WIDEST, max((len(row.cells) for row in rows), default=0))
    return [[row.cell(place) for row in rows] for place in range(width)]


def shown_columns(rows: Sequence[Row]) -> str:
    """Return a sentence that shows the columns of a full row, numbered as the user names them."""
    row = max(rows[len(rows) // 2 :], key=lambda row: sum(map(bool, row.cells)))
    cells = [f"column {number} is {quoted(cell)}" for number, cell in enumerate(row.cells, 1) if cell]
    return f"On line {row.line}, {some_of(cells, 8)}."


def chosen_column(number: int, rows: Sequence[Row], name: str, argument: str = "column") -> int:
    """Return the place of the column that the user named, once it is known to exist."""
    if rows and not any(row.cell(number - 1) for row in rows):
        raise InputError(f"{name} has no column {number}. {shown_columns(rows)}", argument)
    return number - 1
