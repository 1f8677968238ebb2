"""A benchmark of a book's PDF, beside Chromium printing the same HTML. It needs WeasyPrint and poppler."""

import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

from bench import Bench
from measure import Job, Row, at_most, require_same, run, run_in_turns


def book(_: Bench) -> Iterator[Row]:
    made = ["--difficulty", "2,4,7", "--seed", 1, "--db", "enable.db"]
    run(Job(["wl-query", "make-ladder", *made, "-n", 100, "-o", "ladders.txt"]))
    run(Job(["wl-query", "make-board", *made, "-n", 30, "-o", "boards.txt"]))
    Path("book.txt").write_text(Path("ladders.txt").read_text() + Path("boards.txt").read_text())
    sheet = ["wl-query", "sheet", "book.txt", "--book", "--paper", "6x9in", "--db", "enable.db", "-o"]
    run(Job([*sheet, "book.html"]))
    browser = [shutil.which("chromium"), "--headless", "--no-sandbox", "--no-pdf-header-footer"]
    printing = Job([*browser, "--user-data-dir=profile", "--print-to-pdf=theirs.pdf", "book.html"])
    ours, theirs = run_in_turns(5, Job([*sheet, "ours.pdf"]), printing)
    require_same("the book's pages", _page_count("ours.pdf"), _page_count("theirs.pdf"))
    yield at_most("`sheet --book` of 130 puzzles as a PDF / Chromium printing its HTML", ours, theirs, 6)


def _page_count(pdf: str) -> int:
    return subprocess.check_output(["pdftotext", pdf, "-"]).count(b"\f")
