"""Printing CSV in which no cell can run as a formula, and printing or saving a maker's puzzles."""

import csv
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import redirect_stdout
from io import StringIO
from itertools import chain
from types import SimpleNamespace
from typing import TypeVar

from wordladder import terminal
from wordladder.arguments import needs, one_at_most
from wordladder.files import require_output, save, suffix_of
from wordladder.messages import printable
from wordladder.query.cli.common import MakerFlags, TableFlags
from wordladder.query.publish.days import days_from, read_day
from wordladder.reading.fields import with_formula_guard
from wordladder.records import Frozen

Cell = str | int | float | None
Made = TypeVar("Made", bound=Frozen)

_SUFFIXES = {"lines": (".txt",), "json": (".jsonl", ".json"), "csv": (".csv",)}


def print_csv(header: Sequence[str], rows: Iterable[Iterable[Cell]]) -> None:
    """Print a header, and then each row as it comes."""

    def shown(cell: Cell) -> Cell:
        if not isinstance(cell, str):
            return cell
        return with_formula_guard(printable(cell) if on_terminal else cell)

    on_terminal = sys.stdout.isatty()
    # The writer quotes a cell that holds any character of its line end, so it is given both.
    with_unix_ends = SimpleNamespace(write=lambda line: print(line.removesuffix("\r\n")))
    writer = csv.writer(with_unix_ends, lineterminator="\r\n")
    writer.writerows(map(shown, row) for row in chain([header], rows))


def _format_of(flags: MakerFlags) -> str:
    """Return the format that a maker's flags ask for, or else the one that its output is named as."""
    named = (name for name, suffixes in _SUFFIXES.items() if suffix_of(flags.output) in suffixes)
    format = "json" if flags.json else next(named, "lines")
    if isinstance(flags, TableFlags):
        one_at_most(csv=flags.csv, json=flags.json)
        format = "csv" if flags.csv else format
        if flags.daily is not None and format != "csv":
            raise needs("daily", "csv")
    elif format == "csv":
        format = "lines"
    require_output("output", flags.output, _SUFFIXES[format], flags.inputs)
    return format


def write_puzzles(
    flags: MakerFlags,
    puzzles: Iterable[Made],
    line: Callable[[Made], str],
    columns: Sequence[str] = (),
    row: Callable[[Made], Sequence[Cell]] = lambda made: (),
) -> None:
    """Print puzzles as they are made, or save them once all are. In CSV, each has a `row`."""
    format = _format_of(flags)
    file = StringIO()
    file.write("\ufeff" * (format == "csv"))  # Without it, Excel reads a file in the local code page.
    with redirect_stdout(sys.stdout if flags.output == "-" else file):
        if format == "csv":
            rows: Iterable[Sequence[Cell]] = map(row, puzzles)
            if isinstance(flags, TableFlags) and flags.daily is not None:
                days = days_from(read_day(flags.daily))
                columns, rows = ["date", *columns], ([next(days).isoformat(), *cells] for cells in rows)
            print_csv(columns, rows)
        else:
            for made in puzzles:
                terminal.print_answer(made, format == "json", line(made))
    if flags.output != "-":
        save(flags.output, file.getvalue(), "puzzles")
