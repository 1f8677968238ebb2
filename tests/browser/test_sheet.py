"""Sheets, printed to PDF and read back with poppler."""

import re
import shutil
import subprocess

import pytest

from tests.browser.conftest import require

pytestmark = pytest.mark.slow

POINTS_WIDE_AND_HIGH = {"a4": (595, 842), "letter": (612, 792)}


def printed_pages(page):
    """Each page's size, and its words without the spaces between them."""
    pdftotext = require(shutil.which("pdftotext"), "pdftotext on PATH")
    pdf = page.pdf(prefer_css_page_size=True)
    text = subprocess.run(
        [pdftotext, "-bbox", "-", "-"], input=pdf, capture_output=True, check=True
    ).stdout.decode()
    pages = re.findall(r'<page width="([\d.]+)" height="([\d.]+)">(.*?)</page>', text, re.DOTALL)
    return [
        ((float(width), float(height)), "".join(re.findall(r">([^<]+)</word>", words)))
        for width, height, words in pages
    ]


def mark_ends(page):
    """Puts a tiny mark at the top and the bottom of each puzzle, without moving anything."""
    page.add_style_tag(
        content="""
        .puzzles { counter-reset: mark }
        .puzzle { position: relative; counter-increment: mark }
        .puzzle::before, .puzzle::after { position: absolute; left: 0; font-size: 3pt }
        .puzzle::before { top: 1mm; content: "top" counter(mark) "x" }
        .puzzle::after { bottom: 0; content: "foot" counter(mark) "x" }
        """
    )


@pytest.mark.parametrize(("paper", "clues"), [("a4", True), ("letter", True), ("letter", False)])
def test_no_puzzle_is_split_and_the_key_starts_a_page(open_html, shipped, paper, clues):
    ladders = ["cold warm", "cat dog", "black white", "frog king", "head tail", "charge comedo"]
    boards = [*shipped.make_board(n=3, seed=1), *shipped.make_board(dice="super-big", seed=1)]
    puzzles = [*ladders, *boards, *ladders[:5], *shipped.make_board(size="12x12", seed=1, min_letters=6)]
    page = open_html(shipped.sheet(puzzles, title="Week 3", paper=paper, clues=clues))
    assert page.evaluate(
        "[...document.querySelectorAll('.puzzle')].every((p) => p.scrollWidth <= p.clientWidth)"
    )
    mark_ends(page)
    pages = printed_pages(page)

    assert all(size == pytest.approx(POINTS_WIDE_AND_HIGH[paper], abs=1.5) for size, _ in pages)
    tops = [set(re.findall(r"top(\d+)x", text)) for _, text in pages]
    assert tops == [set(re.findall(r"foot(\d+)x", text)) for _, text in pages]
    assert set().union(*tops) == {str(number) for number in range(1, len(puzzles) + 1)}
    assert len(tops[0]) > 1

    first_of_key = next(n for n, (_, text) in enumerate(pages) if "answers" in text)
    assert all(tops[:first_of_key])
    assert not any(tops[first_of_key:])


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_two_boards_share_a_page(open_html, shipped, paper):
    page = open_html(shipped.sheet(["pers/latg/sine/ters"] * 5, paper=paper, key=False))
    mark_ends(page)
    assert [text.count("top") for _, text in printed_pages(page)][1] == 2


def test_a_spelling_sheet_fits_its_pages_and_is_accessible(open_html, check_accessible, shipped):
    puzzles = [
        "cat bat* " * 10,
        "understand* understands misunderstands* misunderstand",
        *shipped.make_spelling("don't Monday night water characteristically different", age=7, seed=1),
    ]
    page = open_html(shipped.sheet(puzzles, paper="letter", word_bank=True))
    check_accessible(page)
    assert page.evaluate(
        "[...document.querySelectorAll('.puzzle')].every((p) => p.scrollWidth <= p.clientWidth)"
    )
    mark_ends(page)
    texts = [text for _, text in printed_pages(page)]
    tops = [set(re.findall(r"top(\d+)x", text)) for text in texts]
    assert tops == [set(re.findall(r"foot(\d+)x", text)) for text in texts]
    assert sum(map(len, tops)) == len(puzzles)
    assert tops[0]


def test_a_tall_ladder_starts_on_the_first_page(open_html, shipped):
    page = open_html(shipped.sheet("charge comedo\nblack white\nco/ta", paper="letter", clues=True))
    mark_ends(page)
    _, text = printed_pages(page)[0]
    assert "foot1x" in text


def test_a_sheet_is_accessible(open_html, check_accessible, shipped):
    check_accessible(open_html(shipped.sheet("cold warm\nstr/eae/dlp", clues=True)))
