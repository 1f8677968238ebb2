"""What stands above a list's words: a title, or a header that names the columns."""

import re
from collections.abc import Sequence

from wordladder.builder.lists.cells import bare, filled, is_number
from wordladder.builder.lists.entry import Reading
from wordladder.builder.lists.sample import Line
from wordladder.messages import note, quoted
from wordladder.reading.fields import split_words
from wordladder.reading.table import TEXT_HEADINGS, WORD_HEADINGS, Row, heading, most

WIDEST = 100  # columns that are looked at
COUNT_HEADINGS = ("count", "freq", "occurrences")
_OTHER_HEADINGS = (*TEXT_HEADINGS, "rank", "length", "part of speech", "pos")
_TALLEST_HEADING = 6  # rows of title and header
BULLETS = "-*•"
_NO_NUMBER = re.compile(r"|-|\?|n/?a|nan|null|none|-?inf(inity)?|#(n/a|\S+[!?])", re.IGNORECASE)


def is_word_heading(cell: str) -> bool:
    """Whether a cell could be the heading of a column of words."""
    return heading(cell) in WORD_HEADINGS


def is_only_a_header(line: str) -> bool:
    """Whether a line is the header of a table, such as `word,count`, that has no rows."""
    names = {heading(cell) for cell in split_words(line)}
    others = names.difference(WORD_HEADINGS)
    return others != names and bool(others) and others <= {*COUNT_HEADINGS, "frequency", *_OTHER_HEADINGS}


def note_heading(line: int, text: str, reading: Reading) -> None:
    """Say that a line was not read for words."""
    note(f"{reading.name}, line {line}: {quoted(text.strip())} was read as a heading.")


def starts_with_title(lines: list[Line], name: str) -> bool:
    """Whether the first line is a title though it may be one word. A longer one is skipped anyway."""
    (first_number, first), *rest = lines
    (second_number, second), (last_number, _) = rest[0], rest[-1]
    first = bare(first)
    is_underlined = re.fullmatch(r"[-=_*~]{3,}", second.strip())
    heads_a_sheet = is_word_heading(first) and re.search(r"\.(csv|tsv|xlsx)$", name, re.IGNORECASE)
    if is_underlined or heads_a_sheet:
        return True
    stands_out = _letter_case(first) not in {"lower", *(_letter_case(line) for _, line in rest)}
    rest_has_no_gaps = last_number - second_number == len(rest) - 1
    is_set_apart = second_number > first_number + 1 and rest_has_no_gaps
    return stands_out and (is_word_heading(first) or is_set_apart)


def _letter_case(text: str) -> str:
    if text.islower():
        return "lower"
    return "upper" if text.isupper() else "other"


def height_of_headings(rows: Sequence[Row]) -> int:
    """A header names its columns, or has text above numbers. Whatever is above it is a title."""
    body = rows[len(rows) // 2 :]
    width = max(1, min(len(filled(row.cells)) for row in body))
    columns = range(min(len(body[0].cells), WIDEST))
    numeric = [column for column in columns if most(is_number(row.cell(column)) for row in body)]
    labels = {cell for cell in body[0].cells if len(body) > 2 and most(cell in row.cells for row in body)}
    labels.update(BULLETS)
    top, is_named = 0, False
    for height, row in enumerate(rows[: min(_TALLEST_HEADING, len(rows) - 1)], 1):
        cells, above_numbers = filled(row.cells), [row.cell(column) for column in numeric]
        if any(map(is_number, above_numbers)) and len(cells) <= width:
            break
        heads_numbers = not is_named and any(map(_could_head_numbers, above_numbers))
        names_columns = _names_columns([cell for cell in cells if cell not in labels])  # not `word: cat`
        if len(cells) > 1 and (heads_numbers or names_columns):
            top, is_named = height, names_columns
        elif len(cells) >= max(width, 2) and not numeric:
            break
    return top


def _could_head_numbers(cell: str) -> bool:
    return not is_number(cell) and not _NO_NUMBER.fullmatch(cell)


def _names_columns(cells: list[str]) -> bool:
    named = any(map(is_word_heading, cells)) or any(heading(last) in _OTHER_HEADINGS for last in cells[-1:])
    return named and len(cells) > 1 and not any(is_number(cell) or len(cell.split()) > 3 for cell in cells)
