"""The commands sql and info. Text from the index stays text, for a terminal and for a spreadsheet."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from itertools import chain, islice

from wordladder import terminal
from wordladder.arguments import one_at_most, require_choice
from wordladder.columns import aligned
from wordladder.db.info import Info, Schema
from wordladder.db.sql import Rows, Value
from wordladder.errors import InputError
from wordladder.messages import counted, printable
from wordladder.query.cli.common import Answering, OpenedIndex, command
from wordladder.reading.file import TextFile
from wordladder.signatures import argument, option

_RATINGS = {"shipped": "the shipped ratings", "frequencies": "rated by frequencies", "none": "unrated"}
_INFINITE = {float("inf"), float("-inf")}  # which JSON has no numbers for
_TABLE_ROWS = 5000  # lined up at a time, so that an endless statement prints too


class SqlFlags(Answering):
    statement: str | None = argument(
        "One statement, or - to read it from standard input.", "[STATEMENT]", default=None, kw_only=False
    )
    format: str | None = option("table, tsv, csv or json. Default: table on a terminal, else tsv.", "NAME")
    schema: bool = option("Print the tables, with what each column means.")


@command(SqlFlags)
def sql(flags: SqlFlags) -> None:
    """Run a SQL statement on the index, read-only.

    $ wl-query sql "SELECT neighbor FROM edges WHERE lexicon = 'words' AND word = 'cod'"
    $ wl-query sql --schema
    """
    statement = flags.statement
    one_at_most(STATEMENT=statement, schema=flags.schema)
    one_at_most(json=flags.json, format=flags.format not in (None, "json"))
    format = "json" if flags.json else flags.format or ("table" if sys.stdout.isatty() else "tsv")
    printers = {"table": _print_table, "tsv": _print_tsv, "csv": _print_csv, "json": _print_json}
    require_choice("format", format, printers)
    if statement == "-":
        statement = TextFile("-").read(1, "the limit for a statement is 1 MB")
    if not flags.schema and not (statement or "").strip():
        raise InputError("Give a statement to run, or --schema to see the tables.")
    with OpenedIndex(flags) as index:
        if statement is None:
            tables = Schema(index.schema())
            terminal.print_answer(tables, flags.json, *tables.schema.splitlines())
        elif (rows := index.sql(statement)).columns:
            printers[format](rows)


@command(Answering)
def info(flags: Answering) -> None:
    """Describe the index. It says what it was built from, and whether those files have changed.

    $ wl-query info
    """
    with OpenedIndex(flags) as index:
        described = index.info()
        terminal.print_answer(described, flags.json, *_info_lines(described))


def _info_lines(info: Info) -> Iterator[str]:
    yield f"{info.db} (format {info.format_version})"
    for lexicon in info.lexicons:
        counts = counted(lexicon.word_count, "word"), counted(lexicon.edge_count, "edge")
        yield from ("", f"{lexicon.name}: {', '.join((*counts, _RATINGS[lexicon.rating], *lexicon.options))}")
        for source in lexicon.sources:
            role = "" if source.role == "list" else f" (--{source.role})"
            yield f"  {source.status:<9}  {source.path}{role}"
    if any(source.status == "changed" for lexicon in info.lexicons for source in lexicon.sources):
        yield from ("", "A file has changed since this index was built. Run wl-build again to take it in.")


def _print_table(rows: Rows) -> None:
    header = [[printable(name) for name in rows.columns]]
    while (block := list(islice(rows, _TABLE_ROWS))) or header:
        numeric = {i for row in block for i, value in enumerate(row) if isinstance(value, (int, float))}
        cells = [[printable(_text(value)) for value in row] for row in block]
        lines = aligned(header + cells, right=numeric)
        if header:
            lines[0], header = terminal.stress(lines[0]), []
        print(*lines, sep="\n")


def _print_tsv(rows: Rows) -> None:
    for row in chain([rows.columns], rows):
        sys.stdout.write("\t".join(map(printable, map(_text, row))) + "\n")


def _print_csv(rows: Rows) -> None:
    terminal.print_csv(rows.columns, ([v.hex() if isinstance(v, bytes) else v for v in row] for row in rows))


def _print_json(rows: Rows) -> None:
    keys: list[str] = []
    for name in rows.columns:
        while name in keys:  # a join may name two columns alike
            name += "_"
        keys.append(name)
    for row in rows:
        plain = [_text(value) if type(value) is bytes or value in _INFINITE else value for value in row]
        terminal.print_json(dict(zip(keys, plain, strict=True)))


def _text(value: Value) -> str:
    return "" if value is None else value.hex() if isinstance(value, bytes) else str(value)
