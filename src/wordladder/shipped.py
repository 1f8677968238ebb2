"""The files in data/, and the names that mark a file as a word list."""

from __future__ import annotations

import os

_PACKAGE = os.path.dirname(__file__)
FOLDER = os.path.join(_PACKAGE, "data")
if not os.path.isdir(FOLDER):  # an editable install of a clone that has no symlinks
    FOLDER = os.path.normpath(os.path.join(_PACKAGE, "..", "..", "data"))
INDEX = os.path.join(FOLDER, "shipped.db")  # only in a wheel

# A digest of the files that an index is built from, which names the one in the cache. A test keeps it true.
EDITION = "371a47e6769e"


def read_words(*name: str) -> list[str]:
    with open(os.path.join(FOLDER, *name), encoding="utf-8") as file:
        return [line for line in file.read().splitlines() if line and line[0] != "#"]


def standard_lexicon(file_name: str) -> str | None:
    """`words` for a file named like words.5 or words.8.8, `dictionary` for dictionary.txt."""
    name = file_name.lower().removesuffix(".gz")
    stem, *numbers = name.removesuffix(".txt").split(".")
    if stem == "words" and numbers and all(number.isdecimal() for number in numbers):
        return "words"
    return "dictionary" if name == "dictionary.txt" else None
