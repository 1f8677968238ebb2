"""The files in data/, and the names that mark a file as a word list."""

from __future__ import annotations

import os
from collections.abc import Collection
from functools import cache

from wordladder.hints import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from mmap import mmap

_PACKAGE = os.path.dirname(__file__)
FOLDER = os.path.join(_PACKAGE, "data")
if not os.path.isdir(FOLDER):  # an editable install of a clone that has no symlinks
    FOLDER = os.path.normpath(os.path.join(_PACKAGE, "..", "..", "data"))
INDEX = os.path.join(FOLDER, "shipped.db")  # only in a wheel
DEFAULT_RULES = "classic"  # in rules.toml
DOUBLETS = "doublets"  # the theme in doublets.tsv. The rest are in themes/

# A digest of the files that an index is built from, which names the one in the cache. A test keeps it true.
EDITION = "5829789cd086"

_FEW = 2000  # so many words are found by bisection sooner than a file is split


def read_text(*name: str) -> str:
    """Return the text of a file in data/."""
    with open(os.path.join(FOLDER, *name), encoding="utf-8") as file:
        return file.read()


def read_words(*name: str) -> list[str]:
    """Return the lines of a file in data/, without its comments."""
    return [line for line in read_text(*name).splitlines() if line and line[0] != "#"]


@cache
def shipped_list(*name: str) -> frozenset[str]:
    """Return the words of a file in data/, however many it has on a line."""
    return frozenset(" ".join(read_words(*name)).split())


def read_toml(name: str) -> dict[str, Any]:
    """Return the tables of a TOML file in data/."""
    import tomllib

    return tomllib.loads(read_text(name))


def has_file(*name: str) -> bool:
    """Return whether data/ has this file."""
    return os.path.isfile(os.path.join(FOLDER, *name))


def theme_names() -> list[str]:
    """Return the names of the shipped ladder themes, in order."""
    files = os.listdir(os.path.join(FOLDER, "themes"))
    return sorted([DOUBLETS, *(file.removesuffix(".txt") for file in files if file.endswith(".txt"))])


def rule_names() -> list[str]:
    """Return the names of the shipped rules. Every command's help lists them, so no TOML is parsed."""
    return [line.strip("[]") for line in read_words("rules.toml") if line.startswith("[")]


def standard_lexicon(file_name: str) -> str | None:
    """Return `words` for a file named like words.5 or words.8.8, and `dictionary` for dictionary.txt."""
    name = file_name.lower().removesuffix(".gz")
    stem, *numbers = name.removesuffix(".txt").split(".")
    if stem == "words" and numbers and all(number.isdecimal() for number in numbers):
        return "words"
    return "dictionary" if name == "dictionary.txt" else None


def columns_for(words: Collection[str], name: str, width: int) -> list[list[str]]:
    """Read the columns of a sorted file in data/, for the lines of these words and perhaps of others."""
    from mmap import ACCESS_READ, mmap

    with open(os.path.join(FOLDER, name), "rb") as file:
        data, first = mmap(file.fileno(), 0, access=ACCESS_READ), 0
    with data:
        while data[first : first + 1] == b"#":
            first = data.find(b"\n", first) + 1
        if len(words) <= _FEW:
            lines = b"".join(_lines_of(word.encode(), data, first) for word in sorted(words))
        else:
            lines = data[first:]
    cells = lines.decode().replace("\t", "\n").split("\n")
    cells.pop()  # Splitting leaves an empty string after the final newline.
    return [cells[column::width] for column in range(width)]


def _lines_of(word: bytes, data: mmap, first: int) -> bytes:
    """Find the lines that start with a word, by bisection. `first` is where the sorted lines begin."""
    from bisect import bisect_left

    def word_at(place: int) -> bytes:
        start, end = data.rfind(b"\n", 0, place) + 1, data.find(b"\n", place)
        return data[start:end].partition(b"\t")[0]

    start = end = bisect_left(range(len(data)), word, first, key=word_at)
    while end < len(data) and word_at(end) == word:
        end = data.find(b"\n", end) + 1
    return data[start:end]
