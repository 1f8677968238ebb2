"""Reading a glossary: a file of words, each with a text such as its meaning or a clue."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from wordladder.errors import InputError
from wordladder.messages import counted, note, quoted
from wordladder.reading.fields import SEPARATORS, unquote, without_fence
from wordladder.reading.file import TextFile
from wordladder.reading.table import (
    PARTS_OF_SPEECH,
    SPACE,
    TEXT_HEADINGS,
    WORD_HEADINGS,
    Row,
    heading,
    holds_nothing,
    most,
    read_rows,
    without_rank_signs,
)

MAX_MEGABYTES = 256

_SEPARATOR = re.compile(rf"[{SEPARATORS}:=–—]| - |- | -")
_BULLET = re.compile(r"^ *(\d+[.)]|[-*•]) +")
_HEADER_WITHIN = 5  # rows, as there may be a title above it


class Gloss(NamedTuple):
    line: int
    word: str  # as it was written: not normalised, and perhaps no word at all
    text: str  # on one line, and never empty
    part_of_speech: str | None


class _Columns(NamedTuple):
    word: int
    text: int
    part_of_speech: int | None = None
    text_is_last: bool = True  # so that any further cells are more of it


def read_glossary(file: TextFile) -> list[Gloss]:
    """Each line's word and text, in the file's order. A word may have several lines."""
    text = file.read(MAX_MEGABYTES, f"the limit is {MAX_MEGABYTES} MB, once unpacked")
    lines = [_BULLET.sub("", line) for line in re.split("\r\n?|\n", without_rank_signs(without_fence(text)))]
    separator = _separator(lines)
    rows = [row for row in read_rows(lines, separator) if any(map(str.isalnum, "".join(row.cells)))]
    top, columns = _named_columns(rows) or (0, _evident_columns(rows))
    glosses, lacking = [], []
    for row in rows[top:]:
        if row.cell(columns.word).startswith("#"):
            continue
        line = lines[row.line - 1]
        gloss = _gloss(row, line, separator, columns)
        if not gloss.text and separator not in line:  # a typed file may mix its separators
            gloss = _typed_gloss(row.line, line)
        if gloss.word and gloss.text:
            glosses.append(gloss)
        else:
            lacking.append(row.line)
    if not glosses:
        raise InputError(f"{file.name} has no word with a text beside it. Write lines such as: cat, a pet")
    if lacking:
        note(
            f"{file.name}: skipped {counted(len(lacking), 'line')} without both a word and a text, "
            f"such as line {lacking[0]}: {quoted(lines[lacking[0] - 1].strip())}."
        )
    return glosses


def _separator(lines: Sequence[str]) -> str:
    """A tab if most lines have one, or else the sign that most often follows a line's first word."""
    sample = [line for line in lines[:2000] if not holds_nothing(line) and not line.strip().isalpha()]
    if most(["\t" in line.strip() for line in sample]):
        return "\t"
    votes: Counter[str] = Counter()
    for line in sample:
        if sign := _SEPARATOR.search(line):
            is_one_word = len(line[: sign.start()].split()) <= 1
            ends_in_one_word = len(line.rpartition(sign[0])[2].split()) == 1
            if is_one_word or ends_in_one_word:
                votes[sign[0]] += 1
    return max(votes, key=votes.__getitem__) if 2 * votes.total() > len(sample) else SPACE


def _named_columns(rows: Sequence[Row]) -> tuple[int, _Columns] | None:
    """How many rows a title and a header take, and the columns that the header names."""
    for top, row in enumerate(rows[:_HEADER_WITHIN], 1):
        names = [heading(cell) for cell in row.cells]
        word, text = _place(WORD_HEADINGS, names), _place(TEXT_HEADINGS, names)
        if word is not None and text is not None:
            part = _place(("part_of_speech", "part of speech", "pos"), names)
            return top, _Columns(word, text, part, text_is_last=not any(names[text + 1 :]))
    return None


def _place(headings: Sequence[str], names: list[str]) -> int | None:
    return next((names.index(name) for name in headings if name in names), None)


def _evident_columns(rows: Sequence[Row]) -> _Columns:
    """The word comes first, after any numbers, unless the first column has phrases and the second none."""
    first = next((c for c in range(10) if most([any(map(str.isalpha, row.cell(c))) for row in rows])), 0)
    second = first + 1
    if most([" " in row.cell(first) and row.cell(second).isalpha() for row in rows]):
        return _Columns(word=second, text=first, text_is_last=False)
    if most([row.cell(second).lower() in PARTS_OF_SPEECH and row.cell(second + 1) != "" for row in rows]):
        return _Columns(word=first, text=second + 1, part_of_speech=second)
    return _Columns(word=first, text=second)


def _gloss(row: Row, line: str, separator: str, columns: _Columns) -> Gloss:
    text = row.cell(columns.text)
    if columns.text_is_last and any(row.cells[columns.text + 1 :]) and separator != "\t":
        *_, rest = line.split(None if separator == SPACE else separator, columns.text)
        if not rest.lstrip().startswith(f'"{text}"{separator}'):  # it has the separator in it, unquoted
            text = unquote(rest.strip(separator + " "))
    part = None if columns.part_of_speech is None else row.cell(columns.part_of_speech).lower()
    return Gloss(row.line, row.cell(columns.word), " ".join(text.split()), part or None)


def _typed_gloss(number: int, line: str) -> Gloss:
    word, *text = _SEPARATOR.split(line, maxsplit=1)
    return Gloss(number, unquote(word), " ".join(unquote("".join(text)).split()), None)
