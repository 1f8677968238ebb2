"""The output of both commands: answers on standard output, and all else on standard error."""

from __future__ import annotations

import errno
import io
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from types import SimpleNamespace

from wordladder.errors import InputError, WordladderError
from wordladder.hints import TYPE_CHECKING
from wordladder.messages import Listening, Message, as_flag, printable
from wordladder.reading.fields import with_formula_guard
from wordladder.records import Frozen, json_line

if TYPE_CHECKING:
    from rich.progress import Progress

Cell = str | int | float | None

OUR_FAULT = 70  # as sysexits.h has it. Python would end with 1, which here means "no ladder"
INTERRUPTED, PIPE_CLOSED = 130, 141  # as a shell reports SIGINT and SIGPIPE


def run(command: Callable[[], int | None]) -> int:
    """Run a command and give its exit status. This is the one place where errors are reported."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # closed by the shell
            setattr(sys, name, io.TextIOWrapper(io.FileIO(os.devnull, "w"), errors="replace"))
    if sys.__stdout__ and sys.stdout is sys.__stdout__ and isinstance(sys.stdout.buffer, io.RawIOBase):
        # Under PYTHONUNBUFFERED, Python ignores a short write. A buffer retries it, and so meets the error.
        buffer = io.BufferedWriter(sys.stdout.buffer)
        sys.stdout = io.TextIOWrapper(buffer, sys.stdout.encoding, line_buffering=True)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="backslashreplace")
    try:
        try:
            with Listening(note):
                return command() or 0
        finally:
            if sys.exc_info()[0] is not KeyboardInterrupt:  # a full pipe would hold Ctrl-C up
                print(end="", flush=True)
    except WordladderError as fault:
        error(fault.message)
        return fault.status
    except KeyboardInterrupt:
        _discard_output()
        return INTERRUPTED
    except OSError as fault:
        _discard_output()
        if _is_closed_pipe(fault):
            return PIPE_CLOSED
        error(f"{fault.filename or 'Cannot write the answer'}: {fault.strerror}.")
        return InputError.status
    except MemoryError:
        error("Out of memory. Try a smaller list or board.")
        return InputError.status
    except Exception as fault:
        sys.excepthook(type(fault), fault, fault.__traceback__)
        return OUR_FAULT


def spelt(message: str) -> str:
    """Return a message with its options as flags."""
    return Message(message).spelt(as_flag)


def note(message: str) -> None:
    print("note:", printable(spelt(message)), file=sys.stderr)


def error(message: str) -> None:
    print("error:", printable(spelt(message)), file=sys.stderr)


def print_lines(lines: Iterable[str]) -> None:
    """Print lines that may hold a user's text."""
    for line in lines:
        print(printable(line))


def print_answer(answer: Frozen | dict[str, object], json: bool, *lines: str) -> None:
    """Print an answer as JSON, or else as these lines of text."""
    if json:
        print_json(answer)
    else:
        print_lines(lines)


def print_json(value: Frozen | dict[str, object]) -> None:
    print(json_line(value))


def print_csv(header: Sequence[str], rows: Iterable[Iterable[Cell]]) -> None:
    """Print a header, and then each row as it comes. No cell can run as a formula."""
    import csv

    def shown(cell: Cell) -> Cell:
        if not isinstance(cell, str):
            return cell
        return with_formula_guard(printable(cell) if on_terminal else cell)

    on_terminal = sys.stdout.isatty()
    # The writer quotes a cell that holds any character of its line end, so it is given both.
    with_unix_ends = SimpleNamespace(write=lambda line: print(line.removesuffix("\r\n")))
    writer = csv.writer(with_unix_ends, lineterminator="\r\n")
    writer.writerows(map(shown, row) for row in chain([header], rows))


def size() -> os.terminal_size:
    from shutil import get_terminal_size

    return get_terminal_size()


def wants_colour() -> bool:
    """Return whether the answer goes to a terminal on which colour is not turned off.

    The older Windows console would show the codes as text. Windows Terminal and editors name themselves.
    """
    if sys.platform == "win32" and not any(map(os.environ.get, ("WT_SESSION", "TERM_PROGRAM", "TERM"))):
        return False
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def stress(text: str) -> str:
    """Return the text in bold colour, if the answer goes to a terminal that wants colour."""
    return f"\x1b[1;36m{text}\x1b[0m" if wants_colour() else text


def _is_closed_pipe(fault: OSError) -> bool:
    """Return whether a write failed because its reader has gone, which Windows reports as EINVAL."""
    on_windows = sys.platform == "win32" and fault.errno == errno.EINVAL and fault.filename is None
    return on_windows or isinstance(fault, BrokenPipeError)


def _discard_output() -> None:
    """Keep the interpreter from flushing, on its way out, what could not be written."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


class ProgressBar:
    """A progress bar on standard error, shown only on a terminal.

    Call it with what is being done, and how much is finished, from 0 to 1. It shows until that is 1.
    """

    _bar: Progress | None = None

    def __enter__(self) -> ProgressBar:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar:
            self._bar.stop()
            self._bar = None

    def __call__(self, doing: str, done: float) -> None:
        if done >= 1:
            self.__exit__()
        elif sys.stderr.isatty():
            self._bar = self._bar or self._started()
            self._bar.update(self._bar.task_ids[0], description=printable(doing), completed=done)

    def _started(self) -> Progress:
        from rich.console import Console
        from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

        columns = BarColumn(24), TimeElapsedColumn(), TextColumn("{task.description}", markup=False)
        bar = Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)
        bar.add_task("", total=1)
        bar.start()
        return bar
