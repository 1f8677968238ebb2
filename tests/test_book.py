"""Paper sizes, the book and its PDF, and the pictures for a column."""

import re
import subprocess
from html import unescape
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.helpers import ROOT, index_of, run
from wordladder import GaveUpError, InputError, open_index, sheet_to_pdf

PETS = ["cat", "cot", "cog", "dog"]


def book_and_note(puzzles, **options):
    notes = []
    with open_index(on_note=notes.append) as index:
        return index.sheet(puzzles, book=True, **options), notes[-1]


def pages_of(html):
    return html.split('<section class="paper')[1:]


def output_of(*command):
    return subprocess.check_output(command, text=True, errors="replace")


def texts_in(picture):
    return [text.text for text in ElementTree.fromstring(picture).findall(".//{*}text")]


@pytest.mark.parametrize(
    ("paper", "size"),
    [("6x9in", "152.4mm 228.6mm"), ("148 X 210 mm", "148.0mm 210.0mm"), ("A4", "210.0mm 297.0mm")],
)
def test_paper_is_a_name_or_a_size(shipped, paper, size):
    assert f"size: {size};" in shipped.sheet("cat dog", paper=paper)


@pytest.mark.parametrize("paper", ["6x9", "4x6in", "5x7in", "99x99in", "", "6x9cm"])
def test_other_paper_is_refused(shipped, paper):
    with pytest.raises(InputError, match="`paper` must be"):
        shipped.sheet("cat dog", paper=paper)


def test_a_puzzle_that_cannot_fit_is_named(shipped):
    wide = "/".join(["stare" * 4] * 2)
    assert "board" in shipped.sheet(wide)
    with pytest.raises(InputError, match=r"(?i)line 2: This puzzle does not fit"):
        shipped.sheet(f"cat dog\n{wide}", paper="5x8in")
    with pytest.raises(InputError, match=r"(?i)line 1: This puzzle does not fit.*per_page"):
        shipped.sheet("black white", paper="5x8in", book=True, per_page=12)


def test_a_books_own_options_need_a_book(shipped):
    with pytest.raises(InputError, match="`author` needs `book`"):
        shipped.sheet("cat dog", author="Me")
    with pytest.raises(InputError, match="`title` is too long"):
        shipped.sheet("cat dog", book=True, title="Rungs " * 200)


def test_a_book_is_in_order_of_its_makers_grades_with_solutions_to_match(shipped):
    made = list(shipped.make_ladder(difficulty="7,1,4", n=9, seed=1))
    html = shipped.sheet(made, book=True, author="<Me>", daily="2027-01-04")
    in_order = sorted(made, key=lambda ladder: ladder.difficulty)
    assert re.findall(r"· Difficulty (\d+)", html) == [str(ladder.difficulty) for ladder in in_order]
    assert re.findall(r"<p><b>(\d)</b>(.*?)</p>", html) == [
        (str(number), " → ".join(ladder.words)) for number, ladder in enumerate(in_order, 1)
    ]
    assert re.findall(r"(\d+) January", html) == [str(day) for day in range(4, 13)]
    openings = [number for number, page in enumerate(pages_of(html), 1) if "on a scale" in page]
    assert [number % 2 for number in openings] == [1, 1, 1]
    assert ("&lt;Me&gt;" in html, 'class="name"' in html, "<pre" in html) == (True, False, False)


def test_a_board_with_special_tiles_is_graded_by_its_words(shipped):
    grades = [
        re.findall(r"Difficulty \d+<br>", shipped.sheet(board, book=True, rules="ruzzle"))
        for board in ("s t r/e a e/d l p", "s t:tw r/e:dl a e/d l p")
    ]
    assert grades[0] == grades[1] == ["Difficulty 1<br>"]


@pytest.mark.parametrize("per_page", [1, 2, 3, 4, 6])
def test_per_page_is_kept_to(shipped, per_page):
    html = shipped.sheet(["cold warm"] * 12, book=True, paper="6x9in", per_page=per_page)
    assert {page.count('class="cell"') for page in pages_of(html)} == {0, per_page}


def test_a_thick_book_has_a_wider_inside_margin(shipped):
    books = [shipped.sheet(["cat cot"] * count, book=True, per_page=1) for count in (1, 301)]
    assert [float(re.search(r"padding-right: ([\d.]+)mm", html)[1]) for html in books] == [15.88, 19.05]


def test_no_word_of_a_long_solution_or_of_the_notices_is_lost(shipped):
    board = "stare/lined/pours/meant/chips"
    html = shipped.sheet(board, book=True, paper="5x8in", large=True)
    key = "".join(page for page in pages_of(html) if "text solutions" in page)
    listed = re.findall(r"<dd[^>]*>(.*?)</dd>", shipped.sheet(board))
    assert " ".join(re.findall(r"<p>(?:<b>1</b>)?(.*?)</p>", key)) == ", ".join(listed)
    printed = " ".join(map(unescape, re.findall(r"<p>(.*?)</p>", html)))
    assert " ".join((ROOT / "data/COPYRIGHT").read_text().split()) in printed
    assert "Princeton" in html


@pytest.mark.usefixtures("shipped_db")
def test_the_note_counts_the_pages_and_says_what_a_model_wrote():
    html, note = book_and_note('cold warm ""')
    assert note.startswith(f"The book has {len(pages_of(html))} pages. A printer binds from 24")
    assert "model" not in note
    assert "model-written captions," in book_and_note("cold warm")[1]
    assert "model-written clues," in book_and_note('cat cot dot "Mine"', clues=True)[1]
    assert "model" not in book_and_note('cat cot dot "Mine"', clues_from={"cot": "a small bed"})[1]


@pytest.mark.parametrize("language", ["en", "fr", "de", "es"])
def test_nothing_that_is_printed_has_the_trademark(shipped, language):
    board = "pers/latg/sine/ters"
    printed = [shipped.sheet(board, language=language, book=book) for book in (False, True)]
    assert "boggle" not in "".join([*printed, *shipped.pictures(board, language=language).values()]).lower()


@pytest.mark.slow
def test_a_books_pdf_meets_the_rules_of_print_on_demand(shipped_db):
    from weasyprint import HTML

    lines = ["cold warm", "black white", "pers/latg/sine/ters", "dif/ref/ent : different"]
    Path("all.txt").write_text("\n".join([*lines, "bag bat* at cat* act"] * 5))
    asked = "wl-query sheet all.txt --book --paper 6x9in --clues --rules ruzzle --title Rungs --author Me"
    said = run(f"{asked} -o book.pdf").stderr
    info = dict(re.findall(r"(.+?): +(.*)", output_of("pdfinfo", "book.pdf")))
    assert int(info["Pages"]) >= 24
    assert f"The book has {info['Pages']} pages. It holds" in said
    assert info["Page size"] == "432 x 648 pts"
    assert info.keys().isdisjoint({"Title", "Author", "Creator", "Producer", "CreationDate"})
    assert info["Metadata Stream"] == "no"
    assert {font.split()[-5] for font in output_of("pdffonts", "book.pdf").splitlines()[2:]} == {"yes"}
    assert output_of("pdfdetach", "-list", "book.pdf").startswith("0 ")

    for number, page in enumerate(output_of("pdftotext", "-bbox", "book.pdf", "-").split("<page ")[1:], 1):
        left, right = (45, 27) if number % 2 else (27, 45)
        assert all(float(x) >= left - 0.5 for x in re.findall(r'xMin="([\d.]+)', page))
        assert all(float(x) <= 432 - right + 0.5 for x in re.findall(r'xMax="([\d.]+)', page))

    document = HTML(string=run(asked).stdout).render()
    content = document.write_pdf(uncompressed_pdf=True)
    assert not re.search(rb"/Outlines|/Annots|/EmbeddedFile", content)
    boxes = [box for page in document.pages for box in page._page_box.descendants(placeholders=True)]
    assert min(box.style["font_size"] for box in boxes if getattr(box, "text", "").strip()) * 0.75 >= 6.999
    borders = {getattr(box, f"border_{side}_width", 0) for box in boxes for side in ("top", "bottom", "left")}
    assert min(borders - {0}) * 0.75 >= 0.75
    drawn = output_of("pdftocairo", "-svg", "book.pdf", "-")
    strokes = re.findall(r'stroke-width[:="]+([\d.]+).*?matrix\(([\d.]+)', drawn)
    assert min(float(width) * float(scale) for width, scale in strokes) >= 0.75


@pytest.mark.slow
def test_a_pdf_reports_its_progress_and_a_missing_letter_and_keeps_to_its_timeout(shipped):
    html, notes, shares = shipped.sheet("cat dog", title="A \U0010fffd"), [], []
    sheet_to_pdf(html, on_note=notes.append, on_progress=lambda _, share: shares.append(share))
    assert (len(shares) > 4, shares[-1]) == (True, 1)
    assert shares == sorted(shares)
    assert ["U+10FFFD" in note for note in notes] == [True]
    with pytest.raises(GaveUpError):
        sheet_to_pdf(html, timeout=1e-6)


def test_a_picture_has_its_caption_and_grade_and_only_the_solution_has_the_rungs():
    pictures = index_of(PETS).pictures('cat dog "<Pets> & co"', title="\x01")
    assert list(pictures) == ["1.svg", "1-solution.svg"]
    puzzle, solution = map(texts_in, pictures.values())
    assert {"<Pets> & co", "Difficulty 1/10"} <= {*puzzle} & {*solution}
    assert "".join(text for text in puzzle if len(text) == 1) == "CATDOG"
    assert "".join(text for text in solution if len(text) == 1) == "CATCOTCOGDOG"


def test_pictures_are_named_by_date_or_number():
    index = index_of(PETS)
    assert list(index.pictures(["cat dog"] * 10, key=False))[::9] == ["01.svg", "10.svg"]
    assert list(index.pictures("cat dog\ncot dog\nca/to", key=False, daily="2027-01-04")) == [
        "2027-01-04-1.svg",
        "2027-01-05.svg",
        "2027-01-04-3.svg",
    ]


def test_each_checks_every_file_before_it_writes_one():
    index_of(PETS)
    Path("week.csv").write_text("date,start,end\n2027-01-04,cat,dog\n2027-01-11,cot,dog\n")
    run("wl-query sheet week.csv --each art/new")
    assert len(list(Path("art/new").glob("2027-01-??*.svg"))) == 4
    Path("art/2027-01-11.svg").symlink_to("../week.csv")
    assert "one of the inputs" in run("wl-query sheet week.csv --each art", status=2).stderr
    assert sorted(path.name for path in Path("art").iterdir()) == ["2027-01-11.svg", "new"]
    for flag in ("--book", "--clues", "-o a.html"):
        assert "cannot be used together" in run(f"wl-query sheet week.csv --each art {flag}", status=2).stderr
    assert "line 1: Only a plain" in run("wl-query sheet - --each more", "cat cot*", status=2).stderr
    assert not Path("more").exists()
