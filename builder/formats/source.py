"""The arrays in JavaScript, TypeScript or Python source. They are parsed, and nothing is run."""

import re
from bisect import bisect
from collections.abc import Iterator
from itertools import chain

from wordladder.builder.entries import Entries, Reading
from wordladder.builder.formats.json import FEW_KEYS, is_json, read_json
from wordladder.errors import InputError
from wordladder.messages import note, some_of
from wordladder.reading.fields import split_words

Token = re.Match[str]

_SUFFIXES = (".js", ".mjs", ".cjs", ".jsx", ".ts", ".mts", ".tsx", ".py")
_COMMENT = r"//.*|\#.*|/\*(?s:.*?)(?:\*/|\Z)"
_STRING = r""""{3}(?s:.*?)"{3}|'{3}(?s:.*?)'{3}|"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|`[^`]*+`"""
_TOKEN = re.compile(
    rf"(?P<comment>{_COMMENT})|[rRuU]?(?P<string>{_STRING})(?P<split>\s*(?:\.\w+\(\)\s*)?\.split)?"
    r"|(?P<number>\d[\d_.]*(?:e[+-]?\d+)?)|(?P<name>[\w$]+)|\\?\S"
)
# For a file of any other name: an array of strings that is assigned, exported, or all that there is.
_TARGET = r"(?:^[ \t]*|\b(?:const|let|var) +)[\w$.]+(?: *: *(?:readonly )?[\w.]+(?:[\[<][^=\n]*)?)? *="
_ASSIGNED = rf"(?:{_TARGET}|\bexport (?:default|=))\s*(?:(?:new )?[\w.]+\()?[\[({{]"
_ALONE = r"\A\s*\[(?=\s*')"  # in double quotes, it is JSON
_ARRAY = re.compile(rf"(?:{_ASSIGNED}|{_ALONE})(?:\s|{_COMMENT})*+u?(?:{_STRING})\s*[,\]]", re.MULTILINE)
_ESCAPE = re.compile(r"\\(?:x([0-9a-fA-F]{2})|u(?![dD][89a-fA-F])([0-9a-fA-F]{4})|(['\"nt]))")
_CLOSING = {"[": "]", "(": ")", "{": "}"}


def is_source(text: str, name: str) -> bool:
    """Return whether a file is source code, by its name or by an array near its start. Plain JSON is not."""
    if name.lower().endswith(_SUFFIXES):
        return any(quote in text for quote in "\"'`") and not is_json(text)
    return _ARRAY.search(text, 0, 1 << 16) is not None


def read_source(text: str, reading: Reading) -> Entries:
    """Return the entries of all the arrays. A small object counts only if there is none."""
    try:
        literals = list(_Parser(text, reading.name).literals())
        found = [(line, array) for line, value in literals for array in _collections(value) if _size(array)]
        found = found or [(line, value) for line, value in literals if _size(value)]
    except RecursionError:
        raise InputError(f"{reading.name} has arrays too deep to be a word list.") from None
    if not found:
        raise InputError(f'{reading.name} has no array of words, such as ["cat", "dog"].')
    if len(found) > 1:
        places = some_of([f"{_size(value):,} on line {line}" for line, value in found], 5)
        note(f"{reading.name} has {len(found)} arrays, and the entries of all were read: {places}.")
    return chain.from_iterable([read_json(value, reading) for _, value in found])


def _collections(value: object) -> Iterator[object]:
    """Yield the arrays and large objects that a literal is, or that it gives names to."""
    if isinstance(value, dict) and len(value) < FEW_KEYS:
        for inner in value.values():
            yield from _collections(inner)
    elif isinstance(value, (dict, list)):
        yield value


class _Parser:
    """A parser of the literals in source code, which gives lists and dicts as JSON does."""

    def __init__(self, text: str, name: str) -> None:
        self._text, self._name = text, name
        self._line_ends = [end.start() for end in re.finditer("\n", text)]
        self._tokens = (token for token in _TOKEN.finditer(text) if not token["comment"])

    def literals(self) -> Iterator[tuple[int, object]]:
        """Yield each literal that is inside no other, with its line."""
        before = ["", ""]  # the last two tokens
        for token in self._tokens:
            if token["split"]:
                yield self._line(token), split_words(_string(token))
            elif self._opens_literal(token, before[-1]):
                value = self._literal(token)
                if before != ["__all__", "="]:
                    yield self._line(token), value
            before = [before[-1], token[0]]

    def _opens_literal(self, token: Token, previous: str) -> bool:
        """Return whether a bracket opens a literal, and not a subscript, a call or a block."""
        if token[0] == "[":
            return previous in ("", "=", "(", ":", ",", "+", "|", ".", ">", "default", "return")
        if token[0] not in _CLOSING or previous not in ("=", "(", "default", "Array"):
            return False
        ahead = (token for token in _TOKEN.finditer(self._text, token.end()) if not token["comment"])
        first, second = next(ahead, None), next(ahead, None)
        if first is None or second is None:
            return False
        is_keyed = token[0] == "{" and second[0] == ":"
        return is_keyed or (first["string"] is not None and second[0] == ",")

    def _literal(self, opening: Token) -> object:
        """Parse what stands between a bracket and its partner."""
        items: list[object] = []
        pairs: dict[str, object] = {}
        values: list[object] = []  # those since the last comma: one, as a rule
        key, last_name = None, ""
        for token in self._tokens:
            if token[0] in (",", _CLOSING[opening[0]]):
                if key is None:
                    items += values
                else:
                    pairs[key] = values[0] if values else None
                if token[0] != ",":
                    return pairs or items
                key, values = None, []
            elif token[0] == ":" and opening[0] == "{" and key is None:
                key, values = str(values[-1]) if values else last_name, []
            elif token[0] in _CLOSING:
                if inner := self._literal(token):
                    values.append(inner)
            elif token["string"]:
                values.append(split_words(_string(token)) if token["split"] else _string(token))
            elif token["number"]:
                values.append(token[0])
            elif token["name"]:
                last_name = token[0]
        raise InputError(f"{self._name}, line {self._line(opening)}: this {opening[0]} is never closed.")

    def _line(self, token: Token) -> int:
        return bisect(self._line_ends, token.start()) + 1


def _string(token: Token) -> str:
    text = token["string"]
    quotes = 3 if text.startswith(('"""', "'''")) else 1
    return _ESCAPE.sub(_unescaped, text[quotes:-quotes])


def _unescaped(escape: re.Match[str]) -> str:
    byte, code_point, letter = escape.groups()
    return {"n": "\n", "t": "\t"}.get(letter, letter) if letter else chr(int(byte or code_point, 16))


def _size(value: object) -> int:
    """Count the strings with a letter in them that a literal holds."""
    if isinstance(value, dict):
        return sum(map(_size, [*value, *value.values()]))
    if isinstance(value, list):
        return sum(map(_size, value))
    return 1 if isinstance(value, str) and any(map(str.isalpha, value)) else 0
