"""The command wl-build."""

from __future__ import annotations

import atexit
import gc
import os
import sys
from typing import TYPE_CHECKING, Any

from typer import Typer

from wordladder import terminal
from wordladder.builder.options import BuildOptions
from wordladder.messages import counted, quoted, some_of
from wordladder.signatures import option
from wordladder.typer_app import add_command, new_app

if TYPE_CHECKING:
    from wordladder.builder.build import BuildSummary


class BuildFlags(BuildOptions):
    db: str | None = option(BuildOptions.declared["db"].help, "FILE")  # Here it is a flag.
    json: bool = option("Answer in JSON.")


def main() -> None:
    new_build_app()()


def new_build_app() -> Typer:
    """Return wl-build as a Typer application."""
    app = new_app()
    flags = [flag for flag in (BuildOptions.declared | BuildFlags.declared).values() if flag.fronts]
    add_command(app, "wl-build", wl_build, flags, wl_build.__doc__, is_whole_program=True)
    return app


def wl_build(*, json: bool, **options: Any) -> None:
    """Parse word lists once into a SQLite index, for wl-query and for plain SQL.

    $ wl-build data/
    $ wl-build week3.txt --db class.db
    $ wl-build en=us.txt en=gb.txt --skip-names
    $ wl-build week3.txt --meanings glossary.csv
    $ wl-build /usr/share/dict/french --locale fr --fold-accents --rate
    """
    gc.disable()  # a build makes millions of objects and no cycles
    sys.setswitchinterval(0.0005)  # SQLite's thread needs Python for a moment, several times a statement
    atexit.register(gc.freeze)
    from wordladder.builder.build import build

    with terminal.ProgressBar() as on_progress:
        summary = build(on_progress=on_progress, **options)
    for note in summary.notes:
        terminal.note(note)
    if json:
        terminal.print_json(summary.as_dict() | {"notes": [terminal.spelt(note) for note in summary.notes]})
    else:
        terminal.print_lines(_summary_lines(summary))


def _summary_lines(summary: BuildSummary) -> list[str]:
    def some(paths: tuple[str, ...], most: int) -> str:
        return some_of(list(map(os.path.normpath, paths)), most)

    lines = []
    for lexicon in summary.lexicons:
        lines.append(
            f"{lexicon.name}: {counted(lexicon.word_count, 'word')}, {counted(lexicon.edge_count, 'edge')}, "
            f"{counted(lexicon.component_count, 'component')}, "
            f"{counted(lexicon.skipped_count, 'entry', 'entries')} skipped"
        )
        lines.append(f"  read {some(lexicon.files, 3)}")
        lines += [
            f"  skipped {quoted(skip.entry)} ({skip.file}, line {skip.line}): {skip.reason}"
            for skip in lexicon.skipped
        ]
    if summary.passed_over:
        lines.append(f"Passed over {some(summary.passed_over, 12)}")
    return [*lines, f"Wrote {summary.db}"]
