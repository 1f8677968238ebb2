"""The one family of exceptions. Each carries the exit status that the commands end with."""

from __future__ import annotations

from collections.abc import Iterable, Mapping


class WordladderError(Exception):
    """Anything that wordladder raises on purpose. Its text is fit to show to a user."""

    status = 2


class ImpossibleError(WordladderError):
    """What was asked for cannot be made."""

    status = 1


class InputError(WordladderError):
    """A word, list, board, statement or option is wrong, or past a limit."""

    status = 2


class OptionError(InputError):
    """An option is wrong, so that no other line of a batch would fare better."""


class UnknownWordError(InputError):
    """A word is not in the lexicon."""


class IndexFileError(WordladderError):
    """The index is missing, damaged, too new or cannot be written."""

    status = 3


class GaveUpError(WordladderError):
    """The timeout passed, or a bounded search ended with nothing."""

    status = 4


def require_range(option: str, value: int | None, least: int, most: int | None = None) -> None:
    """Refuse an option that was given and lies outside its range."""
    if value is not None and (value < least or (most is not None and value > most)):
        wanted = f"at least {least}" if most is None else f"from {least} to {most}"
        raise OptionError(f"{option} must be {wanted}, not {value}.")


def require_choice(option: str, value: str, choices: Iterable[str]) -> None:
    if value not in choices:
        raise OptionError(f"{option} must be one of {', '.join(choices)}, not {quoted(value)}.")


def require_one_at_most(options: Mapping[str, object]) -> None:
    """Refuse options that exclude one another. An option is absent if it is None or False."""
    given = [name for name, value in options.items() if value is not None and value is not False]
    if len(given) > 1:
        raise OptionError(f"{' and '.join(given)} cannot be used together. Choose one.")


def quoted(text: str) -> str:
    """A user's text for a message, cut short if it is long."""
    return f'"{text}"' if len(text) <= 70 else f'"{text[:60]}..."'


def counted(count: int, noun: str, plural: str = "") -> str:
    """A number with its noun: `1 word`, `2,000 words`."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"
