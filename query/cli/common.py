"""What the commands share: their flags, opening the index, and batches of questions."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain

from wordladder import terminal
from wordladder.db.locate import path_to_write
from wordladder.deadline import check_deadline
from wordladder.errors import InputError, OptionError, located
from wordladder.hints import TYPE_CHECKING, Any, ClassVar
from wordladder.messages import Message
from wordladder.query.index import Index
from wordladder.query.opening import open_lexicons
from wordladder.query.options import Encoded, Timed
from wordladder.query.question import Question
from wordladder.reading.fields import is_blank
from wordladder.reading.file import TextFile
from wordladder.signatures import Option, Options, option

if TYPE_CHECKING:
    from types import TracebackType


class Flags(Timed):
    """The flags that every command has. Those that only some have are in records made from this one."""

    db: str | None = option("The index. Default: $WL_DB, else words.db, else the shipped lists.", "FILE")

    inputs: ClassVar[Sequence[str]] = ()  # the paths of the files that the command reads

    def check_output(self, name: str, *suffixes: str) -> None:
        """Refuse the output that an option names, unless it may be written in one of these formats."""
        if (path := getattr(self, name)) is not None:
            from wordladder.files import require_output

            require_output(name, path, suffixes, self.inputs)


class Answering(Flags):
    json: bool = option("Answer in JSON.")


class Drawing(Answering):
    svg: str | None = option("Draw a picture in this file. - prints it instead.", "FILE")

    def draw(self, picture: Callable[[], str]) -> bool:
        """Save the picture if one was asked for, and return whether the answer is still to be printed."""
        if self.svg is not None:
            from wordladder.files import save

            save(self.svg, picture(), "picture")
        return self.svg != "-"


class Batched(Answering):
    batch: TextFile | None = option("Answer each line of this file. - is standard input.", files="one")


class Command:
    """A command's function, which is given its own flags, and by keyword those that it passes on."""

    def __init__(self, own: type[Flags], passed_on: type[Options], function: Callable[..., int | None]):
        self._own, self._passed_on, self.function = own, passed_on.declared, function

    def flags(self) -> list[Option]:
        """Return its flags. Its own arguments, if it has any, stand in for those of its method."""
        has_own = bool(self._own.positional())
        others = {name: flag for name, flag in self._passed_on.items() if flag.kw_only or not has_own}
        flags = [flag for flag in (others | self._own.declared).values() if "commands" in flag.fronts]
        if "encoding" not in others and any(flag.files for flag in flags):
            flags.append(Encoded.declared["encoding"])
        return sorted(flags, key=lambda flag: flag.name in ("encoding", "lexicon", "timeout", "db", "json"))

    def run(self, /, **given: Any) -> int | None:
        """Run it, with a `TextFile` in place of each path that was given for a file option."""
        inputs = [path_to_write(given.get("db"))]

        def opened(path: str) -> TextFile:
            inputs.append(path)
            return TextFile(path, given.get("encoding"))

        for flag in self.flags():
            if flag.files and (paths := given.get(flag.name)) is not None:
                given[flag.name] = opened(paths) if flag.files == "one" else list(map(opened, paths))
        if given.get("rules", "").lower().endswith(".toml"):  # Any other value is a name.
            given["rules"] = opened(given["rules"])
        flags = self._own(**{name: given.pop(name) for name in self._own.declared if name in given})
        others = {name: value for name, value in given.items() if name in self._passed_on}
        return self.function(flags.replace(inputs=inputs), **others)


def command(flags: type[Flags], passed_on: type[Options] = Options) -> Callable[..., Command]:
    """Return the decorator that makes a function a command."""
    return partial(Command, flags, passed_on)


class OpenedIndex:
    """A context manager that opens the index for one command.

    The timeout covers all that is done inside it, the printing too. Each note is printed once.
    """

    def __init__(self, flags: Flags) -> None:
        self._flags, is_batch = flags, isinstance(flags, Batched) and flags.batch
        # Advice is for a person with one question. Most boards with a q are right, so a script is spared.
        self._unwanted_advice = {"qu", "lexicon"} if is_batch else set() if on_terminal() else {"qu"}
        self._printed: set[str] = set()

    def __enter__(self) -> Index:
        lexicons = open_lexicons(self._flags.db, self._print_note, terminal.ProgressBar())
        self._index = Index(lexicons, self._print_note)
        self._question = Question(lexicons.connection, self._print_note, self._flags.timeout).__enter__()
        return self._index

    def __exit__(self, kind: object, error: BaseException | None, traceback: TracebackType | None) -> None:
        with self._index:
            self._question.__exit__(kind, error, traceback)

    def _print_note(self, note: str) -> None:
        if note not in self._printed and self._unwanted_advice.isdisjoint(Message(note).options):
            self._printed.add(note)
            terminal.note(note)


def on_terminal() -> bool:
    """Return whether a person is likely to be reading the output."""
    return sys.stdout.isatty() or sys.stderr.isatty()


class Batch:
    """A file with a question a line. A bad line is reported, and the rest go on."""

    def __init__(self, file: TextFile, json: bool) -> None:
        self._file, self._json = file, json
        self.status = 0

    def answer_each(self, answer: Callable[[str], object], is_solved: bool = False) -> int:
        """Call `answer` with each line that is not blank, and return the exit status.

        The file may be a table of ladders. Each row then gives its ends, or with `is_solved` its solution.
        """
        for number, line, cells in self._rows():
            check_deadline()
            try:
                if cells:
                    from wordladder.reading.puzzle_table import row_text

                    line = row_text(cells, is_solved=is_solved)
                answer(line)
            except OptionError:
                raise
            except InputError as error:
                self.refuse(number, error)
        return self.status

    def _rows(self) -> Iterator[tuple[int, str, dict[str, str] | None]]:
        """Return each line with its number, and with its cells if the file starts as a table."""
        blocks = self.blocks()
        _, head = next(blocks, (1, []))
        rest = (each for first, block in blocks for each in enumerate(block, first))
        if any("start" in line.lower() and "end" in line.lower() for line in head[:20]):
            from wordladder.reading.puzzle_table import under_headers, without_titles

            return under_headers(chain(without_titles([*enumerate(head, 1)], self._file.name), rest))
        lines = chain(enumerate(head, 1), rest)
        return ((number, line, None) for number, line in lines if not is_blank(line))

    def blocks(self) -> Iterator[tuple[int, list[str]]]:
        """Yield the lines as they arrive, some at a time, with the number of the first."""
        first = 1
        for block in self._file.blocks():
            yield first, block
            sys.stdout.flush()  # a program at the other end of a pipe may be waiting
            first += len(block)

    def refuse(self, number: int, error: InputError) -> None:
        """Report a bad line, and print a stand-in for its answer."""
        terminal.print_answer({"line": number, "error": terminal.spelt(error.message)}, self._json, "?")
        terminal.error(located(error, f"{self._file.name}, line {number}").message)
        self.status = error.status
