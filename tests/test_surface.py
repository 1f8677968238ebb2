"""What has been released keeps working. `python -m tests.test_surface` prints what is offered now."""

import inspect

from typer.main import get_command

import wordladder
from tests.helpers import ROOT
from wordladder.builder.cli import app
from wordladder.db.schema import metadata
from wordladder.query.cli.app import new_query_app
from wordladder.record import Frozen, Record


def flags():
    commands = {"wl-build": get_command(app), **get_command(new_query_app()).commands}
    options = (
        (name, flag) for name, command in commands.items() for param in command.params for flag in param.opts
    )
    return [(name, flag) for name, flag in options if flag.startswith("-")]


def arguments(name, function):
    for place, argument in enumerate(inspect.signature(function).parameters.values()):
        if argument.name != "self":
            position = "" if argument.kind is argument.KEYWORD_ONLY else f"{place}: "
            default = "" if argument.default is argument.empty else f"={argument.default!r}"
            yield f"{name}({position}{argument.name}{default})"


def surface():
    yield from (f"{name} {flag}" for name, flag in flags())
    yield from (f"sql {column}" for table in metadata.tables.values() for column in table.columns)
    for name in wordladder.__all__:
        yield name
        if inspect.isfunction(value := getattr(wordladder, name)):
            yield from arguments(name, value)
            continue
        for member, attribute in vars(value).items():
            if not member.startswith("_"):
                yield f"{name}.{member}" + (f" = {attribute}" if isinstance(attribute, int) else "")
                yield from arguments(f"{name}.{member}", attribute) if inspect.isfunction(attribute) else ()
    for result in {*Frozen.__subclasses__(), *Record.__subclasses__()} - {Record}:
        yield from (f"json {result.__name__}.{field}" for field in result._fields)


def test_the_surface_is_as_listed():
    listed, offered = set((ROOT / "tests" / "surface.txt").read_text().splitlines()), set(surface())
    assert listed - offered == set(), "these were released, and must keep working"
    assert offered - listed == set(), "add these to tests/surface.txt if they are meant to be public"


if __name__ == "__main__":
    print(*sorted(surface()), sep="\n")
