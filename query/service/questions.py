"""What may be asked. Each question is a method of `Index`, or a view of what one gives."""

from __future__ import annotations

from base64 import b64decode
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import wordladder
from wordladder.arguments import require_choice
from wordladder.db.info import describe
from wordladder.errors import InputError
from wordladder.messages import option as named
from wordladder.query import options as asked
from wordladder.query.boggle.results import board_answer, board_view
from wordladder.query.index import Index
from wordladder.query.ladder.results import Ladder, check_view, every_answer, ladder_answer
from wordladder.query.opening import Lexicons
from wordladder.query.service.replies import HTML, SVG, Answer, Document, notes_for_app
from wordladder.reading.file import TextFile
from wordladder.signatures import Options, argument, option

LIMITS = asked.Limits(tiles=400, puzzles=400, entries=300)
PRIVATE_FIELDS = frozenset({"db", "sources"})  # These fields of `Info` and its lexicons name files.
LONGEST_WAIT = 3600  # seconds that anything waits for an answer, even from a service with no limit
_MOST_LADDERS = 1000
_LISTED_WORDS = 5000  # A board with many wildcards has most of the words that there are.
_LADDER_VIEWS, _BOARD_VIEWS = ("all", "count", "length", "hint", "svg"), ("score", "hint", "svg")


@dataclass(frozen=True)
class Served:
    """The index as one question sees it, with the lexicons behind it and the service's settings."""

    index: Index
    lexicons: Lexicons
    timeout: float
    language: str | None


class Askable:
    """One question. `answer` is a function of `Served`, of any `view`, and of the options."""

    def __init__(self, answer: Callable[..., Answer], options: type[Options], view: type[Options] = Options):
        self._answer, self._view = answer, view
        first = {name: options.declared[name] for name in options.positional()}
        declared = first | options.declared | view.declared
        self.parameters = {name: each for name, each in declared.items() if "http" in each.fronts}

    def ask(self, served: Served, values: dict[str, Any]) -> Answer:
        """Return the answer to these parameters."""
        view = self._view(**{name: values.pop(name) for name in self._view.declared if name in values})
        return self._answer(served, *([view] if view.declared else []), **values)


def method(name: str, shown: Callable[[Any], Answer] = lambda answer: answer) -> Callable[..., Answer]:
    """Return the answer that is a method of `Index`, with what it gives `shown` in some way."""
    return lambda served, **values: shown(getattr(served.index, name)(**values))


class LadderView(asked.LadderView):
    view: str | None = option("Another view of the answer.", choices=lambda: _LADDER_VIEWS)


def ladder(served: Served, shown: LadderView, **values: Any) -> Answer:
    require_choice("view", shown.view or "all", _LADDER_VIEWS)
    check_view(shown, is_listed=shown.view == "all", is_drawn=shown.view == "svg")
    ladders = served.index.ladders(**values)
    if shown.view == "all":
        if (shown.limit or ladders.count) > _MOST_LADDERS:
            raise InputError(
                f"There are {ladders.count:,} shortest ladders, and the limit for a list is "
                f"{_MOST_LADDERS:,}. {named('limit', _MOST_LADDERS)} gives the first of them.",
                "limit",
            )
        return every_answer(ladders, shown.limit)
    if shown.view == "svg":
        return Document(ladders.svg(blank=shown.blank), SVG)
    return ladder_answer(ladders, shown.view)


class HintsView(Options):
    hints: int | None = option("Give away only this many words.", within=(1, None))


def solve(served: Served, shown: HintsView, **values: Any) -> Answer:
    name, ladders, steps = served.index.compare_ladders(**values)
    words, lexicon = ladders.partly_shown(shown.hints or ladders.length), served.lexicons.choose(name)
    defined = [word for word in words or () if word and lexicon.meanings(lexicon.normalizer.word(word))]
    whole = {} if shown.hints else {"ladder_count": ladders.count, "svg": ladders.svg()}
    return {"lexicon": name, "steps": steps, "words": words, "defined": defined, **whole}


class BoardView(Options):
    view: str | None = option("Another view of the answer.", choices=lambda: _BOARD_VIEWS)


def boggle(served: Served, shown: BoardView, **values: Any) -> Answer:
    require_choice("view", shown.view or "svg", _BOARD_VIEWS)
    board_view(values, view=shown.view not in (None, "svg"))
    solution, show = served.index.boggle(**values), values.get("show")
    if shown.view == "svg":
        return Document(solution.svg(show), SVG)
    return board_answer(solution, shown.view, show)


def board(served: Served, **values: Any) -> Answer:
    values["top"] = _LISTED_WORDS
    return served.index.board_overview(**values)


def check_boggle(served: Served, **values: Any) -> Answer:
    if "words" not in values and "answers" not in values:
        raise InputError(f"There is nothing to check. Give {named('words')} or {named('answers')}.", "words")
    return served.index.check_boggle(**values)


def info(served: Served) -> Answer:
    def without_files(fields: dict[str, Any]) -> dict[str, Any]:
        return {name: value for name, value in fields.items() if name not in PRIVATE_FIELDS}

    described = without_files(describe(served.lexicons.connection, with_sources=False).as_dict())
    return described | {"lexicons": list(map(without_files, described["lexicons"]))}


def game(served: Served, **values: Any) -> Answer:
    puzzle = served.index.choose_game(**values)
    return served.index.game_data([puzzle], lexicon=values.get("lexicon"), language=served.language)


def as_lines(chosen: list[Ladder | wordladder.MadeBoard]) -> Answer:
    lines = (" ".join(each.words) if isinstance(each, Ladder) else each.text for each in chosen)
    return {"puzzles": "\n".join(lines)}


def spelling(served: Served, **values: Any) -> Answer:
    reviewed = served.index.review_spelling(**values)
    words = [word.as_dict() | notes_for_app(word.notes) for word in reviewed.words]
    return reviewed.as_dict() | {"words": words}


def blanks(served: Served, **values: Any) -> Answer:
    clues = served.index.blank_clues(**values)
    return {"clues": list(clues.items()), "places": list(served.index.word_places(values["puzzles"]).items())}


class Upload(asked.Translated):
    name: str = argument("The file's name.")
    data: str = option("Its bytes, in Base64.", default="")


def file(served: Served, **values: Any) -> Answer:
    from wordladder.reading.spelling import as_pasted

    upload = Upload(**values)
    try:
        data = b64decode(upload.data)
    except ValueError:
        raise InputError(f"{named('data')} is not Base64.", "data") from None
    return {"text": as_pasted(TextFile(upload.name, data=data), upload.language)}


def setup(served: Served) -> Answer:
    from wordladder.query.service.setup import describe_forms

    forms = describe_forms(served.lexicons, served.language)
    return forms | {"limits": vars(LIMITS), "timeout": min(served.timeout, LONGEST_WAIT)}


QUESTIONS = {
    # These are also the HTTP API, which server/openapi.py describes.
    "ladder": Askable(ladder, asked.LadderOptions, LadderView),
    "check-ladder": Askable(method("check_ladder"), asked.CheckLadderOptions),
    "make-ladder": Askable(method("make_ladder"), asked.MakeLadderOptions),
    "make-spelling": Askable(method("make_spelling"), asked.SpellingOptions),
    "boggle": Askable(boggle, asked.BoggleOptions, BoardView),
    "check-boggle": Askable(check_boggle, asked.CheckBoggleOptions),
    "make-board": Askable(method("make_board"), asked.MakeBoardOptions),
    "define": Askable(method("define"), asked.WordOptions),
    "word": Askable(method("word"), asked.WordOptions),
    "info": Askable(info, asked.Timed),
    "sheet": Askable(method("sheet", lambda html: Document(html, HTML)), asked.SheetOptions),
    "page": Askable(method("page", lambda html: Document(html, HTML, "puzzles.html")), asked.PageOptions),
    # These are the app's own, and change with it.
    "setup": Askable(setup, asked.Timed),
    "solve": Askable(solve, asked.LadderOptions, HintsView),
    "clue": Askable(method("clue", lambda clue: {"clue": clue}), asked.WordOptions),
    "tiles": Askable(method("read_tiles"), asked.BoardOptions),
    "board": Askable(board, asked.SolveBoardOptions),
    "game": Askable(game, asked.ChooseGameOptions),
    "puzzles": Askable(method("choose_puzzles", as_lines), asked.ChoosePuzzlesOptions),
    "spelling": Askable(spelling, asked.SpellingListOptions),
    "file": Askable(file, Upload),
    "blanks": Askable(blanks, asked.ClueOptions),
    "practice": Askable(method("game_data"), asked.PuzzlesOptions),
    "replace": Askable(method("replace_puzzle", lambda text: {"puzzles": text}), asked.ReplaceOptions),
}
