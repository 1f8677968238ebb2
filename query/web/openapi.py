"""What /openapi.json says of a route. Its response models are derived from the records themselves."""

import inspect
import re
import sys
from functools import cache, reduce
from operator import or_
from types import SimpleNamespace, UnionType
from typing import Any, get_args, get_origin, get_type_hints

from pydantic import BaseModel, Field, create_model

from wordladder.query.web.handler import Route
from wordladder.query.web.limits import PRIVATE_FIELDS
from wordladder.query.web.replies import JSON, Problem
from wordladder.records import Frozen

_ERRORS = {
    400: "Bad input, or input past a limit",
    413: "The body is too large",
    422: "What was asked for cannot be made or shown",
    503: "Gave up, at the timeout or because the server is busy",
}


def described(route: Route, method: str) -> dict[str, Any]:
    """Return the arguments of `add_api_route` that describe a route."""
    responses: dict[int, object] = {
        status: {"description": meaning, "model": _model(Problem)} for status, meaning in _ERRORS.items()
    }
    responses[200] = {"description": "The answer", "content": {route.file: {}} if route.file else {}}
    name = route.answer.__name__
    return {
        "summary": route.name,
        "description": inspect.getdoc(route.answer),
        "operation_id": name if method == "GET" else f"{name}_by_post",
        "response_model": route.gives and _with_models(route.gives, is_answer=True),
        "responses": responses,
        "openapi_extra": _body(route) if method == "POST" else _query(route),
    }


def _body(route: Route) -> dict[str, object]:
    return {"requestBody": {"required": True, "content": {JSON: {"schema": _schema(route)}}}}


def _query(route: Route) -> dict[str, object]:
    schema, parameters = _schema(route), []
    for name, value in schema["properties"].items():
        head = {"name": name, "in": "query", "required": name in schema.get("required", ())}
        kind = {"content": {JSON: {"schema": value}}} if value["type"] == "object" else {"schema": value}
        parameters.append(head | kind | {"description": value.pop("description")})
    return {"parameters": parameters, "x-example": route.example}


def _schema(route: Route) -> dict[str, Any]:
    schema = route.parameters.model_json_schema()
    for value in schema["properties"].values():
        if value.get("default", "") is None:  # absent, which is not a value that can be sent
            del value["default"]
    return schema


def _with_models(kind: Any, is_answer: bool = False) -> Any:
    """Return a type with a model in place of each record. Only a whole answer has notes."""
    container, items = get_origin(kind), get_args(kind)
    if container is UnionType:
        return reduce(or_, (_with_models(item, is_answer) for item in items))
    if container is not None:
        return container[tuple(_with_models(item, is_answer) for item in items)]
    if isinstance(kind, type) and issubclass(kind, Frozen):
        record: Any = kind  # mypy does not know that a class can be hashed
        return _with_notes(record) if is_answer else _model(record)
    return kind


@cache
def _model(record: Any) -> type[BaseModel]:
    names = (name for name in record._fields if name not in PRIVATE_FIELDS)
    fields: dict[str, Any] = {name: (_with_models(_type_of(record, name)), ...) for name in names}
    return create_model(record.__name__, __doc__=_summary(record), **fields)


@cache
def _with_notes(record: Any) -> type[BaseModel]:
    notes: Any = Field([], description="What is said beside the answer. Absent if nothing is.")
    return create_model(
        f"{record.__name__}Answer",
        __base__=_model(record),
        __doc__=_summary(record),
        notes=(list[str], notes),
    )


def _summary(record: type[Frozen]) -> str | None:
    """Return the first sentence of a record's docstring. The rest is about its use from Python."""
    return record.__doc__ and re.split(r"(?<=\.)\s", record.__doc__)[0].replace("`", "")


def _type_of(record: type[Frozen], name: str) -> object:
    """Return the type of a record's field, which is declared or is a property."""
    if isinstance(worked_out := getattr(record, name, None), property):
        return get_type_hints(worked_out.fget)["return"]
    declared = SimpleNamespace(__annotations__=record.__annotations__)  # without those of its bases
    return get_type_hints(declared, vars(sys.modules[record.__module__]))[name]
