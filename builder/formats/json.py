"""JSON lists: an array, an object keyed by word, an object that wraps either, or JSON Lines."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from wordladder.builder.entries import AmbiguousListError, Entries, Entry, Reading, table_entries, word_column
from wordladder.errors import InputError
from wordladder.messages import option
from wordladder.reading.table import WORD_HEADINGS, Row, columns_of, heading, is_number, is_word, most

_SAMPLE = 2000  # items enough to tell a layout by
FEW_KEYS = 20  # an object with fewer may only give names to the parts of a list


def parse_json(text: str, name: str) -> object:
    """Parse JSON or JSON Lines. Return None if the text was not meant as either."""
    if not re.match(r"\s*[\[{]", text):
        return None
    try:
        try:
            return json.loads(text)
        except json.JSONDecodeError as error:
            if error.msg != "Extra data":
                raise
            return [json.loads(line) for line in text.splitlines() if line.strip()]
    except json.JSONDecodeError as error:
        if not re.match(r'\s*[\[{][\s\[{]*"', text):
            return None
        raise InputError(f"{name}, line {error.lineno}: this is not valid JSON: {error.msg}.") from None
    except (RecursionError, ValueError):
        raise InputError(f"{name} is JSON, but too deep or strange to be a word list.") from None


def is_json(text: str) -> bool:
    """Return whether the text is a valid array or object."""
    try:
        return parse_json(text, "") is not None
    except InputError:
        return False


def read_json(value: object, reading: Reading) -> Entries:
    """Return the entries of parsed JSON, or of a literal in source code."""
    if isinstance(value, dict):
        return _read_object(value, reading)
    items = value if isinstance(value, list) else []
    if reading.split or not any(isinstance(item, (dict, list)) for item in items):
        return _all_strings(items)
    keys = list({key: None for item in items[:_SAMPLE] if isinstance(item, dict) for key in item})
    rows = [Row(0, [_text(cell) for cell in _cells(item, keys)]) for item in items]
    if not keys and len(rows) > 1 and any(heading(cell) in WORD_HEADINGS for cell in rows[0].cells):
        keys = [] if any(map(is_number, rows[0].cells)) or len(rows[0].cells) < 2 else rows.pop(0).cells
    columns = columns_of(rows[:_SAMPLE], keys)
    word = word_column(columns, rows[:_SAMPLE], reading)
    return table_entries(rows, columns, word, reading) if word else ()


def _read_object(value: dict[str, object], reading: Reading) -> Entries:
    inner = {key: item for key, item in value.items() if isinstance(item, (dict, list))}
    arrays = [item for item in inner.values() if isinstance(item, list)]
    wrapper = next((item for key, item in inner.items() if heading(key) in WORD_HEADINGS), None)
    if len(value) < FEW_KEYS and wrapper and (len(inner) < len(value) or len(value) == 1):
        return read_json(wrapper, reading)
    if len(value) < FEW_KEYS and len(arrays) == 1:
        return read_json(arrays[0], reading)
    keys = [key for key in value if len(key) > 1] if arrays else list(value)
    if not _mostly_words(keys):  # they only group the words, by length or by initial
        return _all_strings(list(value.values()))
    if arrays and _mostly_words(text for _, text, _ in _all_strings(arrays[:_SAMPLE])):
        if reading.split or reading.column == 2:
            return _all_strings(arrays)
        if not reading.column:
            raise AmbiguousListError(
                f"{reading.name} has words both as keys and in arrays. "
                f"Add {option('column', 1)} to take the keys, or {option('split')} to take the arrays."
            )
    return ((0, key, "" if key in inner else _text(item)) for key, item in value.items())


def _all_strings(items: Sequence[object]) -> Iterator[Entry]:
    pending = list(reversed(items))
    while pending:
        item = pending.pop()
        if isinstance(item, (dict, list)):
            pending += reversed(item.values() if isinstance(item, dict) else item)
        elif text := _text(item):
            yield 0, text, ""


def _cells(item: object, keys: list[str]) -> list[object]:
    if isinstance(item, dict):
        return [item.get(key) for key in keys]
    return item if isinstance(item, list) else [item]


def _text(value: object) -> str:
    """Return a string or a number as a cell. `true` and `null` are not the words they look like."""
    return str(value).strip() if type(value) in (str, int, float) else ""


def _mostly_words(texts: Iterable[str]) -> bool:
    return most(map(is_word, islice(texts, _SAMPLE)))
