"""The routes under /api. Each answers as its command does."""

from wordladder.arguments import require_one_at_most
from wordladder.db.info import Info
from wordladder.errors import InputError
from wordladder.messages import Listening, option, quoted
from wordladder.query.api.base import ALL_WORDS, lexicon_of
from wordladder.query.api.serving import info_without_files
from wordladder.query.boggle.board import read_size
from wordladder.query.boggle.check import BoggleCheck
from wordladder.query.boggle.make import MadeBoard
from wordladder.query.boggle.parse import BoardReader
from wordladder.query.boggle.results import BoardAnswer, board_answer
from wordladder.query.graph import WordInfo
from wordladder.query.index import Index
from wordladder.query.ladder.check import LadderCheck
from wordladder.query.ladder.results import Ladder, LadderAnswer, NoLadder, every_answer, ladder_answer
from wordladder.query.web import limits
from wordladder.query.web.parameters import Asked, parameters_of
from wordladder.query.web.replies import HTML, SVG, Answer, Document
from wordladder.query.web.route import Route
from wordladder.query.words import Definition
from wordladder.reading.fields import is_blank, split_words, without_comment


def ladder(index: Index, asked: Asked) -> Answer:
    """A shortest ladder between two words. With none, its steps and words are null."""
    view, limit = asked.pop("view", None), asked.pop("limit", None)
    if limit and view != "all":
        raise InputError(f"{option('limit')} needs {option('view', 'all')}.", "limit")
    ladders = index.ladders(**asked)
    if view == "all":
        limits.require_few_ladders(limit or ladders.count)
        return list(every_answer(ladders, limit))
    return Document(ladders.svg(), SVG) if view == "svg" else ladder_answer(ladders, view)


def check_ladder(index: Index, asked: Asked) -> Answer:
    """A ladder's first bad step, and its par."""
    return index.check_ladder(**asked)


def make_ladder(index: Index, asked: Asked) -> Answer:
    """Ladder puzzles, each with its solution."""
    if "n" not in asked:  # so there is one for each turn
        for name in ("letters", "steps"):
            limits.require_few_puzzles(len(split_words(asked.get(name, ""))), name)
    skip = list(map(_ends, asked.pop("skip", ())))
    return list(index.make_ladder(**asked, skip=skip))


def boggle(index: Index, asked: Asked) -> Answer:
    """Every word on a board, with its points and its path."""
    view, show = asked.pop("view", None), asked.pop("show", None)
    require_one_at_most(view=view not in (None, "svg"), show=show)
    _require_small_board(index, asked)
    solution = index.boggle(**asked)
    return Document(solution.svg(show), SVG) if view == "svg" else board_answer(solution, view, show)


def check_boggle(index: Index, asked: Asked) -> Answer:
    """The verdicts on one player's words, or on a round."""
    if "words" not in asked and "answers" not in asked:
        raise InputError(
            f"There is nothing to check. Give {option('words')} or {option('answers')}.", "words"
        )
    _require_small_board(index, asked)
    return index.check_boggle(**asked)


def make_board(index: Index, asked: Asked) -> Answer:
    """Boards that meet every demand given."""
    if "size" in asked:
        limits.require_few_tiles(read_size(asked["size"]), "size")
    return list(index.make_board(**asked))


def define(index: Index, asked: Asked) -> Answer:
    """What a word means."""
    return index.define(**asked)


def word(index: Index, asked: Asked) -> Answer:
    """A word's place in the graph: its neighbors, and the words farthest from it."""
    return index.word(**asked)


def info(index: Index, asked: Asked) -> Answer:
    """The lexicons of the index."""
    return info_without_files(index)


def sheet(index: Index, asked: Asked) -> Answer:
    """A worksheet of puzzles, to print."""
    _require_few_lines(asked["puzzles"])
    return Document(index.sheet(**asked), HTML)


def page(index: Index, asked: Asked) -> Answer:
    """One file that plays the puzzles, to save."""
    _require_few_lines(asked["puzzles"])
    return Document(index.page(**asked), HTML, download="puzzles.html")


def _ends(puzzle: str) -> tuple[str, str]:
    match split_words(puzzle):
        case [start, *_, end]:
            return start, end
    raise InputError(f"{quoted(puzzle)} is not a pair of words.", "skip")


def _require_small_board(index: Index, asked: Asked) -> None:
    if "size" in asked:
        limits.require_few_tiles(read_size(asked["size"]), "size")
    normalizer = lexicon_of(index, asked.get("lexicon"), ALL_WORDS).normalizer
    with Listening(None):  # its notes are made again when it is solved
        board = BoardReader(normalizer, asked.get("size")).read(asked["board"])
    limits.require_few_tiles(board.size, "board")


def _require_few_lines(puzzles: str) -> None:
    """A board may start with a hole, which looks like a comment."""
    lines = [line for line in puzzles.splitlines() if "/" in line or not is_blank(without_comment(line))]
    limits.require_few_puzzles(len(lines), "puzzles")


ROUTES = (
    Route(
        ladder,
        parameters_of(Index.ladders, "limit", views=("all", "count", "length", "hint", "svg")),
        "start=cod&end=elk",
        gives=LadderAnswer | list[Ladder | NoLadder],
        file=SVG,
        is_brief=True,
    ),
    Route(check_ladder, parameters_of(Index.check_ladder), "words=cold,cord,card,ward,warm", LadderCheck),
    Route(make_ladder, parameters_of(Index.make_ladder), "letters=4&steps=5&n=3&seed=1", list[Ladder]),
    Route(
        boggle,
        parameters_of(Index.boggle, "show", views=("score", "hint", "svg")),
        "board=str/eae/dlp&rules=word-hunt",
        gives=BoardAnswer,
        file=SVG,
    ),
    Route(check_boggle, parameters_of(Index.check_boggle), "board=str/eae/dlp&words=read,deal", BoggleCheck),
    Route(make_board, parameters_of(Index.make_board), "n=2&seed=1", list[MadeBoard]),
    Route(define, parameters_of(Index.define), "word=hen", Definition, is_brief=True),
    Route(word, parameters_of(Index.word), "word=chaos", WordInfo),
    Route(info, parameters_of(Index.info, "timeout"), "", Info),
    Route(sheet, parameters_of(Index.sheet), "puzzles=cold+warm&clues=true", file=HTML),
    Route(page, parameters_of(Index.page), "puzzles=cold+warm", file=HTML),
)
