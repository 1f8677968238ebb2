"""A file with a question a line."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator

from wordladder import terminal
from wordladder.deadline import check_deadline
from wordladder.errors import InputError, OptionError, located, message_of
from wordladder.reading.fields import is_blank
from wordladder.reading.file import TextFile
from wordladder.records import Record


class BadLine(Record):
    line: int
    error: str


class Batch:
    """A bad line is reported, and the rest go on."""

    def __init__(self, path: str, encoding: str | None, json: bool) -> None:
        self.file, self.status, self._json = TextFile(path, encoding), 0, json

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
            terminal.print_json(BadLine(number, terminal.spelt(message_of(error))))
        else:
            print("?")
        terminal.error(message_of(located(error, f"{self.file.name}, line {number}")))
        self.status = error.status
