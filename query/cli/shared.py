"""What the answers of several commands share: batches and pictures."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterator

from wordladder import console
from wordladder.deadline import check_deadline
from wordladder.errors import InputError, OptionError, require_one_at_most
from wordladder.fields import is_blank
from wordladder.textfile import TextFile


def chosen_view(**views: object) -> str | None:
    """The name of the one view that was asked for, if any."""
    require_one_at_most({f"--{name}": given for name, given in views.items()})
    return next((name for name, given in views.items() if given is not None and given is not False), None)


class Batch:
    """A file with a question a line. A bad line is reported, and the rest go on."""

    def __init__(self, path: str, encoding: str | None, json: bool) -> None:
        self.file, self.status, self._json = TextFile(path, encoding, console.note), 0, json

    def answer_each(self, answer: Callable[[str], object]) -> int:
        for first, block in self.blocks():
            for number, line in enumerate(block, first):
                check_deadline()
                try:
                    if not is_blank(line):
                        answer(line)
                except OptionError:
                    raise
                except InputError as error:
                    self.refuse(number, error)
        return self.status

    def blocks(self) -> Iterator[tuple[int, list[str]]]:
        """The lines as they arrive, with the number of the first."""
        first = 1
        for block in self.file.blocks():
            yield first, block
            sys.stdout.flush()  # a program at the other end of a pipe may be waiting
            first += len(block)

    def refuse(self, number: int, error: InputError) -> None:
        if self._json:
            console.print_json({"line": number, "error": str(error)})
        else:
            print("?")
        console.error(f"{self.file.name}, line {number}: {error}")
        self.status = error.status


def save_picture(path: str, picture: str) -> None:
    """A file that holds anything but a picture is never written over."""
    if path == "-":
        sys.stdout.write(picture)
        return
    if os.path.isfile(path) and os.path.getsize(path) and not path.lower().endswith(".svg"):
        with open(path, "rb") as old:
            if b"<svg" not in old.read(1024):
                raise InputError(f"{path} exists and is not a picture. Give --svg another file.")
    try:
        with open(path, "w", encoding="utf-8") as file:
            file.write(picture)
    except OSError as error:
        raise InputError(f"Cannot write the picture {path}: {error.strerror}.") from None
