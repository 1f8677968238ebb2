"""A form takes only the senses and clues of its own part of speech."""

import re
from pathlib import Path

import pytest

from tests.helpers import index_of
from wordladder.forms import can_be
from wordladder.query.vocabulary import read_vocabulary

FORMS = [
    ("hosted", "host", "verb"),
    ("barging", "barge", "verb"),
    ("dying", "die", "verb"),
    ("went", "go", "verb"),
    ("blest", "bless", "verb"),
    ("has", "have", "verb"),
    ("finest", "fine", "adjective"),
    ("tidier", "tidy", "adjective"),
    ("kings", "king", "noun verb"),
    ("slows", "slow", "noun verb"),
    ("mice", "mouse", "noun"),
    ("men", "man", "noun"),
    ("feet", "foot", "noun"),
    ("wolves", "wolf", "noun"),
    ("crises", "crisis", "noun"),
    ("cacti", "cactus", "noun"),
]


def clue_of(index, ladder):
    (clue,) = re.findall(r'<span class="clue"[^>]*>(.*?)</span>', index.sheet(ladder, clues=True))
    return clue


@pytest.mark.parametrize(("form", "base", "parts"), FORMS)
def test_a_forms_spelling_tells_its_parts_of_speech(form, base, parts):
    assert [part for part in ("noun", "verb", "adjective") if can_be(form, base, part)] == parts.split()


@pytest.mark.parametrize("form", ["hosted", "totted", "barged", "barging", "ran", "was"])
def test_a_verbs_form_has_only_a_verbs_senses(shipped, form):
    assert {sense.part_of_speech for sense in shipped.define(form).meanings} == {"verb"}


def test_a_users_meaning_of_no_known_part_of_speech_suits_every_form():
    Path("own.csv").write_text("word,pos,meaning\nhost,,one\nhost,noun,two\nhost,vt.,three\n")
    with index_of(["host", "hosted"], meanings="own.csv") as index:
        assert [sense.meaning for sense in index.define("hosted").meanings] == ["one", "three"]


@pytest.mark.parametrize(
    ("ladder", "expected"),
    [
        ("posted hosted hooted", "to greet guests (in the past)"),
        ("posts hosts hoots", "a party giver (more than one)"),
        ("blows slows slots", "to lose speed (in another form)"),
        ("blower slower slowed", "not quick (in another form)"),
        ("rings kings wings", "a royal man (more than one)"),
    ],
)
def test_a_form_takes_the_clue_of_its_own_part_of_speech(shipped, monkeypatch, ladder, expected):
    written = {
        "host": ["a party giver", "to greet guests"],
        "king": ["a royal man"],
        "slow": ["not quick", "to lose speed"],
    }
    monkeypatch.setattr(read_vocabulary("en"), "clues", written)
    assert clue_of(shipped, ladder) == expected


def test_a_form_has_no_clue_rather_than_one_of_another_part_of_speech():
    Path("own.csv").write_text("word,pos,meaning\nmoth,noun,a night insect\n")
    with index_of(["bothed", "moth", "mothed", "mother"], meanings="own.csv") as index:
        assert index.define("mothed").meanings == ()
        assert clue_of(index, "bothed mothed mother") == "change letter 1"
