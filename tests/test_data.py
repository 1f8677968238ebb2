"""What the shipped data says about words. `scripts/make_data` writes most of it."""

import re
from collections import defaultdict
from itertools import pairwise
from pathlib import Path

import pytest

DATA = Path(__file__).parents[1] / "data"
ONCE_IN_A_MILLION = 1_000


def lines(name):
    return [line for line in (DATA / name).read_text("utf-8").splitlines() if not line.startswith("#")]


def rows(name):
    return [line.split("\t") for line in lines(name)]


def words(*names):
    return {word for name in names for line in lines(name) for word in line.split()}


@pytest.fixture(scope="module")
def dictionary():
    return words("dictionary.txt")


@pytest.fixture(scope="module")
def familiar():
    return words("ratings/1.txt", "ratings/2.txt")


@pytest.fixture(scope="module")
def bases():
    return dict(rows("bases.tsv"))


@pytest.fixture(scope="module")
def frequencies():
    return {word: int(uses) for word, uses in rows("frequencies.tsv")}


@pytest.fixture(scope="module")
def meanings():
    found = defaultdict(list)
    for word, _, meaning in rows("meanings.tsv"):
        found[word].append(meaning)
    return dict(found)


@pytest.fixture(scope="module")
def define(meanings, bases):
    return lambda word: meanings.get(word) or meanings.get(bases.get(word), [])


@pytest.fixture(scope="module")
def ages():
    return {word: int(age) for word, age in rows("ages.tsv")}


@pytest.mark.parametrize(
    ("name", "width"), [("ages.tsv", 2), ("bases.tsv", 2), ("frequencies.tsv", 2), ("meanings.tsv", 3)]
)
def test_tables_are_sorted_and_have_every_field(name, width):
    table = rows(name)
    assert [row for row in table if len(row) != width or not all(row)] == []
    assert all(earlier <= later for earlier, later in pairwise(word for word, *_ in table))


def test_dictionary_holds_all_of_words(dictionary):
    everyday = words(*(path.name for path in DATA.glob("words.*")))
    assert len(everyday) == 61_583
    assert everyday <= dictionary


def test_dictionary_has_clipped_words_and_no_abbreviations(dictionary):
    assert {"intro", "intros", "max", "maxes", "app", "apps", "stat", "stats", "maths", "bro"} <= dictionary
    assert not {"dkl", "hhd", "kb", "blvd", "etc", "mph"} & dictionary


def test_a_rated_word_is_in_the_dictionary_and_has_one_rating(dictionary):
    rated = [word for path in DATA.glob("ratings/*.txt") for word in lines(path)]
    assert len(rated) == len(set(rated))
    assert set(rated) <= dictionary


def test_familiar_words_are_those_in_use(familiar):
    assert {"puppy", "igloo", "teddy", "emu", "hyphen", "colour", "afternoon", "mice", "oboes"} <= familiar
    assert not {"wive", "pends", "slily", "torsi", "laths", "snit", "wees", "offs"} & familiar


def test_a_form_that_nobody_uses_is_not_familiar_though_its_base_is(familiar, bases):
    unused = {"hows", "shes", "reals", "justest", "whats", "yous", "bests", "deader", "deafer", "sorer"}
    assert not unused & familiar
    assert {bases[form] for form in unused} <= familiar


def test_names_and_slang_owe_nothing_to_the_subtitles(familiar, frequencies):
    inflated = {"ken", "mel", "tho", "sam", "john", "gonna", "outta"}
    assert not inflated & familiar
    assert [word for word in inflated if frequencies.get(word, 0) >= ONCE_IN_A_MILLION] == []


def test_frequencies_are_uses_in_a_billion(frequencies):
    assert 0.8e9 < sum(frequencies.values()) < 1.05e9
    assert frequencies["the"] > frequencies["puppy"] > ONCE_IN_A_MILLION > frequencies["igloo"] > 0
    assert frequencies["colour"] == frequencies["color"]


def test_forms_have_their_bases(bases):
    expected = {
        "mice": "mouse",
        "cats": "cat",
        "ran": "run",
        "bigger": "big",
        "was": "be",
        "baked": "bake",
        "hoping": "hope",
        "hopping": "hop",
        "flies": "fly",
        "firemen": "fireman",
        "intros": "intro",
    }
    assert {form: bases.get(form) for form in expected} == expected


def test_a_word_in_its_own_right_has_no_base(bases):
    alone = "news bed sing lens his boss number corner seed modest trousers physics morning ground rose saws"
    assert {word: bases[word] for word in alone.split() if word in bases} == {}


def test_no_base_has_a_base(bases):
    assert not bases.keys() & set(bases.values())


def test_nearly_every_familiar_word_has_a_meaning(familiar, define):
    assert sum(1 for word in familiar if define(word)) >= 0.95 * len(familiar)


def test_every_word_that_can_be_a_boards_goal_has_a_meaning(familiar, define):
    fit = familiar - words("offensive.txt", "unfit.txt")
    assert [word for word in fit if len(word) <= 8 and not define(word)] == []


def test_a_word_has_up_to_three_meanings_without_examples(meanings):
    assert max(map(len, meanings.values())) == 3
    assert [word for word, texts in meanings.items() if '"' in "".join(texts)] == []


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("hen", "chicken"),
        ("cot", "bed"),
        ("mice", "rodents"),
        ("tiger", "feline"),
        ("robin", "songbird"),
        ("are", "quality of being"),
        ("has", "possess"),
        ("he", "boy"),
        ("saws", "tool"),
        ("cubicle", "small area"),
        ("cake", "baked"),
        ("donkey", "horse"),
        ("lettuce", "leaves"),
        ("galaxy", "star"),
        ("born", "baby"),
        ("run", "move fast"),  # the verb is commoner than any of the nouns
    ],
)
def test_the_everyday_meaning_comes_first(define, word, expected):
    first, *_ = define(word)
    assert expected in first


def test_a_base_keeps_the_part_of_speech_that_its_forms_need():
    parts = {(word, part) for word, part, _ in rows("meanings.tsv")}
    assert {("host", "noun"), ("host", "verb"), ("fine", "adjective"), ("fine", "verb")} <= parts


def test_no_meaning_has_dated_wording(meanings):
    text = "\n".join(meaning for texts in meanings.values() for meaning in texts)
    assert re.findall(r"\bgay\b|\boriental\b|Eskimo|uncivilized|unpleasant woman|French descent", text) == []


def test_no_meaning_has_an_unfit_word_or_is_labelled_an_insult(meanings):
    text = "\n".join(meaning for texts in meanings.values() for meaning in texts).lower()
    assert set(re.findall("[a-z]+", text)) & words("offensive.txt", "unfit.txt") == set()
    assert re.findall("ethnic slur|(?:offensive|derogatory|disparaging|obscene) (?:term|name)", text) == []


@pytest.mark.parametrize(
    ("word", "unfit"),
    [("fairy", "man"), ("spade", "Black"), ("dog", "woman"), ("bunny", "waitress"), ("bottom", "fleshy")],
)
def test_an_innocent_word_has_only_innocent_meanings(define, word, unfit):
    assert define(word)
    assert unfit not in re.findall(r"\w+", " ".join(define(word)))


def test_a_word_has_one_age_from_5_to_11(ages):
    assert len(ages) == len(rows("ages.tsv")) >= 5000
    assert set(ages.values()) == set(range(5, 12))


def test_words_with_an_age_are_fit_and_plainly_spelt(ages):
    assert [word for word in ages if not re.fullmatch("[A-Za-z][a-z']*", word)] == []
    assert words("offensive.txt", "unfit.txt").isdisjoint(ages)


def test_a_regular_form_has_no_age_of_its_own(ages, bases):
    assert {"mice", "went", "caught"} <= ages.keys()
    assert [word for word in ages if word in {bases.get(word, "") + end for end in ("s", "ed", "ing")}] == [
        "says"  # it is not said as it is spelled, so schools teach it by itself
    ]


def test_ages_follow_what_children_know_and_not_frequency(ages, frequencies):
    assert frequencies["crayon"] < frequencies["court"]
    assert ages["frog"] == ages["crayon"] == 5 < ages["court"] < ages["government"]
    assert ages["sap"] > 7
    assert "sup" not in ages


@pytest.mark.parametrize(
    ("oldest", "sample"),
    [
        (6, "a I the said away funny please could because don't goes myself Christmas robin"),  # Dolch
        (6, "Monday Wednesday Saturday eleven twelve forty hundred"),
        (
            7,
            "January February August Mr Mrs beautiful improve parents whole clothes",
        ),  # England, Years 1 and 2
        (9, "America syllables consonant molecules government oxygen paragraph suffix"),  # Fry
        (9, "accidentally bicycle favourite forwards medicine possession potatoes reign"),  # Years 3 and 4
        (11, "accommodate conscience harass marvellous mischievous programme queue yacht"),  # Years 5 and 6
        (10, "color colour center centre neighbor neighbour recognize recognise"),
    ],
)
def test_the_school_lists_have_ages(ages, bases, oldest, sample):
    found = {word: ages.get(word) or ages.get(bases.get(word)) for word in sample.split()}
    assert {word: age for word, age in found.items() if age is None or age > oldest} == {}


def test_every_word_with_an_age_has_a_clue(ages):
    assert ages.keys() - {word for word, _ in rows("clues.tsv")} == set()


def test_no_clue_uses_a_relative_of_a_long_word():
    """`test_clues.py` looks for the word and its forms. This finds `bravery` in a clue for `brave`."""
    for word, clue in rows("clues.tsv"):
        if len(word) >= 5:
            stem = (word[:-1] if word.endswith(("e", "y")) else word).lower()
            assert [used for used in re.findall("[a-z]+", clue.lower()) if used.startswith(stem)] == [], word


@pytest.mark.parametrize(("word", "sense"), [("host", "party"), ("bark", "dog"), ("park", "car")])
def test_a_noun_that_is_also_a_verb_has_a_clue_for_each(word, sense):
    noun, *_, verb = (clue for other, clue in rows("clues.tsv") if other == word)
    assert not noun.startswith("to ")
    assert verb.startswith("to ")
    assert sense in verb
