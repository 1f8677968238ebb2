"""The routes under /app. They are the page's own, and change with it."""

from contextlib import suppress
from datetime import date
from itertools import chain
from typing import Annotated, Literal

from pydantic import Field

from wordladder.errors import InputError
from wordladder.lexicon import LADDER_WORDS
from wordladder.messages import Listening
from wordladder.options import Option
from wordladder.query.boggle import tiles
from wordladder.query.boggle.board import Board, Size, read_size
from wordladder.query.boggle.game import Game, GameOptions
from wordladder.query.boggle.make import MadeBoard
from wordladder.query.boggle.parse import BoardReader
from wordladder.query.boggle.results import rare_words
from wordladder.query.boggle.rule_file import shipped_table
from wordladder.query.boggle.scoring import DEFAULT_RULES, Rules, rule_names
from wordladder.query.ladder.results import Ladder
from wordladder.query.options import OPTIONS
from wordladder.query.publish import choose, language
from wordladder.query.publish.catalogue import choose_catalogue, read_catalogue
from wordladder.query.publish.choose import Level
from wordladder.query.publish.credit import credit
from wordladder.query.publish.game_data import game_data
from wordladder.query.publish.puzzles import read_puzzle_set
from wordladder.query.web import limits
from wordladder.query.web.handler import Route, ServedIndex
from wordladder.query.web.parameters import Asked, Parameters, parameters_of
from wordladder.query.web.replies import Answer
from wordladder.query.web.routes import require_small_board
from wordladder.query.words import has_word_lists
from wordladder.shipped import theme_names

Side = Annotated[int, Field(ge=3, le=6)]


class GameParameters(Parameters):
    game: Literal["ladder", "board"]
    size: Side
    level: Level
    seed: int
    day: date | None = None  # of a daily puzzle


class TextParameters(Parameters):
    board: str = ""
    size: str | None = None
    qu: bool = False
    lexicon: str | None = None


class TileParameters(Parameters):
    tile: str = ""
    lexicon: str | None = None


def setup(served: ServedIndex, asked: Asked) -> Answer:
    """Return what the page's forms offer."""
    lexicons = served.lexicons.by_name.values()
    all_words = served.lexicons.choose(None)
    english = read_catalogue("en")
    owed = credit(english, *lexicons)
    return {
        "lexicons": [
            {
                "name": lexicon.name,
                "rated": lexicon.rated,
                "english": lexicon.is_english,
                "has_word_lists": has_word_lists(lexicon),
                "code": language.language_code(lexicon),
                "direction": language.direction(lexicon),
                "faces": language.face_table(lexicon.normalizer, language.possible_letters(lexicon)),
            }
            for lexicon in lexicons
        ],
        "ladder_lexicon": served.lexicons.choose(None, LADDER_WORDS).name,
        "board_lexicon": all_words.name,
        "rules": list(map(_described_rules, rule_names())),
        "credit": owed._asdict() if owed else None,
        "themes": list(theme_names()) if all_words.is_english else [],
        "play_catalogue": choose_catalogue(all_words, served.language).for_browser(),
        "form_catalogue": english.for_browser(),
        "timeout": min(served.timeout, limits.LONGEST_WAIT),
    }


def _described_rules(name: str) -> dict[str, object]:
    """Return what the board's fields need to know. Rules that value Q but not Qu have a plain Q tile."""
    table = shipped_table(name)
    has_qu = not table.letter_values or "qu" in table.letter_values
    return {"name": name, "has_bonuses": table.bonuses, "has_qu": has_qu}


def hints(served: ServedIndex, asked: Asked) -> Answer:
    """Return the best ladder, with null for each word between its ends but the first few.

    Every hint is of this one ladder. A new search from the last hint could find a longer or a rarer one.
    """
    count = asked.pop("hints", 1)
    ladders = served.index.ladders(**asked)
    words = None
    if best := ladders.best:
        words = [
            word if step <= count or step == best.steps else None for step, word in enumerate(best.words)
        ]
    return {"start": ladders.start, "end": ladders.end, "words": words}


def read_board(served: ServedIndex, asked: Asked) -> Answer:
    """Return the tiles of pasted text: a board of the chosen size, at most a row of one, or any board."""
    text = TextParameters(**asked)
    normalizer = served.lexicons.choose(text.lexicon).normalizer
    chosen = None if text.size is None else read_size(text.size)

    def fits(size: Size) -> bool:
        with suppress(InputError), Listening(None):
            return bool(BoardReader(normalizer, size).read(text.board))
        return False

    size = None
    if chosen:
        limits.require_few_tiles(chosen, "size")
        size = next(filter(fits, [chosen, *((1, width) for width in range(chosen[1], 0, -1))]), None)
    read = BoardReader(normalizer, size, text.qu).read(text.board)
    limits.require_few_tiles(read.size, "board")
    return {**_with_bonuses_apart(read), "is_whole": size in (chosen, None)}


def read_tile(served: ServedIndex, asked: Asked) -> Answer:
    """Return one tile of any kind, as a board of that tile alone."""
    text = TileParameters(**asked)
    normalizer = served.lexicons.choose(text.lexicon).normalizer
    return _with_bonuses_apart(tiles.board_of([tiles.read_tile(text.tile, normalizer)], (1, 1)))


def _with_bonuses_apart(board: Board) -> dict[str, object]:
    """Return the rows of a board's tiles without their bonuses, and the rows of the bonuses."""
    every_tile = tiles.tiles_of(board)
    return {
        "board": board.in_rows([tile.replace(bonus="").text for tile in every_tile]),
        "bonuses": board.in_rows([tile.bonus for tile in every_tile]),
    }


def board(served: ServedIndex, asked: Asked) -> Answer:
    """Return a board's faces, its best words and which are rare, its totals, and how many `clean` hides."""
    require_small_board(served, asked)
    clean = asked.pop("clean", False)
    listed = served.index.boggle(**asked, clean=clean, top=limits.LISTED_WORDS)
    whole = served.index.boggle(**asked)
    word_count = len(whole.spellings)
    hidden_count = word_count - len(served.index.boggle(**asked, clean=clean).spellings)
    lexicon = served.lexicons.choose(asked.get("lexicon"))
    with Listening(None):  # solving has made its notes
        solved = BoardReader(lexicon.normalizer).read(listed.board)
    faces = tiles.faces_of(solved, Rules(asked.get("rules", DEFAULT_RULES), None, lexicon.normalizer))
    return {
        "faces": [face.as_dict() for face in chain.from_iterable(faces)],
        "words": listed.words,
        "rare": rare_words(lexicon, listed),
        "word_count": word_count,
        "hidden_count": hidden_count,
        "score": whole.score,
    }


def game(served: ServedIndex, asked: Asked) -> Answer:
    """Return one puzzle, with all that its game needs."""
    size, level, seed = asked["size"], asked["level"], asked["seed"]
    lexicon = served.lexicons.choose(None)
    made: Ladder | MadeBoard
    if asked["game"] == "board":
        (made,) = choose.choose_boards(lexicon, 1, (size, size), level, seed)
    elif day := asked.get("day"):
        made = choose.daily_ladder(lexicon, day, size, level)
    else:
        made = choose.any_ladder(lexicon, size, level, seed)
    return game_data(read_puzzle_set([made], Game(lexicon, GameOptions()), (), None, served.language))


ROUTES = (
    Route(setup, Parameters),
    Route(hints, parameters_of((*OPTIONS["ladders"], Option("hints", int, "How many words to give away.")))),
    Route(read_board, TextParameters),
    Route(read_tile, TileParameters),
    Route(board, parameters_of(option for option in OPTIONS["boggle"] if option.name != "top")),
    Route(game, GameParameters),
)
