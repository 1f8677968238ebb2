"""What may be asked. Each question is a method of `Index`, or a view of what one gives."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from wordladder.arguments import require_choice
from wordladder.db.info import describe
from wordladder.errors import InputError
from wordladder.messages import Message
from wordladder.messages import option as named
from wordladder.query import options as asked
from wordladder.query.boggle.results import board_answer, board_view
from wordladder.query.index import Index
from wordladder.query.ladder.results import Ladder, check_view, every_answer, ladder_answer
from wordladder.query.opening import Lexicons
from wordladder.query.service.wording import facts_of, in_parts
from wordladder.records import Frozen
from wordladder.signatures import Option, Options, option

JSON, HTML, SVG = "application/json", "text/html", "image/svg+xml"

LIMITS = asked.Limits(tiles=400, puzzles=400, entries=300)
PRIVATE_FIELDS = frozenset({"db", "sources"})  # These fields of `Info` and its lexicons name files.
LONGEST_WAIT = 3600  # seconds that anything waits for an answer, even from a service with no limit
_MOST_LADDERS = 1000
_LISTED_WORDS = 5000  # A board with many wildcards has most of the words that there are.
_LADDER_VIEWS, _BOARD_VIEWS = ("all", "count", "length", "hint", "svg"), ("score", "hint", "svg")


@dataclass(frozen=True)
class Document:
    """An answer that is a file. With `download`, a browser saves it under that name, and does not run it."""

    text: str
    media_type: str
    download: str | None = None


Answer = Frozen | Iterable[Frozen] | Mapping[str, object] | Document


@dataclass(frozen=True)
class Served:
    """The index as one question sees it, with the lexicons behind it and the service's settings."""

    index: Index
    lexicons: Lexicons
    timeout: float
    language: str | None


@dataclass
class Askable:
    """One question. `answer` is a method of `Index`, or else a function of `Served` and the `view`."""

    answer: Callable[..., Any] | str
    options: type[Options]
    view: type[Options] = Options
    parameters: dict[str, Option] = field(init=False)

    def __post_init__(self) -> None:
        first = {name: self.options.declared[name] for name in self.options.positional()}
        declared = first | self.options.declared | self.view.declared
        self.parameters = {name: each for name, each in declared.items() if "http" in each.fronts}

    def ask(self, served: Served, values: dict[str, Any]) -> Answer:
        """Return the answer to these parameters."""
        view = self.view(**{name: values.pop(name) for name in self.view.declared if name in values})
        if isinstance(self.answer, str):
            answer: Answer = getattr(served.index, self.answer)(**values)
            return answer
        return self.answer(served, *([view] if view.declared else []), **values)  # type: ignore[no-any-return]


class LadderView(asked.LadderView):
    view: str | None = option("Another view of the answer.", default=None, choices=lambda: _LADDER_VIEWS)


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
    return (
        Document(ladders.svg(blank=shown.blank), SVG)
        if shown.view == "svg"
        else ladder_answer(ladders, shown.view)
    )


class HintsView(Options):
    hints: int | None = option("Give away only this many words.", default=None, within=(1, None))


def solve(served: Served, shown: HintsView, **values: Any) -> Answer:
    name, ladders, steps = served.index.compare_ladders(**values)
    words, lexicon = ladders.partly_shown(shown.hints or ladders.length), served.lexicons.choose(name)
    defined = [word for word in words or () if word and lexicon.meanings(lexicon.normalizer.word(word))]
    whole = {} if shown.hints else {"ladder_count": ladders.count, "svg": ladders.svg()}
    return {"lexicon": name, "steps": steps, "words": words, "defined": defined, **whole}


class BoardView(Options):
    view: str | None = option("Another view of the answer.", default=None, choices=lambda: _BOARD_VIEWS)


def boggle(served: Served, shown: BoardView, **values: Any) -> Answer:
    require_choice("view", shown.view or "svg", _BOARD_VIEWS)
    board_view(values, view=shown.view not in (None, "svg"))
    solution, show = served.index.boggle(**values), values.get("show")
    return (
        Document(solution.svg(show), SVG) if shown.view == "svg" else board_answer(solution, shown.view, show)
    )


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


def sheet(served: Served, **values: Any) -> Answer:
    return Document(served.index.sheet(**values), HTML)


def page(served: Served, **values: Any) -> Answer:
    return Document(served.index.page(**values), HTML, download="puzzles.html")


def game(served: Served, **values: Any) -> Answer:
    puzzle = served.index.choose_game(**values)
    return served.index.game_data([puzzle], lexicon=values.get("lexicon"), language=served.language)


def puzzles(served: Served, **values: Any) -> Answer:
    chosen = served.index.choose_puzzles(**values)
    return {
        "puzzles": "\n".join(
            " ".join(each.words) if isinstance(each, Ladder) else each.text for each in chosen
        )
    }


def spelling(served: Served, **values: Any) -> Answer:
    reviewed = served.index.review_spelling(**values)
    words = [
        word.as_dict()
        | {
            "notes": [in_parts(Message(said)) for said in word.notes],
            "facts": [facts_of(Message(said)) for said in word.notes],
        }
        for word in reviewed.words
    ]
    return reviewed.as_dict() | {"words": words}


def blanks(served: Served, **values: Any) -> Answer:
    clues = served.index.blank_clues(**values)
    return {"clues": list(clues.items()), "places": list(served.index.word_places(values["puzzles"]).items())}


class Upload(asked.Translated):
    name: str = option("The file's name.")
    data: str = option("Its bytes, in Base64.", default="")


def file(served: Served, **values: Any) -> Answer:
    from base64 import b64decode

    from wordladder.reading.file import TextFile
    from wordladder.reading.spelling import as_pasted

    upload = Upload(**values)
    try:
        data = b64decode(upload.data)
    except ValueError:
        raise InputError(f"{named('data')} is not Base64.", "data") from None
    return {"text": as_pasted(TextFile(upload.name, data=data), upload.language)}


def replace(served: Served, **values: Any) -> Answer:
    return {"puzzles": served.index.replace_puzzle(**values)}


def setup(served: Served) -> Answer:
    from wordladder.query.service.setup import describe_forms

    return describe_forms(served.lexicons, served.language, LIMITS) | {
        "timeout": min(served.timeout, LONGEST_WAIT)
    }


QUESTIONS = {
    # These are also the HTTP API, which server/openapi.py describes.
    "ladder": Askable(ladder, asked.LadderOptions, LadderView),
    "check-ladder": Askable("check_ladder", asked.CheckLadderOptions),
    "make-ladder": Askable("make_ladder", asked.MakeLadderOptions),
    "make-spelling": Askable("make_spelling", asked.SpellingOptions),
    "boggle": Askable(boggle, asked.BoggleOptions, BoardView),
    "check-boggle": Askable(check_boggle, asked.CheckBoggleOptions),
    "make-board": Askable("make_board", asked.MakeBoardOptions),
    "define": Askable("define", asked.WordOptions),
    "word": Askable("word", asked.WordOptions),
    "info": Askable(info, asked.Timed),
    "sheet": Askable(sheet, asked.SheetOptions),
    "page": Askable(page, asked.PageOptions),
    # These are the app's own, and change with it.
    "setup": Askable(setup, asked.Timed),
    "solve": Askable(solve, asked.LadderOptions, HintsView),
    "clue": Askable(lambda served, **values: {"clue": served.index.clue(**values)}, asked.WordOptions),
    "tiles": Askable("read_tiles", asked.BoardOptions),
    "board": Askable(board, asked.SolveBoardOptions),
    "game": Askable(game, asked.ChooseGameOptions),
    "puzzles": Askable(puzzles, asked.ChoosePuzzlesOptions),
    "spelling": Askable(spelling, asked.SpellingListOptions),
    "file": Askable(file, Upload),
    "blanks": Askable(blanks, asked.ClueOptions),
    "practice": Askable("game_data", asked.PuzzlesOptions),
    "replace": Askable(replace, asked.ReplaceOptions),
}
