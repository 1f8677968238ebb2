"""The entry point of wl-query."""

from __future__ import annotations

import atexit
import gc
import os
import sys

from wordladder import terminal
from wordladder.hints import TYPE_CHECKING

if TYPE_CHECKING:
    from typer import Typer

# Each command is the function of its name in one of these modules.
COMMANDS = {
    **dict.fromkeys(("ladder", "check-ladder"), "ladder"),
    **dict.fromkeys(("boggle", "check-boggle", "best-board"), "boggle"),
    **dict.fromkeys(("make-ladder", "make-spelling", "make-board"), "make"),
    **dict.fromkeys(("sheet", "page", "serve"), "publish"),
    **dict.fromkeys(("define", "word", "stats", "export"), "lookup"),
    **dict.fromkeys(("sql", "info"), "database"),
}

_HELP = """Answer word ladders and Boggle from the index that wl-build wrote.

$ wl-query ladder cod elk
$ wl-query boggle board.txt
$ wl-query boggle --help
"""


def main() -> None:
    gc.set_threshold(100_000)  # looking for cycles among fresh imports, and again at exit, is wasted
    atexit.register(gc.freeze)
    status = terminal.run(_run_command)  # a Typer command leaves by SystemExit instead
    os._exit(status)  # all is flushed and closed, and freeing every object takes a twentieth of an answer


def _run_command() -> int | None:
    """Run the command. The two plainest questions skip Typer, whose import takes longer than an answer."""
    match sys.argv[1:]:
        case ["ladder", start, end] if not start.startswith("-") and not end.startswith("-"):
            from wordladder.query.cli.ladder import LadderFlags, ladder

            return ladder.function(LadderFlags([start, end]))
        case ["boggle", board] if board == "-" or not board.startswith("-"):
            from wordladder.query.cli.boggle import BoggleFlags, boggle
            from wordladder.reading.file import TextFile

            return boggle.function(BoggleFlags(TextFile(board)))
        case arguments:
            new_query_app(only=arguments[0] if arguments else None)()
            return None


def new_query_app(only: str | None = None) -> Typer:
    """Return wl-query as a Typer application. If `only` names a command, the others are not loaded."""
    from importlib import import_module

    from wordladder.typer_app import add_command, describe_group, new_app

    app = new_app()
    describe_group(app, _HELP)
    for name in [only] if only in COMMANDS else COMMANDS:
        module = import_module(f"wordladder.query.cli.{COMMANDS[name]}")
        command = getattr(module, name.replace("-", "_"))
        add_command(app, name, command.run, command.flags(), command.function.__doc__)
    return app
