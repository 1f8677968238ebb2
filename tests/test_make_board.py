"""Making boards, by the kernel and by Python alike."""

import tomllib
from pathlib import Path

import networkx
import pytest

from tests.helpers import ROOT, UNFIT_WORDS, index_of, run
from wordladder import GaveUpError, ImpossibleError, UnknownWordError

pytestmark = pytest.mark.usefixtures("either_search")


@pytest.mark.parametrize(
    "options", [{"dice": "super-big"}, {"size": "1x5"}, {"size": "4x1"}, {"size": "3x4"}, {}]
)
def test_made_boards_repeat_and_read_back(shipped, options):
    made = list(shipped.make_board(n=3 if "dice" in options else 12, seed=1, **options))  # Big ones are slow.
    assert [board.text for board in shipped.make_board(n=2, seed=1, **options)] == [b.text for b in made[:2]]
    assert [shipped.boggle(board.text).board for board in made] == [board.board for board in made]
    assert list(shipped.boggle_scores(board.text for board in made)) == [board.score for board in made]


def test_a_made_board_meets_every_demand(shipped):
    demands = {"min_words": 150, "max_words": 160, "contains": "Quiet", "clean": True}
    for made in shipped.make_board(n=2, seed=2, max_rarity=3, rules="big", **demands):
        assert 150 <= len(shipped.boggle(made.text, max_rarity=3, rules="big").spellings) <= 160
        assert "quiet" in (words := shipped.boggle(made.text).spellings)
        assert UNFIT_WORDS.isdisjoint(words)
    assert next(shipped.make_board(min_words=400, seed=3)).word_count >= 400
    (full,) = shipped.make_board(size="3x4", contains="conversation", seed=1)
    assert shipped.trace(full.text, "conversation")


@pytest.mark.parametrize(
    ("words", "options"),
    [
        (["bridge", "table"], {}),  # one die has both of the b's, so they must share it
        (["queen", "quilt", "queen"], {"clean": True}),
        (["cat", "dog", "fish", "bird", "horse"], {"dice": "big"}),
        (["coat", "taco", "act"], {"size": "2x2"}),
    ],
)
def test_a_board_holds_several_words(shipped, words, options):
    for made in shipped.make_board(contains=words, n=3, seed=1, **options):
        assert shipped.check_boggle(made.text, set(words)).valid


def test_the_command_takes_every_contains_and_block(shipped, shipped_db):
    Path("no.txt").write_text("Words to leave out\ntea, ten, net\n")
    boards = run("wl-query make-board --contains hen --contains cat --block no.txt -n 5 --seed 1").stdout
    for board in boards.splitlines():
        assert {"hen", "cat", "tea", "ten", "net"} & {*shipped.boggle(board).spellings} == {"hen", "cat"}


def test_another_language_gets_its_own_letters():
    index = index_of(["gato", "niño", "años", "soga"], locale="es")
    own, boxed = (next(index.make_board(seed=1, dice=dice)).board for dice in (None, "new"))
    assert [len(row) for row in own] == [4] * 4
    assert {tile for row in own for tile in row} <= set("gatoniñs")
    assert not {tile for row in boxed for tile in row} <= set("gatoniñs")


def test_each_die_is_used_once(shipped):
    dice = (
        tomllib.loads((ROOT / "data" / "dice.toml").read_text())["classic"].replace("Qu", "Q").lower().split()
    )
    for made in shipped.make_board(dice="classic", contains="question table", min_words=150, n=5, seed=1):
        tiles = [tile[0] for row in made.board for tile in row]
        shows = networkx.Graph(
            (cell, f"die {n}") for cell, tile in enumerate(tiles) for n, die in enumerate(dice) if tile in die
        )
        assert len(networkx.max_weight_matching(shows, maxcardinality=True)) == 16
        assert shipped.check_boggle(made.text, "question table").valid


def test_a_board_is_clean_unless_fair_rolls_are_asked_for(shipped):
    def unfit_count(**options):
        texts = [made.text for made in shipped.make_board(n=40, seed=1, **options)]
        return sum(shipped.boggle(text).words != shipped.boggle(text, clean=True).words for text in texts)

    assert unfit_count() == 0
    assert unfit_count(clean=False) > 5


def test_a_chosen_word_may_spell_an_unfit_one_unless_a_clean_board_is_asked_for(shipped):
    (made,) = shipped.make_board(contains="grape", seed=1)
    assert "itself spells an unfit word" in made.notes[0]
    hidden = set(shipped.boggle(made.text).spellings) - set(shipped.boggle(made.text, clean=True).spellings)
    assert hidden == {"rape"}
    with pytest.raises(ImpossibleError, match="forbids"):
        shipped.make_board(contains="grape", clean=True)


@pytest.mark.parametrize(
    "demands",
    [
        {"contains": "jazz"},
        {"size": "2x2", "contains": "zebra"},
        {"size": "2x2", "min_words": 49},
        {"min_words": 300_000},
        {"min_words": 9, "max_words": 8},
        {"contains": "class", "clean": True},
        {"contains": "poop", "clean": True},
        {"contains": "planet", "block": "plan"},
        {"size": "2x2", "contains": ["cat", "dog"]},
        {"contains": ["baby", "cat"]},
        {"contains": "planet", "max_words": 2},
    ],
)
def test_an_impossible_request_ends_at_once(shipped, demands):
    with pytest.raises(ImpossibleError):
        shipped.make_board(**demands)


def test_a_fruitless_request_gives_up(shipped, monkeypatch):
    monkeypatch.setattr("wordladder.query.boggle.make._MOST_TRIES", 300)
    with pytest.raises(GaveUpError, match="300 boards"):
        next(shipped.make_board(min_words=5000))
    with pytest.raises(UnknownWordError):
        shipped.make_board(contains="zqzq")
