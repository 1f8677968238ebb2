"""The written data: clues, themes and the two block lists."""

import re
from collections import Counter

import pytest

from tests.helpers import ROOT
from wordladder.shipped import read_words


def words_in(*name):
    return [word for line in read_words(*name) for word in line.split()]


def words_of(clue):
    return re.findall("[a-z]+", clue.lower())


DICTIONARY = set(words_in("dictionary.txt"))
BLOCKED = words_in("offensive.txt") + words_in("unfit.txt")
UNFIT = set(BLOCKED)
BASES = dict(line.split("\t") for line in read_words("bases.tsv"))
CLUE_ROWS = [line.split("\t") for line in read_words("clues.tsv")]
CLUES = dict(reversed(CLUE_ROWS))  # each word's first
THEMES = sorted(path.name for path in (ROOT / "data" / "themes").glob("*.txt"))


def test_every_short_familiar_base_word_has_a_clue():
    familiar = words_in("ratings", "1.txt") + words_in("ratings", "2.txt")
    wanted = {word for word in familiar if 3 <= len(word) <= 5 and word not in BASES} - UNFIT
    assert len(wanted) > 3000
    assert wanted - CLUES.keys() == set()


@pytest.mark.parametrize("form", ["ran", "mice", "went", "feet", "was", "geese", "took", "caught", "knives"])
def test_an_irregular_form_has_a_clue_of_its_own(form):
    assert CLUES[form] != CLUES.get(BASES[form])


def test_clues_are_for_fit_words_in_order():
    words = [word for word, _ in CLUE_ROWS]
    assert words == sorted(words)
    with_an_age = {line.split("\t")[0] for line in read_words("ages.tsv")}  # `Monday` is in no dictionary
    assert CLUES.keys() - ((DICTIONARY | with_an_age) - UNFIT) == set()


def test_no_clue_contains_its_word_even_across_a_space():
    rows = [(word.lower(), clue) for word, clue in CLUE_ROWS if len(word) > 1]
    assert {word: clue for word, clue in rows if word in "".join(words_of(clue))} == {}


def test_no_clue_contains_a_form_of_its_word():
    for word, clue in CLUE_ROWS:
        base = BASES.get(word, word).lower()
        assert base not in {BASES.get(used, used) for used in words_of(clue)}, word


def test_no_clue_contains_an_unfit_word():
    assert {word: clue for word, clue in CLUE_ROWS if UNFIT.intersection(words_of(clue))} == {}


def test_a_clue_is_a_short_phrase():
    for word, clue in CLUE_ROWS:
        assert 3 <= len(clue.split()) <= 11, word
        assert not clue.startswith(("A ", "An ", "The ", "To ")), word
        assert set(re.findall("_+", clue)) <= {"___"}, word
        assert not clue.endswith("."), word


def test_words_of_one_length_never_share_a_clue():
    uses = Counter((len(word), clue) for word, clue in CLUE_ROWS)
    assert [clue for (_, clue), count in uses.items() if count > 1] == []


def test_there_are_a_dozen_themes_besides_opposites():
    assert "opposites.txt" in THEMES
    assert len(THEMES) > 12


@pytest.mark.parametrize("theme", THEMES)
def test_a_theme_holds_only_fit_dictionary_words(theme):
    words = set(words_in("themes", theme))
    assert len(words) >= 20
    assert {word for word in words if word not in DICTIONARY or word in UNFIT} == set()


def test_opposites_are_distinct_pairs_of_equal_length():
    pairs = [line.split() for line in read_words("themes", "opposites.txt")]
    assert [(one, other) for one, other in pairs if one == other or len(one) != len(other)] == []
    assert len({frozenset(pair) for pair in pairs}) == len(pairs)


def test_the_block_lists_hold_every_form_of_their_words():
    assert {form: base for form, base in BASES.items() if base in UNFIT and form not in UNFIT} == {}


def test_no_word_is_blocked_twice():
    assert [word for word, count in Counter(BLOCKED).items() if count > 1] == []


def test_the_block_lists_take_each_kind_of_unfit_word_and_spare_plain_ones():
    assert {"sexy", "penis", "wees", "loo", "rape", "lynch", "queer", "chink"} <= UNFIT
    assert UNFIT.isdisjoint(
        {"ball", "nut", "come", "spade", "fairy", "black", "loin", "weed", "hose", "assess"}
    )
