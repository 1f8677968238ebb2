"""Lists made of lines: which kind a text is, and the two plainest, a word a line and all on one line."""

import re
from collections.abc import Iterator
from itertools import islice

from wordladder.builder.lists.columns import (
    is_number,
    is_only_a_header,
    is_word_heading,
    no_such_column,
    note_heading,
)
from wordladder.builder.lists.entry import Entries, Entry, Reading
from wordladder.builder.lists.forms import read_shared_form, without_mark
from wordladder.builder.lists.sample import SAMPLE, Line, numbered_lines, sample_lines
from wordladder.builder.lists.tables import read_table, without_quoted_cells
from wordladder.text.fields import SEPARATORS, split_words, unquote, unquote_whole


def read_lines(text: str, reading: Reading) -> Entries:
    """The entries of a text that is neither JSON, source code nor Hunspell's."""
    if reading.split:
        lines = numbered_lines(text)
        return ((number, without_mark(word), "") for number, line in lines for word in split_words(line))
    sample = sample_lines(without_quoted_cells(text))
    if not sample or (len(sample) == 1 and is_only_a_header(sample[0])):
        return ()
    first_lines = list(islice(numbered_lines(text), 3))
    if not reading.column and _is_one_line(sample) and len(first_lines) == len(sample):
        return _one_line(first_lines)
    if reading.column in (None, 1) and (entries := read_shared_form(text, sample, reading)):
        return entries
    if entries := read_table(text, sample, reading):
        return entries
    if reading.column:
        raise no_such_column(reading)
    return _one_a_line(text, reading)


def _is_one_line(lines: list[str]) -> bool:
    """Whether one line holds all the words, perhaps under a title."""
    if len(lines) != 2:
        return len(lines) == 1
    first, second = lines
    return any(second.strip(mark).count(mark) > first.count(mark) + 1 for mark in SEPARATORS)


def _one_line(lines: list[Line]) -> Iterator[Entry]:
    *titles, (number, line) = lines
    yield from ((number, title, "") for number, title in titles)
    line = unquote_whole(line.strip("[]{}() "))
    cells = [unquote(cell) for cell in re.split(f"[{SEPARATORS}]", line) if cell.strip()]
    if len(cells) == 1:
        cells = split_words(line)
    if len(cells) == 2 and is_number(cells[1]):
        word, count = cells
        yield number, without_mark(word), count
    else:
        yield from ((number, without_mark(cell), "") for cell in cells)


def _one_a_line(text: str, reading: Reading) -> Iterator[Entry]:
    lines = numbered_lines(text)
    if _starts_with_title(list(islice(numbered_lines(text), SAMPLE)), reading.inner_name):
        note_heading(*next(lines), reading)
    for number, line in lines:
        yield number, line if line.isalpha() else without_mark(_bare(line)), ""


def _starts_with_title(lines: list[Line], name: str) -> bool:
    """Whether the first line is a title though it may be one word. A longer one is skipped anyway."""
    (first_number, first), *rest = lines
    (second_number, second), (last_number, _) = rest[0], rest[-1]
    first = _bare(first)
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


def _bare(line: str) -> str:
    return unquote(line.strip().strip(SEPARATORS))
