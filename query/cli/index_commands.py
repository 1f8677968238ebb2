"""sql and info."""

import sys
from collections.abc import Iterator
from typing import Annotated

from typer import Argument, Option

from wordladder import terminal
from wordladder.arguments import require_choice, require_one_at_most
from wordladder.db.info import Info, Schema
from wordladder.errors import InputError
from wordladder.messages import counted
from wordladder.query.cli import options
from wordladder.query.cli.asking import asking
from wordladder.query.cli.sql_formats import FORMATS
from wordladder.reading.file import TextFile
from wordladder.typer_app import Json

_RATINGS = {"shipped": "the shipped ratings", "frequencies": "rated by frequencies", "none": "unrated"}


def sql(
    statement: Annotated[
        str | None,
        Argument(metavar="[STATEMENT]", help="One statement, or - to read it from standard input."),
    ] = None,
    format: Annotated[
        str | None,
        Option(metavar="NAME", help="table, tsv, csv or json. Default: table on a terminal, else tsv."),
    ] = None,
    schema: Annotated[
        bool, Option("--schema", help="Print the tables, with what each column means.")
    ] = False,
    db: options.Db = None,
    json: Json = False,
    timeout: options.Timeout = None,
) -> None:
    """Run a SQL statement on the index, read-only.

    $ wl-query sql "SELECT neighbor FROM edges WHERE lexicon = 'words' AND word = 'cod'"
    $ wl-query sql --schema
    """
    require_one_at_most(STATEMENT=statement, schema=schema)
    require_one_at_most(json=json, format=format not in (None, "json"))
    format = "json" if json else format or ("table" if sys.stdout.isatty() else "tsv")
    require_choice("format", format, FORMATS)
    if statement == "-":
        statement = TextFile("-").read(1, "the limit for a statement is 1 MB")
    if not schema and not (statement or "").strip():
        raise InputError("Give a statement to run, or --schema to see the tables.")
    with asking(db, timeout) as index:
        if statement is None:
            tables = Schema(index.schema())
            terminal.print_answer(tables, json, *tables.schema.splitlines())
        elif (rows := index.sql(statement)).columns:
            FORMATS[format](rows)


def info(db: options.Db = None, json: Json = False, timeout: options.Timeout = None) -> None:
    """Describe the index. It says what it was built from, and whether those files have changed.

    $ wl-query info
    """
    with asking(db, timeout) as index:
        described = index.info()
        terminal.print_answer(described, json, *_info_lines(described))


def _info_lines(info: Info) -> Iterator[str]:
    yield f"{info.db} (format {info.format_version})"
    for lexicon in info.lexicons:
        counts = counted(lexicon.word_count, "word"), counted(lexicon.edge_count, "edge")
        yield from ("", f"{lexicon.name}: {', '.join((*counts, _RATINGS[lexicon.rating], *lexicon.options))}")
        for source in lexicon.sources:
            yield f"  {source.status:<9}  {source.path}" + (
                "" if source.role == "list" else f" (--{source.role})"
            )
    if any(source.status == "changed" for lexicon in info.lexicons for source in lexicon.sources):
        yield from ("", "A file has changed since this index was built. Run wl-build again to take it in.")
