"""The reader of a glossary: a file of words, each with a text such as its meaning or a clue."""

import re
from typing import NamedTuple

from wordladder.errors import InputError
from wordladder.messages import counted, note, quoted
from wordladder.reading.fields import SEPARATORS, unquote
from wordladder.reading.file import TextFile
from wordladder.reading.table import (
    CLEAR_WORD_HEADINGS,
    DASH,
    PART_OF_SPEECH_HEADINGS,
    PARTS_OF_SPEECH,
    SPACE,
    TEXT_HEADINGS,
    WORD_HEADINGS,
    Row,
    Table,
    has_letters,
    most,
    named_columns,
    plain_text,
)

_MEGABYTES = 256
_ANY_SEPARATOR = re.compile(f"[{SEPARATORS}]|{DASH}")


class Gloss(NamedTuple):
    """One line of a glossary."""

    line: int
    word: str  # as it was written: not normalised, and perhaps no word at all
    text: str  # on one line, and never empty
    part_of_speech: str | None


class _Layout(NamedTuple):
    word: int
    text: int
    part_of_speech: int | None = None
    text_is_last: bool = True  # so that any further cells are more of it


def read_glossary(file: TextFile) -> list[Gloss]:
    """Return each line's word and text, in the file's order. A word may have several lines."""
    text = file.read(_MEGABYTES, f"the limit is {_MEGABYTES} MB, once unpacked")
    table = Table(plain_text(text), CLEAR_WORD_HEADINGS)
    layout = _layout(table)
    glosses, lacking = [], [row for row in table.passed_over if not table.header]
    for row in table.rows():
        gloss = _gloss(table, row, layout)
        if gloss.word and gloss.text:
            glosses.append(gloss)
        elif any(map(str.isalnum, row.text)):
            lacking.append(row)
    glosses = [gloss for gloss in glosses if not gloss.word.startswith("#")]
    if not glosses or (len(glosses) == 1 and glosses[0].text.lower() in TEXT_HEADINGS):
        raise InputError(f"{file.name} has no word with a text beside it. Write lines such as: cat, a pet")
    if lacking:
        note(
            f"{file.name}: skipped {counted(len(lacking), 'line')} without both a word and a text, "
            f"such as line {lacking[0].line}: {quoted(lacking[0].text.strip())}."
        )
    return glosses


def _layout(table: Table) -> _Layout:
    """Return the columns that the header names, or else the first two that have letters."""
    columns = table.columns
    words, texts = named_columns(columns, WORD_HEADINGS), named_columns(columns, TEXT_HEADINGS)
    if words and texts:
        part = next((column.place for column in named_columns(columns, PART_OF_SPEECH_HEADINGS)), None)
        is_last = not any(column.name for column in columns[texts[0].place + 1 :])
        return _Layout(words[0].place, texts[0].place, part, is_last)
    start = int(table.is_marked)
    first = next((column.place for column in columns[start:] if most(map(has_letters, column.cells))), start)
    if most(" " in row.cell(first) and row.cell(first + 1).isalpha() for row in table.sample):
        return _Layout(word=first + 1, text=first, text_is_last=False)
    if most(row.cell(first + 1).lower() in PARTS_OF_SPEECH and row.cell(first + 2) for row in table.sample):
        return _Layout(word=first, text=first + 2, part_of_speech=first + 1)
    return _Layout(word=first, text=first + 1)


def _gloss(table: Table, row: Row, layout: _Layout) -> Gloss:
    word, text, separator = row.cell(layout.word), row.cell(layout.text), table.separator
    sign = _ANY_SEPARATOR.search(row.text)
    is_mixed = len(row.cells) == 1 + table.is_marked  # a typed file may mix its separators
    if sign and (is_mixed or (separator == SPACE and len(row.text[: sign.start()].split()) == 1)):
        word, text = unquote(row.text[: sign.start()]), unquote(row.text[sign.end() :])
    elif layout.text_is_last and any(row.cells[layout.text + 1 :]) and separator != "\t":
        rest = table.text_from(row, layout.text).strip()
        if not rest.startswith(f'"{text}"{separator}'):  # the text has the separator in it, unquoted
            text = unquote(rest.strip(f"{separator} " if separator in tuple(SEPARATORS) else " "))
    part = None if layout.part_of_speech is None else row.cell(layout.part_of_speech).lower()
    return Gloss(row.line, word, " ".join(text.split()), part or None)
