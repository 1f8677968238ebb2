"""Lists made of lines: a word a line, a table with a word column, or every word on one line."""

import csv
import re
from collections.abc import Iterator
from itertools import islice
from statistics import median, mode

from wordladder.builder.lists.columns import (
    SAMPLE,
    Layout,
    Row,
    find_layout,
    is_number,
    is_word_heading,
    no_such_column,
)
from wordladder.builder.lists.entry import Entries, Entry, Reading
from wordladder.notes import note
from wordladder.text.fields import SEPARATORS, is_blank, split_words, unquote, without_comment
from wordladder.text.wording import quoted

Line = tuple[int, str]

_SPACE, _GAP = " ", "  "
_SEPARATORS = (*SEPARATORS, ":", "=", " - ", " – ", " — ", _GAP)
_EXCEL_HINT = re.compile(r'"?sep=.?"?', re.IGNORECASE)


def numbered_lines(text: str) -> Iterator[Line]:
    """The lines that hold something, without their comments."""
    for number, line in enumerate(re.split("\r\n?|[\n\v\f\x85\u2028\u2029]", text), 1):
        if line.isalpha() or not is_blank(line := without_comment(line)):
            yield number, line


def read_lines(text: str, reading: Reading) -> Entries:
    lines = list(numbered_lines(text))
    if lines and _EXCEL_HINT.match(lines[0][1]):
        del lines[0]
    if reading.split:
        return ((number, word, "") for number, line in lines for word in split_words(line))
    if not lines:
        return ()
    if not reading.column and _is_one_line(lines):
        return _one_line(lines)
    # A list's head may be unlike the rest, so the sample takes from all of it.
    sample = lines[:20] + lines[20 :: len(lines) // SAMPLE + 1]
    for separator in _separators(sample, insist=bool(reading.column)):
        sample_rows = list(_rows(sample, separator))
        if layout := find_layout(sample_rows, reading):
            rows = _rows(lines, separator)
            if separator == _SPACE and not reading.column:
                rows = _rejoin_phrases(rows, sample_rows, layout)
            return layout.entries(rows, reading)
    if reading.column:
        raise no_such_column(reading)
    return _one_a_line(lines, reading)


def _is_one_line(lines: list[Line]) -> bool:
    """Whether one line holds all the words, perhaps under a title."""
    if len(lines) != 2:
        return len(lines) == 1
    (_, first), (_, second) = lines
    return any(second.strip(mark).count(mark) > first.count(mark) + 1 for mark in SEPARATORS)


def _one_line(lines: list[Line]) -> Iterator[Entry]:
    *titles, (number, line) = lines
    yield from ((number, title, "") for number, title in titles)
    line = line.strip("[]{}() ")
    if line.count(line[:1]) == 2:  # one pair of quotes around them all
        line = unquote(line)
    cells = [unquote(cell) for cell in re.split(f"[{SEPARATORS}]", line) if cell.strip()]
    if len(cells) == 1:
        cells = split_words(line)
    if len(cells) == 2 and is_number(cells[1]):
        yield number, cells[0], cells[1]
    else:
        yield from ((number, cell, "") for cell in cells)


def _one_a_line(lines: list[Line], reading: Reading) -> Iterator[Entry]:
    if has_title := _starts_with_title(lines, reading.name):
        note(f"{reading.name}, line {lines[0][0]}: {quoted(lines[0][1])} was read as a heading.")
    for number, line in islice(lines, has_title, None):
        yield number, line if line.isalpha() else unquote(line.strip().strip(SEPARATORS)), ""


def _starts_with_title(lines: list[Line], name: str) -> bool:
    """Whether the first line is a title though it may be one word. A longer one is skipped anyway."""
    (number, first), (next_number, second) = lines[:2]
    first = unquote(first.strip().strip(SEPARATORS))
    if re.fullmatch(r"[-=_*~]{3,}", second.strip()):
        return True
    if is_word_heading(first) and re.search(r"\.[ct]sv(\.gz)?$", name, re.IGNORECASE):
        return True
    styles = {(line.islower(), line.isupper()) for _, line in lines[1:SAMPLE]}
    stands_out = not first.islower() and (False, first.isupper()) not in styles
    set_apart = next_number > number + 1 and lines[-1][0] - next_number == len(lines) - 2
    return stands_out and (is_word_heading(first) or set_apart)


def _separators(sample: list[Line], insist: bool) -> list[str]:
    """Those that most lines have, likeliest first: a tab, then whichever comes soonest, then a space."""
    texts = [line.strip(" ").replace("\u00a0", " ") for _, line in sample]
    places = {mark: [text.find(mark) for text in texts if mark in text] for mark in (*_SEPARATORS, _SPACE)}
    if 2 * sum(_cells(text, _GAP) == _cells(text, _SPACE) for text in texts) > len(texts):
        del places[_GAP]  # it only lines the columns up, and a long word may leave a single space
    usual = [mark for mark, found in places.items() if 2 * len(found) > len(texts)]
    if insist and not usual:
        usual = [mark for mark, found in places.items() if found] or [_SPACE]
    order = {"\t": 0, _GAP: 2, _SPACE: 3}
    return sorted(usual, key=lambda mark: (order.get(mark, 1), median(places[mark] or [0])))


def _rows(lines: list[Line], separator: str) -> Iterator[Row]:
    for number, line in lines:
        yield number, [unquote(cell) for cell in _cells(line, separator)]


def _cells(line: str, separator: str) -> list[str]:
    if separator == _SPACE:
        return line.split()
    if separator == _GAP:
        return re.split(r"\s{2,}", line.strip())
    if '"' in line and len(separator) == 1:
        try:
            return next(csv.reader([line], delimiter=separator, skipinitialspace=True))
        except csv.Error:
            pass
    return line.split(separator)


def _rejoin_phrases(rows: Iterator[Row], sample: list[Row], layout: Layout) -> Iterator[Row]:
    """Keep `new york 120` from passing as the word `new`, in a table whose cells are split by spaces."""
    width, word = mode(len(cells) for _, cells in sample[layout.top :]), layout.word
    regular = layout.count is not None or word == width - 1
    for number, cells in rows:
        if regular and len(cells) > width > word and not is_number(cells[word + 1]):
            end = word + 1 + len(cells) - width
            cells[word:end] = [" ".join(cells[word:end])]
        yield number, cells
