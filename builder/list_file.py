"""A file of words in any form, and the choice of its reader."""

import os
import re
from contextlib import suppress
from dataclasses import replace
from itertools import islice, tee
from zipfile import is_zipfile

from wordladder.builder.entries import AmbiguousListError, Entries, Reading, have_definitions
from wordladder.builder.formats.hunspell import Affixes, is_hunspell, read_hunspell
from wordladder.builder.formats.json import parse_json, read_json
from wordladder.builder.formats.source import is_source, read_source
from wordladder.builder.lines import read_lines
from wordladder.errors import InputError
from wordladder.messages import Listening, counted, option, quoted
from wordladder.normalize import Normalizer, is_letters
from wordladder.reading.archive import Archive
from wordladder.reading.fields import split_words
from wordladder.reading.file import MEGABYTE, TextFile
from wordladder.reading.table import numbered_lines, plain_text

MAX_MEGABYTES = 256
_LIMIT = f"the limit for a list is {MAX_MEGABYTES} MB, once unpacked"
_MANY_LINES, _FEW_WORDS = 200, 10  # a long file that gives few words was not understood
_LETTERS = re.compile(r"[^\W\d_]+")
_word = Normalizer().word


class ListFile:
    """A word list of any form. The path `-` is standard input."""

    def __init__(self, path: str, encoding: str | None) -> None:
        self.path, self.name = path, TextFile(path).name
        self._inner_name, affix_file = _inner_name_and_affix_file(path)
        self._affixes = None if affix_file is None else Affixes(affix_file, self.name, encoding)
        is_workbook = self._inner_name.lower().endswith(".xlsx")
        self._place = f"{self.name} (first sheet)" if is_workbook else self.name  # for errors and notes
        file = TextFile(path, self._affixes.encoding if self._affixes else encoding)
        self._text = plain_text(file.read(MAX_MEGABYTES, _LIMIT))

    def entries(self, split: bool = False, column: int | None = None) -> Entries:
        """Return its entries, to be gone through once."""
        reading = Reading(self._place, self._inner_name, split, column)
        return self._read(reading) if split or column else self._checked(self._read(reading))

    def counts(self, column: int | None, count_column: int | None) -> Entries:
        """Return its entries, for their counts. `column` applies only if the words' own cannot be told."""
        reading = Reading(self._place, self._inner_name, is_for_counts=True, count_column=count_column)
        try:
            return self._checked(self._read(reading))
        except AmbiguousListError:
            if not column:
                raise
            return self._read(replace(reading, column=column))

    def line_of(self, entry: str) -> int:
        """Return the line of an entry in a form without lines, as far as a search can tell."""
        return self._text.count("\n", 0, max(0, self._text.find(entry))) + 1

    def _read(self, reading: Reading) -> Entries:
        if self._affixes or is_hunspell(self._text, self._inner_name):
            return read_hunspell(self._text, reading, self._affixes)
        if is_source(self._text, self._inner_name):
            return read_source(self._text, reading)
        if (value := parse_json(self._text, self.name)) is not None:
            return read_json(value, reading)
        return read_lines(self._text, reading)

    def _checked(self, entries: Entries) -> Entries:
        """Return the same entries, unless they are too few for the text that they came from."""
        entries, probe, long_probe = tee(entries, 3)
        if (word_count := _count_first_words(probe)) >= _FEW_WORDS:
            return entries
        lines = list(islice(numbered_lines(self._text), 10 * _MANY_LINES))
        is_on_one_line = any(len(_LETTERS.findall(entry)) > _MANY_LINES for _, entry, _ in long_probe)
        if len(lines) <= _MANY_LINES and not is_on_one_line:
            return entries
        few = f"only {counted(word_count, 'different word')}" if word_count else "no words"
        middle = len(lines) // 2
        number, example = max(lines[max(0, middle - 1) : middle + 2], key=lambda line: len(line[1]))
        raise AmbiguousListError(
            f"{self._place} is long, but gave {few}, so its form was not understood. "
            f"Line {number} is {quoted(example.strip())}. {_advice([line for _, line in lines])}"
        )


def _count_first_words(entries: Entries) -> int:
    """Count the different words among the entries, until there are enough."""
    words: set[str] = set()
    for _, entry, _ in entries:
        if is_letters(word := _word(entry)):
            words.add(word)
            if len(words) == _FEW_WORDS:
                break
    return len(words)


def _advice(lines: list[str]) -> str:
    """Return a sentence that names the option that gets more words out of these lines, if one does."""

    def gives_words(reading: Reading) -> bool:
        with Listening(None), suppress(InputError):
            return _count_first_words(read_lines("\n".join(lines), reading)) >= _FEW_WORDS
        return False

    for column in range(1, 10):
        if gives_words(Reading("", "", column=column)):
            return f"Try {option('column', column)}."
    if gives_words(Reading("", "", split=True)) and not have_definitions(list(map(split_words, lines))):
        return f"Try {option('split')}."
    return f"Save it with one word a line, or as a table, naming the column of words with {option('column')}."


def _inner_name_and_affix_file(path: str) -> tuple[str, bytes | None]:
    """Return the name that the list has once unpacked, and for a .dic file its .aff, if there is one."""
    if os.path.isfile(path) and is_zipfile(path):
        with open(path, "rb") as stream:
            archive = Archive(stream, path)
            name = path if archive.is_workbook else archive.the_list().filename
            found = (archive.read(partner, MAX_MEGABYTES * MEGABYTE) for partner in _affix_names(name))
            return name, next(filter(None, found), None)
    name = path.removesuffix(".gz")
    if partner := next(filter(os.path.isfile, _affix_names(name)), None):
        return name, TextFile(partner).read_bytes(MAX_MEGABYTES, _LIMIT)
    return name, None


def _affix_names(name: str) -> list[str]:
    stem, suffix = os.path.splitext(name)
    return [f"{stem}.aff", f"{stem}.AFF", f"{stem}.aff.gz"] if suffix.lower() == ".dic" else []
