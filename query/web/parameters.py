"""The parameters of the routes. All are text, numbers or lists of text, so none can be taken for a file."""

import inspect
from collections.abc import Callable, Iterable
from typing import Annotated, Any, Literal, get_origin

from pydantic import BaseModel, ConfigDict, Field, ValidationError, create_model
from pydantic_core import from_json

from wordladder.arguments import described, must_be
from wordladder.errors import InputError
from wordladder.messages import option, quoted
from wordladder.query.boggle.scoring import RULES
from wordladder.query.web.limits import LADDERS, PUZZLES, TILES

Asked = dict[str, Any]  # the parameters that a request gave

# An argument of `Index` is served only if it is here.
PARAMETERS: dict[str, tuple[Any, str]] = {
    "answers": (dict[str, str | list[str]], 'A round, in JSON: {"Ann": ["tea"], "Bo": ["eat"]}.'),
    "any_start": (bool, "The start need not be listed."),
    "avoid": (list[str], "Go round these words."),
    "block": (list[str], "More words to treat as unfit."),
    "board": (str, f"Its tiles, with / between rows, * for any letter and . for a hole. At most {TILES}."),
    "clean": (bool, "Keep to words that are fit for a class."),
    "clues": (bool, "Put a clue beside each blank rung."),
    "clues_from": (dict[str, str], 'Your own clues, in JSON: {"cot": "where a baby sleeps"}.'),
    "compare": (bool, "Add a note if another lexicon has a shorter ladder."),
    "contains": (list[str], "Lay these words on the board."),
    "daily": (str, "A puzzle a day, from this date, such as 2027-01-04."),
    "dice": (str, "The dice to roll: new, classic, big or super-big."),
    "end": (str, "The last word."),
    "ends": (str, "A spelling list, which gives the ends."),
    "insert_delete": (bool, "A step may also add or drop a letter."),
    "key": (bool, "End with the answers."),
    "letters": (str, "The letters in each word: 4, any of 3-5, or 3,4,5 in turn."),
    "lexicon": (str, "The lexicon to use. /api/info lists them."),
    "limit": (Annotated[int, Field(ge=1, le=LADDERS)], "With view=all, stop after so many."),
    "max_rarity": (int, "Leave out rarer words: 1 is everyday, 5 is obscure."),
    "max_words": (int, "The most words on a board."),
    "min_letters": (int, "The shortest word, in place of the rules' own."),
    "min_words": (int, "The fewest words on a board."),
    "n": (Annotated[int, Field(ge=1, le=PUZZLES)], "How many to make."),
    "paper": (str, "a4 or letter."),
    "prefer_common": (bool, "Use the commonest words, even if the ladder is longer."),
    "puzzles": (str, f"One on each line: two words, a whole ladder or a board. At most {PUZZLES}."),
    "qu": (bool, "Read every bare q as the tile Qu."),
    "rules": (str, f"The points and the shortest word: {', '.join(RULES)}."),
    "seed": (int, "The same seed gives the same answer."),
    "show": (str, "Answer with this word alone, and its path."),
    "size": (str, "Rows and columns, such as 3x4."),
    "skip": (list[str], "Puzzles to leave out, each as its two ends: cold,warm."),
    "start": (str, "The first word."),
    "steps": (str, "The par: 5, any of 3-8, or 4,5,6 in turn."),
    "theme": (str, "Take the ends from a theme, such as animals."),
    "through": (str, "Keep the words that can pass through this tile: its row and column, such as 2,3."),
    "timeout": (Annotated[float, Field(gt=0)], "Give up after so many seconds, within the server's limit."),
    "title": (str, "The heading."),
    "top": (int, "Only so many of the best words, best first."),
    "unique": (bool, "Only puzzles with one shortest ladder."),
    "view": (str, "Another view of the answer."),
    "word": (str, "One word."),
    "words": (list[str], "The words, with commas or spaces between them."),
}

_CONTAINERS = {name: get_origin(kind) for name, (kind, _) in PARAMETERS.items()}
_WANTED = {
    "bool": "true or false",
    "int": "a whole number",
    "float": "a number",
    "finite": "a number",
    "string": "text",
    "list": "a list of text",
    "dict": "an object",
}


class Parameters(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


def parameters_of(method: Callable[..., object], *more: str, views: Iterable[str] = ()) -> type[Parameters]:
    """The arguments of a method of `Index` with its own defaults, and `more` that only its route has."""
    defaults = {name: argument.default for name, argument in inspect.signature(method).parameters.items()}
    defaults |= dict.fromkeys([*more, "view"] if views else more)
    fields: dict[str, Any] = {}
    for name in filter(PARAMETERS.__contains__, defaults):
        kind, description = PARAMETERS[name]
        default = ... if defaults[name] is inspect.Parameter.empty else defaults[name]
        kind = Literal[tuple(views)] if name == "view" else kind
        fields[name] = kind, Field(None if default == () else default, description=description)
    return create_model(f"{method.__name__.title()}Parameters", __base__=Parameters, **fields)


def read_query(model: type[Parameters], pairs: Iterable[tuple[str, str]]) -> Asked:
    """A list is given by repeating its name, and a dictionary in JSON."""
    given: Asked = {}
    for name, value in pairs:
        container = _CONTAINERS.get(name)
        if container is list:
            given.setdefault(name, []).append(value)
        elif name in given and name in model.model_fields:
            raise InputError(f"{option(name)} is given twice.", name)
        else:
            given[name] = _from_json(name, value) if container is dict else value
    return _read(model, lambda: model.model_validate(given))


def read_body(model: type[Parameters], body: bytes) -> Asked:
    return _read(model, lambda: model.model_validate_json(body, strict=True))


def _from_json(name: str, text: str) -> object:
    try:
        return from_json(text)
    except ValueError:
        raise must_be(name, "JSON", quoted(text)) from None


def _read(model: type[Parameters], validate: Callable[[], Parameters]) -> Asked:
    try:
        read = validate()
    except ValidationError as error:
        # A misspelt name is the cause of the one that is then missing.
        faults = sorted(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
        raise _in_plain_words(model, dict(faults[0])) from None
    return {name: getattr(read, name) for name in read.model_fields_set}


def _in_plain_words(model: type[Parameters], fault: dict[str, Any]) -> InputError:
    if not fault["loc"]:
        return InputError("The body must be a JSON object of the parameters.")
    name, kind, bounds = str(fault["loc"][0]), fault["type"], fault.get("ctx", {})
    if kind == "extra_forbidden":
        known = ", ".join(model.model_fields) or "none"
        return InputError(f"There is no parameter {quoted(name)}. This route takes: {known}.", name)
    if kind == "missing":
        return InputError(f"{option(name)} is missing.", name)
    if "le" in bounds:
        wanted = f"at most {bounds['le']:,}"
    elif "ge" in bounds:
        wanted = f"at least {bounds['ge']:,}"
    elif "gt" in bounds:
        wanted = f"more than {bounds['gt']:g}"
    else:
        wanted = bounds.get("expected") or _WANTED.get(kind.partition("_")[0], "of another type")
    given = quoted(fault["input"]) if isinstance(fault["input"], str) else described(fault["input"])
    return must_be(name, wanted, given)
