"""The parser of puzzle lines: a pair of words, a whole or guided ladder, a board, or a maker's JSON."""

import json
import os
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple, TypeVar

from wordladder.arguments import wrong_item
from wordladder.deadline import check_deadline
from wordladder.errors import About, InputError, located
from wordladder.messages import Listening, note, quoted
from wordladder.reading.fields import (
    SEPARATORS,
    is_blank,
    split_words,
    without_comment,
    without_fence,
    words_of,
)
from wordladder.reading.file import TextFile
from wordladder.reading.table import MARKER
from wordladder.records import Record

# A string is always text, and never a file's name. A list may hold lines, pairs, made puzzles and files.
T = TypeVar("T")
PuzzleSource = str | os.PathLike[str] | Iterable[str | os.PathLike[str] | Iterable[str] | Record]

_MEGABYTES = 16
_JOINING_WORDS = ("to", "into")
_HOLES_AND_WILDCARDS = tuple("#._-*?")

_MONTH = (
    r"(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t|tember)?"
    r"|Oct(?:ober)?|(?:Nov|Dec)(?:ember)?)\b\.?"
)
_WEEKDAY = r"(?:Mon|Tues?|Wed(?:nes)?|Thu(?:rs?)?|Fri|Sat(?:ur)?|Sun)(?:day)?\b[.,]?\s"
_DAY = r"\d\d?(?:st|nd|rd|th)?\b"
_DATE = rf"(?:{_WEEKDAY})?(?:{_DAY}[ -]{_MONTH}(?:-\d+)?|{_MONTH} {_DAY}|\d+[-/.]\d+[-/.]\d+(?:T[\d:.]+Z?)?)"
_FIGURE = rf"(?:{_DATE}|\(\w*\s?\d[^()]{{0,40}}\)|\d[\d/.:%-]{{0,20}}+\)?)"  # 4 May, (5 steps), 12
_BETWEEN = rf"(?:[\s{SEPARATORS}:]|(?<=\s)[-–—]\s)"
_FIGURES_BEFORE = re.compile(rf'^(?:"?{_FIGURE}"?(?:{_BETWEEN}+|$))+')
_FIGURES_AFTER = re.compile(rf'(?:{_BETWEEN}{{1,40}}+"?{_FIGURE}"?){{1,9}}[{SEPARATORS}]*$')
_LABEL = re.compile(r"^[^:/]{1,40}:\s+(?=\S+[\s,;/-]\S)")  # Monday: cold warm
_STAR = re.compile(r"(?<=[^\s*])\*(?![\w*])")  # bat*, but not a bullet or **bold**
# A tile such as (a/o), s:dl or er=8.
_SPECIAL_TILE = re.compile(r"-?(?:\([^\s()]{3,40}\)|[^\s/]{1,4}(?=[=:]\w))-?(?:=\d+|(?i::[dt][lw]))*")
_BEFORE_HIDDEN = re.compile(r"\s:\s")
_STEP_NUMBER = re.compile(r"(?<!\S)\(?\d+[.)]")


class LadderLine(NamedTuple):
    """A ladder puzzle as it was written: its two ends, or all its words."""

    place: str  # for messages: "week.txt, line 3"
    words: list[str]
    is_made: bool = False  # by the product, and so not the setter's own choice of words
    spelling_words: tuple[str, ...] = ()  # those that were starred. With any, it is a guided ladder


class BoardLine(NamedTuple):
    """A board as it was written, for the board parser to read."""

    place: str
    source: str | list[list[str]]
    spelling_words: tuple[str, ...] = ()  # those that are hidden in it


def read_puzzles(source: PuzzleSource, encoding: str | None = None) -> Iterator[LadderLine | BoardLine]:
    """Yield the puzzles of a text, a file or a list, in order."""
    for place, item in _items(source, encoding):
        check_deadline()
        try:
            puzzle = _from_line(place, item) if isinstance(item, str) else _from_object(place, item)
        except InputError as error:
            raise located(error, place) from None
        if puzzle:
            yield puzzle


def split_lines(text: str) -> list[str]:
    """Return the lines of a text of puzzles, as its messages count them."""
    return re.split(r"\r\n?|\n", text)


def puzzle_line_numbers(text: str) -> list[int]:
    """Return the number of each line of a text that holds a puzzle."""
    return [number for number, (place, line) in enumerate(_lines(text, "Line"), 1) if _from_line(place, line)]


def ladders_to_skip(skip: PuzzleSource) -> list[list[str]]:
    """Return the words of each ladder among the puzzles to skip. Boards are passed over."""
    ladders = []
    with About("skip"):
        for puzzle in read_puzzles(skip or ()):
            match puzzle:
                case LadderLine(words=[_, _, *_] as words):
                    ladders.append(words)
                case LadderLine(place, words):
                    raise InputError(f"{place}: {quoted(' '.join(words))} is not a pair of words.")
    return ladders


def boards_to_skip(skip: PuzzleSource, read_board: Callable[[str | list[list[str]]], T]) -> list[T]:
    """Return each board among the puzzles to skip, as `read_board` reads it. Ladders are passed over."""
    boards = []
    with About("skip"):
        for puzzle in read_puzzles(skip or ()):
            if isinstance(puzzle, BoardLine):
                try:
                    with Listening(None):  # its advice is about options that do not apply to these
                        boards.append(read_board(puzzle.source))
                except InputError as error:
                    error.option = "skip"
                    raise located(error, puzzle.place) from None
    return boards


def ladder_words(text: str, insert_delete: bool = False) -> list[str]:
    """Return the words of a pasted ladder or pair, such as `1. cat-cot-cog.` or `4 May: COLD into WARM`.

    `to` and `into` stay if the text is a ladder with them in it, by the steps that `insert_delete` allows.
    """
    text = _puzzle_part(_without_marker(text.strip())).removesuffix(".")
    words = split_words(re.sub("[–—]>?", " ", _STEP_NUMBER.sub(" ", text)))
    if len(words) == 1:
        words = [word for word in words[0].split("-") if word] or words
    is_joined = len(words) % 2 == 1 and all(word.lower() in _JOINING_WORDS for word in words[1::2])
    if is_joined and not all(_is_step(a.lower(), b.lower(), insert_delete) for a, b in pairwise(words)):
        return words[::2]
    return words


def _is_step(before: str, after: str, insert_delete: bool) -> bool:
    if len(before) == len(after):
        return sum(map(str.__ne__, before, after)) == 1
    short, long = sorted((before, after), key=len)
    is_one_longer = insert_delete and len(long) == len(short) + 1
    return is_one_longer and any(long[:i] + long[i + 1 :] == short for i in range(len(long)))


def _without_marker(line: str) -> str:
    return line if re.match(_DATE, line) else MARKER.sub("", line)


def _puzzle_part(line: str) -> str:
    """Return a line without the label, dates and numbers beside its puzzle."""
    return _FIGURES_AFTER.sub("", _FIGURES_BEFORE.sub("", _LABEL.sub("", line)))


def _items(source: object, encoding: str | None) -> Iterator[tuple[str, object]]:
    """Yield each line of a text or file, or each item of a list, with its place."""
    if isinstance(source, os.PathLike):
        file = source if isinstance(source, TextFile) else TextFile(source, encoding)
        yield from _lines(file.read(_MEGABYTES, f"the limit is {_MEGABYTES} MB"), f"{file.name}, line")
    elif isinstance(source, str):
        yield from _lines(source, "Line")
    elif isinstance(source, Iterable) and not isinstance(source, bytes):
        for number, item in enumerate(source, 1):
            yield from _items(item, encoding) if isinstance(item, os.PathLike) else [(f"Line {number}", item)]
    else:
        raise wrong_item("Puzzles are text, a Path or a list", source)


def _lines(text: str, prefix: str) -> Iterator[tuple[str, str]]:
    for number, line in enumerate(split_lines(without_fence(text)), 1):
        yield f"{prefix} {number}", line


def _from_line(place: str, line: str) -> LadderLine | BoardLine | None:
    """Return the puzzle on a line, or None for a blank, a comment or a heading such as `Week 3`."""
    line = line.replace("\ufeff", "").strip()
    if not (line.startswith(_HOLES_AND_WILDCARDS) and _is_whole_board(line)):
        line = _without_marker(line)
    if line.startswith(("{", "[{")):
        return _from_json(place, line)
    if not _is_whole_board(line):
        line = without_comment(line).strip()
    if is_blank(line):
        return None
    puzzle = _puzzle_part(line)
    if "/" in puzzle or puzzle.startswith("[[") or re.match(r"\d+x\d+(\s|$)", puzzle):  # 1x4 cats
        board, *hidden = _BEFORE_HIDDEN.split(puzzle, maxsplit=1)
        return BoardLine(place, board.strip(), spelling_words=tuple(words_of(hidden)))
    if _STAR.search(puzzle):
        return _guided_line(place, puzzle)
    words = ladder_words(line)
    if len(words) < 2 and puzzle != line and not line[0].islower():
        note(f"{place}: {quoted(line)} was read as a heading.")
        return None
    return LadderLine(place, words)


def _guided_line(place: str, puzzle: str) -> LadderLine:
    """Return the ladder of a line such as `bag bat* at cat*`."""
    typed = split_words(_STEP_NUMBER.sub(" ", _STAR.sub("* ", puzzle.removesuffix("."))))
    starred = tuple(word.removesuffix("*") for word in typed if word.endswith("*"))
    return LadderLine(place, [word.removesuffix("*") for word in typed], spelling_words=starred)


def _is_whole_board(line: str) -> bool:
    """Return whether a line has rows that are all alike, so that a # or - in it is a hole."""
    rows = [row.split() for row in _SPECIAL_TILE.sub("x", _BEFORE_HIDDEN.split(line)[0]).split("/")]
    shapes = {
        ("tiles", len(row)) if len(row) != 1 else ("run", len(row[0].replace("qu", "q"))) for row in rows
    }
    is_spaced_prose = line.startswith("# ") and any(len(tile) > 3 for row in rows for tile in row)
    return len(rows) > 1 and len(shapes) == 1 and not is_spaced_prose


def _from_json(place: str, line: str) -> LadderLine | BoardLine:
    try:
        puzzle = json.loads(line)
    except (ValueError, RecursionError):
        raise InputError("This is not valid JSON. Each puzzle must be whole on its own line.") from None
    match puzzle:
        case list():
            raise InputError("This is a list in JSON. Give each puzzle its own line.")
        case {"board": str() | list() as board}:
            return BoardLine(place, board, spelling_words=_spelling_words(puzzle))
        case {"words": [*words]} if words and all(isinstance(word, str) for word in words):
            return LadderLine(place, words, is_made=True, spelling_words=_spelling_words(puzzle))
        case {"start": str(start), "end": str(end)}:
            return LadderLine(place, [start, end])
    raise InputError('A puzzle in JSON needs "words", or "start" and "end", or "board".')


def _spelling_words(puzzle: dict[str, object]) -> tuple[str, ...]:
    words = puzzle.get("spelling_words", [])
    if not isinstance(words, list) or not all(isinstance(word, str) for word in words):
        raise InputError('In JSON, "spelling_words" must be a list of words.')
    return tuple(words)


def _from_object(place: str, item: object) -> LadderLine | BoardLine:
    """Return the puzzle of a maker's record, or of a sequence of words."""
    spelling_words = getattr(item, "spelling_words", ())
    if isinstance(item, Record) and (text := getattr(item, "text", None)):
        return BoardLine(place, text, spelling_words=spelling_words)
    if isinstance(item, Record) and (words := getattr(item, "words", None)):
        return LadderLine(place, list(words), is_made=True, spelling_words=spelling_words)
    if isinstance(item, Iterable) and not isinstance(item, (bytes, Record)):
        return LadderLine(place, words_of(item))
    raise wrong_item("A puzzle is a line of text, a pair of words, a Ladder or a MadeBoard", item)
