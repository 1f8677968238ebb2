"""Lists made of lines: which kind a text is, and the two plainest, a word a line and all on one line."""

import re
from collections.abc import Iterator
from itertools import islice

from wordladder.builder.lists.cells import bare, is_number, without_mark
from wordladder.builder.lists.columns import no_such_column
from wordladder.builder.lists.entry import Entries, Entry, Reading
from wordladder.builder.lists.forms import read_shared_form
from wordladder.builder.lists.headings import BULLETS, is_only_a_header, note_heading, starts_with_title
from wordladder.builder.lists.sample import SAMPLE, Line, numbered_lines, sample_lines
from wordladder.builder.lists.tables import read_table, without_quoted_cells
from wordladder.reading.fields import SEPARATORS, split_words, unquote, unquote_whole
from wordladder.reading.table import most

_BULLET = re.compile(rf"^ *[{BULLETS}] +", re.MULTILINE)


def read_lines(text: str, reading: Reading) -> Entries:
    """The entries of a text that is neither JSON, source code nor Hunspell's."""
    if reading.split:
        lines = numbered_lines(text)
        return ((number, without_mark(word), "") for number, line in lines for word in split_words(line))
    sample = sample_lines(without_quoted_cells(text))
    if not reading.column and most(map(_BULLET.match, sample)):
        text = _BULLET.sub("", text)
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
    if starts_with_title(list(islice(numbered_lines(text), SAMPLE)), reading.inner_name):
        note_heading(*next(lines), reading)
    for number, line in lines:
        yield number, line if line.isalpha() else without_mark(bare(line)), ""
