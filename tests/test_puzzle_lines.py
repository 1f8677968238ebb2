"""Puzzle lines, which every command reads alike."""

from datetime import date
from pathlib import Path

import pytest

from tests.helpers import index_of
from wordladder import ImpossibleError, InputError
from wordladder.reading.puzzle_table import read_dates
from wordladder.reading.puzzles import ladder_words, read_puzzles

PAIRS = [
    *("cat dog", "1. cat dog", "1-cat dog", "(a) cat, dog.", "\uf0b7cat dog", "* cat-dog", "cat—dog"),
    *("CAT into DOG", "cat to dog", "Monday: cat dog", "Week 3: cat -> dog", "cat dog (3 steps)"),
    *("2027-01-04 cat dog", "4/1/2027,cat,dog,3", "04.01.2027\tcat\tdog", "cat dog 4/1", "cat dog - 12"),
    *("Mon 4 Jan 2027 cat dog", "January 4th, 2027: cat dog", '"2027-01-04","cat","dog"', "4-Jan-27;cat;dog"),
]


@pytest.fixture
def pets():
    return index_of(["cat", "cot", "cog", "dog"])


@pytest.mark.parametrize("line", PAIRS)
def test_each_form_is_the_same_pair(line):
    (puzzle,) = read_puzzles(line)
    assert puzzle.words == ladder_words(line)
    assert [word.lower() for word in puzzle.words] == ["cat", "dog"]


@pytest.mark.parametrize(
    "line",
    ["cat-cot-cog-dog", "cat, cot, cog, dog.", "cat to cot to cog to dog", "1. cat 2. cot 3. cog 4. dog"],
)
def test_a_pasted_ladder_is_checked(pets, line):
    assert pets.check_ladder(line).words == ("cat", "cot", "cog", "dog")


def test_a_joining_word_stays_where_it_is_a_rung():
    assert ladder_words("info into onto") == ["info", "into", "onto"]
    assert ladder_words("go to so") == ["go", "to", "so"]
    assert ladder_words("top to toe") == ["top", "toe"]
    assert ladder_words("top to toe", insert_delete=True) == ["top", "to", "toe"]


@pytest.mark.parametrize("line", ["2027-01-04 ca/to", "4/1/2027: ca/to", "ca/to 12", "* ca/to", "• ca/to"])
def test_a_date_or_bullet_beside_a_board_does_no_harm(line):
    assert [puzzle.board for puzzle in read_puzzles(line)] == ["ca/to"]


@pytest.mark.parametrize("line", ["*a/to", "- a/t o", "* a/t o", "?a/to", ".a/to"])
def test_a_hole_or_wildcard_is_no_bullet(line):
    assert [puzzle.board for puzzle in read_puzzles(line)] == [line]


def test_skip_takes_whatever_a_sheet_does(pets):
    Path("week.txt").write_text("Week 3\nca/to\n1. dog cat\n")
    made = pets.ladder("cat", "dog")
    for skip in (
        "cat dog",
        ["ca/to", "1. cat dog"],
        [("cat", "dog")],
        [made],
        Path("week.txt"),
        [Path("week.txt")],
    ):
        with pytest.raises(ImpossibleError):
            list(pets.make_ladder(start="cat", end="dog", max_rarity=5, skip=skip))
    assert list(pets.make_ladder(start="cat", end="dog", max_rarity=5, skip=())) == [made]
    Path("week.txt").write_text("cat dog\ncat")
    with pytest.raises(InputError, match='line 2: "cat" is not a pair') as raised:
        pets.make_ladder(letters=3, steps=3, skip=Path("week.txt"))
    assert raised.value.option == "skip"
    with pytest.raises(InputError, match='Line 1: "cat" is not a pair'):
        pets.make_ladder(start="cat", end="dog", max_rarity=5, skip="cat")


def test_a_month_may_be_a_rung():
    assert ladder_words("1 May Say Sat") == ["May", "Say", "Sat"]
    assert ladder_words("1 May Cold Warm") == ["Cold", "Warm"]


@pytest.mark.parametrize("title", ["Word Play,,", "Word Play", "word play,,", '"Play, and win"\n\nWeek 3'])
def test_a_title_above_a_header_is_no_puzzle(title):
    puzzles = read_puzzles(f"hit mat\n{title}\nstart,end,caption\ncold,warm,Thaw, then melt")
    assert [(puzzle.words, puzzle.caption) for puzzle in puzzles] == [
        (["hit", "mat"], None),
        (["cold", "warm"], "Thaw, then melt"),
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("start,end,caption\ncat,,dog", "column end"), ("caption,start,end\nSit, stay,cat,dog", "more cells")],
)
def test_a_row_that_does_not_fit_its_header_is_refused(text, cause):
    with pytest.raises(InputError, match=f"Line 2: .*{cause}"):
        list(read_puzzles(text))


@pytest.mark.parametrize(
    "dates",
    [
        "2027-01-04|2027-01-14 00:00",
        "4/1/27|14/1/27",
        "1/4/2027|1/14/2027",
        "Monday, 4th January 2027|14 January 2027",
    ],
)
def test_dates_are_read_in_the_one_order_that_fits_them_all(dates):
    assert read_dates(dates.split("|")) == [date(2027, 1, 4), date(2027, 1, 14)]


def test_unclear_dates_and_too_many_puzzles_are_refused():
    with pytest.raises(InputError, match="day or the month first"):
        read_dates(["4/1/2027", "5/1/2027"])
    assert len(list(read_puzzles("cat dog\n" * 2, most=2))) == 2
    with pytest.raises(InputError, match="limit is 2 puzzles"):
        list(read_puzzles("cat dog\n" * 3, most=2))
