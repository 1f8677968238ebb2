"""wl-query as a Typer application."""

import inspect
from importlib import import_module

from typer import Typer

from wordladder.typer_app import Version, examples, new_app, reporting

# Each command is the function of its name in this module. Its docstring is its help; `$` starts an example.
COMMANDS = {
    "ladder": "ladder_commands",
    "check-ladder": "ladder_commands",
    "make-ladder": "make_ladder_command",
    "boggle": "boggle_commands",
    "check-boggle": "boggle_commands",
    "make-board": "board_commands",
    "best-board": "best_board_command",
    "define": "define_command",
    "sheet": "publish_commands",
    "page": "publish_commands",
    "serve": "serve_command",
    "word": "graph_commands",
    "stats": "graph_commands",
    "export": "graph_commands",
    "sql": "index_commands",
    "info": "index_commands",
}


def new_query_app(only: str | None = None) -> Typer:
    """With `only` the name of a command, the others are not loaded."""
    app = new_app()
    usage = examples("wl-query ladder cod elk", "wl-query boggle board.txt", "wl-query boggle --help")

    @app.callback(no_args_is_help=True, epilog=usage)
    def wl_query(version: Version = False) -> None:
        """Answer word ladders and Boggle from the index that wl-build wrote."""

    for name in [only] if only in COMMANDS else COMMANDS:
        command = getattr(import_module(f"wordladder.query.cli.{COMMANDS[name]}"), name.replace("-", "_"))
        summary, _, shown = (inspect.getdoc(command) or "").partition("\n\n$ ")
        app.command(name, help=summary, epilog=examples(*shown.split("\n$ ")))(reporting(command))
    return app
