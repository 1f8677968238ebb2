"""Reading a list file with whichever reader its form needs."""

import os
from contextlib import suppress
from zipfile import is_zipfile

from wordladder.builder.formats.hunspell import Affixes, is_hunspell, read_hunspell
from wordladder.builder.lists.entry import AmbiguousListError, Entries, Reading
from wordladder.builder.lists.json_list import parse_json, read_json
from wordladder.builder.lists.lines import read_lines
from wordladder.builder.lists.safety import checked_entries
from wordladder.builder.lists.sample import with_plain_line_ends
from wordladder.builder.lists.source import is_source, read_source
from wordladder.reading.archive import Archive
from wordladder.reading.fields import without_fence
from wordladder.reading.file import MEGABYTE, TextFile
from wordladder.reading.table import without_rank_signs

MAX_MEGABYTES = 256
_LIMIT = f"the limit for a list is {MAX_MEGABYTES} MB, once unpacked"


class ListFile:
    """A word list of any form. The path `-` is standard input."""

    def __init__(self, path: str, encoding: str | None) -> None:
        self.path, self.name = path, TextFile(path).name
        self._inner_name, affix_file = _inner_name_and_affix_file(path)
        self._affixes = None if affix_file is None else Affixes(affix_file, self.name, encoding)
        is_workbook = self._inner_name.lower().endswith(".xlsx")
        self._place = f"{self.name} (first sheet)" if is_workbook else self.name  # for errors and notes
        file = TextFile(path, self._affixes.encoding if self._affixes else encoding)
        text = without_fence(file.read(MAX_MEGABYTES, _LIMIT))
        self._text = without_rank_signs(with_plain_line_ends(text))

    def entries(self, split: bool = False, column: int | None = None, *, if_unclear: bool = False) -> Entries:
        """Its entries, to be gone through once.

        With `if_unclear`, `split` and `column` apply only where the layout cannot be told.
        """
        if not split and not column:
            reading = Reading(self._place, self._inner_name)
            return checked_entries(self._read(reading), self._text, self._place)
        if if_unclear:
            with suppress(AmbiguousListError):
                return self.entries()
        return self._read(Reading(self._place, self._inner_name, split, column))

    def line_of(self, entry: str) -> int:
        """Where an entry of a form without lines stands, as far as a search can tell."""
        return self._text.count("\n", 0, max(0, self._text.find(entry))) + 1

    def _read(self, reading: Reading) -> Entries:
        if self._affixes or is_hunspell(self._text, self._inner_name):
            return read_hunspell(self._text, reading, self._affixes)
        if is_source(self._text, self._inner_name):
            return read_source(self._text, reading)
        if (value := parse_json(self._text, self.name)) is not None:
            return read_json(value, reading)
        return read_lines(self._text, reading)


def _inner_name_and_affix_file(path: str) -> tuple[str, bytes | None]:
    """The name that the list has once unpacked, and for a .dic file its .aff, if there is one."""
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
