"""Lists that are tables: finding the separator between their cells."""

import re
from collections.abc import Iterable, Iterator
from statistics import median, mode

from wordladder.builder.lists.cells import is_number
from wordladder.builder.lists.columns import Layout, find_layout
from wordladder.builder.lists.entry import Entry, Reading
from wordladder.builder.lists.headings import is_word_heading
from wordladder.builder.lists.sample import sample_rows
from wordladder.messages import note, quoted
from wordladder.reading.fields import SEPARATORS
from wordladder.reading.table import GAP, SPACE, Row, most, read_rows

_SEPARATORS = (*SEPARATORS, ":", "=", " - ", " – ", " — ", GAP, SPACE)
_LONGEST_COUNT = 20  # digits
_QUOTED_CELL = re.compile(r'(?<![^,;|\t\n]) ?"(?:[^"]|""){1,10000}+"(?![^,;|\t\n])')


def read_table(text: str, sample: list[str], reading: Reading) -> Iterator[Entry] | None:
    """None if no separator gives a column of words."""
    separators = _separators(sample, insist=bool(reading.column))
    lines = text.split("\n") if separators else []
    for separator in separators:
        some_rows = sample_rows(lines, separator)
        if layout := find_layout(some_rows, reading):
            rows = read_rows(lines, separator)
            if separator == SPACE and not reading.column:
                rows = _rejoin_phrases(rows, some_rows, layout)
            return _without_total(layout.entries(rows, reading), reading)
    return None


def without_quoted_cells(text: str) -> str:
    """The text with its quoted cells emptied, so that the signs and line breaks in them mislead nobody."""
    return _QUOTED_CELL.sub('""', text) if '"' in text else text


def _separators(sample: list[str], insist: bool) -> list[str]:
    """Those that most lines or the header have, likeliest first: a tab, then the soonest, then a space."""
    lines = [line.strip(" ").replace("\u00a0", " ") for line in sample]
    present = [mark for mark in _SEPARATORS if any(mark in line for line in lines)]
    if GAP in present and most(re.split(r"\s{2,}", line.strip()) == line.split() for line in lines):
        present.remove(GAP)  # it only lines the columns up, and a long word may leave a single space
    usual = [
        mark for mark in present if most(mark in line for line in lines) or _parts_header(mark, lines[0])
    ]

    def unlikeliness(mark: str) -> tuple[int, float]:
        place = median(line.index(mark) for line in lines if mark in line)
        return {"\t": 0, GAP: 2, SPACE: 3}.get(mark, 1), place

    if insist and not usual:
        return sorted(present, key=unlikeliness) or [SPACE]
    return sorted(usual, key=unlikeliness)


def _parts_header(mark: str, line: str) -> bool:
    """Under a header such as `word,note`, most rows may be a word alone."""
    return mark in SEPARATORS and mark in line and is_word_heading(line.partition(mark)[0])


def _without_total(entries: Iterable[Entry], reading: Reading) -> Iterator[Entry]:
    """Without a spreadsheet's row of totals, which is told from the word `total` by its sum."""
    total = 0
    for position, (line, word, count) in enumerate(entries):
        digits = count.replace(",", "")
        if word in ("Total", "TOTAL") and position > 1 and digits == str(total):
            note(f"{reading.name}, line {line}: {quoted(word)} was read as a sum, and no word.")
            continue
        if digits.isdecimal() and len(digits) < _LONGEST_COUNT:
            total += int(digits)
        yield line, word, count


def _rejoin_phrases(rows: Iterable[Row], sample: list[Row], layout: Layout) -> Iterator[Row]:
    """Keep `new york 120` from passing as the word `new`, in a table whose cells are split by spaces."""
    width, word = mode(len(row.cells) for row in sample[layout.top :]), layout.word
    is_regular = layout.count is not None or word == width - 1
    for row in rows:
        extra = len(row.cells) - width
        if is_regular and extra > 0 and word < width and not is_number(row.cell(word + 1)):
            phrase = slice(word, word + extra + 1)
            row.cells[phrase] = [" ".join(row.cells[phrase])]
        yield row
