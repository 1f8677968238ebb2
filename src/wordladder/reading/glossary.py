"""The reader of a glossary: a file of words, each with a text such as its meaning or a clue."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wordladder.errors import InputError
from wordladder.messages import counted, note, quoted
from wordladder.reading import headings
from wordladder.reading.cell import PART_OF_SPEECH, Cell
from wordladder.reading.fields import SEPARATORS
from wordladder.reading.file import TextFile
from wordladder.reading.literals import literal_table
from wordladder.reading.markup import plain_text
from wordladder.reading.table import DASH, SAMPLE, SPACE, Row, has_letters, most, split_table, usual_separator

_MEGABYTES = 256


class Gloss(NamedTuple):
    """A word of a glossary, with the text on its line."""

    line: int
    word: str  # as it was written, without any article: not normalised, and perhaps no word at all
    text: str  # on one line, and never empty
    part_of_speech: str | None


def read_glossary(file: TextFile, locale: str | None = None) -> list[Gloss]:
    """Return each word with its text, in the file's order. `busy/business` is two words with one text."""
    text = file.read(_MEGABYTES, f"the limit is {_MEGABYTES} MB, once unpacked", locale)
    text = plain_text(text, file.suffix)
    table = literal_table(text, file.name, file.suffix) or split_table(text, usual_separator(text) or SPACE)
    is_named = any(map(headings.is_heading, table.header))  # If not, it may be a line like the rest.
    rows = [row for row in [*(() if is_named else table.top), *table.rows] if row.cells]
    word, meaning, part = _columns(table.header, rows[:SAMPLE])
    is_last = meaning > word and not any(table.header[meaning + 1 :]) and table.separator != "\t"
    glosses, lacking = [], []
    for row in rows:
        typed, text = row.cell(word), row.cell(meaning)
        if len(row.cells) == 1:  # A typed file may mix its separators.
            typed, text, *_ = [*re.split(f"[{SEPARATORS}]|{DASH}", row.text, maxsplit=1), ""]
        elif is_last and any(row.cells[meaning + 1 :]) and f'"{text}"{table.separator}' not in row.text:
            sign = r"\|" if table.separator == "|" else str(table.separator)
            text = re.split(sign, row.text.strip("| "), maxsplit=meaning)[-1].strip(SEPARATORS)
        words = [typed] if typed.isalpha() else [entry.text for entry in Cell(f"- {typed}", locale).entries]
        if words and text.strip():
            tag = row.cell(part).lower() if part is not None else ""
            glosses += [Gloss(row.line, each, " ".join(text.split()), tag or None) for each in words]
        else:
            lacking.append(row)
    if not glosses:
        raise InputError(f"{file.name} has no word with a text beside it. Write lines such as: cat, a pet")
    if lacking:
        note(
            f"{file.name}: skipped {counted(len(lacking), 'line')} without both a word and a text, "
            f"such as line {lacking[0].line}: {quoted(lacking[0].text.strip())}."
        )
    return glosses


def _columns(header: Sequence[str], rows: list[Row]) -> tuple[int, int, int | None]:
    """Return the places of the word, its text and any part of speech: by the header, or else in order."""
    words, texts = headings.word_columns(header), headings.named(header, headings.TEXTS)
    if words and texts:
        return words[0], texts[0], next(iter(headings.named(header, headings.PARTS_OF_SPEECH)), None)
    first = next((place for place in range(9) if most(has_letters(row.cell(place)) for row in rows)), 0)
    if most(row.cell(first).count(" ") > 1 and row.cell(first + 1).isalpha() for row in rows):
        return first + 1, first, None
    if most(PART_OF_SPEECH.fullmatch(row.cell(first + 1)) and row.cell(first + 2) for row in rows):
        return first, first + 2, first + 1
    return first, first + 1, None
