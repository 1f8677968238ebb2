"""JSON, and the literals in JavaScript, TypeScript or Python source, as a table. Nothing is run."""

import ast
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from wordladder.deadline import within_deadline
from wordladder.errors import InputError
from wordladder.reading.fields import split_words
from wordladder.reading.headings import is_heading, word_columns
from wordladder.reading.table import WIDEST, Row, Table

_SOURCE_SUFFIXES = (".js", ".mjs", ".cjs", ".jsx", ".ts", ".mts", ".tsx", ".py")
_NESTED = (dict, list, tuple)
_NEAR = 4096  # characters within which the next record is sought
_FEW_KEYS = 20  # an object with more is keyed by word, even if one of its keys is `word`
_COMMENT = r"//.*|\#.*|/\*(?s:.*?)(?:\*/|\Z)"
_STRING = r""""{3}(?s:.*?)"{3}|'{3}(?s:.*?)'{3}|"(?:[^"\\\n]|\\.)*+"?|'(?:[^'\\\n]|\\.)*+'?|`[^`]*+`?"""
_ASSIGNED = r"^(?:export )?(?:default|(?:\w+ )?[\w$.]+(?: ?:[^=\n]{1,40})? ?=) *(?:new )?[\w.]*\(?[\[({]"
_SOURCE = re.compile(rf"{_ASSIGNED}(?:\s|{_COMMENT}){{0,200}}+[\"'{{]|\A\s*\[\s*'", re.MULTILINE)
_TOKEN = re.compile(
    rf"{_COMMENT}|__all__[^\])]*+.|(?P<string>{_STRING})(?P<split>\s*(?:\.strip\(\))?\.split)?"
    r"|(?P<change>\.(?:push|unshift|splice|pop|shift|append|extend|insert|remove|add|update|discard|delete)\("
    r"|\]\s*=(?!=|\s*[\[({])|\bdel(?:ete)? )"
    r"|(?P<start>(?:\A|[=+|]|\bdefault|\breturn)\s*+(?:(?:new )?[\w.]*+\(\s*+(?=[\[{]))?|\bArray|\.concat)?"
    r"(?P<open>[\[({])|(?P<close>[\])}])"
)


def literal_table(text: str, name: str, suffix: str) -> Table | None:
    """Return the table that JSON or source code holds, or None if the text is neither."""
    is_source = suffix in _SOURCE_SUFFIXES or _SOURCE.search(text, 0, 1 << 16)
    try:
        if is_source and re.search("[\"'`]", text):
            values = list(_literals(text, name, suffix))
            # Beside an array, a small object holds settings.
            value = [each for each in values if not _is_flat(each) or len(each) >= _FEW_KEYS] or values
            return _table(value, text)
        if re.match(r'\s*[\[{][\s\[{]*+"', text) or suffix == ".json":
            return _table([_json(text, name)], text)
    except RecursionError:
        raise InputError(f"{name} is nested too deeply to be a word list.") from None
    return None


def _json(text: str, name: str) -> object:
    """Parse JSON, or JSON Lines."""
    is_lines = re.match(r"\s*[\[{].*[\]}]\s*\n[\[{]", text)
    try:
        if is_lines:
            return [json.loads(line) for line in text.split("\n") if line.strip()]
        return json.loads(text)
    except ValueError as error:
        raise InputError(f"{name} is not valid JSON: {error}.") from None


def _literals(text: str, name: str, suffix: str) -> Iterator[Any]:
    """Yield each array or object of strings that the code assigns or exports."""

    def refusal(place: int, fault: str) -> InputError:
        line = text.count("\n", 0, place) + 1
        return InputError(f"{name}, line {line}: {fault}. Give the words as one plain array, or one a line.")

    start, depth, has_strings = 0, 0, False
    for token in within_deadline(_TOKEN.finditer(text)):
        if token["change"]:
            raise refusal(token.start(), "this code may change an array, and it is never run")
        if token["split"] and not depth:
            yield split_words(token["string"].strip("\"'`").replace("\\n", " "))
        elif token["string"]:
            has_strings = True
        elif token["open"] and depth:
            depth += 1
        elif token["start"] is not None:
            start, depth, has_strings = token.start("open"), 1, False
        elif token["close"] and depth and not (depth := depth - 1) and has_strings:
            try:
                yield _parsed(text[start : token.end()], suffix)
            except (ValueError, SyntaxError, TypeError, MemoryError):
                raise refusal(start, "this holds code as well as words, and it is never run") from None
    if depth:
        raise refusal(start, f"this {text[start]} is never closed")


def _parsed(literal: str, suffix: str) -> object:
    literal = f"[{literal[1:-1]}]" if literal.startswith("(") else literal
    with suppress(ValueError):  # A long array is usually JSON too, which is read a hundred times as fast.
        return json.loads(literal)
    if suffix == ".py":
        value = ast.literal_eval(literal)
        return sorted(value) if isinstance(value, set) else value
    import json5

    return json5.loads(literal)


def _is_flat(value: object) -> bool:
    return isinstance(value, dict) and not any(isinstance(item, _NESTED) for item in value.values())


def _table(values: list[Any], text: str) -> Table:
    """Return a row for each record, under a header of their keys. The labels around them go on top."""
    keys: dict[str, None] = {}
    labels: list[str] = []
    rows: list[Row] = []
    place, line = 0, 1
    for record in within_deadline(record for value in values for record in _records(value, labels)):
        keys.update(dict.fromkeys(islice(record, WIDEST - len(keys))))
        cells = [_text(record.get(key)) for key in keys]
        # The parsers give no places, so a record's line is where a short search finds it.
        if (found := text.find(next(filter(None, cells), ""), place, place + _NEAR if rows else None)) >= 0:
            place, line = found, line + text.count("\n", place, found)
        rows.append(Row(line, ", ".join(filter(None, cells)), cells))
    labels += [key for key in keys if key in text]
    return Table(rows, list(keys), [Row(1, ", ".join(dict.fromkeys(labels)), [])], "\t")


def _records(value: Any, labels: list[str], is_item: bool = False) -> Iterator[dict[str, object]]:
    """Yield the records in a value. One that has no keys of its own is given some."""
    if not isinstance(value, _NESTED):
        yield {"word": value}
    elif isinstance(value, dict):
        yield from _of_object({str(key): item for key, item in value.items()}, labels, is_item)
    elif is_item and len(value) < _FEW_KEYS and not any(isinstance(item, _NESTED) for item in value):
        yield {str(number): item for number, item in enumerate(value, 1)}
    elif value and value[0] and isinstance(value[0], list) and all(map(is_heading, map(str, value[0]))):
        names, *rows = (row for row in value if isinstance(row, list))
        yield from (dict(zip(map(str, names), row, strict=False)) for row in rows)
    else:
        for item in value:
            yield from _records(item, labels, is_item=True)


def _of_object(value: dict[str, Any], labels: list[str], is_item: bool) -> Iterator[dict[str, object]]:
    """Yield an object that is a record, or the records of one that wraps them or is keyed by word."""
    nested = [key for key, item in value.items() if isinstance(item, _NESTED)]
    word_keys = [key for key in value if word_columns([key])]
    arrays = [key for key in nested if not _is_flat(value[key])]
    wrapped = [key for key in nested if word_columns([key])] or (arrays if len(arrays) == 1 else [])
    if is_item and (not nested or set(word_keys).difference(nested)):
        yield value
        return
    for key, item in value.items():
        if wrapped and len(value) < _FEW_KEYS:
            labels.append(key if key in wrapped else f"{key}: {item}")
            yield from _records(item, labels) if key in wrapped else ()
        elif isinstance(item, dict) and not word_columns(list(map(str, item))):
            yield {"word": key, **{str(name): inner for name, inner in item.items()}}
        elif not isinstance(item, _NESTED):
            yield {"word": key, "value": item}
        else:  # The key may name a group, or be the word itself, so each has a column.
            for record in _records(item, labels, is_item=isinstance(item, dict)):
                named = {"value": record["word"]} if [*record] == ["word"] else record
                yield {"key": key, **named}


def _text(value: object) -> str:
    """Return a value as a cell. `true` and `null` are not the words that they look like."""
    return "" if value is None or isinstance(value, bool) else str(value).strip()
