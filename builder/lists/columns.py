"""Finding the header, the word column and the count column among rows of cells."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from wordladder.builder.lists.entry import AmbiguousListError, Entry, Reading
from wordladder.builder.lists.forms import is_spelt_as_a_word, without_mark
from wordladder.errors import InputError
from wordladder.message import option
from wordladder.normalize import Normalizer
from wordladder.notes import note
from wordladder.text.fields import split_words, without_comment
from wordladder.text.table import TEXT_HEADINGS, WORD_HEADINGS, Row, heading, most
from wordladder.text.wording import quoted

_WIDEST = 100  # columns that are looked at
_TALLEST_HEADING = 6  # rows of title and header
_COUNT_HEADINGS = ("count", "freq", "occurrences")
_OTHER_HEADINGS = (*TEXT_HEADINGS, "rank", "length", "part of speech", "pos")
_BULLETS = "-*•"
_LITTLE_WORDS = {"a", "an", "the", "of", "to", "or", "that", "for", "with"}
_NUMBER = re.compile(r"[#+\-−$€£]?[.,]?\d[\d.,'’_ \u00a0\u202f]*(?:[eE][+-]?\d+)? ?[%.):]?")
_NO_NUMBER = re.compile(r"|-|\?|n/?a|nan|null|none|-?inf(inity)?|#(n/a|\S+[!?])", re.IGNORECASE)
_spelling = Normalizer().spelling


def is_number(cell: str) -> bool:
    """Whether a cell is a count or a rank, however it is written."""
    return _NUMBER.fullmatch(_count_in(cell)) is not None


def is_wordlike(cell: str) -> bool:
    """Whether a cell was meant as a word, even if it is one that will be skipped."""
    return is_spelt_as_a_word(_spelling(_word_in(cell)))


def is_word_heading(cell: str) -> bool:
    """Whether a cell could be the heading of a column of words."""
    return heading(cell) in WORD_HEADINGS


def is_only_a_header(line: str) -> bool:
    """Whether a line is the header of a table, such as `word,count`, that has no rows."""
    names = {heading(cell) for cell in split_words(line)}
    others = names.difference(WORD_HEADINGS)
    return others != names and bool(others) and others <= {*_COUNT_HEADINGS, "frequency", *_OTHER_HEADINGS}


def note_heading(line: int, text: str, reading: Reading) -> None:
    """Say that a line was not read for words."""
    note(f"{reading.name}, line {line}: {quoted(text.strip())} was read as a heading.")


@dataclass(frozen=True)
class Layout:
    """Where a table has its words and their counts. Columns count from 0."""

    top: int  # how many rows of title and header come before the words
    word: int
    count: int | None
    count_is_rank: bool

    def entries(self, rows: Iterable[Row], reading: Reading) -> Iterator[Entry]:
        """An entry for each row under the header. A rank becomes a negative count."""
        rows = iter(rows)
        for row in islice(rows, self.top):
            if row.line:
                note_heading(row.line, " ".join(row.cells), reading)
        for row in rows:
            # A row without a word is passed on whole: to be kept if it is one cell, and else reported.
            cell = row.cell(self.word) or ",".join(row.cells)
            count = "" if self.count is None else _count_in(row.cell(self.count))
            if word := _word_in(cell):
                yield row.line, word, f"-{count}" if count and self.count_is_rank else count


def find_layout(sample: Sequence[Row], reading: Reading, has_header: bool = False) -> Layout | None:
    """None if no column holds words."""
    top = 1 if has_header else _height_of_headings(sample)
    header = Row(0, [heading(cell) for cell in sample[top - 1].cells] if top else [])
    width = min(max(len(row.cells) for row in sample), _WIDEST)
    columns = [[row.cell(column) for row in sample[top:]] for column in range(width)]
    if reading.column:
        candidates = [reading.column - 1] if reading.column <= width else []
    else:
        named = [header.cells.index(name) for name in WORD_HEADINGS if name in header.cells]
        candidates = named[:1] or _word_columns(columns)
    if not candidates:
        return None
    word, *rivals = candidates
    if rivals:
        raise _ambiguous(sample[top:], word, reading)
    return Layout(top, word, *_count_column(columns, header, word))


def no_such_column(reading: Reading) -> InputError:
    """The error for a `column` past the last."""
    return InputError(
        f"{reading.name} has no column {reading.column}. {option('column')} counts from 1.", "column"
    )


def have_definitions(rows: Sequence[Sequence[str]]) -> bool:
    """Whether rows of cells hold prose or labels as well as words, which `split` would take in too."""
    if most(any(" " in cell and not is_number(cell) for cell in cells) for cells in rows):
        return True
    later_words = [{cell.lower() for cell in cells[1:] if any(map(str.isalpha, cell))} for cells in rows]
    rows_with = Counter(word for words in later_words for word in words)
    repeats = max(rows_with.values(), default=0)
    phrases = [words for words in later_words if 1 < len(words) < 20 * len(words & _LITTLE_WORDS)]
    return repeats > max(1, len(rows) // 10) or 4 * len(phrases) > len(rows)


def _word_in(cell: str) -> str:
    return cell if cell.isalpha() else without_mark(without_comment(cell).strip())


def _count_in(cell: str) -> str:
    count, _, _comment = cell.partition(" #")
    return count


def _height_of_headings(rows: Sequence[Row]) -> int:
    """A header names its columns, or has text above numbers. Whatever is above it is a title."""
    body = rows[len(rows) // 2 :]
    width = max(1, min(len(_filled(row.cells)) for row in body))
    columns = range(min(len(body[0].cells), _WIDEST))
    numeric = [column for column in columns if most(is_number(row.cell(column)) for row in body)]
    labels = {cell for cell in body[0].cells if len(body) > 2 and most(cell in row.cells for row in body)}
    labels.update(_BULLETS)
    top, is_named = 0, False
    for height, row in enumerate(rows[: min(_TALLEST_HEADING, len(rows) - 1)], 1):
        filled, above_numbers = _filled(row.cells), [row.cell(column) for column in numeric]
        if any(map(is_number, above_numbers)) and len(filled) <= width:
            break
        heads_numbers = not is_named and any(map(_could_head_numbers, above_numbers))
        names_columns = _names_columns([cell for cell in filled if cell not in labels])  # not `word: cat`
        if len(filled) > 1 and (heads_numbers or names_columns):
            top, is_named = height, names_columns
        elif len(filled) >= max(width, 2) and not numeric:
            break
    return top


def _could_head_numbers(cell: str) -> bool:
    return not is_number(cell) and not _NO_NUMBER.fullmatch(cell)


def _names_columns(cells: list[str]) -> bool:
    named = any(map(is_word_heading, cells)) or any(heading(last) in _OTHER_HEADINGS for last in cells[-1:])
    return named and len(cells) > 1 and not any(is_number(cell) or len(cell.split()) > 3 for cell in cells)


def _word_columns(columns: list[list[str]]) -> list[int]:
    found = [place for place, cells in enumerate(columns) if most(map(is_wordlike, _filled(cells)))]
    if any(most(" " in cell for cell in cells) for cells in columns):
        # Beside definitions, a column that is seldom filled holds their overflow.
        found = [place for place in found if most(columns[place])]
    return [place for place in found if not _holds_tags(_filled(columns[place]))] or found


def _holds_tags(cells: list[str]) -> bool:
    """Whether a column has a few values over and over, such as parts of speech."""
    return len(set(cells)) <= min(50, len(cells) // 3)


def _count_column(columns: list[list[str]], header: Row, word: int) -> tuple[int | None, bool]:
    """The column that tells how common a word is, and whether it is a rank."""
    numeric = [place for place, cells in enumerate(columns) if place != word and most(map(is_number, cells))]
    for column in numeric:
        if any(name in header.cell(column) for name in _COUNT_HEADINGS):
            return column, "rank" in header.cell(column)

    def is_rank(column: int) -> bool:
        in_turn = all(cell.strip("#.):") == str(n) for n, cell in enumerate(columns[column][:20], 1))
        return "rank" in header.cell(column) or (in_turn and (column < word or len(numeric) > 1))

    if counts := [column for column in numeric if not is_rank(column)]:
        return counts[0], False
    return (numeric[0], True) if numeric else (None, False)


def _filled(cells: list[str]) -> list[str]:
    return [cell for cell in cells if cell]


def _ambiguous(rows: Sequence[Row], first_column: int, reading: Reading) -> AmbiguousListError:
    example = next((row for row in rows if len(_filled(row.cells)) > 1), rows[0])
    where = f", as on line {example.line}" if example.line else ""
    if have_definitions([row.cells for row in rows]):
        word = quoted(example.cell(first_column))
        advice = f"If the word is {word}, add {option('column', first_column + 1)}."
    else:
        advice = f"Add {option('split')} to take them all, or {option('column')} to take one of each row."
    return AmbiguousListError(
        f"{reading.name} has several words in a row{where}: {quoted(' '.join(example.cells))}. {advice}"
    )
