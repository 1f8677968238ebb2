"""The entries of a word list, and how they are taken from the columns of a table."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from wordladder.errors import InputError
from wordladder.messages import note, option, quoted
from wordladder.reading.fields import without_comment
from wordladder.reading.table import (
    COUNT_HEADINGS,
    WORD_HEADINGS,
    Column,
    Kind,
    Row,
    has_letters,
    is_phrase,
    most,
    named_columns,
    without_mark,
    word_columns,
)

# A line number (0 if the form has none), the text that should be a word, and the count beside it or "".
Entry = tuple[int, str, str]
Entries = Iterable[Entry]


@dataclass(frozen=True)
class Reading:
    """The file being read, and what the user said about its layout."""

    name: str
    inner_name: str  # once it is unpacked: words.csv, for words.csv.gz or a zip that holds it
    split: bool = False
    column: int | None = None
    is_for_counts: bool = False  # so that a choice among columns of numbers matters
    count_column: int | None = None


class AmbiguousListError(InputError):
    """An error for a list in which nothing tells which of several words is meant."""


def word_column(columns: list[Column], sample: Sequence[Row], reading: Reading) -> Column | None:
    """Return the column that the user or the header names, or else the only one that holds words."""
    if reading.column:
        return _chosen(columns, "column", reading.column, reading)
    candidates = named_columns(columns, WORD_HEADINGS)[:1] or word_columns(columns)
    if len(candidates) > 1:
        raise _ambiguous(sample, candidates[0].place, reading)
    return candidates[0] if candidates else None


def table_entries(
    rows: Iterable[Row], columns: list[Column], word: Column, reading: Reading
) -> Iterator[Entry]:
    """Yield an entry for each row. A rank becomes a negative count."""
    counts = _count_column(columns, word, reading)
    sign = "-" if counts and _is_rank(counts, columns, word) else ""
    for row in rows:
        # A row without a word is passed on whole: to be kept if it is one cell, and else reported.
        cell = row.cell(word.place) or ",".join(row.cells)
        count = row.cell(counts.place).partition(" #")[0] if counts else ""
        if entry := cell if cell.isalpha() else without_mark(without_comment(cell).strip()):
            yield row.line, entry, count and sign + count


def have_definitions(rows: Sequence[Sequence[str]]) -> bool:
    """Return whether rows of cells hold prose or labels as well as words, which `split` would take in too."""
    if most(any(map(is_phrase, cells)) for cells in rows):
        return True
    later_words = [{cell.lower() for cell in cells[1:] if has_letters(cell)} for cells in rows]
    repeats = max(Counter(word for words in later_words for word in words).values(), default=0)
    return repeats > max(1, len(rows) // 10)


def _chosen(columns: list[Column], name: str, number: int, reading: Reading) -> Column:
    if number > len(columns):
        raise InputError(f"{reading.name} has no column {number}. {option(name)} counts from 1.", name)
    return columns[number - 1]


def _count_column(columns: list[Column], word: Column, reading: Reading) -> Column | None:
    """Return the column that tells how common a word is: by its name, or else a count before a rank."""
    if reading.count_column:
        return _chosen(columns, "count_column", reading.count_column, reading)
    numeric = [column for column in columns if column.kind is Kind.NUMBERS and column is not word]
    counts = [column for column in numeric if not _is_rank(column, columns, word)]
    named = [column for column in numeric if any(name in column.name for name in COUNT_HEADINGS)]
    named = [column for column in named if not _is_length(column, word)]
    ranks = [column for column in numeric if "rank" in column.name]
    candidates = named or [column for column in counts if not _is_length(column, word)] or ranks or counts
    candidates = candidates or numeric
    if len(candidates) > 1 and reading.is_for_counts:
        first, second = candidates[:2]
        name = f" ({quoted(first.name)})" if first.name else ""
        note(
            f"{reading.name} has several columns of numbers, and column {first.place + 1}{name} was read as "
            f"the counts. To name another, add {option('count_column', second.place + 1)}."
        )
    return candidates[0] if candidates else None


def _is_rank(column: Column, columns: list[Column], word: Column) -> bool:
    in_turn = all(cell.strip("#(.):- ") == str(n) for n, cell in enumerate(column.cells[:20], 1))
    has_rival = sum(other.kind is Kind.NUMBERS for other in columns) > 1
    is_count = any(name in column.name for name in COUNT_HEADINGS)
    return "rank" in column.name or (in_turn and not is_count and (column.place < word.place or has_rival))


def _is_length(column: Column, word: Column) -> bool:
    return most(cell == str(len(text)) for cell, text in zip(column.cells, word.cells, strict=True))


def _ambiguous(rows: Sequence[Row], first_column: int, reading: Reading) -> AmbiguousListError:
    example = next((row for row in rows if sum(map(has_letters, row.cells)) > 1), rows[0])
    where = f", as on line {example.line}" if example.line else ""
    if have_definitions([row.cells for row in rows]):
        word = quoted(example.cell(first_column))
        advice = f"If the word is {word}, add {option('column', first_column + 1)}."
    else:
        advice = f"Add {option('split')} to take them all, or {option('column')} to take one of each row."
    return AmbiguousListError(
        f"{reading.name} has several words in a row{where}: {quoted(' '.join(example.cells))}. {advice}"
    )
