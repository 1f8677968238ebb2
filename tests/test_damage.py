"""An index that was damaged or edited ends in an answer or in status 3."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from tests.helpers import index_of, run
from tests.obvious import random_words
from wordladder import build, open_index
from wordladder.db.damage import find_damage

WORDS = random_words(Random(1), "acot", (2, 3, 4), share=0.45)
START, END = "cat", "oca"
QUESTIONS = [
    f"ladder {START} {END} --all",
    f"ladder {START} {END} --svg - --insert-delete",
    f"word {START}",
    "stats --diameter",
    "export --format graphml",
    "boggle --tiles co/ta",
    "boggle --tiles cot/a**/cta --json",
    f"define {START}",
    "make-ladder --letters 3 --steps 2 --seed 1",
    "make-board --size 2x2 --seed 1",
    "info",
]


@pytest.fixture(autouse=True)
def _index(_own_folder):
    index_of({*WORDS, START, END, "cot"}).close()


def statuses():
    """Of each question. A hang would be 4, and a crash fails the test."""
    return {run(f"wl-query {question} --timeout 20", status=None).returncode for question in QUESTIONS}


def edit(statement):
    with closing(sqlite3.connect("words.db", isolation_level=None)) as connection:
        assert connection.execute(statement).rowcount


@pytest.mark.parametrize("seed", range(int(os.environ.get("WL_FLIP_SEEDS", "8"))))
def test_flipped_bits(seed):
    random, whole = Random(seed), Path("words.db").read_bytes()
    used = [place for place, byte in enumerate(whole) if byte]
    for _ in range(3):
        flipped = bytearray(whole)
        for place in random.sample(used, random.choice([1, 4, 16])):
            flipped[place] ^= 1 << random.randrange(8)
        Path("words.db").write_bytes(flipped)
        assert statuses() <= {0, 1, 2, 3}


@pytest.mark.parametrize(
    "statement",
    [
        "DELETE FROM edges WHERE word < neighbor AND unicode(substr(neighbor, 2)) % 2",
        "DELETE FROM letters",
        "UPDATE words SET degree = 1e18 WHERE word = 'cat'",
        "UPDATE words SET rarity = 'high'",
        "UPDATE edges SET neighbor = CAST(neighbor AS BLOB)",
        "UPDATE lexicons SET options = '{'",
        "UPDATE lexicons SET rating = 'mine'",
    ],
)
def test_edits_by_hand(statement):
    assert statuses() == {0}
    edit(statement)
    assert 3 in statuses() <= {0, 1, 2, 3}


@pytest.mark.parametrize(
    "statement",
    [
        "DELETE FROM edges WHERE word = 'cat' AND neighbor = 'cot'",
        "DELETE FROM words WHERE word > 'cat' AND word != 'oca'",
        "UPDATE prefixes SET next_letters = x'ff'",
    ],
)
def test_an_edit_that_may_pass_unseen_hangs_no_search(statement):
    edit(statement)
    assert statuses() <= {0, 2, 3}


def test_a_fault_of_ours_is_not_blamed_on_the_index(monkeypatch):
    monkeypatch.setattr("wordladder.query.graph.layers", None)
    with pytest.raises(TypeError):
        open_index().word(START)
    with pytest.raises(AssertionError, match="TypeError"):
        run(f"wl-query word {START}", status=70)  # not 1, and with its traceback


def test_a_sound_index_shows_no_damage():
    Path("list.txt").write_text("mère\nmer\npère\nφως\ncat\ncats\n")
    with open_index(build(["list.txt", "again=list.txt"], fold_accents=True).db) as index:
        assert find_damage(index._connection) is None
