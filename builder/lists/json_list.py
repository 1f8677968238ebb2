"""JSON lists: an array, an object keyed by word, an object that wraps either, or JSON Lines."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from wordladder.builder.lists.cells import is_wordlike
from wordladder.builder.lists.columns import find_layout, no_such_column
from wordladder.builder.lists.entry import AmbiguousListError, Entries, Entry, Reading
from wordladder.builder.lists.headings import is_word_heading
from wordladder.builder.lists.sample import SAMPLE
from wordladder.errors import InputError
from wordladder.messages import option
from wordladder.reading.table import Row, most

FEW_KEYS = 20  # an object with fewer may only give names to the parts of a list


def parse_json(text: str, name: str) -> object:
    """None if the text was not meant as JSON."""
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
    """Whether the text is a valid array or object."""
    try:
        return parse_json(text, "") is not None
    except InputError:
        return False


def read_json(value: object, reading: Reading) -> Entries:
    """The entries of parsed JSON, or of a literal in source code."""
    if isinstance(value, dict):
        return _read_object(value, reading)
    items = value if isinstance(value, list) else []
    if reading.split or not any(isinstance(item, (dict, list)) for item in items):
        return _all_strings(items)
    keys = list({key: None for item in items[:SAMPLE] if isinstance(item, dict) for key in item})
    rows = [Row(0, keys)] if keys else []
    rows += [Row(0, [_text(cell) for cell in _cells(item, keys)]) for item in items]
    if layout := find_layout(rows[:SAMPLE], reading, has_header=bool(keys)):
        return layout.entries(rows, reading)
    if reading.column:
        raise no_such_column(reading)
    return ()


def _read_object(value: dict[str, object], reading: Reading) -> Entries:
    inner = {key: item for key, item in value.items() if isinstance(item, (dict, list))}
    arrays = [item for item in inner.values() if isinstance(item, list)]
    wrapper = next((item for key, item in inner.items() if is_word_heading(key)), None)
    if len(value) < FEW_KEYS and wrapper and (len(inner) < len(value) or len(value) == 1):
        return read_json(wrapper, reading)
    if len(value) < FEW_KEYS and len(arrays) == 1:
        return read_json(arrays[0], reading)
    keys = [key for key in value if len(key) > 1] if arrays else list(value)
    if not _mostly_words(keys):  # they only group the words, by length or by initial
        return _all_strings(list(value.values()))
    if arrays and _mostly_words(text for _, text, _ in _all_strings(arrays[:SAMPLE])):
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
    """A string or a number as a cell. `true` and `null` are not the words they look like."""
    return str(value).strip() if type(value) in (str, int, float) else ""


def _mostly_words(texts: Iterable[str]) -> bool:
    return most(map(is_wordlike, islice(texts, SAMPLE)))
