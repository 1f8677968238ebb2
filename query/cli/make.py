"""The commands make-ladder, make-spelling and make-board, and printing or saving their puzzles."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import redirect_stdout
from io import StringIO
from itertools import tee
from operator import attrgetter
from typing import TypeVar

from wordladder import terminal
from wordladder.arguments import needs, one_at_most
from wordladder.files import require_output, save, suffix_of
from wordladder.hints import Any
from wordladder.query import options as asked
from wordladder.query.cli.common import Answering, Drawing, OpenedIndex, command
from wordladder.query.ladder.results import MadeLadder
from wordladder.query.publish.days import days_from, read_day
from wordladder.records import Frozen
from wordladder.signatures import option
from wordladder.terminal import Cell

Made = TypeVar("Made", bound=Frozen)

_SUFFIXES = {"lines": (".txt",), "json": (".jsonl", ".json"), "csv": (".csv",)}


class MakerFlags(Answering):
    output: str = option(
        "Write this file, whose name may set the format.", "FILE", default="-", short_flag="-o"
    )


class TableFlags(MakerFlags):
    csv: bool = option("Answer in CSV with a header, for a spreadsheet.")
    daily: str | None = option("With --csv, give each puzzle a day, from a date such as 2027-01-04.", "DATE")


@command(TableFlags, asked.MakeLadderOptions)
def make_ladder(flags: TableFlags, **options: Any) -> None:
    """Make ladder puzzles, a pair of words a line, the best first.

    $ wl-query make-ladder --letters 4 --steps 5 -n 10 --seed 1
    $ wl-query make-ladder --difficulty 2,3,4,5,6,7,9 --json
    $ wl-query make-ladder --theme doublets --steps 3-5 -n 6
    $ wl-query make-ladder --theme doublets -n 7 --daily 2027-01-04 -o week.csv
    """
    columns = ("start", "end", "steps", "difficulty", "caption", "solution")

    def row(made: MadeLadder) -> tuple[str | int | None, ...]:
        return made.start, made.end, made.steps, made.difficulty, made.caption, " ".join(made.words)

    with OpenedIndex(flags) as index:
        puzzles = index.make_ladder(**options)
        _write_puzzles(flags, puzzles, lambda made: f"{made.start} {made.end}", columns, row)


@command(MakerFlags, asked.SpellingOptions)
def make_spelling(flags: MakerFlags, **options: Any) -> None:
    """Make puzzles that practise every word of a spelling list, a puzzle a line.

    $ wl-query make-spelling spellings.txt --age 7 --seed 1
    $ wl-query make-spelling spellings.txt --age 9 --json
    """
    with OpenedIndex(flags) as index:
        _write_puzzles(flags, index.make_spelling(**options), lambda made: made.line)


class MakeBoardFlags(TableFlags, Drawing):
    """The flags of a maker that can also draw."""


@command(MakeBoardFlags, asked.MakeBoardOptions)
def make_board(flags: MakeBoardFlags, **options: Any) -> None:
    """Make boards, one a line.

    $ wl-query make-board --seed 1
    $ wl-query make-board --contains planet --min-words 100 --max-rarity 2 --svg sheet.svg
    """
    flags.check_output("svg", ".svg")
    with OpenedIndex(flags) as index:
        boards = index.make_board(**options)
        if flags.svg is not None:
            boards, to_draw = tee(boards)
        if flags.svg != "-" or flags.output != "-":
            columns = ("board", "word_count", "score", "difficulty")
            _write_puzzles(flags, boards, lambda made: made.text, columns, attrgetter("text", *columns[1:]))
        flags.draw(lambda: next(to_draw).svg(*to_draw))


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


def _write_puzzles(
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
            terminal.print_csv(columns, rows)
        else:
            for made in puzzles:
                terminal.print_answer(made, format == "json", line(made))
    if flags.output != "-":
        save(flags.output, file.getvalue(), "puzzles")
