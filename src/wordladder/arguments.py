"""Checking the types and values of arguments. Errors name options by their Python names."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterable, Mapping
from functools import cache, wraps

from wordladder.errors import InputError, OptionError
from wordladder.messages import option, quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, ParamSpec, TypeVar

    P = ParamSpec("P")
    T = TypeVar("T")

Seed = int | float | str | bytes

# These may be fractions.
_BOUNDS = ("max_rarity", "max_words", "min_words", "min_letters", "rounds", "jobs", "n")


def checked(function: Callable[P, T]) -> Callable[P, T]:
    """Decorate a public function to check its arguments against its annotations, and convert near misses.

    The function's module must keep annotations as text, with `from __future__ import annotations`.
    """
    annotations, names = function.__annotations__, function.__code__.co_varnames
    positional = names[: function.__code__.co_argcount]
    call: Callable[..., T] = function

    def convert(name: str, value: object) -> object:
        return _converted(name, value, annotations[name]) if name in annotations else value

    @wraps(function)
    def check_and_call(*args: P.args, **kwargs: P.kwargs) -> T:
        by_name = {name: convert(name, value) for name, value in kwargs.items()}
        return call(*map(convert, positional, args), *args[len(positional) :], **by_name)

    return check_and_call


def must_be(name: str, wanted: str, given: object) -> OptionError:
    """Return the error for an option with a wrong value."""
    return OptionError(f"{option(name)} must be {wanted}, not {given}.", name)


def needs(name: str, other: str, value: str | None = None) -> OptionError:
    """Return the error for an option that has no effect without another."""
    return OptionError(f"{option(name)} needs {option(other, value)}.", name)


def require_range(name: str, value: int | None, least: int, most: int | None = None) -> None:
    """Refuse an option that was given and lies outside its range."""
    if value is not None and (value < least or (most is not None and value > most)):
        raise must_be(name, f"at least {least}" if most is None else f"from {least} to {most}", value)


def require_seconds(name: str, value: float | None) -> None:
    """Refuse a length of time that is not positive."""
    if value is not None and not value > 0:
        raise must_be(name, "more than 0 seconds", f"{float(value):g}")


def require_choice(name: str, value: str, choices: Iterable[str]) -> None:
    """Refuse a value that is not one of the choices."""
    if value not in choices:
        raise must_be(name, f"one of {', '.join(choices)}", quoted(value))


def require_one_at_most(**options: object) -> None:
    """Refuse options that exclude one another. An option is absent if it is None or False."""
    given = [name for name, value in options.items() if value is not None and value is not False]
    if len(given) > 1:
        together = " and ".join(map(option, given))
        raise OptionError(f"{together} cannot be used together. Choose one.", given[-1])


def wrong_item(wanted: str, item: object) -> InputError:
    """Return the error for a wrong item of a list."""
    return InputError(f"{wanted}, not {described(item)}.")


def described(value: object) -> str:
    """Return a short `repr` of a wrong value, for a message."""
    from reprlib import repr as shortened

    return shortened(value)


def is_whole_number(value: Any) -> bool:
    """Return whether a value is a number with no fraction, of whatever type: `3`, `3.0` or one of NumPy's."""
    return hasattr(value, "__index__") or (_is_number(value) and float(value).is_integer())


def _is_number(value: object) -> bool:
    return hasattr(value, "__float__") and not hasattr(value, "__len__")


# For each name in an annotation: what it is called, and what is taken as it stands. A type of any other name,
# such as a board, is checked by the code that reads it, and so are the items of a list.
_TYPES: dict[str, tuple[str, Callable[[object], bool]]] = {
    "None": ("None", lambda value: value is None),
    "str": ("a string", lambda value: isinstance(value, str)),
    "int": ("a whole number", lambda value: type(value) is int),
    "float": ("a number", lambda value: type(value) in (int, float)),
    "bool": ("True or False", lambda value: isinstance(value, bool)),
    "Seed": ("a number or a string", lambda value: isinstance(value, Seed | bytearray)),
    "StrPath": ("a path", lambda value: isinstance(value, str | os.PathLike)),
    "Iterable": ("a list", lambda value: isinstance(value, Iterable) and not isinstance(value, bytes)),
    "Mapping": ("a dictionary", lambda value: isinstance(value, Mapping)),
    "Callable": ("a function", callable),
}


def _converted(name: str, value: Any, annotation: str) -> object:
    """Return a value as one of the types in an annotation. The first release took all of these."""
    types = _type_names(annotation)
    if not types or any(_TYPES[kind][1](value) for kind in types):
        return value
    try:
        if "bool" in types:
            return bool(value)
        if ("int" in types or "Seed" in types) and is_whole_number(value):
            return int(value)
        if "float" in types and _is_number(value):
            return float(value)
        if "int" in types and _is_number(value) and name in _BOUNDS:
            return _whole_bound(name, float(value))
        if not value and ("None" in types or "Iterable" in types):
            return None if "None" in types else ()
    except (ValueError, TypeError, OverflowError):  # such as an array, which is neither true nor false
        pass
    raise must_be(name, " or ".join(_TYPES[kind][0] for kind in types), described(value))


def _whole_bound(name: str, bound: float) -> int | None:
    """Return the whole number that admits the same counts as a fraction or infinity does. NaN admits all."""
    from math import ceil, floor, isnan

    if isnan(bound):
        return None
    bound = min(bound, sys.maxsize)
    return ceil(bound) if name.startswith("min_") else floor(bound)


@cache
def _type_names(annotation: str) -> list[str]:
    """Return the alternatives of an annotation, or none if it allows something that is not checked here."""
    outside, depth = "", 0
    for character in annotation:
        if character == "[":
            depth += 1
        elif character == "]":
            depth -= 1
        elif depth == 0:
            outside += character
    names = outside.split(" | ")
    return names if all(name in _TYPES for name in names) else []
