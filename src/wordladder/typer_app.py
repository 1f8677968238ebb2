"""Typer applications, made from functions and their declared options."""

import inspect
from collections.abc import Callable, Sequence
from typing import Annotated, Any

import typer

from wordladder import __version__, terminal
from wordladder.messages import as_flag
from wordladder.signatures import Option


def new_app() -> typer.Typer:
    """Return an application with plain help and no commands."""
    return typer.Typer(
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )


def add_command(
    app: typer.Typer,
    name: str,
    run: Callable[..., int | None],
    options: Sequence[Option],
    docstring: str | None,
    is_whole_program: bool = False,
) -> None:
    """Add a command that calls `run` with the options that have a value, and exits with its status."""

    def command(version: bool = False, **values: object) -> None:
        given = {name: value for name, value in values.items() if value is not None}
        # Typer would give a closed pipe status 1, which here means "no ladder".
        raise typer.Exit(terminal.run(lambda: run(**given)))

    parameters = [*map(_parameter, options), *([_VERSION] if is_whole_program else [])]
    command.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    command.__annotations__ = {}
    app.command(name, no_args_is_help=is_whole_program, **_help(docstring))(command)


def describe_group(app: typer.Typer, docstring: str | None) -> None:
    """Give an application of several commands its own help, and `--version`."""

    @app.callback(no_args_is_help=True, **_help(docstring))
    def group(version: _Version = False) -> None:
        pass


def _help(docstring: str | None) -> dict[str, Any]:
    """Split a docstring into a command's help and its examples, which start with `$`."""
    summary, _, examples = inspect.cleandoc(docstring or "").partition("\n\n$ ")
    lines = [f"  {example}" for example in examples.split("\n$ ")]
    return {"help": summary, "epilog": "\n".join(["\b", "Examples:", *lines])}  # \b prevents wrapping


def _parameter(option: Option) -> inspect.Parameter:
    """Return the parameter by which Typer knows an option."""
    kind: Any = {"one": str, "many": list[str], None: option.plain_type}[option.files]
    help = option.description
    if not option.kw_only:
        declared = typer.Argument(metavar=option.metavar, help=help)
    else:
        has_opposite = kind is bool and option.default is not False
        flag = as_flag(option.name) + (f"/--no-{option.name}" if has_opposite else "")
        declared = typer.Option(
            flag,
            *filter(None, [option.short_flag]),
            metavar="FILE" if option.files else None if kind is bool else option.metavar,
            help=f"{help} May be repeated." if kind == list[str] else help,
        )
    default = None if option.default == () else option.default
    return _keyword(option.name, Annotated[kind | None, declared], default)


def _keyword(name: str, annotation: object, default: object) -> inspect.Parameter:
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, annotation=annotation, default=default)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"wordladder {__version__}")
        raise typer.Exit


_Version = Annotated[
    bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
]
_VERSION = _keyword("version", _Version, False)
