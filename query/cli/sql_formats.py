"""Printing the rows of a statement. Text stays text, for a terminal and for a spreadsheet."""

import csv
import math
import sys
from collections.abc import Callable, Iterable
from itertools import chain, islice

from wordladder import terminal
from wordladder.columns import aligned
from wordladder.db.sql import Rows, Value

_TABLE_ROWS = 5000  # lined up at a time, so that an endless statement prints too


def _table(rows: Rows) -> None:
    header = [[terminal.printable(name) for name in rows.columns]]
    while (block := list(islice(rows, _TABLE_ROWS))) or header:
        numeric = {i for row in block for i, value in enumerate(row) if isinstance(value, (int, float))}
        cells = [[terminal.printable(_text(value)) for value in row] for row in block]
        lines = aligned(header + cells, right=numeric)
        if header:
            lines[0], header = terminal.stress(lines[0]), []
        print(*lines, sep="\n")


def _tsv(rows: Rows) -> None:
    for row in _with_header(rows):
        print("\t".join(terminal.printable(_text(value)) for value in row))


def _csv(rows: Rows) -> None:
    def cell(value: Value) -> str:
        text = terminal.printable(_text(value)) if on_terminal else _text(value)
        is_formula = isinstance(value, str) and len(text) > 1 and text[0] in "=+-@\t\r"
        return "'" + text if is_formula else text

    on_terminal = sys.stdout.isatty()
    # The writer quotes a cell that holds any character of its line end, so it is given both.
    writer = csv.writer(_WithUnixLineEnds(), lineterminator="\r\n")
    writer.writerows(map(cell, row) for row in _with_header(rows))


class _WithUnixLineEnds:
    def write(self, line: str) -> None:
        print(line.removesuffix("\r\n"))


def _json(rows: Rows) -> None:
    keys: list[str] = []
    for name in rows.columns:
        while name in keys:  # a join may name two columns alike
            name += "_"
        keys.append(name)
    for row in rows:
        plain = (_text(v) if isinstance(v, bytes) or v in (math.inf, -math.inf) else v for v in row)
        terminal.print_json(dict(zip(keys, plain, strict=True)))


def _with_header(rows: Rows) -> Iterable[tuple[Value, ...]]:
    return chain([rows.columns], rows)


def _text(value: Value) -> str:
    return "" if value is None else value.hex() if isinstance(value, bytes) else str(value)


FORMATS: dict[str, Callable[[Rows], None]] = {"table": _table, "tsv": _tsv, "csv": _csv, "json": _json}
