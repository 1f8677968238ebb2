"""The base of every result: a frozen value whose fields are its JSON keys.

It does the job of a frozen dataclass, since importing `dataclasses` takes longer than most answers.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, dataclass_transform
else:

    def dataclass_transform(**_):
        return lambda cls: cls


@dataclass_transform(frozen_default=True)
class Record:
    """Subclasses declare their fields as annotations. One that starts with `_` stays out of sight."""

    def __init__(self, *values: object, **named: object) -> None:
        fields = type(self).__annotations__
        self.__dict__.update(zip(fields, values, strict=False), **named)
        if len(values) + len(named) != len(fields) or self.__dict__.keys() != fields.keys():
            raise TypeError(f"{type(self).__name__} takes {', '.join(fields)}")

    def as_dict(self) -> dict[str, Any]:
        """The fields as plain dictionaries and lists, just as `--json` prints them."""
        return {name: _plain(value) for name, value in self._items()}

    def _items(self) -> tuple[tuple[str, object], ...]:
        return tuple((name, self.__dict__[name]) for name in type(self).__annotations__ if name[0] != "_")

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{type(self).__name__} is frozen")

    def __delattr__(self, name: str) -> None:
        raise AttributeError(f"{type(self).__name__} is frozen")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._items() == other._items()

    def __hash__(self) -> int:
        return hash(self._items())

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in self._items())})"


def _plain(value: object) -> object:
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    return value.as_dict() if isinstance(value, Record) else value
