"""The declaration of an option, from which the commands make a flag and the server a parameter."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from wordladder.records import Options

REQUIRED = ...  # the default of an option that has none


class Option(Options):
    """The name, type, help and default of one option."""

    name: str  # as Python and HTTP spell it
    type: object  # bool, int, float, str, list[str] or a dict
    help: str
    default: object = None
    metavar: str | None = None  # what stands for its value in a command's help
    choices: Callable[[], Iterable[str]] | None = None  # lists its values for the help
    short_flag: str | None = None
    positional: bool = False
    files: str | None = None  # "one" or "many", if a command names files where Python takes their content
    in_commands: bool = True
    in_http: bool = True

    def description(self) -> str:
        """Return the help, with the choices if there are any."""
        return f"{self.help} One of: {', '.join(self.choices())}." if self.choices else self.help


def switch(name: str, help: str) -> Option:
    """Declare an option that is off unless it is given."""
    return Option(name, bool, help, default=False)


def number(name: str, help: str, default: int | None = None) -> Option:
    """Declare an option that takes a whole number."""
    return Option(name, int, help, default, metavar="N")


def text(name: str, metavar: str, help: str, default: str | None = None) -> Option:
    """Declare an option that takes a string."""
    return Option(name, str, help, default, metavar)


def argument(name: str, metavar: str, help: str, type: object = str, default: object = REQUIRED) -> Option:
    """Declare a positional argument."""
    return Option(name, type, help, default, metavar, positional=True)


JSON = switch("json", "Answer in JSON.")
ENCODING = text("encoding", "NAME", "The encoding of the files read, such as cp1251.").replace(in_http=False)
