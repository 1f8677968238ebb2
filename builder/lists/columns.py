"""Finding the word column and the count column among rows of cells."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from wordladder.builder.lists.cells import count_in, filled, is_number, is_wordlike, word_in
from wordladder.builder.lists.entry import AmbiguousListError, Entry, Reading
from wordladder.builder.lists.headings import COUNT_HEADINGS, WIDEST, height_of_headings, note_heading
from wordladder.errors import InputError
from wordladder.messages import option, quoted
from wordladder.reading.table import WORD_HEADINGS, Row, heading, most

_LITTLE_WORDS = {"a", "an", "the", "of", "to", "or", "that", "for", "with"}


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
            count = "" if self.count is None else count_in(row.cell(self.count))
            if word := word_in(cell):
                yield row.line, word, f"-{count}" if count and self.count_is_rank else count


def find_layout(sample: Sequence[Row], reading: Reading, has_header: bool = False) -> Layout | None:
    """None if no column holds words."""
    top = 1 if has_header else height_of_headings(sample)
    header = Row(0, [heading(cell) for cell in sample[top - 1].cells] if top else [])
    width = min(max(len(row.cells) for row in sample), WIDEST)
    columns = [[row.cell(column) for row in sample[top:]] for column in range(width)]
    if reading.column:
        candidates = [reading.column - 1] if reading.column <= width else []
    else:
        named = [header.cells.index(name) for name in WORD_HEADINGS if name in header.cells[:width]]
        named = [place for place in named if not _holds_markers(filled(columns[place]))]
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


def _word_columns(columns: list[list[str]]) -> list[int]:
    found = [place for place, cells in enumerate(columns) if most(map(is_wordlike, filled(cells)))]
    if any(most(" " in cell for cell in cells) for cells in columns):
        # Beside definitions, a column that is seldom filled holds their overflow.
        found = [place for place in found if most(columns[place])]
    return [place for place in found if not _holds_tags(filled(columns[place]))] or found


def _holds_markers(cells: list[str]) -> bool:
    """Whether a column is all bullets or numbers, so that `Word list` above it is only a title."""
    return bool(cells) and not any(character.isalpha() for cell in cells for character in cell)


def _holds_tags(cells: list[str]) -> bool:
    """Whether a column has a few values over and over, such as parts of speech."""
    return len(set(cells)) <= min(50, len(cells) // 3)


def _count_column(columns: list[list[str]], header: Row, word: int) -> tuple[int | None, bool]:
    """The column that tells how common a word is, and whether it is a rank."""
    numeric = [place for place, cells in enumerate(columns) if place != word and most(map(is_number, cells))]
    for column in numeric:
        if any(name in header.cell(column) for name in COUNT_HEADINGS):
            return column, "rank" in header.cell(column)

    def is_rank(column: int) -> bool:
        in_turn = all(cell.strip("#.):") == str(n) for n, cell in enumerate(columns[column][:20], 1))
        return "rank" in header.cell(column) or (in_turn and (column < word or len(numeric) > 1))

    if counts := [column for column in numeric if not is_rank(column)]:
        return counts[0], False
    return (numeric[0], True) if numeric else (None, False)


def _ambiguous(rows: Sequence[Row], first_column: int, reading: Reading) -> AmbiguousListError:
    example = next((row for row in rows if len(filled(row.cells)) > 1), rows[0])
    where = f", as on line {example.line}" if example.line else ""
    if have_definitions([row.cells for row in rows]):
        word = quoted(example.cell(first_column))
        advice = f"If the word is {word}, add {option('column', first_column + 1)}."
    else:
        advice = f"Add {option('split')} to take them all, or {option('column')} to take one of each row."
    return AmbiguousListError(
        f"{reading.name} has several words in a row{where}: {quoted(' '.join(example.cells))}. {advice}"
    )
