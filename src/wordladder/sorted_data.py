"""Looking words up in the shipped files that are sorted by word."""

from __future__ import annotations

import os
from bisect import bisect_left
from collections.abc import Collection
from mmap import ACCESS_READ, mmap

from wordladder import shipped

_FEW = 2000  # so many words are found by bisection sooner than a file is split


def columns_for(words: Collection[str], name: str, width: int) -> list[list[str]]:
    """The tab-separated columns of the lines that start with these words, and perhaps of the other lines."""
    with open(os.path.join(shipped.FOLDER, name), "rb") as file:
        data, first = mmap(file.fileno(), 0, access=ACCESS_READ), 0
    with data:
        while data[first : first + 1] == b"#":
            first = data.find(b"\n", first) + 1
        if len(words) <= _FEW:
            lines = b"".join(_lines_of(word.encode(), data, first) for word in sorted(words))
        else:
            lines = data[first:]
    cells = lines.decode().replace("\t", "\n").split("\n")
    cells.pop()  # the nothing after the last line's end
    return [cells[column::width] for column in range(width)]


def _lines_of(word: bytes, data: mmap, first: int) -> bytes:
    """`first` is where the sorted lines begin."""

    def word_at(place: int) -> bytes:
        start, end = data.rfind(b"\n", 0, place) + 1, data.find(b"\n", place)
        return data[start:end].partition(b"\t")[0]

    start = end = bisect_left(range(len(data)), word, first, key=word_at)
    while end < len(data) and word_at(end) == word:
        end = data.find(b"\n", end) + 1
    return data[start:end]
