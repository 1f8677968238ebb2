"""Reading a list file with whichever reader its form needs."""

from dataclasses import replace

from wordladder.builder.lists.entry import AmbiguousListError, Entries, Reading
from wordladder.builder.lists.hunspell import declared_encoding, is_hunspell, read_hunspell
from wordladder.builder.lists.json_list import parse_json, read_json
from wordladder.builder.lists.lines import read_lines
from wordladder.text.fields import without_fence
from wordladder.text.file import TextFile

MAX_MEGABYTES = 256


class ListFile:
    def __init__(self, path: str, encoding: str | None) -> None:
        file = TextFile(path, encoding or declared_encoding(path))
        self.path, self.name = path, file.name
        limit = f"the limit for a list is {MAX_MEGABYTES} MB, once unzipped"
        self._text = without_fence(file.read(MAX_MEGABYTES, limit))

    def entries(self, split: bool = False, column: int | None = None, *, if_unclear: bool = False) -> Entries:
        """With `if_unclear`, `split` and `column` apply only where the layout cannot be told."""
        reading = Reading(self.name, split, column)
        if if_unclear:
            try:
                return self._read(replace(reading, split=False, column=None))
            except AmbiguousListError:
                pass
        return self._read(reading)

    def line_of(self, entry: str) -> int:
        """Where an entry of a form without lines stands, as far as a search can tell."""
        return self._text.count("\n", 0, max(0, self._text.find(entry))) + 1

    def _read(self, reading: Reading) -> Entries:
        if (value := parse_json(self._text, self.name)) is not None:
            return read_json(value, reading)
        if is_hunspell(self._text, self.name):
            return read_hunspell(self._text, reading)
        return read_lines(self._text, reading)
