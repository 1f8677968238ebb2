"""sheet and page."""

import os
import sys
from codecs import BOM_UTF8
from typing import Annotated

from typer import Argument, Option

from wordladder import terminal
from wordladder.errors import InputError
from wordladder.files import save
from wordladder.messages import option
from wordladder.query.cli import options
from wordladder.query.cli.asking import asking, on_terminal
from wordladder.reading.file import TextFile
from wordladder.typer_app import Encoding

Puzzles = Annotated[
    str,
    Argument(
        metavar="FILE", help="A puzzle a line: two words, a whole ladder, or a board. - is standard input."
    ),
]
Output = Annotated[
    str,
    Option(
        "--output",
        "-o",
        metavar="FILE",
        help="Write this HTML file. Default: standard output.",
        show_default=False,
    ),
]
Title = Annotated[str | None, Option(metavar="TEXT", help="The heading.")]


def sheet(
    puzzles: Puzzles,
    output: Output = "-",
    title: Title = None,
    paper: Annotated[str, Option(metavar="SIZE", help="a4 or letter.")] = "a4",
    clues: Annotated[bool, Option("--clues", help="Put a clue beside each blank rung.")] = False,
    clues_from: Annotated[
        str | None,
        Option(metavar="FILE", help="Your own clues, which come first: a word and its clue a line."),
    ] = None,
    key: Annotated[bool, Option(help="End with the answers, on a new page.")] = True,
    block: options.Block = None,
    encoding: Encoding = None,
    rules: options.Rules = "classic",
    min_letters: options.MinLetters = None,
    max_rarity: options.MaxRarity = None,
    db: options.Db = None,
    lexicon: options.Lexicon = None,
    timeout: options.Timeout = None,
) -> None:
    """Make a worksheet of puzzles, to print from a browser.

    $ wl-query sheet week.txt --title "Week 3" --clues -o week.html
    $ wl-query sheet week.txt --paper letter --no-key -o class.html
    """
    _require_html(output)
    with asking(db, timeout) as index:
        html = index.sheet(
            TextFile(puzzles),
            title=title,
            paper=paper,
            clues=clues,
            clues_from=None if clues_from is None else TextFile(clues_from),
            key=key,
            block=options.block_words(block, encoding),
            encoding=encoding,
            rules=rules,
            min_letters=min_letters,
            max_rarity=max_rarity,
            lexicon=lexicon,
        )
    _save(output, html, "sheet", "print it")


def page(
    puzzles: Puzzles,
    output: Output = "-",
    title: Title = None,
    daily: Annotated[
        str | None, Option(metavar="DATE", help="A puzzle a day, from this date, such as 2027-01-04.")
    ] = None,
    block: options.Block = None,
    encoding: Encoding = None,
    rules: options.Rules = "classic",
    min_letters: options.MinLetters = None,
    max_rarity: options.MaxRarity = None,
    db: options.Db = None,
    lexicon: options.Lexicon = None,
    timeout: options.Timeout = None,
) -> None:
    """Make one HTML file that plays the puzzles, offline or from any host.

    $ wl-query page week.txt -o play.html
    $ wl-query page week.txt --title "Daily Ladder" --daily 2027-01-04 -o index.html
    """
    _require_html(output)
    with asking(db, timeout) as index:
        html = index.page(
            TextFile(puzzles),
            title=title,
            daily=daily,
            block=options.block_words(block, encoding),
            encoding=encoding,
            rules=rules,
            min_letters=min_letters,
            max_rarity=max_rarity,
            lexicon=lexicon,
        )
    _save(output, html, "page", "play")


def _require_html(path: str) -> None:
    """Refuse to write over anything else. A name proves little: puzzles may be saved as week.html."""
    if path == "-" or not os.path.isfile(path):
        _refuse_a_documents_name(path)
        return
    try:
        with open(path, "rb") as old:
            head = old.read(1024).removeprefix(BOM_UTF8).strip().lower()
    except OSError as error:
        raise InputError(f"Cannot tell whether {path} is HTML: {error.strerror}.", "output") from None
    is_called_html = path.lower().endswith((".html", ".htm")) or b"<!doctype html" in head or b"<html" in head
    if os.path.getsize(path) and not (head.startswith(b"<") and is_called_html):
        raise InputError(f"{path} exists and is not HTML. Give {option('output')} another file.", "output")


def _refuse_a_documents_name(path: str) -> None:
    """HTML under such a name would open in no program."""
    stem, suffix = os.path.splitext(path)
    if suffix.lower() in (".pdf", ".docx", ".png", ".jpg"):
        raise InputError(
            f"The output is HTML: try {option('output', f'{stem}.html')}. A browser can print that to PDF.",
            "output",
        )


def _save(path: str, html: str, what: str, use: str) -> None:
    save(path, html, what)
    if path != "-" and on_terminal():
        terminal.note(f"Wrote {path}. Open it in a browser to {use}.")
    elif path == "-" and sys.stdout.isatty():
        terminal.note(f"That is the {what} as HTML. To keep it, add {option('output', f'{what}.html')}.")
