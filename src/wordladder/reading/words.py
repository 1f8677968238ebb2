"""A user's own short list of words, such as a class's spellings, as people type, paste and save them."""

from __future__ import annotations

import csv
import os
import re
from collections.abc import Iterable

from wordladder.arguments import wrong_item
from wordladder.reading.fields import SEPARATORS, split_words, without_comment, without_fence
from wordladder.reading.file import TextFile

GivenWords = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]

_MEGABYTES = 8
_NUMBERING = re.compile(r"^\d+:|(?<!\S)\(?(?:\d+[.)]|[a-z][.)](?!\S))", re.IGNORECASE)  # 1. or (2) or c)
_ASIDE = re.compile(r"(?<=\w) {0,8}\([^()]{0,80}\)")  # cold (adjective)
# One word, and then a phrase about it: cold - not hot
_EXPLAINED = re.compile(r"[\W\d]*([^\W\d]+) *(?:[:=\t]| [-–—] ) *[^\s,;]+ +[^\s,;-]")
_AROUND_A_WORD = ".!?:*•·◦▪☐□✓-–—_()[]{}\"'“”‘’«»"

_NAMES_OF_WORDS = {"word", "words", "spelling", "spellings", "vocabulary"}
_NAMES_OF_LISTS = {"list", "homework", "week", "unit", "lesson", "term", "year", "grade", "class", "group"}
_OTHER_COLUMNS = {"no", "number", "meaning", "definition", "clue", "sentence", "example", "reason", "notes"}
_BLANKS_TO_FILL = {"name", "date", "teacher"}
_DAYS = {"monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"}
_LABELS = _NAMES_OF_WORDS | _NAMES_OF_LISTS | _DAYS
_SMALL_WORDS = {"a", "an", "the", "of", "to", "or", "not", "is", "very", "with", "that", "when"}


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
    """Without titles, labels, numbering, bullets, comments and explanations."""
    lines = [without_comment(line).strip() for line in without_fence(text).splitlines()]
    lines = _without_explanations(_word_column([line for line in lines if _entries(line)]))
    lines = [_NUMBERING.sub(",", line) for line in lines]  # a numbered line is then no phrase, so no title
    lines = [line for line in lines if _entries(line)]
    if len(lines) > 1:
        first, *rest = lines
        lines = rest if _stands_out(first, rest) else lines
        lines = [line for line in lines if not _is_title(line)]
    return [word for line in lines for word in _entries(_listing_part(line))]


def _word_column(lines: list[str]) -> list[str]:
    """Of a table whose header names one, that column alone. Any other lines stay as they are."""
    for delimiter in ",;\t" if len(lines) > 1 else "":
        try:
            header, *rows = csv.reader(lines, delimiter=delimiter)
        except csv.Error:
            continue
        names = [name.strip(_AROUND_A_WORD + " #").lower() for name in header]
        others = {name for name in names if name and name not in _NAMES_OF_WORDS}
        wanted = [column for column, name in enumerate(names) if name in _NAMES_OF_WORDS]
        if wanted and (not others or others & _OTHER_COLUMNS):
            return [f"{row[column]}," for row in rows for column in wanted if column < len(row)]
    return lines


def _without_explanations(lines: list[str]) -> list[str]:
    """`cold: not hot` looks like `weather: cold wind`, so one line at least must read as a phrase."""
    not_words = _LABELS | _BLANKS_TO_FILL
    matches = [_EXPLAINED.match(line) for line in lines]
    explained = {match.string: match[1] for match in matches if match and match[1].lower() not in not_words}
    if all(_SMALL_WORDS.isdisjoint(line.lower().split()) and line[-1] not in ".!?" for line in explained):
        return lines
    return [f"{explained[line]}," if line in explained else line for line in lines]


def _stands_out(first: str, rest: list[str]) -> bool:
    """Whether a first line is a title by its looks: a phrase with a capital, unlike the lines below."""
    words = _entries(first)
    below = [entries for line in rest if not _is_title(line) and (entries := _entries(_listing_part(line)))]
    if not _is_phrase(first) or not words[0][0].isupper() or not below:
        return False
    if len(words) == 1:  # an editor may have given the first word its capital, but not left off its bullet
        return first[0].isalpha() and not any(line[0].isalpha() for line in rest)
    return all(entries[0].islower() for entries in below) or all(len(entries) == 1 for entries in below)


def _is_title(line: str) -> bool:
    """Whether a line, anywhere in a list, is a title by what it says: `Week 4` or `Challenge words`."""
    if not _is_phrase(line) or len(line.split()) < 2:
        return False
    words = _entries(line.lower())
    if _LABELS.isdisjoint(words):
        return False
    has_number = any(token.isdecimal() for token in line.replace(",", " ").split()[1:])
    is_about_words = not _NAMES_OF_WORDS.difference({"word"}).isdisjoint(words)
    return is_about_words or has_number or _entries(line)[0][0].isupper()


def _is_phrase(line: str) -> bool:
    """Whether only spaces part its words."""
    return set(line.rstrip(SEPARATORS + " ")).isdisjoint(SEPARATORS + ":")


def _listing_part(line: str) -> str:
    """`Monday: cold, warm` has a label before its words, and `Name: Ann` is no part of the list."""
    label, colon, rest = line.partition(":")
    if colon and label.strip().lower() in _BLANKS_TO_FILL:
        return ""
    return rest if colon else line


def _entries(line: str) -> list[str]:
    words = (word.strip(_AROUND_A_WORD) for word in split_words(_ASIDE.sub("", line)))
    return [word for word in words if any(map(str.isalpha, word))]
