"""The English clues and ages serve a class's weekly list, on either side of the Atlantic."""

import re
from collections import defaultdict
from pathlib import Path

import pytest

from wordladder.shipped import read_words

BASES = dict(line.split("\t") for line in read_words("bases.tsv"))
AGES = {word: int(age) for word, age in (line.split("\t") for line in read_words("ages.tsv"))}
DICTIONARY = set(read_words("dictionary.txt"))
DULL = {word for line in read_words("dull.txt") for word in line.split()}
CLUES = {}
for word, clue in (line.split("\t") for line in read_words("clues.tsv")):
    CLUES.setdefault(word, []).append(clue)

WEEKLY_LISTS = (Path(__file__).parent / "weekly_lists.txt").read_text().splitlines()

# These have no twin with the same clue, or have another sense that both sides share.
ONE_SIDED = """
    advert apartment autumn bin biscuit bloke candy caravan cent chap cheeky cinema closet cooker cookie
    crisps dollar dreamt duvet elevator eraser faucet football fortnight freeway fries gotten holiday learnt
    licence license lolly mailbox motorbike motorway movie parcel pence pinkie porridge postbox postman
    practice practise pudding quid recess rooster sneaker soccer soda spelt spilt storey sums sweets toward
    towards trainers trolley vacation wardrobe whilst windscreen windshield zipper
"""
# These only look one-sided: the dictionary also has `lettre`, `surprize` and the like.
SHARED = """
    advertise advertises advertising letter letters outer surprise surprised surprising tired tiring
"""

# Each pair is a British spelling and its American one, within a word.
SPELLINGS = [
    (r"(?<=\w{3})our(?=s?$|ed|ing|ful|ite|hood|able)", "or"),
    (r"(?<=\w{3})is(?=e[ds]?$|ing$|ation)", "iz"),
    (r"(?<=[aeiou]\w[ea])ll(?=ed$|ing$|ers?$|ous$)", "l"),
    (r"(?<=\w\w[tb])re(?=s?$)", "er"),
]


def words_of(clue):
    return re.findall("[a-z]+", clue.lower())


def twins():
    """Return the groups of words that share a first clue, less its note of where each is used."""
    groups = defaultdict(set)
    for word in AGES:
        for clue in CLUES[word]:
            groups[clue.partition(", in ")[0]].add(word)
    return {frozenset(words) for words in groups.values() if len(words) > 1}


def shows_a_word(clue, words):
    return any(used in words or BASES.get(used) in words for used in words_of(clue))


def test_only_words_that_differ_across_the_atlantic_share_a_clue():
    """The maker links through no word that shares its clue, so a chance match would lose two good words."""
    for words in twins():
        first_letters = {word[0] for word in words}
        says_where = all(re.search(", in (Brit|Americ)", CLUES[word][0]) for word in words)
        assert says_where or len(first_letters) == 1, words


@pytest.mark.parametrize(
    "pair",
    ["color colour", "center centre", "gray grey", "tire tyre", "mom mum", "lorry truck", "math maths"],
)
def test_words_that_differ_across_the_atlantic_share_a_clue(pair):
    assert frozenset(pair.split()) in twins()


def test_no_clue_has_a_word_of_one_side_of_the_atlantic():
    spellings = set()
    for pattern, american in SPELLINGS:
        british = filter(re.compile(pattern).search, DICTIONARY)
        pairs = [(word, re.sub(pattern, american, word)) for word in british]
        spellings.update(word for pair in pairs if pair[1] in DICTIONARY for word in pair)
    assert {"colours", "favorite", "realised", "traveled", "theatre"} <= spellings
    one_sided = set(ONE_SIDED.split()).union(*twins())
    used = {used for clues in CLUES.values() for clue in clues for used in words_of(clue)} - set(
        SHARED.split()
    )
    assert {word for word in used if word in spellings or {word, BASES.get(word)} & one_sided} == set()


@pytest.mark.parametrize("line", WEEKLY_LISTS)
def test_each_word_of_a_weekly_list_has_a_clue_that_shows_none_of_the_others(line):
    secret = {word for word in line.lower().split() if len(word) > 2} - DULL
    assert [word for word in line.split() if all(shows_a_word(clue, secret) for clue in CLUES[word])] == []


def test_nearly_every_short_word_for_the_youngest_has_a_second_clue():
    short = [word for word, age in AGES.items() if age <= 7 and 3 <= len(word) <= 5]
    assert sum(len(CLUES[word]) > 1 for word in short) > 0.95 * len(short)


@pytest.mark.parametrize(
    ("name", "its_sense", "other_sense"),
    [
        ("March", "month", "soldiers"),
        ("May", "month", "please"),
        ("Turkey", "country", "bird"),
        ("China", "country", "plates"),
        ("Polish", "language", "shiny"),
    ],
)
def test_a_name_and_the_word_that_it_spells_keep_their_own_clues(name, its_sense, other_sense):
    assert its_sense in CLUES[name][0]
    assert other_sense in CLUES[name.lower()][0]


def test_a_word_with_an_age_has_a_capital_unless_it_is_an_ordinary_word():
    assert {word for word in AGES if word.islower() and word.isalpha()} - DICTIONARY == {"a"}
    assert AGES.keys().isdisjoint({"i", "i'm", "august", "easter", "english", "french"})


def test_the_common_forms_have_clues_of_their_own():
    forms = {word for word in BASES if word in CLUES and BASES[word] in AGES}
    assert {"flies", "fried", "hopping", "hoping", "babies", "happier", "knives"} <= forms
    assert len(forms) > 1500


@pytest.mark.parametrize("word", ["antler", "mute", "famine", "decode"])
def test_a_word_that_children_only_read_is_not_for_nine_year_olds(word):
    assert AGES[word] > 9
