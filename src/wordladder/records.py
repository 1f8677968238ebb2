"""Frozen records, whose fields are their JSON keys.

They do the job of frozen dataclasses, since importing `dataclasses` takes longer than most answers.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache

from wordladder.hints import Any, Self, dataclass_transform


class Frozen:
    """An immutable value, compared and printed by the fields that a subclass names in `_fields`."""

    _fields: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()  # of the call that gave it, if it is an answer

    def replace(self, **changes: object) -> Self:
        """Return a copy with some fields changed."""
        copy = object.__new__(type(self))
        vars(copy).update(vars(self), **changes)
        return copy

    def as_dict(self) -> dict[str, Any]:
        """Return the fields as plain dictionaries and lists, just as the commands print them in JSON."""
        return {name: _plain(value) for name, value in self._items()}

    def _items(self) -> tuple[tuple[str, object], ...]:
        return tuple((name, getattr(self, name)) for name in self._fields)

    def __setattr__(self, name: str, value: object) -> None:
        if not name.startswith("_"):
            raise AttributeError(f"{type(self).__name__} is frozen")
        vars(self)[name] = value

    def __delattr__(self, name: str) -> None:
        raise AttributeError(f"{type(self).__name__} is frozen")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._items() == other._items()

    def __hash__(self) -> int:
        return hash(tuple(item for item in self._items() if not isinstance(item[1], dict)))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in self._items())})"


@dataclass_transform(frozen_default=True)
class Record(Frozen):
    """A `Frozen` value whose fields are declared as annotations, with any defaults, as in a dataclass."""

    _required: set[str]

    def __init_subclass__(cls) -> None:
        cls._fields += tuple(cls.__annotations__)
        cls._required = {name for name in cls._fields if not hasattr(cls, name)}

    def __init__(self, *values: object, **named: object) -> None:
        given = vars(self)
        given.update(zip(self._fields, values, strict=False), **named)
        if len(given) != len(values) + len(named) or not self._required <= given.keys() <= {*self._fields}:
            raise TypeError(f"{type(self).__name__} takes {', '.join(self._fields)}")


def attach_notes(answer: object, notes: tuple[str, ...]) -> None:
    """Set the notes of an answer, before it is handed to the caller."""
    vars(answer)["notes"] = notes


def _plain(value: object) -> object:
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    return value.as_dict() if isinstance(value, Frozen) else value


def json_line(value: Frozen | dict[str, object]) -> str:
    """Return a value as JSON, with unprintable characters escaped. The kernel's print.h does the same."""
    text = _encoder(False)(value.as_dict() if isinstance(value, Frozen) else value)
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else _encoder(True)(c)[1:-1] for c in text)


@cache
def _encoder(ensure_ascii: bool) -> Callable[[object], str]:
    from json import JSONEncoder

    return JSONEncoder(ensure_ascii=ensure_ascii).encode
