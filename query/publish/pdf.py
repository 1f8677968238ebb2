"""Turning a sheet or a book into a PDF, through the optional WeasyPrint."""

from __future__ import annotations

import logging
from collections.abc import Callable
from contextlib import ExitStack
from contextvars import ContextVar
from functools import partial
from typing import Any

from wordladder.deadline import TimeLimit, check_deadline
from wordladder.errors import InputError
from wordladder.messages import quoted, some_of
from wordladder.signatures import Seconds, checked

_LAYOUT_SHARE = 0.7  # of the time. Drawing takes the rest.
_on_log: ContextVar[Callable[..., None] | None] = ContextVar("on_log", default=None)


@checked
def sheet_to_pdf(
    html: str,
    *,
    timeout: Seconds | None = None,
    on_note: Callable[[str], None] | None = None,
    on_progress: Callable[[str, float], None] | None = None,
) -> bytes:
    """Return the PDF of what `Index.sheet` gave. Nothing that the HTML names is fetched.

    A sheet's notices become an attachment. A book prints them, and has no metadata. `on_note` is told of
    letters that no font has, and `on_progress` of each page, with the share of the work that is done.
    """
    limit = TimeLimit(timeout)
    try:
        from weasyprint import HTML, Attachment
        from weasyprint.urls import URLFetcher
    except (ImportError, OSError) as error:  # the second if it finds no Pango
        raise InputError(
            f"A PDF needs WeasyPrint and its Pango library ({error}). "
            "In your clone of wordladder, run: pip install '.[pdf]'"
        ) from None

    missing: dict[str, None] = {}

    def report(doing: str, done: float) -> None:
        check_deadline()
        if on_progress:
            on_progress(doing, done)

    def on_log(message: str, first: Any = None, *_: object) -> None:
        if "Page %d" in message:
            report(f"Laying out page {first}", _LAYOUT_SHARE * min(1, first / likely_pages))
        elif ".notdef" in message:
            missing[f"{quoted(first)} (U+{ord(first):04X})"] = None
        check_deadline()

    def draw(number: int, paint: Callable[..., None], *args: object, **named: object) -> None:
        share = (number - 1) / len(document.pages)
        report(f"Drawing page {number}", _LAYOUT_SHARE + (1 - _LAYOUT_SHARE) * share)
        paint(*args, **named)

    logging.getLogger("weasyprint.progress").setLevel(logging.INFO)
    for name in ("weasyprint", "weasyprint.progress"):
        logging.getLogger(name).addFilter(_follow)
    with limit, ExitStack() as following:
        following.callback(_on_log.reset, _on_log.set(on_log))
        report("Reading the pages", 0)
        sheet = HTML(string=html, url_fetcher=URLFetcher(allowed_protocols=("data",)))
        stated = sheet.etree_element.find("body").attrib
        is_book, likely_pages = "data-book" in stated, int(stated.get("data-pages", 1))
        document = sheet.render()
        for number, page in enumerate(document.pages, 1):
            page.paint = partial(draw, number, page.paint)
        notices = sheet.etree_element.findall(".//pre[@hidden]")
        pdf = document.write_pdf(
            attachments=[Attachment(string=pre.text, name="notices.txt") for pre in notices],
            finisher=lambda _, pdf: is_book and pdf.info.clear(),
        )
    report("Done", 1)
    if missing and on_note:
        letters = some_of(list(missing), 8)
        on_note(f"No font here has {letters}, so the PDF shows a box instead. Install a font that has it.")
    return bytes(pdf)


def _follow(record: logging.LogRecord) -> bool:
    """Pass on what WeasyPrint logs, which is its only word of pages and of missing letters."""
    if on_log := _on_log.get():
        on_log(str(record.msg), *record.args or ())
    return record.levelno > logging.INFO
