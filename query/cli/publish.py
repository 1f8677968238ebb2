"""The commands sheet, page and serve."""

import os
import sys
from codecs import BOM_UTF8
from typing import Any

from wordladder import terminal
from wordladder.errors import InputError
from wordladder.files import save
from wordladder.messages import option
from wordladder.query.cli.common import OpenedIndex, on_terminal
from wordladder.query.publish.pdf import sheet_to_pdf


def sheet(*, output: str = "-", db: str | None = None, timeout: float | None = None, **options: Any) -> None:
    """Make a worksheet of puzzles, as HTML to print from a browser, or as a PDF.

    $ wl-query sheet week.txt --title "Week 3" --clues -o week.html
    $ wl-query sheet week.txt --paper letter --no-key -o class.html
    $ wl-query sheet week.txt --daily 2027-01-04 -o week.pdf
    """
    is_pdf = output.lower().endswith(".pdf")
    (_require_pdf if is_pdf else _require_html)(output)
    with OpenedIndex(db, timeout) as opened:
        html = opened.index.sheet(**options)
    if is_pdf:
        save(output, sheet_to_pdf(html), "sheet")
    else:
        _save(output, html, "sheet", "print it")


def page(*, output: str = "-", db: str | None = None, timeout: float | None = None, **options: Any) -> None:
    """Make one HTML file that plays the puzzles, offline or from any host.

    $ wl-query page week.txt -o play.html
    $ wl-query page week.txt --title "Daily Ladder" --daily 2027-01-04 -o index.html
    """
    _require_html(output)
    with OpenedIndex(db, timeout) as opened:
        html = opened.index.page(**options)
    _save(output, html, "page", "play")


def serve(*, open: bool = False, db: str | None = None, **options: Any) -> None:
    """Solve, play and print in a browser, and answer over HTTP in JSON.

    $ wl-query serve --open
    $ wl-query serve --port 0 --cors https://example.org
    """
    import webbrowser
    from threading import Thread

    from wordladder.query.web import server

    def announce(address: str) -> None:
        print(address, flush=True)
        if on_terminal():
            terminal.note("Open that address in a browser. Ctrl-C stops the server.")
        if open:  # in a thread, since opening some browsers waits for them to close
            Thread(target=webbrowser.open, args=[address], daemon=True).start()

    server.serve(db, on_ready=announce, **options)


def _require_html(path: str) -> None:
    """Refuse to write over a file that is not HTML. Puzzles may have been saved as week.html."""
    if path == "-" or not os.path.isfile(path):
        _refuse_other_formats(path)
        return
    head = _head(path, "HTML")
    is_called_html = path.lower().endswith((".html", ".htm")) or b"<!doctype html" in head or b"<html" in head
    if os.path.getsize(path) and not (head.startswith(b"<") and is_called_html):
        raise InputError(f"{path} exists and is not HTML. Give {option('output')} another file.", "output")


def _require_pdf(path: str) -> None:
    """Refuse to write over a file that is not a PDF."""
    if os.path.isfile(path) and os.path.getsize(path) and not _head(path, "a PDF").startswith(b"%pdf-"):
        raise InputError(f"{path} exists and is not a PDF. Give {option('output')} another file.", "output")


def _head(path: str, kind: str) -> bytes:
    """Return the start of a file in lower case, to tell whether it is of a kind."""
    try:
        with open(path, "rb") as old:
            return old.read(1024).removeprefix(BOM_UTF8).strip().lower()
    except OSError as error:
        raise InputError(f"Cannot tell whether {path} is {kind}: {error.strerror}.", "output") from None


def _refuse_other_formats(path: str) -> None:
    """Refuse a name such as week.pdf, under which HTML would open in no program."""
    stem, suffix = os.path.splitext(path)
    if suffix.lower() in (".pdf", ".docx", ".png", ".jpg"):
        raise InputError(
            f"The output is HTML: try {option('output', f'{stem}.html')}.",
            "output",
        )


def _save(path: str, html: str, what: str, use: str) -> None:
    save(path, html, what)
    if path != "-" and on_terminal():
        terminal.note(f"Wrote {path}. Open it in a browser to {use}.")
    elif path == "-" and sys.stdout.isatty():
        terminal.note(f"That is the {what} as HTML. To keep it, add {option('output', f'{what}.html')}.")
