"""The commands sheet, page and serve."""

import os
import sys
from typing import Any

from wordladder import terminal
from wordladder.errors import InputError
from wordladder.files import require_kind, save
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
    if is_pdf:
        require_kind(output, "a PDF", lambda head: head.startswith(b"%pdf-"), "output")
    else:
        _require_html(output)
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
    """Refuse a name under which HTML would open in no program, and a file there that is not HTML."""
    stem, suffix = os.path.splitext(path)
    if suffix.lower() in (".pdf", ".docx", ".png", ".jpg") and not os.path.isfile(path):
        raise InputError(f"The output is HTML: try {option('output', f'{stem}.html')}.", "output")

    def is_html(head: bytes) -> bool:
        is_called_html = suffix.lower() in (".html", ".htm") or b"<!doctype html" in head or b"<html" in head
        return head.startswith(b"<") and is_called_html  # puzzles may have been saved as week.html

    require_kind(path, "HTML", is_html, "output")


def _save(path: str, html: str, what: str, use: str) -> None:
    save(path, html, what)
    if path != "-" and on_terminal():
        terminal.note(f"Wrote {path}. Open it in a browser to {use}.")
    elif path == "-" and sys.stdout.isatty():
        terminal.note(f"That is the {what} as HTML. To keep it, add {option('output', f'{what}.html')}.")
