"""The entries of a word list: from a table's column of words, or from a published format of line."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from wordladder.errors import InputError
from wordladder.messages import note, option, quoted
from wordladder.normalize import is_letters
from wordladder.reading import headings, table
from wordladder.reading.cell import CAPITAL, MARKER, article_pattern
from wordladder.reading.fields import SEPARATORS, unquote, without_comment
from wordladder.reading.table import Line, Row, Table, has_letters, is_number, most

# A line number, the text that should be a word, and the count beside it or "".
Entry = tuple[int, str, str]
Entries = Iterable[Entry]

_WORD = r"[^\s\d\x21-\x40\x5b-\x60\x7b-\x7e×§]+(?:[ '-][^\W\d_]+)*"
_TAG = r"[×§_@~\\#](?=\w)|[/.](?=[A-Z]|(?:[nvar]|v[ti]|adj|adv|noun|verb)\b)"
_CAPITALS = rf"{CAPITAL}{{2,}}(?: {CAPITAL}{{2,}})*+"
_COUNT = r"(?P<count>\d*(?:[.,]\d{3})*(?:\.\d+)?(?:[eE][+-]?\d+)?)"
_FIELDS = r"(?!.*not_a_word=true)w(?:ord)?=(?P<word>[^,]+)(?:.*?,(?:f|freq|count)=(?P<count>\d+))?"
_LINE_FORMATS = (
    re.compile(rf"{_FIELDS}|\w+=[^,]*,\w+="),  # word=cat,f=90, among other lines of fields
    re.compile(rf"(?P<word>{_WORD})(?:{_TAG})(?:.*[\s,;](?P<count>\d+)$)?"),  # cat×N
    re.compile(rf"(?P<word>{_CAPITALS})[%#*+]?[ \u00a0](?=.*[a-z<\[({{])(?P<count>\d+)?"),  # CAT a pet
    re.compile(rf"(?P<word>{_WORD}(?=[%#*+]| +\d)|[^\W\d_]++$)[%#*+ ]?[ ,]*{_COUNT}(?:,\d*)*$"),  # cat*7,,1
)
_MARKED = re.compile(r"([^%#*+]+)[%#*+][\d, \t]*")
_SIGN_IN_WORD = re.compile(r"(?<=.)['’·\-\u00ad\u200c\u200d]")
_LONGEST_COUNT = 20
_COUNT_NAMES = re.compile("(?i)^(count|freq|frequency)$"), re.compile("(?i)count|freq|occurrences|million")


class Reading(NamedTuple):
    """The file being read, and what the user said about it."""

    name: str
    locale: str | None = None
    column: int | None = None
    is_for_counts: bool = False  # so that a choice among columns of numbers matters
    count_column: int | None = None

    def word_in(self, cell: str) -> str:
        """Return a cell without its quotes, comment, article and trailing mark."""
        if cell.isalpha():
            return cell
        cell = unquote((without_comment(cell) or cell).strip().strip(SEPARATORS))
        if (article := article_pattern(self.locale).match(cell)) and cell[article.end() :].isalpha():
            return cell[article.end() :]
        return marked[1] if (marked := _MARKED.fullmatch(cell)) and _is_word(marked[1]) else cell

    def note_heading(self, row: Row) -> None:
        """Note a title or a header, but no comment."""
        if row.cells:
            note(f"{self.name}, line {row.line}: {quoted(row.text.strip())} was read as a heading.")


class UnclearError(InputError):
    """An error for a list in which nothing tells which of several words is meant."""


def _is_word(text: str) -> bool:
    return is_letters(_SIGN_IN_WORD.sub("", text))


def line_format(lines: list[str]) -> re.Pattern[str] | None:
    """Return the published format that nearly all of these lines are in, if there is one."""
    allowed = max(len(lines) // 10, len(lines) > 2)
    misses = {form: sum(not form.match(line.strip()) for line in lines) for form in _LINE_FORMATS}
    return next((form for form in misses if misses[form] <= allowed), None)


def line_entries(lines: Iterable[Line], form: re.Pattern[str], reading: Reading) -> Iterator[Entry]:
    """Yield the entry of each line of a published format. A line of another form is passed on whole."""
    is_noted = False
    for number, line in lines:
        found = form.match(line := line.strip())
        word, count = (found["word"] or line, found["count"] or "") if found else (line, "")
        if word != line and not is_noted:
            note(f"{reading.name}, line {number}: lines such as {quoted(line)} were read as {quoted(word)}.")
            is_noted = True
        yield number, reading.word_in(word), count


def table_entries(found: Table, reading: Reading) -> Iterator[Entry]:
    """Yield an entry for each row. A rank becomes a negative count."""
    rows: Iterator[Row] = (row for row in found.rows if row.cells)
    sample, header = list(islice(rows, table.SAMPLE)), found.header
    if most(MARKER.match(row.cells[0]) for row in sample[len(sample) // 2 :]):  # The markers are column 1.
        header = header if len(header) > len(sample[-1].cells) else ["", *header]
        rows, sample = map(_with_marker_apart, rows), list(map(_with_marker_apart, sample))
        while not sample[0].cells[0]:
            reading.note_heading(sample.pop(0))
    if not sample:
        return
    word = _word_column(header, sample, reading)
    counts, sign = _count_column(header, sample, word, reading)
    usual_width = len(sample[len(sample) // 2].cells)

    def entry(row: Row) -> Entry:
        # A row without a word is passed on whole, to be reported. So is `120 new york`.
        is_phrase = found.separator == table.SPACE and len(row.cells) > usual_width
        cell = row.text if is_phrase and not reading.column else row.cell(word) or row.text
        count = row.cell(counts).partition(" #")[0] if counts is not None else ""
        return row.line, reading.word_in(cell), count and sign + count

    yield from _without_total(map(entry, chain(sample, rows)), reading)


def _without_total(entries: Entries, reading: Reading) -> Iterator[Entry]:
    """Leave out a spreadsheet's row of totals, which is named so and holds the sum of the counts above it."""
    total = 0
    for place, (line, word, count) in enumerate(entries):
        digits = count.replace(",", "")
        if word in ("Total", "TOTAL") and place > 1 and digits == str(total):
            note(f"{reading.name}, line {line}: {quoted(word)} was read as a sum, and no word.")
        else:
            total += int(digits) if digits.isdecimal() and len(digits) < _LONGEST_COUNT else 0
            yield line, word, count


def _with_marker_apart(row: Row) -> Row:
    end = marker.end() if (marker := MARKER.match(row.cells[0])) else 0
    return row._replace(cells=[row.cells[0][:end].strip(), row.cells[0][end:], *row.cells[1:]])


def _word_column(header: Sequence[str], rows: list[Row], reading: Reading) -> int:
    """Return the column that the user or the header names, or else the only one that holds words."""
    if reading.column:
        return table.chosen_column(reading.column, rows, reading.name)
    columns = table.columns_of(rows)
    for place in headings.word_columns(header[: len(columns)]):
        if any(map(has_letters, columns[place])):
            return place
    has_words = [most(_is_word(reading.word_in(cell)) for cell in cells) for cells in columns]
    words = [place for place in range(len(columns)) if has_words[place]]
    # A few words over and over are tags, such as parts of speech.
    words = [place for place in words if len(set(columns[place])) > min(50, len(rows) // 3)] or words
    if len(words) > 1:
        raise UnclearError(
            f"{reading.name} has several words in a row. {table.shown_columns(rows)} "
            f"Add {option('column', words[0] + 1)} to take one of each, or {option('split')} to take all."
        )
    return words[0] if words else 0


def _count_column(
    header: Sequence[str], rows: list[Row], word: int, reading: Reading
) -> tuple[int | None, str]:
    """Return the column that tells how common a word is, and "-" if it holds ranks."""
    columns = table.columns_of(rows)
    numeric = [place for place, cells in enumerate(columns) if most(map(is_number, cells))]
    in_turn = [place for place in numeric if _counts_up(columns[place])]
    named = [place for place in headings.named(header, *_COUNT_NAMES) if place in numeric]
    ranks = headings.named(header, re.compile("rank", re.I))
    ranks += [place for place in in_turn if place not in named and (place < word or len(numeric) > 1)]
    lengths = [p for p in numeric if most(row.cell(p) == str(len(row.cell(word))) for row in rows)]
    places = [place for place in named or numeric if place not in ranks + lengths] or ranks or numeric
    if reading.count_column:
        places = [table.chosen_column(reading.count_column, rows, reading.name, "count_column")]
    if len(places) > 1 and reading.is_for_counts:
        note(
            f"{reading.name} has several columns of numbers, and column {places[0] + 1} was read as the "
            f"counts. To name another, add {option('count_column', places[1] + 1)}."
        )
    return (places[0], "-" * (places[0] in ranks)) if places else (None, "")


def _counts_up(cells: list[str]) -> bool:
    return all(cell.strip("#(.):- ") == str(number) for number, cell in enumerate(cells[:20], 1))
