"""Looking words up in the shipped files that are sorted by word."""

from __future__ import annotations

import os
from bisect import bisect_left
from collections.abc import Collection

from wordladder import shipped

_FEW = 2000  # so many words are found by bisection sooner than a file is split


def columns_for(words: Collection[str], name: str, width: int) -> list[list[str]]:
    """The tab-separated columns of the lines that start with these words, and perhaps of the other lines."""
    with open(os.path.join(shipped.FOLDER, name), encoding="utf-8") as file:
        text = file.read()
    while text.startswith("#"):
        text = text.partition("\n")[2]
    if len(words) <= _FEW:
        text = "".join(_lines_of(word, text) for word in sorted(words))
    cells = text.replace("\t", "\n").split("\n")
    cells.pop()  # the nothing after the last line's end
    return [cells[column::width] for column in range(width)]


def _lines_of(word: str, text: str) -> str:
    def word_at(place: int) -> str:
        start, end = text.rfind("\n", 0, place) + 1, text.index("\n", place)
        return text[start:end].partition("\t")[0]

    start = end = bisect_left(range(len(text)), word, key=word_at)
    while end < len(text) and word_at(end) == word:
        end = text.index("\n", end) + 1
    return text[start:end]
