"""What an editor needs of the makers: grades, variety, doublets and playable boards."""

from collections import Counter
from datetime import date, timedelta
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from tests.helpers import index_of, run
from wordladder import GaveUpError, ImpossibleError, InputError, create_app

WEEK = [2, 3, 4, 5, 6, 7, 9]


def runs_of(ladder):
    runs = (ladder.words[first : first + 4] for first in range(ladder.steps - 2))
    return {min(run, run[::-1]) for run in runs}


def repeats_in(ladders):
    uses = Counter(run for ladder in ladders for run in runs_of(ladder))
    return sum(count - 1 for count in uses.values())


def test_a_week_gets_harder_and_each_grade_is_the_puzzles_own(shipped):
    week = list(shipped.make_ladder(difficulty=WEEK, seed=1))
    assert [puzzle.difficulty for puzzle in week] == WEEK
    for puzzle in week[:4]:
        (turned,) = shipped.make_ladder(start=puzzle.end, end=puzzle.start, block=["zoo"], max_rarity=3)
        assert turned.difficulty == puzzle.difficulty
        assert puzzle == shipped.ladder(
            puzzle.start, puzzle.end, max_rarity=2, clean=True, lexicon="dictionary"
        )


def test_equal_steps_get_different_grades(shipped):
    assert len({puzzle.difficulty for puzzle in shipped.make_ladder(letters=4, steps=5, n=20, seed=1)}) >= 3


def test_a_grade_that_cannot_be_had(shipped):
    with pytest.raises(ImpossibleError, match="no puzzle of 4 letters and 4 steps and difficulty 9"):
        list(shipped.make_ladder(start="cold", end="warm", difficulty=9))
    with pytest.raises(InputError, match="from 1 to 10, not 11"):
        shipped.make_ladder(difficulty="3,8-11")
    with pytest.raises(ImpossibleError, match="too small"):
        shipped.make_board(size="1x2", difficulty=5)


@pytest.mark.slow
def test_a_search_for_a_scarce_grade_gives_up(shipped):
    with pytest.raises(GaveUpError, match="none of difficulty 10"):
        list(shipped.make_ladder(letters=4, steps=3, difficulty=10, seed=1))


def test_a_repeat_waits_until_no_other_puzzle_remains():
    chain, apart = ["aaaa", "baaa", "bbaa", "bbba", "bbbb", "cbbb"], ["xxxx", "yxxx", "yyxx", "yyyx", "yyyy"]
    index = index_of(chain + apart)
    for seed in range(5):
        puzzles = list(index.make_ladder(letters=4, steps=4, n=3, seed=seed))
        assert (repeats_in(puzzles[:2]), repeats_in(puzzles)) == (0, 1)
        for skip in ("aaaa bbbb", "bbbb bbba bbaa baaa aaaa"):
            (first,) = index.make_ladder(letters=4, steps=4, seed=seed, skip=skip)
            assert {first.start, first.end} == {"xxxx", "yyyy"}


@pytest.mark.slow
@pytest.mark.parametrize(
    "wanted", [{"difficulty": WEEK}, {"letters": 4, "steps": "4,4,5,5,6,6,7"}, {"theme": "doublets"}], ids=str
)
def test_a_year_is_varied(shipped, wanted):
    year = list(shipped.make_ladder(n=365, seed=1, **wanted))
    assert len({frozenset((puzzle.start, puzzle.end)) for puzzle in year}) == 365
    assert repeats_in(year) <= 5


def test_doublets_have_captions_and_a_true_par(shipped):
    puzzles = list(
        shipped.make_ladder(theme="doublets", letters=4, steps="4,5", n=12, seed=1, block=["cold"])
    )
    assert [(len(puzzle.start), puzzle.steps) for puzzle in puzzles] == [(4, 4), (4, 5)] * 6
    for puzzle in puzzles:
        assert puzzle.caption.index(puzzle.start.upper()) < puzzle.caption.index(puzzle.end.upper())
        assert shipped.ladder(puzzle.start, puzzle.end, lexicon="dictionary").steps == puzzle.steps
        assert "cold" not in puzzle.words
    (again,) = shipped.make_ladder(start=puzzles[0].start, end=puzzles[0].end)
    assert again.caption == puzzles[0].caption


def test_the_daily_ladder_is_a_doublet_where_the_index_allows(shipped, shipped_db):
    def ends_on(client, day):
        asked = {"game": "ladder", "size": 4, "level": "medium", "seed": 1, "day": day.isoformat()}
        best = client.post("/app/game", json=asked).json()["ladders"][0]["best"]
        return best[0], best[-1]

    client, days = TestClient(create_app(), base_url="http://localhost"), [date(2027, 1, 4), date(2027, 1, 5)]
    first, second = (ends_on(client, day) for day in days)
    assert first != second
    assert next(shipped.make_ladder(start=first[0], end=first[1])).caption
    index_of(["cat", "cot", "cog", "dog"], db="few.db")
    client = TestClient(create_app("few.db"), base_url="http://localhost")
    assert set(ends_on(client, days[0] + timedelta(9))) <= {"cat", "cot", "cog", "dog"}


def test_an_unfit_end_that_was_chosen_is_kept_with_a_note(shipped):
    (puzzle,) = shipped.make_ladder(end="poop", steps=4, seed=1)
    assert (puzzle.end, puzzle.notes) == (
        "poop",
        ('"poop" is an unfit word. It is kept, as it was written.',),
    )
    (puzzle,) = shipped.make_ladder(ends="poop cold", seed=1)
    assert {puzzle.start, puzzle.end} == {"poop", "cold"}


def test_boards_are_graded_by_their_familiar_words(shipped):
    boards = list(shipped.make_board(difficulty=range(1, 11), clean=True, rules="big", seed=1))
    assert [board.difficulty for board in boards] == list(range(1, 11))
    counts = [len(shipped.boggle(board.text, max_rarity=2).words) for board in boards]
    assert counts == sorted(set(counts), reverse=True)
    assert counts[-1] >= 20


def test_a_clean_board_is_playable_or_has_a_note(shipped):
    for board in shipped.make_board(clean=True, n=25, seed=2):
        assert len(shipped.boggle(board.text, max_rarity=2).words) >= 20
    assert next(shipped.make_board(clean=True, max_words=5, seed=1)).word_count <= 5
    (board,) = index_of(["cat", "cot", "dog"]).make_board(clean=True, seed=1)
    assert "20 familiar words was not soon found" in board.notes[0]


def test_past_boards_are_skipped(shipped_db):
    Path("past.txt").write_text("cold warm\n" + run("wl-query make-board -n 3 --seed 1").stdout)
    boards = run("wl-query make-board -n 3 --seed 1 --skip past.txt").stdout.split("\n")[:3]
    assert set(boards).isdisjoint(Path("past.txt").read_text().splitlines())
