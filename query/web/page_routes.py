"""The routes under /app. They are the page's own, and change with it."""

from typing import Annotated, Literal

from pydantic import Field

from wordladder.errors import InputError
from wordladder.query.api.base import ALL_WORDS, LADDER_WORDS, lexicon_of
from wordladder.query.api.publishing import games_on
from wordladder.query.boggle.game import GameOptions
from wordladder.query.boggle.scoring import RULES
from wordladder.query.index import Index
from wordladder.query.publish import language
from wordladder.query.web import choosing, limits
from wordladder.query.web.choosing import Level
from wordladder.query.web.parameters import Asked, Parameters
from wordladder.query.web.replies import Answer
from wordladder.query.web.route import Route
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


def setup(index: Index, asked: Asked) -> Answer:
    """What the page's forms offer."""
    lexicons = [lexicon_of(index, name, ALL_WORDS) for name in index.lexicons]
    all_words = lexicon_of(index, None, ALL_WORDS)
    return {
        "lexicons": [
            {
                "name": lexicon.name,
                "rated": lexicon.rated,
                "english": lexicon.is_english,
                "code": language.language_code(lexicon),
                "direction": language.direction(lexicon),
            }
            for lexicon in lexicons
        ],
        "ladder_lexicon": lexicon_of(index, None, LADDER_WORDS).name,
        "board_lexicon": all_words.name,
        "rules": list(RULES),
        "themes": list(theme_names()) if all_words.is_english else [],
    }


def game(index: Index, asked: Asked) -> Answer:
    """One puzzle, with all that its game needs."""
    size, level, seed = asked["size"], asked["level"], asked["seed"]
    if asked["game"] == "ladder":
        return games_on(index, [choosing.any_ladder(index, size, level, seed)], GameOptions())
    return games_on(index, choosing.choose_boards(index, 1, size, level, seed), GameOptions())


def puzzles(index: Index, asked: Asked) -> Answer:
    """Lines for a sheet or a page."""
    wanted = PuzzlesParameters(**asked)
    if wanted.ladders + wanted.boards == 0:
        raise InputError("Ask for at least one puzzle.", "ladders")
    limits.require_few_puzzles(wanted.ladders + wanted.boards, "ladders")
    return {"puzzles": "\n".join([*_ladder_lines(index, wanted), *_board_lines(index, wanted)])}


def _ladder_lines(index: Index, wanted: PuzzlesParameters) -> list[str]:
    if not wanted.ladders:
        return []
    kind = wanted.ladders, wanted.level, wanted.seed
    if wanted.ends is not None:
        made = choosing.ladders_from_list(index, *kind, wanted.ends)
    elif wanted.theme is not None:
        made = choosing.choose_ladders(index, *kind, theme=wanted.theme)
    else:
        made = choosing.choose_ladders(index, *kind, letters=wanted.letters)
    return [" ".join(ladder.words) for ladder in made]


def _board_lines(index: Index, wanted: PuzzlesParameters) -> list[str]:
    if not wanted.boards:
        return []
    if wanted.ends is None:
        made = choosing.choose_boards(index, wanted.boards, wanted.size, wanted.level, wanted.seed)
    else:
        made = list(choosing.boards_hiding(index, wanted.boards, wanted.size, wanted.ends, wanted.seed))
    return [board.text for board in made]


ROUTES = (Route(setup, Parameters), Route(game, GameParameters), Route(puzzles, PuzzlesParameters))
