"""A class's spelling list: its entries, and all the text that was passed over.

Each cell is read alone. Only three rules look across lines: unnumbered lines in a numbered list are no
entries, a first line may be a title, and spaces part the entries if most lines have three words or more.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from wordladder.deadline import check_deadline
from wordladder.errors import InputError
from wordladder.messages import counted, option, quoted, some_of
from wordladder.reading import headings, table
from wordladder.reading.cell import LONGEST_ENTRY, MARKER, SMALL_WORD, Cell, Entry, is_tag
from wordladder.reading.file import TextFile
from wordladder.reading.given import GivenWords, given_texts
from wordladder.reading.literals import literal_table
from wordladder.reading.markup import plain_text
from wordladder.reading.table import Row, Table, has_letters, most

_MOST_NAMED = 12
_ROWS_FOR_AN_ENTRY = 10  # A list with more rows than this for each entry allowed is refused unread.


class PassedOver(NamedTuple):
    """A piece of a list that is in no entry, such as a title, a label or another column."""

    line: int
    text: str


class SpellingList(NamedTuple):
    """All that was read from a spelling list, in its order."""

    entries: list[Entry]
    passed_over: list[PassedOver]

    @property
    def spellings(self) -> list[str]:
        """The text of each entry, without repeats."""
        return list(dict.fromkeys(entry.text for entry in self.entries))

    def summary(self) -> str | None:
        """Return the note that tells what was read, or None if the list held nothing but its words."""
        passed = [f"{quoted(' '.join(text.split()))} (line {line})" for line, text in self.passed_over]
        texts = dict.fromkeys(text for entry in self.entries for text in (entry.article, entry.explanation))
        beside = [quoted(text) for text in texts if text]
        said = f" Passed over {some_of(passed, _MOST_NAMED)}." if passed else ""
        said += f" Beside the words, and not practised: {some_of(beside, 3)}." if beside else ""
        return f"Read {counted(len(self.spellings), 'word')}.{said}" if said else None


def read_spelling_list(
    source: GivenWords,
    locale: str | None = None,
    knows: Callable[[str], bool] = str.isalpha,
    *,
    column: int | None = None,
    split: bool = False,
    most: int | None = None,
    check: Callable[[str], None] | None = None,
) -> SpellingList:
    """Read a list in any usual form, or refuse it with the option that would settle it.

    `locale` tells the articles and the old encodings. `knows` tells whether the lexicon has a word, which
    chooses among columns that no header names. A list of over `most` entries is refused. `check` sees each
    text before it is read, and may refuse it.
    """
    listed = SpellingList([], [])
    for name, suffix, text in given_texts(source, locale=locale):
        if check:
            check(text)
        has_items = name is None and not isinstance(source, str)
        _Reader(name or "The list", locale, knows, column, split, most, has_items, listed).read(text, suffix)
    passed = [PassedOver(line, text.strip()) for line, text in listed.passed_over if has_letters(text)]
    return listed._replace(passed_over=sorted(passed, key=lambda each: each.line))


def as_pasted(file: TextFile, locale: str | None = None) -> str:
    """Return a file's list as text that can be edited. A table or an array has tabs between its cells."""
    ((_, suffix, text),) = given_texts(file, locale=locale)
    text = plain_text(text, suffix)
    found = literal_table(text, file.name, suffix)
    is_sheet = not found and suffix in table.SHEET_SUFFIXES
    if is_sheet and len(separator := table.usual_separator(text) or "") == 1:
        found = table.split_table(text, separator, suffix)
    if not found:
        return text.strip("\n")
    rows = [[f"# {row.text.lstrip('#')}"] for row in found.top if row.cells != found.header]
    rows += [list(found.header)] if len(found.header) > 1 else []
    rows += [row.cells or [row.text] for row in found.rows]
    return "\n".join("\t".join(" ".join(cell.split()) for cell in cells) for cells in rows)


class _Line(NamedTuple):
    """A cell that has entries."""

    number: int
    text: str
    cell: Cell
    explanation: str  # from another column
    is_parted: bool  # by a table or an array, so that it is no title, and spaces do not part it


class _Reader(NamedTuple):
    name: str
    locale: str | None
    knows: Callable[[str], bool]
    column: int | None
    split: bool
    most: int | None
    has_items: bool  # A program's list of strings has no title, and a phrase in it is meant as one.
    listed: SpellingList

    def read(self, text: str, suffix: str) -> None:
        """Add the entries of one text to the list."""
        text = plain_text(text, suffix)
        records = literal_table(text, self.name, suffix)
        lines = list(self._lines(records or self._table(text, suffix), is_parted=bool(records)))
        others = set() if self.has_items else _titles(lines) | _unnumbered(lines)
        for place in sorted(others):
            self._pass_over(lines[place].number, lines[place].text, lines[place].explanation)
        lines = [line for place, line in enumerate(lines) if place not in others]
        is_spaced = not self.split and self._is_spaced([line for line in lines if not line.is_parted])
        for number, text, cell, explanation, is_parted in lines:
            cell = Cell(text, self.locale, split=True) if is_spaced and not is_parted else cell
            self._pass_over(number, *cell.passed_over)
            for entry in (entry.explained(explanation)._replace(line=number) for entry in cell.entries):
                if _word_count(entry) > LONGEST_ENTRY:
                    self._pass_over(number, f"{entry.article or ''} {entry.text} {entry.explanation or ''}")
                else:
                    self.listed.entries.append(entry)
            self._check_size(len(self.listed.entries))

    def _pass_over(self, line: int, *texts: str) -> None:
        self.listed.passed_over.extend(PassedOver(line, text) for text in texts)

    def _check_size(self, entries: float) -> None:
        check_deadline()
        if self.most is not None and entries > self.most:
            raise InputError(f"{self.name} is too long: the limit is {self.most:,} entries.")

    def _table(self, text: str, suffix: str) -> Table:
        """Return the text as a table if it has tabs, bars, gaps or a header, or is a spreadsheet."""
        sign = max((sign for sign in "|\t" if text.count(sign) > 1), key=text.count, default=None)
        found = table.split_table(text, sign or table.usual_separator(text), suffix)
        is_sheet = suffix in table.SHEET_SUFFIXES and len(found.separator or "") == 1
        is_clear = found.separator == table.GAP or any(map(headings.is_heading, found.header))
        return found if sign or is_sheet or is_clear or self.column else table.split_table(text, None, suffix)

    def _lines(self, found: Table, is_parted: bool) -> Iterator[_Line]:
        """Yield the cells of the columns of words, and of lines outside the table. Pass over the others."""
        rows = list(islice(found.rows, self.most and _ROWS_FOR_AN_ENTRY * self.most + 1))
        self._check_size(len(rows) / _ROWS_FOR_AN_ENTRY)
        for row in found.top:
            self._pass_over(row.line, row.text)
        places = self._word_columns(found.header, [row for row in rows if row.cells][: table.SAMPLE])
        explaining = [*headings.named(found.header, headings.TEXTS), max(places, default=0) + 1][0]
        is_explained = len(places) == 1 and explaining not in places
        for row in rows:
            if not row.cells or row.cells == found.header:
                self._pass_over(row.line, row.text)
                continue
            taken = places if len(row.cells) > 1 or self.column else {0}
            is_wide = len(row.cells) > 1 and (bool(found.header) or sum(map(has_letters, row.cells)) > 1)
            is_in_table = is_parted or is_wide or bool(self.column)
            others = dict(enumerate(row.cells))
            # A first column of numbers or bullets marks the cells beside it.
            number = f"{row.cells[0]} " if MARKER.sub("", f"{row.cells[0]} x") == "x" else ""
            for place in sorted(taken & others.keys()):
                if (cell := Cell(number + row.cells[place], self.locale, self.split)).entries:
                    others.pop(place, None)
                    explanation = others.pop(explaining, "") if is_explained and place in places else ""
                    yield _Line(row.line, number + row.cells[place], cell, explanation, is_in_table)
            self._pass_over(row.line, *others.values())

    def _word_columns(self, header: Sequence[str], rows: list[Row]) -> set[int]:
        """Return the columns that the user or the header names, or else those that the lexicon knows."""
        if self.column:
            return {table.chosen_column(self.column, rows, self.name)}
        if named := headings.word_columns(header):
            return set(named)
        wide = [row for row in rows if sum(map(has_letters, row.cells)) > 1]
        if len(wide) < 2 and not header:
            return {place for row in rows for place in range(len(row.cells))}
        columns = [list(filter(has_letters, cells)) for cells in table.columns_of(rows)]
        shares = {place: self._known_share(cells) for place, cells in enumerate(columns) if cells}
        known = {place for place, share in shares.items() if share >= 2 / 3}
        if rows and (not known or any(1 / 3 < share < 2 / 3 for share in shares.values())):
            raise InputError(
                f"{self.name} has several columns, and nothing tells which has the words. "
                f"{table.shown_columns(rows)} Name one with {option('column')}."
            )
        return known

    def _known_share(self, cells: list[str]) -> float:
        """Return the share of a column's cells that are known words. Tags and articles are none."""
        is_repeated = 2 * len(set(cells)) <= len(cells)
        if is_repeated or most(is_tag(cell, self.locale) for cell in cells):
            return 0
        sample = [Cell(cell, self.locale, self.split).entries for cell in cells[:100]]
        share = sum(most(self.knows(entry.text) for entry in entries) for entries in sample) / len(sample)
        may_be_misspelt = len(cells) < 3 and all(map(str.isalpha, cells))
        return max(share, 1 / 2) if may_be_misspelt else share

    def _is_spaced(self, lines: list[_Line]) -> bool:
        """Return whether spaces part the entries. Refuse a list that could be read either way."""
        if unclear := next((line for line in lines if line.cell.is_unclear), None):
            raise self._either(unclear, "the words are after the colon", "the word is before it")
        phrases = [line for line in lines if _word_count(line.cell.entries[-1]) > 1]
        phrases = [line for line in phrases if len(line.cell.entries) < 3]
        if not phrases or 2 * len(phrases) < len(lines):
            return False
        rows = [line for line in phrases if len(line.cell.entries) == 1 and not line.cell.is_numbered]
        sizes = [_word_count(line.cell.entries[0]) for line in rows]
        are_idioms = most(SMALL_WORD.search(line.text) for line in rows) and max(sizes) <= LONGEST_ENTRY
        are_rows = 2 * sum(size > 2 for size in sizes) >= len(lines) and not are_idioms
        if are_rows or self.has_items:
            return are_rows
        if len(rows) == len(lines) == 1:
            return True
        raise self._either(phrases[0], "each word is an entry", "each line has one entry")

    def _either(self, line: _Line, for_split: str, for_column: str) -> InputError:
        return InputError(
            f"{self.name}, line {line.number}: {quoted(line.text)} can be read in two ways. "
            f"Use {option('split')} if {for_split}, or {option('column', 1)} if {for_column}."
        )


def _word_count(entry: Entry) -> int:
    return len(entry.text.split())


def _titles(lines: list[_Line]) -> set[int]:
    """Return the places of the phrases with a capital that start a paragraph, unless most lines are so."""

    def has_capital(line: _Line) -> bool:
        is_decorated = markers[line.cell.marker] == 1 and not line.cell.is_numbered  # as by an emoji
        text = line.text.removeprefix(line.cell.marker) if is_decorated else line.text
        return text[:1].isupper() and not (line.is_parted or line.cell.has_label or line.cell.is_unclear)

    def is_phrase(line: _Line) -> bool:
        return has_capital(line) and all(entry.article or " " in entry.text for entry in line.cell.entries)

    markers = Counter(line.cell.marker for line in lines)
    has_row = any(line.text.islower() and len(line.text.split()) > LONGEST_ENTRY for line in lines)
    are_names = len(lines) > 1 and most(map(is_phrase, lines[1:])) and is_phrase(lines[len(lines) // 2])
    if len(lines) < 2 or (are_names and not has_row):
        return set()
    starts = [True, *(line.number > above.number + 1 or above.is_parted for above, line in pairwise(lines))]
    firsts = [place for place in range(len(lines) - 1) if starts[place]]
    heads = {place for place in firsts if has_capital(lines[place]) and len(lines[place].cell.entries) == 1}
    # Even one word is a title above the only gap, or above lower case in each of several paragraphs.
    are_alike = len(heads) == len(firsts) > 1 and all(lines[place + 1].text.islower() for place in firsts)
    titles = heads if are_alike else heads & {0} if starts[1] and not any(starts[2:]) else set()
    for place, line in enumerate(lines):
        if is_phrase(line) and (starts[place] or place - 1 in titles):
            titles.add(place)
    return titles


def _unnumbered(lines: list[_Line]) -> set[int]:
    """Return the places of the lines without a number or bullet, if most have one. A label does as well."""
    marked = [place for place, line in enumerate(lines) if line.cell.marker]
    if len(marked) < 2 or 2 * len(marked) < len(lines):
        return set()
    labelled = [place for place, line in enumerate(lines) if line.cell.has_label and place > marked[0]]
    return {place for place, line in enumerate(lines) if not line.is_parted}.difference(marked, labelled)
