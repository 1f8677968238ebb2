"""The puzzles that a caller gives, as text, a file or a list, made into an edition."""

import os
import re
from collections.abc import Iterable

from wordladder.arguments import wrong_item
from wordladder.deadline import check_deadline
from wordladder.errors import About, InputError, located
from wordladder.query.boggle.game import Game
from wordladder.query.boggle.making.made import MadeBoard
from wordladder.query.ladder.ladder import Ladder
from wordladder.query.publish.puzzles import Edition, Puzzle
from wordladder.query.publish.reading import BoardLine, LadderLine, read_line
from wordladder.query.publish.solving import solve_board, solve_ladder
from wordladder.text.fields import without_fence
from wordladder.text.file import TextFile

# A string is always text, and never a file's name.
PuzzleSource = str | os.PathLike[str] | Iterable[str | Ladder | MadeBoard]

_MOST_MEGABYTES = 16


def read_edition(source: PuzzleSource, game: Game, unfit: frozenset[str], encoding: str | None) -> Edition:
    with About("puzzles"):
        file_name, items = _items(source, encoding)
    puzzles: list[Puzzle] = []
    for number, item in enumerate(items, 1):
        check_deadline()
        try:
            line = _as_line(item)
            if isinstance(line, LadderLine):
                puzzles.append(solve_ladder(line, game.lexicon, unfit))
            elif isinstance(line, BoardLine):
                puzzles.append(solve_board(line, game, unfit))
        except InputError as error:
            error.option = "puzzles"
            raise located(error, f"{file_name}, line {number}" if file_name else f"Line {number}") from None
    if not puzzles:
        where = f" in {file_name}" if file_name else ""
        raise InputError(f"There are no puzzles{where}. Give one on each line, such as: cold warm", "puzzles")
    return Edition(tuple(puzzles), game, unfit)


def _items(source: PuzzleSource, encoding: str | None) -> tuple[str | None, Iterable[object]]:
    """The file's name, if it is one, and its lines or the list's items."""
    if isinstance(source, str):
        return None, _lines(source)
    if isinstance(source, os.PathLike):
        file = TextFile(source, encoding)
        return file.name, _lines(file.read(_MOST_MEGABYTES, f"the limit is {_MOST_MEGABYTES} MB"))
    if not isinstance(source, Iterable) or isinstance(source, bytes):
        raise wrong_item("Puzzles are text, a Path or a list", source)
    return None, source


def _lines(text: str) -> list[str]:
    return re.split(r"\r\n?|\n", without_fence(text))


def _as_line(item: object) -> LadderLine | BoardLine | None:
    if isinstance(item, Ladder):
        return LadderLine(list(item.words), is_made=True)
    if isinstance(item, MadeBoard):
        return BoardLine(item.text)
    if not isinstance(item, str):
        raise wrong_item("A puzzle is a line of text, a Ladder or a MadeBoard", item)
    return read_line(item)
