"""What the commands share: opening the index, common options, and batches of questions."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator, Sequence

from wordladder import terminal
from wordladder.arguments import needs, require_one_at_most
from wordladder.deadline import check_deadline
from wordladder.errors import InputError, OptionError, located, message_of
from wordladder.messages import Message
from wordladder.query.index import Index
from wordladder.query.lexicons import open_lexicons
from wordladder.query.question import Question
from wordladder.reading.fields import is_blank
from wordladder.reading.file import TextFile
from wordladder.records import Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import TracebackType
    from typing import Any

    from wordladder.options import Option


def run_with_files(command: Callable[..., int | None], options: Sequence[Option], **given: Any) -> int | None:
    """Run a command, with a `TextFile` in place of each path that was given for a file option."""
    encoding = given.get("encoding")
    for option in options:
        if option.files == "one" and option.name in given:
            given[option.name] = TextFile(given[option.name], encoding)
        elif option.files == "many" and option.name in given:
            given[option.name] = [TextFile(path, encoding) for path in given[option.name]]
    if given.get("rules", "").lower().endswith(".toml"):  # any other value is a name
        given["rules"] = TextFile(given["rules"])
    return command(**given)


class OpenedIndex:
    """A context manager that opens the index for one command.

    The timeout covers all that is done inside it, the printing too. Each note is printed once.
    """

    def __init__(self, db: str | None, timeout: float | None, is_batch: bool = False) -> None:
        self._db, self._timeout = db, timeout
        # Advice is for a person with one question. Most boards with a q are right, so a script is spared.
        self._unwanted_advice: set[str] = set()
        if is_batch or not on_terminal():
            self._unwanted_advice.add("qu")
        if is_batch:
            self._unwanted_advice.add("lexicon")
        self._printed: set[str] = set()

    def __enter__(self) -> OpenedIndex:
        self.lexicons = open_lexicons(self._db, self._print_note, terminal.ProgressBar())
        self.index = Index(self.lexicons, self._print_note)
        self._question = Question(self.lexicons.connection, self._print_note, self._timeout).__enter__()
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: TracebackType | None) -> None:
        with self.index:
            self._question.__exit__(kind, error, traceback)

    def _print_note(self, note: str) -> None:
        if note not in self._printed and self._unwanted_advice.isdisjoint(Message(note).options):
            self._printed.add(note)
            terminal.note(note)


def on_terminal() -> bool:
    """Return whether a person is likely to be reading the output."""
    return sys.stdout.isatty() or sys.stderr.isatty()


def chosen_view(**views: object) -> str | None:
    """Return the name of the one view that was asked for, if any."""
    require_one_at_most(**views)
    return next((name for name, given in views.items() if given is not None and given is not False), None)


def check_csv_flags(csv: bool, daily: str | None, json: bool) -> None:
    """Refuse a maker's `--csv` and `--daily` where they could have no effect."""
    require_one_at_most(csv=csv, json=json)
    if daily is not None and not csv:
        raise needs("daily", "csv")


class BadLine(Record):
    """The JSON answer to a line of a batch that cannot be answered."""

    line: int
    error: str


class Batch:
    """A file with a question a line. A bad line is reported, and the rest go on."""

    def __init__(self, file: TextFile, json: bool) -> None:
        self._file, self._json = file, json
        self.status = 0

    def answer_each(self, answer: Callable[[str], object]) -> int:
        """Call `answer` with each line that is not blank, and return the exit status."""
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
        """Yield the lines as they arrive, some at a time, with the number of the first."""
        first = 1
        for block in self._file.blocks():
            yield first, block
            sys.stdout.flush()  # a program at the other end of a pipe may be waiting
            first += len(block)

    def refuse(self, number: int, error: InputError) -> None:
        """Report a bad line, and print a stand-in for its answer."""
        if self._json:
            terminal.print_json(BadLine(number, terminal.spelt(message_of(error))))
        else:
            print("?")
        terminal.error(message_of(located(error, f"{self._file.name}, line {number}")))
        self.status = error.status
