"""The parameters of the routes. All are text, numbers or lists of text, so none can be taken for a file."""

from collections.abc import Callable, Iterable
from typing import Annotated, Any, Literal, get_origin

from pydantic import BaseModel, ConfigDict, Field, ValidationError, create_model
from pydantic_core import from_json

from wordladder.arguments import described, must_be
from wordladder.errors import InputError
from wordladder.messages import option, quoted
from wordladder.options import Option
from wordladder.query.web.limits import LADDERS, PUZZLES, TILES

Asked = dict[str, Any]  # the parameters that a request gave

# What HTTP adds to the declaration of an option.
_BOUNDS = {"limit": Field(ge=1, le=LADDERS), "n": Field(ge=1, le=PUZZLES), "timeout": Field(gt=0)}
_MORE_HELP = {
    "answers": 'In JSON: {"Ann": ["tea"], "Bo": ["eat"]}.',
    "board": f"At most {TILES}.",
    "clues_from": 'In JSON: {"cot": "where a baby sleeps"}.',
    "puzzles": f"At most {PUZZLES}.",
    "timeout": "The server has a limit of its own.",
}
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
    """The base of every model of a route's parameters."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


def view_option(*views: str) -> Option:
    """Declare `view`, which stands for a command's flags such as `--count`."""
    return Option("view", Literal[views], "Another view of the answer.")


def parameters_of(options: Iterable[Option]) -> type[Parameters]:
    """Return the model that checks a route's parameters."""
    fields: dict[str, Any] = {}
    for declared in options:
        if declared.in_http:
            name, default = declared.name, None if declared.default == () else declared.default
            kind = Annotated[declared.type, _BOUNDS[name]] if name in _BOUNDS else declared.type
            description = f"{declared.description()} {_MORE_HELP.get(name, '')}".strip()
            fields[name] = kind, Field(default, description=description)
    return create_model("Parameters", __base__=Parameters, **fields)


def read_query(model: type[Parameters], pairs: Iterable[tuple[str, str]]) -> Asked:
    """Read the parameters of a query string. A list repeats its name, and a dictionary is JSON."""
    given: Asked = {}
    fields = model.model_fields
    for name, value in pairs:
        container = get_origin(fields[name].annotation) if name in fields else None
        if container is list:
            given.setdefault(name, []).append(value)
        elif name in given and name in fields:
            raise InputError(f"{option(name)} is given twice.", name)
        else:
            given[name] = _from_json(name, value) if container is dict else value
    return _read(model, lambda: model.model_validate(given))


def read_body(model: type[Parameters], body: bytes) -> Asked:
    """Read the parameters from a JSON object."""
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
