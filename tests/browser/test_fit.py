"""Sheets and books keep every puzzle and paragraph inside its room, on any paper."""

import pytest

from tests.browser.test_sheet import printed_pages

pytestmark = pytest.mark.slow

LONG_CAPTION = "A caption that goes on for longer than any editor would allow, and THEN SOME MORE"
LADDERS = ["cat dog", "cold warm", "black white", f'head tail "{LONG_CAPTION}"', "letter basket", "frog king"]
BOARDS = ["pers/latg/sine/ters", "str/eae/dlp", "stare/lined/pours/meant/chips"]
SPELLING = ["bag bat* at cat* act", "stand* stands strands*", "dif/ref/ent : different", "copy: Monday"]

# The text of each element that has a part outside it, or outside the page's margins.
SPILLING = """() => [
  ...document.querySelectorAll('.board-and-points, .clued .boxes, .puzzle, .cell, .type-area, .paper'),
].filter((outer) => {
  const room = outer.getBoundingClientRect();
  return [...outer.querySelectorAll('*')].some((inner) => {
    const box = inner.getBoundingClientRect();
    const below = getComputedStyle(inner).display === 'inline' ? 0 : box.bottom - room.bottom;
    return box.width && Math.max(room.left - box.left, box.right - room.right, below) > 2;
  });
}).map((outer) => outer.className + ': ' + outer.innerText.slice(0, 60))"""


@pytest.mark.parametrize("book", [False, True])
@pytest.mark.parametrize(
    "options",
    [
        {"paper": "5x8in"},
        {"paper": "5x8in", "clues": True, "daily": "2027-09-01", "language": "de"},
        {"paper": "6x9in", "language": "fr", "rules": "ruzzle"},
        {"paper": "297x210mm", "clues": True},
        {"paper": "7x10in", "large": True},
        {"paper": "letter", "large": True, "clues": True, "language": "es"},
    ],
    ids=str,
)
def test_nothing_spills_out_of_its_room(open_html, shipped, book, options):
    spelling = [] if "language" in options else SPELLING
    page = open_html(shipped.sheet([*LADDERS, *BOARDS, *spelling] * 2, book=book, **options))
    assert page.evaluate(SPILLING) == []


def test_a_browser_prints_a_book_with_the_pages_that_its_contents_name(open_html, check_accessible, shipped):
    page = open_html(shipped.sheet([*LADDERS, *BOARDS], book=True, paper="6x9in"))
    check_accessible(page)
    pages = printed_pages(page)
    assert len(pages) == page.locator(".paper").count()
    assert all(size == pytest.approx((432, 648), abs=1) for size, _ in pages)
    entries = [(each.locator("b"), each.locator("span")) for each in page.locator(".entry").all()]
    assert len(entries) == 6
    for name, number in ((name.inner_text(), number.inner_text()) for name, number in entries):
        _, text = pages[int(number) - 1]
        assert text.startswith(name.replace(" ", ""))
        assert number in text
