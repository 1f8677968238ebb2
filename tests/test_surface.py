"""What has been released keeps working. `python -m tests.test_surface` prints what is offered now."""

import inspect
import pkgutil
import re
from importlib import import_module

from typer.main import get_command

import wordladder
from tests.helpers import ROOT
from wordladder.builder.cli import new_build_app
from wordladder.db.schema import metadata
from wordladder.query.cli.main import new_query_app
from wordladder.records import Frozen
from wordladder.signatures import Options


def flags():
    commands = {"wl-build": get_command(new_build_app()), **get_command(new_query_app()).commands}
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


def members(cls):
    """Its own, and those that it has from other classes of ours."""
    ours = [base for base in reversed(cls.__mro__) if base.__module__.startswith("wordladder")]
    found = {name: member for base in ours for name, member in vars(base).items()}
    return dict.fromkeys(getattr(cls, "_fields", ())) | found


def results(base=Frozen):
    """Every kind of record. A front prints nothing else as JSON."""
    for result in base.__subclasses__():
        if result is not Options:
            yield result
            yield from results(result)


def surface():
    """The flags and the tables, which describe themselves, and each other name that the manual shows."""
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    manual = "".join(page.read_text("utf-8") for page in pages if page.name != "architecture.md")
    shown = set(re.findall(r"\w+", " ".join(re.findall(r"```.*?```|`[^`]+`", manual, re.DOTALL))))
    yield from (f"{name} {flag}" for name, flag in flags())
    yield from (f"sql {column}" for table in metadata.tables.values() for column in table.columns)
    for name in wordladder.__all__:
        yield name
        if inspect.isfunction(value := getattr(wordladder, name)):
            yield from arguments(name, value)
            continue
        for member, attribute in members(value).items():
            if member in shown and not member.startswith("_"):
                yield f"{name}.{member}" + (f" = {attribute}" if isinstance(attribute, int) else "")
                yield from arguments(f"{name}.{member}", attribute) if inspect.isfunction(attribute) else ()
    for module in pkgutil.walk_packages(wordladder.__path__, "wordladder."):
        if not module.name.endswith("._kernel"):
            import_module(module.name)
    keys = {field for result in results() for field in getattr(result, "_fields", ())}
    yield from (f"json {key}" for key in keys & shown)


def test_the_surface_is_as_listed():
    listed, offered = set((ROOT / "tests" / "surface.txt").read_text().splitlines()), set(surface())
    assert listed - offered == set(), "these were released, and must keep working"
    assert offered - listed == set(), "add these to tests/surface.txt if they are meant to be public"


if __name__ == "__main__":
    print(*sorted(set(surface())), sep="\n")
