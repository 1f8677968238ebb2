"""The routes under /api, and what /openapi.json says of them. Its models are derived from the records."""

import re
from functools import cache, reduce
from operator import or_
from types import UnionType
from typing import Any, NamedTuple, get_args, get_origin, get_type_hints

from pydantic import BaseModel, Field, TypeAdapter, create_model

from wordladder import BoggleCheck, Definition, Info, LadderCheck, MadeBoard, WordInfo
from wordladder.query.boggle.results import BoardAnswer
from wordladder.query.ladder.results import Ladder, LadderAnswer, MadeLadder, NoLadder
from wordladder.query.service.questions import PRIVATE_FIELDS, QUESTIONS
from wordladder.query.service.replies import HTML, JSON, SVG, Problem
from wordladder.query.spelling.puzzles import Made
from wordladder.records import Frozen
from wordladder.signatures import REQUIRED, Option


class Route(NamedTuple):
    """The description of a question. `gives` is the type of its JSON, and `file` that of any other answer."""

    summary: str
    example: str
    gives: object = None
    file: str | None = None


API = {
    "ladder": Route(
        "Return a shortest ladder between two words. With none, its steps and words are null.",
        "start=cod&end=elk",
        LadderAnswer | list[Ladder | NoLadder],
        SVG,
    ),
    "check-ladder": Route(
        "Return a ladder's first bad step, and its par.", "words=cold,cord,card,ward,warm", LadderCheck
    ),
    "make-ladder": Route(
        "Return ladder puzzles, each with its solution.", "letters=4&steps=5&n=3&seed=1", list[MadeLadder]
    ),
    "make-spelling": Route(
        "Return guided ladders and boards that practise every word of a spelling list.",
        "words=rain,night,Monday&age=7&seed=1",
        list[Made],
    ),
    "boggle": Route(
        "Return every word on a board, with its points and its path.",
        "board=str/eae/dlp&rules=word-hunt",
        BoardAnswer,
        SVG,
    ),
    "check-boggle": Route(
        "Return the verdicts on one player's words, or on a round.",
        "board=str/eae/dlp&words=read,deal",
        BoggleCheck,
    ),
    "make-board": Route("Return boards that meet every demand given.", "n=2&seed=1", list[MadeBoard]),
    "define": Route("Return what a word means.", "word=hen", Definition),
    "word": Route("Return a word's neighbors, and the words farthest from it.", "word=chaos", WordInfo),
    "info": Route("Return the lexicons of the index.", "", Info),
    "sheet": Route("Return a worksheet of puzzles, to print.", "puzzles=cold+warm&clues=true", file=HTML),
    "page": Route("Return one file that plays the puzzles, to save.", "puzzles=cold+warm", file=HTML),
}

_ERRORS = {
    400: "Bad input, or input past a limit",
    413: "The body is too large",
    422: "What was asked for cannot be made or shown",
    503: "Gave up at the timeout",
}


def described(name: str, method: str) -> dict[str, Any]:
    """Return the arguments of `add_api_route` that describe a route."""
    if method == "HEAD":
        return {"methods": [method], "include_in_schema": False}
    route = API[name]
    responses: dict[int, object] = {
        status: {"description": meaning, "model": _model(Problem)} for status, meaning in _ERRORS.items()
    }
    responses[200] = {"description": "The answer", "content": {route.file: {}} if route.file else {}}
    return {
        "methods": [method],
        "summary": name,
        "description": route.summary,
        "operation_id": name.replace("-", "_") + ("_by_post" if method == "POST" else ""),
        "response_model": route.gives and _with_models(route.gives, is_answer=True),
        "responses": responses,
        "openapi_extra": _body(name) if method == "POST" else _query(name) | {"x-example": route.example},
    }


def _body(name: str) -> dict[str, object]:
    options = QUESTIONS[name].parameters.values()
    schema = {
        "type": "object",
        "properties": {each.name: _schema(each) | {"description": each.description} for each in options},
        "required": [each.name for each in options if each.default is REQUIRED],
        "additionalProperties": False,
    }
    return {"requestBody": {"required": True, "content": {JSON: {"schema": schema}}}}


def _query(name: str) -> dict[str, object]:
    parameters = []
    for each in QUESTIONS[name].parameters.values():
        head = {"name": each.name, "in": "query", "required": each.default is REQUIRED}
        schema = {"schema": _schema(each)}
        kind = {"content": {JSON: schema}} if each.plain_type is dict else schema
        parameters.append({**head, **kind, "description": each.description})
    return {"parameters": parameters}


def _schema(option: Option) -> dict[str, Any]:
    least, most = option.within or (None, None)
    default = None if option.default in (REQUIRED, ()) else option.default
    stated = {"default": default, "minimum": least, "maximum": most}
    schema = TypeAdapter(option.plain_type).json_schema()
    return schema | {key: value for key, value in stated.items() if value is not None}


def _with_models(kind: Any, is_answer: bool = False) -> Any:
    """Return a type with a model in place of each record. Only a whole answer has notes."""
    container, items = get_origin(kind), get_args(kind)
    if container is UnionType:
        return reduce(or_, (_with_models(item, is_answer) for item in items))
    if container is not None:
        return container[tuple(_with_models(item, is_answer) for item in items)]
    if isinstance(kind, type) and issubclass(kind, Frozen):
        record: Any = kind  # mypy does not know that a class can be hashed
        return _model(record, True) if is_answer else _model(record)
    return kind


@cache
def _model(record: Any, is_answer: bool = False) -> type[BaseModel]:
    """Return a record's model, described by the first sentence of its docstring. The rest is for Python."""
    summary = record.__doc__ and re.split(r"(?<=\.)\s", record.__doc__)[0].replace("`", "")
    if is_answer:
        notes: Any = list[str], Field([], description="What is said beside the answer. Absent if nothing is.")
        return create_model(f"{record.__name__}Answer", __base__=_model(record), __doc__=summary, notes=notes)
    names = (name for name in record._fields if name not in PRIVATE_FIELDS)
    fields: dict[str, Any] = {name: (_with_models(_type_of(record, name)), ...) for name in names}
    return create_model(record.__name__, __doc__=summary, **fields)


def _type_of(record: type[Frozen], name: str) -> object:
    """Return the type of a record's field, which is declared or is a property."""
    if isinstance(worked_out := getattr(record, name, None), property):
        return get_type_hints(worked_out.fget)["return"]
    return get_type_hints(record)[name]
