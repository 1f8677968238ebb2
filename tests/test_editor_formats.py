"""What an editor takes away and brings back: captions, CSV, dated sheets and PDF."""

import csv
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.helpers import index_of, run
from wordladder import InputError, sheet_to_pdf
from wordladder.reading.puzzles import read_puzzles, with_puzzle_replaced
from wordladder.terminal import print_csv

CAT_TO_DOG = ["cat", "cot", "cog", "dog"]


def read(source):
    return [(puzzle.board or puzzle.words, puzzle.caption) for puzzle in read_puzzles(source)]


def shown(html, name):
    return re.findall(rf'<p class="{name}"><bdi>(.*?)</bdi>', html)


@pytest.mark.parametrize(
    ("line", "puzzle", "caption"),
    [
        ('cold warm "Thaw out"', ["cold", "warm"], "Thaw out"),
        ("1. cold to warm “Thaw” # too easy?", ["cold", "warm"], "Thaw"),
        ('"cold","warm","No. #1: a/b* "hot" day"', ["cold", "warm"], 'No. #1: a/b* "hot" day'),
        ('cat -> cot -> cog -> dog "1984"', CAT_TO_DOG, "1984"),
        ('#a/to "Holes"', "#a/to", "Holes"),
        ('{"start": "cat", "end": "dog", "caption": "Pets"}', ["cat", "dog"], "Pets"),
        ('"cold" "warm"', ["cold", "warm"], None),
        ('"cold","warm","4 Jan 2027"', ["cold", "warm"], None),
        ('Week 3: "cold warm"', ["cold", "warm"], None),
        ('cold to "warm"', ["cold", "warm"], None),
        ('cold warm # the "best one"', ["cold", "warm"], None),
        ('"cat" "cot" "cog" "dog"', CAT_TO_DOG, None),
        ('cat cot cog "dog"', CAT_TO_DOG, None),
    ],
)
def test_a_caption_ends_its_line(line, puzzle, caption):
    assert read(line) == [(puzzle, caption)]


def test_a_bad_caption_is_refused():
    for line in (f'cat dog "{"long " * 50}"', '{"start": "cat", "end": "dog", "caption": 3}'):
        with pytest.raises(InputError, match=r"Line 1: .*caption"):
            read(line)


def test_a_sheet_and_its_key_show_captions_as_text(shipped):
    made = next(shipped.make_ladder(theme="doublets", seed=1))
    pair = f"{made.start} {made.end}"
    html = shipped.sheet([pair, made, f'{pair} ""', f'{pair} "<b>&"', 'str/eae/dlp "Nine"'])
    captions = [text.replace("&#39;", "'") for text in shown(html, "caption")]
    assert captions == [made.caption, made.caption, "&lt;b&gt;&amp;", "Nine"] * 2


def test_each_game_on_a_dated_sheet_has_its_own_days(shipped):
    html = shipped.sheet("cold warm\nstr/eae/dlp\ncat dog", daily="2027-01-31", key=False)
    assert [day.split()[0].strip(",") for day in shown(html, "day")] == ["Sunday", "Sunday", "Monday"]
    assert "February" in shown(html, "day")[2]
    assert 'class="name"' not in html
    with pytest.raises(InputError, match="9999"):
        shipped.sheet("cold warm\ncat dog", daily="9999-12-31")


def test_a_poor_board_is_warned_of():
    index_of(["cat", "act"], rate=True)
    for command in ("sheet", "page"):
        assert "line 2: The board has 2 familiar words" in run(f"wl-query {command} -", "\nca/tx").stderr


def test_the_makers_csv_reads_back():
    index_of(CAT_TO_DOG)
    ladders = run("wl-query make-ladder --start cat --end dog --max-rarity 5 --csv --daily 2027-01-04").stdout
    boards = run("wl-query make-board --size 2x2 -n 2 --seed 1 --csv").stdout
    assert re.fullmatch(
        r"date,start,end,steps,difficulty,caption,solution\n2027-01-04,cat,dog,3,\d+,.*,cat cot cog dog\n",
        ladders,
    )
    assert boards.startswith("board,word_count,score,difficulty\n")
    plain = run("wl-query make-board --size 2x2 -n 2 --seed 1").stdout.splitlines()
    assert [puzzle for puzzle, _ in read(ladders + boards + "dog cat")] == [
        CAT_TO_DOG,
        *plain,
        ["dog", "cat"],
    ]
    Path("past.csv").write_text(ladders)
    run("wl-query make-ladder --start cat --end dog --max-rarity 5 --skip past.csv", status=1)
    for flags in ("--daily 2027-01-04", "--csv --json", "--csv --daily soon"):
        assert run(f"wl-query make-board --size 2x2 {flags}", status=2).stdout == ""


def test_no_cell_is_a_formula_and_each_reads_back(capsys):
    rows = [("-ing a/t o", "=1+1"), ("a,b/c,d", '@ "x", y'), ("#a/to", "+ plus")]
    print_csv(("board", "caption"), rows)
    text = capsys.readouterr().out
    assert not any(cell[0] in "=+-@" for row in csv.reader(text.splitlines()) for cell in row)
    assert read(text) == rows


def test_csv_that_a_spreadsheet_has_saved():
    saved = (
        "\ufeffsep=;\r\nNotes;Caption;End;Start;Date;Solution\r\n"
        'check;"Pets;\r\n""old"" ones";dog;cat;4 janv. 2027;cat cot cog dog\r\n;;;;;\r\n'
        "# not;;dog;cot;;\r\n#2;;warm;cold;1/5/27;cat cot cog dog\r\n"
        "\ufeffstart,end\r\nboard,games\r\nscore\tboard\r\n3\tca/to\r\n"
    )
    assert read(saved) == [
        (CAT_TO_DOG, 'Pets; "old" ones'),
        (["cold", "warm"], None),
        (["board", "games"], None),
        ("ca/to", None),
    ]
    assert [puzzle.origin.line for puzzle in read_puzzles(saved)] == [3, 7, 9, 11]
    assert read(with_puzzle_replaced(saved, 1, ["hit mat"])) == [(["hit", "mat"], None), *read(saved)[1:]]
    assert read(["end,start\n", "dog,cat\n"]) == [(["cat", "dog"], None)]


def test_a_pdf_never_replaces_another_file_and_says_what_it_needs(monkeypatch):
    index_of(CAT_TO_DOG)
    Path("week.pdf").write_text("cat dog")
    assert "one of the inputs" in run("wl-query sheet week.pdf -o week.pdf", status=2).stderr
    monkeypatch.setitem(sys.modules, "weasyprint", None)
    assert "pip install '.[pdf]'" in run("wl-query sheet week.pdf -o new.pdf", status=2).stderr
    assert (Path("week.pdf").read_text(), Path("new.pdf").exists()) == ("cat dog", False)


@pytest.mark.slow
def test_a_pdf_has_the_puzzles_and_then_the_key():
    index_of(CAT_TO_DOG)
    run("wl-query sheet - -o week.pdf --daily 2027-01-04", 'cat dog "Pets"')
    puzzles, key, _ = subprocess.check_output(["pdftotext", "week.pdf", "-"], text=True).split("\f")
    assert ("Monday" in puzzles, "Pets" in puzzles, "cog" in puzzles, "cog" in key) == (
        True,
        True,
        False,
        True,
    )


@pytest.mark.slow
def test_a_pdf_fetches_nothing_and_keeps_the_notices():
    Path("more.css").write_text('p::after { content: "fetched"; }')
    link = f'<link rel="stylesheet" href="{Path("more.css").resolve().as_uri()}">'
    Path("a.pdf").write_bytes(sheet_to_pdf(f"{link}<p>own</p><pre hidden>Credit</pre>"))
    assert subprocess.check_output(["pdftotext", "a.pdf", "-"], text=True).split() == ["own"]
    subprocess.run(["pdfdetach", "-saveall", "a.pdf"], check=True)
    assert Path("notices.txt").read_text() == "Credit"


def test_a_tables_dates_reach_the_sheet_and_the_page(shipped, shipped_db):
    weekly = "date,start,end\n2027-01-04,cold,warm\n2027-01-11,cat,dog\n"
    assert [day.split()[-3] for day in shown(shipped.sheet(weekly, key=False), "day")] == ["4", "11"]
    assert "February" in shown(shipped.sheet(weekly, daily="2027-02-01"), "day")[1]
    assert 'data-daily="2027-01-04"' in shipped.page(weekly.replace("-11", "-05"))
    done = run("wl-query page -", weekly)
    assert ('data-daily="' in done.stdout, "has no dates" in done.stderr) == (False, True)


def test_a_batch_reads_the_makers_csv():
    index_of(CAT_TO_DOG)
    table = run("wl-query make-ladder --start cat --end dog --max-rarity 5 --csv").stdout
    table = f"Word Play,,\n{table}cat,,3\ncot,dog,2\n"
    assert run("wl-query ladder --batch - --length", table, status=2).stdout.split() == ["4", "?", "3"]
    done = run("wl-query check-ladder --batch -", table, status=2)
    assert (done.stdout.split()[:2], "line 5: This row has no solution" in done.stderr) == (
        ["Valid:", "3"],
        True,
    )


def test_a_clue_serves_each_word_of_its_entry_and_an_unused_one_is_named():
    index_of(["hund", "hand", "mund", "wand"], locale="de")
    Path("clues.tsv").write_text("der Hund\ter bellt\nMund/Wand\tim Haus\nHnad\tam Arm\n")
    done = run("wl-query sheet - --clues-from clues.tsv", "wand hand Hund* Mund*")
    assert ("er bellt" in done.stdout, "im Haus" in done.stdout) == (True, True)
    assert 'No blank took the clue for "Wand", "Hnad".' in done.stderr
