"""Printing CSV in which no cell can run as a formula."""

import csv
import sys
from collections.abc import Iterable, Sequence
from itertools import chain

from wordladder import terminal
from wordladder.reading.fields import with_formula_guard

Cell = str | int | float | None


def print_csv(header: Sequence[str], rows: Iterable[Iterable[Cell]]) -> None:
    """Print a header, and then each row as it comes."""

    def shown(cell: Cell) -> Cell:
        if not isinstance(cell, str):
            return cell
        return with_formula_guard(terminal.printable(cell) if on_terminal else cell)

    on_terminal = sys.stdout.isatty()
    # The writer quotes a cell that holds any character of its line end, so it is given both.
    writer = csv.writer(_WithUnixLineEnds(), lineterminator="\r\n")
    writer.writerows(map(shown, row) for row in chain([header], rows))


def print_puzzles(header: Sequence[str], rows: Iterable[Iterable[Cell]], daily: str | None) -> None:
    """Print a maker's puzzles. With `daily`, each has its date first."""
    from wordladder.query.publish.days import days_from, read_day

    if daily is not None:
        days = days_from(read_day(daily))
        header, rows = ["date", *header], ([next(days).isoformat(), *row] for row in rows)
    print_csv(header, rows)


class _WithUnixLineEnds:
    def write(self, line: str) -> None:
        print(line.removesuffix("\r\n"))
