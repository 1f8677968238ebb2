"""The commands sheet, page and serve."""

from __future__ import annotations

import os
import sys
from typing import Any

from wordladder import terminal
from wordladder.arguments import one_at_most
from wordladder.files import require_output, save, suffix_of
from wordladder.messages import counted
from wordladder.query.cli.common import Flags, OpenedIndex, command, on_terminal
from wordladder.query.options import ListenOptions, PageOptions, PictureOptions, SheetOptions
from wordladder.query.publish.pdf import sheet_to_pdf
from wordladder.signatures import option


class SavingFlags(Flags):
    output: str = option("Write this file, and not standard output.", "FILE", default="-", short_flag="-o")


class SheetFlags(SavingFlags):
    each: str | None = option("Instead, write an SVG of each puzzle and of its solution here.", "FOLDER")


@command(SheetFlags, SheetOptions)
def sheet(flags: SheetFlags, **options: Any) -> None:
    """Make a worksheet or a book of puzzles, as HTML to print from a browser, or as a PDF.

    $ wl-query sheet week.txt --title "Week 3" --clues -o week.html
    $ wl-query sheet week.txt --paper letter --no-key -o class.html
    $ wl-query sheet week.txt --book --paper 6x9in --title Rungs -o book.pdf
    $ wl-query sheet week.txt --daily 2027-01-04 --each pictures
    """
    if flags.each is not None:
        return _save_pictures(flags.each, flags, options)
    flags.check_output("output", ".html", ".htm", ".pdf")
    with OpenedIndex(flags) as index, terminal.ProgressBar() as progress:
        html = index.sheet(**options)
        if suffix_of(flags.output) == ".pdf":
            pdf = sheet_to_pdf(html, on_note=terminal.note, on_progress=progress)
            return save(flags.output, pdf, "sheet")
    return _save(flags.output, html, "sheet", "print it")


def _save_pictures(folder: str, flags: SheetFlags, options: dict[str, Any]) -> None:
    """Write the pictures, once it is known that every one may be written."""
    one_at_most(output=flags.output != "-", each=True)
    for name in [name for name in options if name not in PictureOptions.declared]:
        one_at_most(**{name: options.pop(name) != SheetOptions.declared[name].default}, each=True)
    with OpenedIndex(flags) as index:
        pictures = {os.path.join(folder, name): svg for name, svg in index.pictures(**options).items()}
    for path in pictures:
        require_output("each", path, [".svg"], flags.inputs)
    os.makedirs(folder, exist_ok=True)
    for path, svg in pictures.items():
        save(path, svg, "picture")
    if on_terminal():
        terminal.note(f"Wrote {counted(len(pictures), 'picture')} in {folder}.")


@command(SavingFlags, PageOptions)
def page(flags: SavingFlags, **options: Any) -> None:
    """Make one HTML file that plays the puzzles, offline or from any host.

    $ wl-query page week.txt -o play.html
    $ wl-query page week.txt --title "Daily Ladder" --daily 2027-01-04 -o index.html
    """
    flags.check_output("output", ".html", ".htm")
    with OpenedIndex(flags) as index:
        html = index.page(**options)
    _save(flags.output, html, "page", "play")


class ServeFlags(ListenOptions, Flags):
    open: bool = option("Open the page in your browser.")


@command(ServeFlags)
def serve(flags: ServeFlags) -> None:
    """Solve, play and print in a browser, and answer over HTTP in JSON.

    $ wl-query serve --open
    $ wl-query serve --port 0 --cors https://example.org
    """
    import webbrowser
    from threading import Thread

    from wordladder.query.server import listen

    def announce(address: str) -> None:
        print(address, flush=True)
        if on_terminal():
            terminal.note("Open that address in a browser. Ctrl-C stops the server.")
        if flags.open:  # in a thread, since opening some browsers waits for them to close
            Thread(target=webbrowser.open, args=[address], daemon=True).start()

    listen.serve(flags.db, flags, announce)


def _save(path: str, html: str, what: str, use: str) -> None:
    save(path, html, what)
    if path != "-" and on_terminal():
        terminal.note(f"Wrote {path}. Open it in a browser to {use}.")
    elif path == "-" and sys.stdout.isatty():
        terminal.note(f"That is the {what} as HTML. To keep it, add -o {what}.html.")
