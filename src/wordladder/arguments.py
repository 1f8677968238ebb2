"""Refusing an argument of the wrong type, by the annotations of the public function that takes it."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping
from functools import cache, wraps

from wordladder.errors import InputError, OptionError
from wordladder.messages import option, quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import ParamSpec, TypeVar

    P = ParamSpec("P")
    T = TypeVar("T")


def is_whole_number(value: object) -> bool:
    """NumPy's count too."""
    return hasattr(value, "__index__") and not isinstance(value, bool)


def _is_truth(value: object) -> bool:
    return value is None or (
        hasattr(value, "__float__") and not hasattr(value, "__len__") and value in (0, 1)
    )


# For each name in an annotation: what it is called, and what passes for it. Whatever goes by another name,
# such as a board, is checked by the code that reads it, and so are the items of a list.
_TYPES: dict[str, tuple[str, Callable[[object], bool]]] = {
    "None": ("None", lambda value: value is None),
    "str": ("a string", lambda value: isinstance(value, str)),
    "int": ("a whole number", is_whole_number),
    "float": ("a number", lambda value: is_whole_number(value) or isinstance(value, float)),
    "bool": ("True or False", _is_truth),
    "StrPath": ("a path", lambda value: isinstance(value, (str, os.PathLike))),
    "Iterable": ("a list", lambda value: isinstance(value, Iterable) and not isinstance(value, bytes)),
    "Mapping": ("a dictionary", lambda value: isinstance(value, Mapping)),
    "Callable": ("a function", callable),
}


def checked(function: Callable[P, T]) -> Callable[P, T]:
    """Its module must keep annotations as text, with `from __future__ import annotations`."""
    annotations, names = function.__annotations__, function.__code__.co_varnames
    positional = names[: function.__code__.co_argcount]

    @wraps(function)
    def check_and_call(*args: P.args, **kwargs: P.kwargs) -> T:
        for name, value in (*zip(positional, args, strict=False), *kwargs.items()):
            if name in annotations:
                require_type(name, value, annotations[name])
        return function(*args, **kwargs)

    return check_and_call


def require_type(name: str, value: object, annotation: str) -> None:
    if types := _types_of(annotation):
        for _, passes in types:
            if passes(value):
                return
        raise must_be(name, " or ".join(called for called, _ in types), described(value))


def wrong_item(wanted: str, item: object) -> InputError:
    """The error for one item of a list."""
    return InputError(f"{wanted}, not {described(item)}.")


def described(value: object) -> str:
    """A wrong value, for a message."""
    from reprlib import repr as shortened

    return shortened(value)


@cache
def _types_of(annotation: str) -> list[tuple[str, Callable[[object], bool]]]:
    """Empty if the annotation allows something that is not checked here."""
    outside, depth = "", 0
    for character in annotation:
        if character == "[":
            depth += 1
        elif character == "]":
            depth -= 1
        elif depth == 0:
            outside += character
    names = outside.split(" | ")
    return [_TYPES[name] for name in names] if all(name in _TYPES for name in names) else []


def must_be(name: str, wanted: str, given: object) -> OptionError:
    return OptionError(f"{option(name)} must be {wanted}, not {given}.", name)


def require_range(name: str, value: int | None, least: int, most: int | None = None) -> None:
    """Refuse an option that was given and lies outside its range."""
    if value is not None and (value < least or (most is not None and value > most)):
        raise must_be(name, f"at least {least}" if most is None else f"from {least} to {most}", value)


def require_seconds(name: str, value: float | None) -> None:
    if value is not None and not value > 0:
        raise must_be(name, "more than 0 seconds", f"{float(value):g}")


def require_choice(name: str, value: str, choices: Iterable[str]) -> None:
    if value not in choices:
        raise must_be(name, f"one of {', '.join(choices)}", quoted(value))


def require_one_at_most(**options: object) -> None:
    """Refuse options that exclude one another. An option is absent if it is None or False."""
    given = [name for name, value in options.items() if value is not None and value is not False]
    if len(given) > 1:
        together = " and ".join(map(option, given))
        raise OptionError(f"{together} cannot be used together. Choose one.", given[-1])
