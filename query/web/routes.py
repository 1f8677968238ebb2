"""The routes under /api. Each answers as its command does."""

from typing import Any

from wordladder.arguments import needs, require_one_at_most
from wordladder.db.info import Info, describe
from wordladder.errors import About, InputError
from wordladder.messages import Listening, option
from wordladder.query.boggle.board import read_size
from wordladder.query.boggle.check import BoggleCheck
from wordladder.query.boggle.make import MadeBoard
from wordladder.query.boggle.parse import BoardReader
from wordladder.query.boggle.results import BoardAnswer, board_answer
from wordladder.query.graph import WordInfo
from wordladder.query.ladder.check import LadderCheck
from wordladder.query.ladder.results import (
    Ladder,
    LadderAnswer,
    MadeLadder,
    NoLadder,
    every_answer,
    ladder_answer,
)
from wordladder.query.options import BLANK, LIMIT, OPTIONS, SHOW, TIMEOUT
from wordladder.query.spelling.make import SpellingBoard, SpellingLadder
from wordladder.query.web import limits
from wordladder.query.web.handler import Route, ServedIndex
from wordladder.query.web.parameters import Asked, parameters_of, view_option
from wordladder.query.web.replies import HTML, SVG, Answer, Document
from wordladder.query.words import Definition
from wordladder.reading.puzzles import ladders_to_skip, read_puzzles


def ladder(served: ServedIndex, asked: Asked) -> Answer:
    """Return a shortest ladder between two words. With none, its steps and words are null."""
    view, limit = asked.pop("view", None), asked.pop("limit", None)
    if limit and view != "all":
        raise needs("limit", "view", "all")
    if (blank := asked.pop("blank", False)) and view != "svg":
        raise needs("blank", "view", "svg")
    ladders = served.index.ladders(**asked)
    if view == "all":
        limits.require_few_ladders(limit or ladders.count)
        return list(every_answer(ladders, limit))
    return Document(ladders.svg(blank=blank), SVG) if view == "svg" else ladder_answer(ladders, view)


def check_ladder(served: ServedIndex, asked: Asked) -> Answer:
    """Return a ladder's first bad step, and its par."""
    return served.index.check_ladder(**asked)


def make_ladder(served: ServedIndex, asked: Asked) -> Answer:
    """Return ladder puzzles, each with its solution."""
    _require_few_turns(asked)
    with Listening(None):
        ladders_to_skip(asked.get("skip", ()))
    return list(served.index.make_ladder(**asked))


def make_spelling(served: ServedIndex, asked: Asked) -> Answer:
    """Return guided ladders and boards that practise every word of a spelling list."""
    return list(served.index.make_spelling(**asked))


def boggle(served: ServedIndex, asked: Asked) -> Answer:
    """Return every word on a board, with its points and its path."""
    view, show = asked.pop("view", None), asked.pop("show", None)
    require_one_at_most(view=view not in (None, "svg"), show=show)
    require_small_board(served, asked)
    solution = served.index.boggle(**asked)
    return Document(solution.svg(show), SVG) if view == "svg" else board_answer(solution, view, show)


def check_boggle(served: ServedIndex, asked: Asked) -> Answer:
    """Return the verdicts on one player's words, or on a round."""
    if "words" not in asked and "answers" not in asked:
        raise InputError(
            f"There is nothing to check. Give {option('words')} or {option('answers')}.", "words"
        )
    require_small_board(served, asked)
    return served.index.check_boggle(**asked)


def make_board(served: ServedIndex, asked: Asked) -> Answer:
    """Return boards that meet every demand given."""
    _require_few_turns(asked)
    if "size" in asked:
        limits.require_few_tiles(read_size(asked["size"]), "size")
    return list(served.index.make_board(**asked))


def define(served: ServedIndex, asked: Asked) -> Answer:
    """Return what a word means."""
    return served.index.define(**asked)


def word(served: ServedIndex, asked: Asked) -> Answer:
    """Return a word's place in the graph: its neighbors, and the words farthest from it."""
    return served.index.word(**asked)


def info(served: ServedIndex, asked: Asked) -> Answer:
    """Return the lexicons of the index."""
    described = _without_files(describe(served.lexicons.connection, with_sources=False).as_dict())
    return described | {"lexicons": list(map(_without_files, described["lexicons"]))}


def sheet(served: ServedIndex, asked: Asked) -> Answer:
    """Return a worksheet of puzzles, to print."""
    require_few_lines(asked["puzzles"])
    asked.setdefault("language", served.language)
    return Document(served.index.sheet(**asked), HTML)


def page(served: ServedIndex, asked: Asked) -> Answer:
    """Return one file that plays the puzzles, to save."""
    require_few_lines(asked["puzzles"])
    asked.setdefault("language", served.language)
    return Document(served.index.page(**asked), HTML, download="puzzles.html")


def _without_files(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if name not in limits.PRIVATE_FIELDS}


def require_small_board(served: ServedIndex, asked: Asked) -> None:
    """Refuse a board of too many tiles, before it is solved."""
    if "size" in asked:
        limits.require_few_tiles(read_size(asked["size"]), "size")
    normalizer = served.lexicons.choose(asked.get("lexicon")).normalizer
    with Listening(None):  # its notes are made again when it is solved
        board = BoardReader(normalizer, asked.get("size")).read(asked["board"])
    limits.require_few_tiles(board.size, "board")


def _require_few_turns(asked: Asked) -> None:
    """Refuse too many puzzles. Without `n`, there is one for each item of a list."""
    if "n" not in asked:
        for name in ("letters", "steps", "difficulty"):
            limits.require_few_puzzles(len(asked.get(name, "").split(",")), name)


def require_few_lines(puzzles: str) -> None:
    """Refuse too many puzzles, before any is solved."""
    with Listening(None), About("puzzles"):  # its notes are made again when they are solved
        count = sum(1 for _ in read_puzzles(puzzles))
    limits.require_few_puzzles(count, "puzzles")


ROUTES = (
    Route(
        ladder,
        parameters_of(
            (*OPTIONS["ladders"], LIMIT, BLANK, view_option("all", "count", "length", "hint", "svg"))
        ),
        "start=cod&end=elk",
        gives=LadderAnswer | list[Ladder | NoLadder],
        file=SVG,
        is_brief=True,
    ),
    Route(
        check_ladder, parameters_of(OPTIONS["check_ladder"]), "words=cold,cord,card,ward,warm", LadderCheck
    ),
    Route(
        make_ladder, parameters_of(OPTIONS["make_ladder"]), "letters=4&steps=5&n=3&seed=1", list[MadeLadder]
    ),
    Route(
        make_spelling,
        parameters_of(OPTIONS["make_spelling"]),
        "words=rain,night,Monday&age=7&seed=1",
        list[SpellingLadder | SpellingBoard],
    ),
    Route(
        boggle,
        parameters_of((*OPTIONS["boggle"], SHOW, view_option("score", "hint", "svg"))),
        "board=str/eae/dlp&rules=word-hunt",
        gives=BoardAnswer,
        file=SVG,
    ),
    Route(
        check_boggle, parameters_of(OPTIONS["check_boggle"]), "board=str/eae/dlp&words=read,deal", BoggleCheck
    ),
    Route(make_board, parameters_of(OPTIONS["make_board"]), "n=2&seed=1", list[MadeBoard]),
    Route(define, parameters_of(OPTIONS["define"]), "word=hen", Definition, is_brief=True),
    Route(word, parameters_of(OPTIONS["word"]), "word=chaos", WordInfo),
    Route(info, parameters_of((TIMEOUT,)), "", Info),
    Route(sheet, parameters_of(OPTIONS["sheet"]), "puzzles=cold+warm&clues=true", file=HTML),
    Route(page, parameters_of(OPTIONS["page"]), "puzzles=cold+warm", file=HTML),
)
