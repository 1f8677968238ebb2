"""Checking the values of arguments. Errors name options by their Python names."""

from collections.abc import Iterable

from wordladder.errors import InputError, OptionError
from wordladder.messages import option, quoted


def must_be(name: str, wanted: str, given: object) -> OptionError:
    """Return the error for an option with a wrong value."""
    return OptionError(f"{option(name)} must be {wanted}, not {given}.", name)


def needs(name: str, other: str, value: str | None = None) -> OptionError:
    """Return the error for an option that has no effect without another."""
    return OptionError(f"{option(name)} needs {option(other, value)}.", name)


def require_range(name: str, value: int | None, least: int, most: int | None = None) -> None:
    """Refuse an option that was given and lies outside its range."""
    if value is not None and (value < least or (most is not None and value > most)):
        raise must_be(name, f"at least {least}" if most is None else f"from {least} to {most:,}", value)


def require_seconds(name: str, value: float | None) -> None:
    """Refuse a length of time that is not positive."""
    if value is not None and not value > 0:
        raise must_be(name, "more than 0 seconds", f"{float(value):g}")


def require_choice(name: str, value: str, choices: Iterable[str]) -> None:
    """Refuse a value that is not one of the choices."""
    if value not in choices:
        raise must_be(name, f"one of {', '.join(choices)}", quoted(value))


def one_at_most(**options: object) -> str | None:
    """Return the name of the option that was given, and refuse two. One is absent if it is None or False."""
    given = [name for name, value in options.items() if value is not None and value is not False]
    if len(given) > 1:
        together = " and ".join(map(option, given))
        raise OptionError(f"{together} cannot be used together. Choose one.", given[-1])
    return given[0] if given else None


def wrong_item(wanted: str, item: object) -> InputError:
    """Return the error for a wrong item of a list."""
    return InputError(f"{wanted}, not {described(item)}.")


def described(value: object) -> str:
    """Return a wrong value in short, for a message."""
    from reprlib import repr as shortened

    return quoted(value) if isinstance(value, str) else shortened(value)
