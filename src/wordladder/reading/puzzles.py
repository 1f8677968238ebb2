"""The forms of one line of a file of puzzles."""

import json
import re
from typing import NamedTuple

from wordladder.errors import InputError
from wordladder.query.boggle.board import HOLE
from wordladder.reading.fields import is_blank, split_words, without_comment

_NUMBER_OR_BULLET = re.compile(r"^(?:\(?\d+[.):]\s*|[-–•·◦▪]\s+)(?=\S)")


class LadderLine(NamedTuple):
    words: list[str]  # as typed
    is_made: bool = False  # by the product, and so not the setter's own choice of words


class BoardLine(NamedTuple):
    source: str | list[list[str]]


def read_line(line: str) -> LadderLine | BoardLine | None:
    """A pair, a whole ladder, a board, or what the makers print as JSON. None for a blank or a comment."""
    line = _NUMBER_OR_BULLET.sub("", line.replace("\ufeff", "").strip())
    if line.startswith(("{", "[{")):
        return _from_json(line)
    if not _is_whole_board(line):
        line = without_comment(line).strip()
    if is_blank(line):
        return None
    if "/" in line or line.startswith("[[") or _has_size(line):
        return BoardLine(line)
    match split_words(line):
        case [start, joint, end] if joint.lower() == "to" and len(start) != len(joint):
            return LadderLine([start, end])
        case words:
            return LadderLine(words)


def _is_whole_board(line: str) -> bool:
    """Whether its rows are all alike, so that any # in it is a hole, and starts no comment."""
    rows = [row.split() for row in line.split("/")]
    shapes = {
        ("tiles", len(row)) if len(row) != 1 else ("run", len(row[0].replace("qu", "q"))) for row in rows
    }
    is_spaced_prose = line.startswith(f"{HOLE} ") and any(len(tile) > 3 for row in rows for tile in row)
    return len(rows) > 1 and len(shapes) == 1 and not is_spaced_prose


def _has_size(line: str) -> bool:
    """As a board of one row is written: `1x4 cats`."""
    rows, by, columns = line.split()[0].partition("x")
    return bool(by) and rows.isdecimal() and columns.isdecimal()


def _from_json(line: str) -> LadderLine | BoardLine:
    try:
        puzzle = json.loads(line)
    except (ValueError, RecursionError):
        raise InputError("This is not valid JSON. Each puzzle must be whole on its own line.") from None
    match puzzle:
        case list():
            raise InputError("This is a list in JSON. Give each puzzle its own line.")
        case {"board": str() | list() as board}:
            return BoardLine(board)
        case {"words": [*words]} if words and all(isinstance(word, str) for word in words):
            return LadderLine(words, is_made=True)
        case {"start": str(start), "end": str(end)}:
            return LadderLine([start, end])
    raise InputError('A puzzle in JSON needs "words", or "start" and "end", or "board".')
