"""A file of words in any form, and the choice of its reader."""

import os
import re
from itertools import dropwhile, islice, tee
from zipfile import is_zipfile

from wordladder.builder.entries import (
    Entries,
    Reading,
    UnclearError,
    line_entries,
    line_format,
    table_entries,
)
from wordladder.builder.hunspell import Affixes, is_hunspell, read_hunspell
from wordladder.messages import counted, option, quoted
from wordladder.normalize import Normalizer, is_letters
from wordladder.reading import headings, table
from wordladder.reading.archive import Archive
from wordladder.reading.cell import MARKER
from wordladder.reading.fields import SEPARATORS, split_words
from wordladder.reading.file import MEGABYTE, TextFile
from wordladder.reading.literals import literal_table
from wordladder.reading.markup import plain_text

MAX_MEGABYTES = 256
_LIMIT = f"the limit for a list is {MAX_MEGABYTES} MB, once unpacked"
_MANY_LINES, _FEW_WORDS = 200, 10  # a long file that gives few words was not understood
_word = Normalizer().word


class ListFile:
    """A word list of any form. The path `-` is standard input."""

    def __init__(self, path: str, encoding: str | None, locale: str | None = None) -> None:
        self.path, self.name, self._locale = path, TextFile(path).name, locale
        affix_file = _affix_file(path)
        self._affixes = None if affix_file is None else Affixes(affix_file, self.name, encoding)
        self._file = TextFile(path, self._affixes.encoding if self._affixes else encoding)
        self._text = plain_text(self._file.read(MAX_MEGABYTES, _LIMIT, locale), self._file.suffix)

    def entries(self, split: bool = False, column: int | None = None) -> Entries:
        """Return its entries, to be gone through once."""
        entries = self._read(Reading(self.name, self._locale, column), split)
        return entries if split or column else self._checked(entries)

    def counts(self, column: int | None, count_column: int | None) -> Entries:
        """Return its entries, for their counts. `column` applies only if the words' own cannot be told."""
        reading = Reading(self.name, self._locale, is_for_counts=True, count_column=count_column)
        try:
            return self._checked(self._read(reading))
        except UnclearError:
            if not column:
                raise
            return self._read(reading._replace(column=column))

    def _read(self, reading: Reading, split: bool = False) -> Entries:
        text, file = self._text, self._file
        if self._affixes or is_hunspell(text, file.suffix):
            return read_hunspell(text, file, self._affixes)
        records, sample = literal_table(text, self.name, file.suffix), table.sample_lines(text)
        if records and not split:
            return table_entries(records, reading)
        lines = ((row.line, row.text) for row in records.rows) if records else table.numbered_lines(text)
        if split or (_is_one_line(sample) and not reading.column):
            return ((at, reading.word_in(word), "") for at, line in lines for word in _parted(line, split))
        separator = table.usual_separator(text)
        words = [reading.word_in(MARKER.sub("", line)) for line in sample]
        is_spaced = bool(reading.column) or not table.most(len(word.split()) == 1 for word in words)
        found = table.split_table(text, separator or (table.SPACE if is_spaced else None), file.suffix)
        for row in found.top:
            reading.note_heading(row)
        lines = dropwhile(lambda line: found.top and line[0] <= found.top[-1].line, lines)
        is_plain = table.most(line.strip(SEPARATORS).isalpha() for line in sample)
        form = None if found.header or is_plain else line_format(sample)
        if form and reading.column in (None, 1):
            return line_entries(lines, form, reading)
        if not found.separator and not table.most(map(MARKER.match, sample)):  # Most lists need no cells.
            return ((at, line if line.isalpha() else reading.word_in(line), "") for at, line in lines)
        return table_entries(found, reading)

    def _checked(self, entries: Entries) -> Entries:
        """Return the same entries, unless they are too few for the text that they came from."""
        entries, probe = tee(entries)
        words, longest = set(), 0
        for _, entry, _ in probe:
            longest = max(longest, len(re.findall(r"[^\W\d_]+", entry)))
            if is_letters(word := _word(entry)):
                words.add(word)
            if len(words) == _FEW_WORDS:
                return entries
        lines = list(islice(table.numbered_lines(self._text), _MANY_LINES + 1))
        if max(len(lines), longest) <= _MANY_LINES:
            return entries
        number, example = max(lines[len(lines) // 2 :], key=lambda line: len(line[1]))
        raise UnclearError(
            f"{self.name} is long, but gave only {counted(len(words), 'different word')}, so its form was "
            f"not understood. Line {number} is {quoted(example.strip())}. "
            f"Try {option('column')} or {option('split')}, or save it with one word a line."
        )


def _is_one_line(lines: list[str]) -> bool:
    """Return whether one line holds all the words. `cat 120` and `word,count` are rows of a table."""
    cells = split_words(lines[0]) if len(lines) == 1 else []
    is_row = any(map(table.is_number, cells)) or all(map(headings.is_heading, cells))
    return len(cells) > 1 and not is_row


def _parted(line: str, at_spaces: bool) -> list[str]:
    cells = [cell for cell in re.split(f"[{SEPARATORS}]", line.strip("[] ")) if cell.strip()]
    return split_words(line) if at_spaces or len(cells) == 1 else cells


def _affix_file(path: str) -> bytes | None:
    """Return the .aff file that is beside a .dic file, in its folder or its zip."""
    if os.path.isfile(path) and is_zipfile(path):
        with open(path, "rb") as stream:
            archive = Archive(stream, path)
            names = _affix_names(archive.inner_name())
            return next(filter(None, (archive.read(name, MAX_MEGABYTES * MEGABYTE) for name in names)), None)
    partner = next(filter(os.path.isfile, _affix_names(path.removesuffix(".gz"))), None)
    return TextFile(partner).read_bytes(MAX_MEGABYTES, _LIMIT) if partner else None


def _affix_names(name: str) -> list[str]:
    stem, suffix = os.path.splitext(name)
    return [f"{stem}.aff", f"{stem}.AFF", f"{stem}.aff.gz"] if suffix.lower() == ".dic" else []
