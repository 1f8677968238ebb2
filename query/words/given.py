"""A user's own short list of words, such as a class's spellings, as people type, paste and save them."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable

from wordladder.arguments import wrong_item
from wordladder.text.fields import SEPARATORS, split_words, without_comment, without_fence
from wordladder.text.file import TextFile

GivenWords = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]

_MEGABYTES = 8
_NUMBERING = re.compile(r"(?<!\S)\(?(?:\d+[.):]|[a-z][.)](?!\S))", re.IGNORECASE)  # 1. or (2) or c)
_ASIDE = re.compile(r"(?<=\w)\s*\([^()]*\)")  # cold (adjective)
_EXAMPLE = re.compile(r"^(\W*\w+)\s*(?:[:=\t]|\s[-–—]\s)\s*[A-Z][^,]*\s.*[.!?]\s*$")  # cold - Ice is cold.
_AROUND_A_WORD = ".!?:*•·◦▪☐□✓-–—_()[]{}\"'“”‘’«»"
# fmt: off
_TITLE_WORDS = frozenset({
    "spelling", "spellings", "word", "words", "list", "vocabulary", "homework", "week", "unit", "lesson",
    "term", "year", "grade", "class", "group", "name", "date",
})
# fmt: on


def given_words(given: GivenWords) -> list[str]:
    """A string is the words themselves, and a `Path` is a file of them. A list may hold either."""
    if isinstance(given, str):
        return _words_in(given)
    if isinstance(given, os.PathLike):
        file = given if isinstance(given, TextFile) else TextFile(given)
        return _words_in(file.read(_MEGABYTES, f"a list of your own may have {_MEGABYTES} MB"))
    if isinstance(given, bytes) or not isinstance(given, Iterable):
        raise wrong_item("Words are a string, a list or a Path", given)
    words = []
    for item in given:
        if isinstance(item, str) and item.isalpha():
            words.append(item)
        elif isinstance(item, (str, os.PathLike)):
            words += given_words(item)
        else:
            raise wrong_item("A word is a string", item)
    return words


def _words_in(text: str) -> list[str]:
    """Without titles, labels, numbering, bullets and comments."""
    lines = [_NUMBERING.sub(",", without_comment(line)) for line in without_fence(text).splitlines()]
    lines = [line for line in lines if _entries(line)]
    if len(lines) > 1:
        first, *rest = lines
        lines = rest if _heads(first, rest) else lines
        lines = [line for line in lines if not _is_title(line)]
    return [word for line in lines for word in _entries(_without_label(line))]


def _entries(line: str) -> list[str]:
    words = (word.strip(_AROUND_A_WORD) for word in split_words(_ASIDE.sub("", line)))
    return [word for word in words if any(map(str.isalpha, word))]


def _without_label(line: str) -> str:
    """`Monday: cold, warm` has a label before its words, and `cold: Ice is cold.` an example after one."""
    if example := _EXAMPLE.match(line):
        return example[1]
    return line.rpartition(":")[2]


def _is_title(line: str) -> bool:
    """Such as `Week 4` or `Challenge words`, anywhere in a list."""
    words = line.rstrip(SEPARATORS + " ").split()
    if not _is_phrase(line) or len(words) < 2 or _TITLE_WORDS.isdisjoint(_entries(line.lower())):
        return False
    has_number = any(map(str.isdecimal, line))
    return has_number or _entries(line)[0][0].isupper()


def _heads(first: str, rest: list[str]) -> bool:
    """Whether a first line is a title or a table's header, by what it says or by how it stands out."""
    words = _entries(first)
    if {"word", "words", "spelling", "spellings"}.intersection(map(str.lower, words)):
        return ":" not in first and (_is_phrase(first) or len(_entries(rest[0])) <= len(words))
    if not _is_phrase(first) or not words[0][0].isupper():
        return False
    if any(_entries(line)[0].islower() for line in rest):
        return all(_entries(line)[0].islower() or _is_title(line) for line in rest) or len(words) > 1
    return len(words) > 1 and all(len(_entries(line)) == 1 for line in rest)


def _is_phrase(line: str) -> bool:
    """Whether only spaces part its words. A numbered line is not one."""
    return set(line.rstrip(SEPARATORS + " ")).isdisjoint(SEPARATORS + ":")
