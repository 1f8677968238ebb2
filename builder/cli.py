"""wl-build."""

import atexit
import gc
import os
import sys
from typing import Annotated

from typer import Argument, Option

from wordladder import terminal
from wordladder.messages import counted, quoted, some_of
from wordladder.terminal import ProgressBar
from wordladder.typer_app import Encoding, Json, Version, examples, new_app, reporting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordladder.builder.build import BuildSummary

app = new_app()


@app.command(
    no_args_is_help=True,
    epilog=examples(
        "wl-build data/",
        "wl-build week3.txt --db class.db",
        "wl-build en=us.txt en=gb.txt --skip-names",
        "wl-build week3.txt --meanings glossary.csv",
        "wl-build /usr/share/dict/french --locale fr --fold-accents --rate",
    ),
)
@reporting
def wl_build(
    sources: Annotated[
        list[str],
        Argument(
            metavar="SOURCE...",
            help="A folder of words.N files or dictionary.txt, a list, NAME=PATH, or - for standard input.",
        ),
    ],
    db: Annotated[
        str | None, Option(metavar="FILE", help="The index to write. Default: $WL_DB, else words.db.")
    ] = None,
    encoding: Encoding = None,
    split: Annotated[bool, Option("--split", help="Take every word of each line.")] = False,
    column: Annotated[int | None, Option(metavar="N", help="Take the word in column N.")] = None,
    skip_names: Annotated[
        bool, Option("--skip-names", help="Drop words that appear only capitalised.")
    ] = False,
    exclude: Annotated[
        list[str] | None, Option(metavar="FILE", help="Drop the words of this list. May be repeated.")
    ] = None,
    frequencies: Annotated[
        str | None, Option(metavar="FILE", help="Rate the words by these words and counts.")
    ] = None,
    rate: Annotated[
        bool, Option("--rate", help="Rate the words by how common they are in the language of --locale.")
    ] = False,
    meanings: Annotated[
        str | None, Option(metavar="FILE", help="Add meanings, from lines of a word and its meaning.")
    ] = None,
    locale: Annotated[
        str | None, Option(metavar="CODE", help="The language of the lists, such as fr, for its rules.")
    ] = None,
    fold_accents: Annotated[
        bool, Option("--fold-accents", help="Match words without their accents.")
    ] = False,
    force: Annotated[bool, Option("--force", help="Replace a file that is not an index.")] = False,
    json: Json = False,
    version: Version = False,
) -> None:
    """Parse word lists once into a SQLite index, for wl-query and for plain SQL."""
    gc.disable()  # a build makes millions of objects and no cycles
    sys.setswitchinterval(0.0005)  # SQLite's thread needs Python for a moment, several times a statement
    atexit.register(gc.freeze)
    from wordladder.builder.build import build

    with ProgressBar() as on_progress:
        summary = build(
            sources,
            db,
            encoding=encoding,
            split=split,
            column=column,
            skip_names=skip_names,
            exclude=exclude or (),
            frequencies=frequencies,
            rate=rate,
            meanings=meanings,
            locale=locale,
            fold_accents=fold_accents,
            force=force,
            on_progress=on_progress,
        )
    for note in summary.notes:
        terminal.note(note)
    if json:
        terminal.print_json(summary.as_dict() | {"notes": [terminal.spelt(note) for note in summary.notes]})
    else:
        terminal.print_lines(_summary_lines(summary))


def _summary_lines(summary: "BuildSummary") -> list[str]:
    lines = []
    for lexicon in summary.lexicons:
        lines.append(
            f"{lexicon.name}: {counted(lexicon.word_count, 'word')}, {counted(lexicon.edge_count, 'edge')}, "
            f"{counted(lexicon.component_count, 'component')}, "
            f"{counted(lexicon.skipped_count, 'entry', 'entries')} skipped"
        )
        lines.append(f"  read {_some(lexicon.files)}")
        lines += [
            f"  skipped {quoted(skip.entry)} ({skip.file}, line {skip.line}): {skip.reason}"
            for skip in lexicon.skipped
        ]
    if summary.passed_over:
        lines.append(f"Passed over {_some(summary.passed_over, 12)}")
    return [*lines, f"Wrote {summary.db}"]


def _some(paths: tuple[str, ...], most: int = 3) -> str:
    return some_of([os.path.normpath(path) for path in paths], most)


def main() -> None:
    app()
