"""The routes under /app. They are the page's own, and change with it."""

from typing import Annotated, Literal

from pydantic import Field

from wordladder.db.lexicon import StoredLexicon
from wordladder.errors import InputError
from wordladder.lexicon import LADDER_WORDS
from wordladder.query.boggle.game import Game, GameOptions
from wordladder.query.boggle.scoring import RULES
from wordladder.query.publish import choose, language
from wordladder.query.publish.choose import Level
from wordladder.query.publish.game_data import game_data
from wordladder.query.publish.puzzles import read_puzzle_set
from wordladder.query.web import limits
from wordladder.query.web.handler import Route, ServedIndex
from wordladder.query.web.parameters import Asked, Parameters
from wordladder.query.web.replies import Answer
from wordladder.shipped import theme_names

Count = Annotated[int, Field(ge=0, le=limits.PUZZLES)]
Side = Annotated[int, Field(ge=3, le=6)]


class GameParameters(Parameters):
    game: Literal["ladder", "board"]
    size: Side
    level: Level
    seed: int


class PuzzlesParameters(Parameters):
    ladders: Count
    boards: Count
    letters: Side
    size: Side
    level: Level
    seed: int
    theme: str | None = None
    ends: str | None = None


def setup(served: ServedIndex, asked: Asked) -> Answer:
    """What the page's forms offer."""
    lexicons = served.lexicons.by_name.values()
    all_words = served.lexicons.choose(None)
    return {
        "lexicons": [
            {
                "name": lexicon.name,
                "rated": lexicon.rated,
                "english": lexicon.is_english,
                "code": language.language_code(lexicon),
                "direction": language.direction(lexicon),
                "faces": language.face_table(lexicon.normalizer, language.possible_letters(lexicon)),
            }
            for lexicon in lexicons
        ],
        "ladder_lexicon": served.lexicons.choose(None, LADDER_WORDS).name,
        "board_lexicon": all_words.name,
        "rules": list(RULES),
        "themes": list(theme_names()) if all_words.is_english else [],
    }


def game(served: ServedIndex, asked: Asked) -> Answer:
    """One puzzle, with all that its game needs."""
    size, level, seed = asked["size"], asked["level"], asked["seed"]
    lexicon = served.lexicons.choose(None)
    made = (
        [choose.any_ladder(lexicon, size, level, seed)]
        if asked["game"] == "ladder"
        else choose.choose_boards(lexicon, 1, size, level, seed)
    )
    return game_data(read_puzzle_set(made, Game(lexicon, GameOptions()), (), None))


def puzzles(served: ServedIndex, asked: Asked) -> Answer:
    """Lines for a sheet or a page."""
    wanted = PuzzlesParameters(**asked)
    if wanted.ladders + wanted.boards == 0:
        raise InputError("Ask for at least one puzzle.", "ladders")
    limits.require_few_puzzles(wanted.ladders + wanted.boards, "ladders")
    lexicon = served.lexicons.choose(None)
    return {"puzzles": "\n".join([*_ladder_lines(lexicon, wanted), *_board_lines(lexicon, wanted)])}


def _ladder_lines(lexicon: StoredLexicon, wanted: PuzzlesParameters) -> list[str]:
    if not wanted.ladders:
        return []
    kind = wanted.ladders, wanted.level, wanted.seed
    if wanted.ends is not None:
        made = choose.ladders_from_list(lexicon, *kind, wanted.ends)
    elif wanted.theme is not None:
        made = choose.choose_ladders(lexicon, *kind, theme=wanted.theme)
    else:
        made = choose.choose_ladders(lexicon, *kind, letters=wanted.letters)
    return [" ".join(ladder.words) for ladder in made]


def _board_lines(lexicon: StoredLexicon, wanted: PuzzlesParameters) -> list[str]:
    if not wanted.boards:
        return []
    if wanted.ends is None:
        made = choose.choose_boards(lexicon, wanted.boards, wanted.size, wanted.level, wanted.seed)
    else:
        made = list(choose.boards_hiding(lexicon, wanted.boards, wanted.size, wanted.ends, wanted.seed))
    return [board.text for board in made]


ROUTES = (Route(setup, Parameters), Route(game, GameParameters), Route(puzzles, PuzzlesParameters))
