"""What the two Typer applications share."""

import functools
from collections.abc import Callable
from typing import Annotated, ParamSpec

import typer

from wordladder import __version__, terminal

P = ParamSpec("P")


def new_app() -> typer.Typer:
    return typer.Typer(
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )


def reporting(command: Callable[P, int | None]) -> Callable[P, None]:
    """End with our own exit statuses: Typer would give a closed pipe 1, which here means "no ladder"."""

    @functools.wraps(command)
    def run(*args: P.args, **kwargs: P.kwargs) -> None:
        raise typer.Exit(terminal.run(lambda: command(*args, **kwargs)))

    return run


def examples(*commands: str) -> str:
    """The end of a command's help. `\\b` keeps the lines from being wrapped into one."""
    return "\b\nExamples:\n" + "\n".join(f"  {command}" for command in commands)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"wordladder {__version__}")
        raise typer.Exit


Version = Annotated[
    bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
]
Json = Annotated[bool, typer.Option("--json", help="Answer in JSON.")]
Encoding = Annotated[
    str | None, typer.Option(metavar="NAME", help="The encoding of the files read, such as cp1251.")
]
