"""The flags of a command: its own, and the options that it passes on to its method of `Index`."""

from collections.abc import Callable
from typing import Any

from wordladder.db.locate import path_to_write
from wordladder.query.cli.common import RECORDS
from wordladder.query.options import Encoded
from wordladder.reading.file import TextFile
from wordladder.signatures import Option


def flags_of(command: Callable[..., int | None]) -> list[Option]:
    """Return a command's flags. Its own arguments, if it has any, stand in for those of its method."""
    own, passed_on = RECORDS[command]
    others = {name: flag for name, flag in passed_on.declared.items() if flag.kw_only or not own.positional()}
    flags = [flag for flag in (others | own.declared).values() if "commands" in flag.fronts]
    if "encoding" not in others and any(flag.files for flag in flags):
        flags.append(Encoded.declared["encoding"])
    return sorted(flags, key=lambda flag: flag.name in ("encoding", "lexicon", "timeout", "db", "json"))


def run_command(command: Callable[..., int | None], /, **given: Any) -> int | None:
    """Run a command, with a `TextFile` in place of each path that was given for a file option."""
    own, passed_on = RECORDS[command]
    inputs = [path_to_write(given.get("db"))]

    def opened(path: str) -> TextFile:
        inputs.append(path)
        return TextFile(path, given.get("encoding"))

    for flag in flags_of(command):
        if flag.files and (paths := given.get(flag.name)) is not None:
            given[flag.name] = opened(paths) if flag.files == "one" else list(map(opened, paths))
    if given.get("rules", "").lower().endswith(".toml"):  # Any other value is a name.
        given["rules"] = opened(given["rules"])
    flags = own(**{name: given.pop(name) for name in own.declared if name in given}).replace(inputs=inputs)
    return command(flags, **{name: value for name, value in given.items() if name in passed_on.declared})
