"""Hunspell dictionaries: a count, then a stem a line with its affix flags after a slash."""

import codecs
import re
from collections.abc import Iterator
from pathlib import Path

from wordladder.builder.lists.entry import Entry, Reading
from wordladder.builder.lists.lines import numbered_lines
from wordladder.notes import note

_COUNT = re.compile(r"\s*\d+[ \t]*(#.*)?[\r\n]")
_FLAGGED = re.compile(r"[\r\n][^\s/]+/\S")
_AFTER_STEM = re.compile(r"(?<!\\)/|\t| \w\w:")


def is_hunspell(text: str, name: str) -> bool:
    signs = (
        name.lower().removesuffix(".gz").endswith(".dic"),
        _COUNT.match(text),
        _FLAGGED.search(text, 0, 1 << 16),
    )
    return sum(map(bool, signs)) >= 2


def read_hunspell(text: str, reading: Reading) -> Iterator[Entry]:
    note(f"{reading.name} is a Hunspell dictionary: only its stems were read, not plurals or other forms.")
    for number, line in numbered_lines(text):
        if not line[0].isspace() and not line.strip().isdecimal():  # an indented line is a comment
            yield number, _AFTER_STEM.split(line, maxsplit=1)[0], ""


def declared_encoding(path: str) -> str | None:
    """The encoding of a .dic file, which the .aff file beside it names."""
    try:
        if path.endswith(".dic"):
            affixes = Path(path).with_suffix(".aff").read_text("latin-1")
            if match := re.search(r"^SET\s+(?:microsoft-)?(\S+)", affixes, re.MULTILINE):
                return codecs.lookup(match[1]).name
    except (OSError, LookupError, ValueError):
        pass
    return None
