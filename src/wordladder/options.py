"""Refusing the wrong value of an option. Options go by their Python names."""

from __future__ import annotations

from collections.abc import Iterable

from wordladder.errors import OptionError
from wordladder.message import option
from wordladder.text.wording import quoted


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
