"""The children's vocabularies of French, German and Spanish: their ages, articles and clues."""

import re
import subprocess
import unicodedata
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from tests.test_hunspell import installed
from wordladder.shipped import read_words

ARTICLES = {"fr": {"le", "la", "l'", "les"}, "de": {"der", "die", "das"}, "es": {"el", "la", "los", "las"}}
DEBIAN_LISTS = {"fr": "french", "de": "ngerman", "es": "spanish"}
# For what those lack: a checker's dictionary, and a command that prints the words that it does not know.
CHECKERS = {
    "fr": ("/usr/share/hunspell/fr.dic", "hunspell -i utf-8 -d fr -l"),
    "de": ("/usr/share/hunspell/de_DE.dic", "hunspell -i utf-8 -d de_DE -l"),
    "es": ("/usr/lib/aspell/es.multi", "aspell --encoding=utf-8 -d es list"),
}
# Real words that neither knows.
NOT_IN_DEBIAN = {
    "de": "Dino Hummel Iglu Kiwi Molch Panda Reiher Roller Ross Sense Ufo Zacke quaken",
    "es": "arcoíris koala tele",
}
ENDINGS = {
    "fr": "(er|ir|re|eur|ier|ee|e|ent|ez|ons)?[sx]?$",
    "de": "(chen|ung|en|er|es|em|st|e|n|s|t)?$",
    "es": "(ar|er|ir|ad[ao]|id[ao]|er[ao]|it[ao]|an|en|a|e|o)?s?$",
}

every_language = pytest.mark.parametrize("language", ARTICLES)


@cache
def rows(language, name):
    return [line.split("\t") for line in read_words(language, name)]


def articles(language):
    return {row[0]: row[2] for row in rows(language, "ages.tsv") if len(row) == 3}


def words_of(text):
    return re.findall(r"[^\W\d_]+", text.lower())


@cache
def stem(word, language):
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", word))
    return re.sub(ENDINGS[language], "", plain, count=1)


def are_related(word, other, language):
    """Return whether two words have one stem, or the stem of one starts or ends the other's."""
    short, long = sorted((stem(word, language), stem(other, language)), key=len)
    is_part = len(short) >= 4 and (long.startswith(short) or long.endswith(short))
    return word == other or is_part or (len(short) >= 3 and short == long)


@pytest.mark.parametrize(
    ("language", "word", "other", "expected"),
    [
        ("fr", "chanter", "chanteuse", True),
        ("fr", "mer", "mot", False),
        ("de", "bäume", "baum", True),
        ("de", "ball", "fußball", True),
        ("es", "flores", "florero", True),
        ("es", "sol", "sal", False),
    ],
)
def test_relatives_are_told_from_other_words(language, word, other, expected):
    assert are_related(word, other, language) is expected


@every_language
def test_each_word_has_one_line_with_an_age_in_order(language):
    lines = rows(language, "ages.tsv")
    words = [word for word, *_ in lines]
    assert words == sorted(set(words))
    assert {len(line) for line in lines} == {2, 3}
    assert {int(age) for _, age, *_ in lines} == set(range(5, 12))
    assert [word for word in words if not word.replace("'", "").isalpha()] == []


@every_language
def test_there_are_enough_words_for_ladders_and_for_the_youngest(language):
    ages = {word: int(age) for word, age, *_ in rows(language, "ages.tsv")}
    assert len(ages) >= 2600
    assert sum(len(word) <= 6 for word in ages) >= 1600
    assert sum(age <= 7 for age in ages.values()) >= 1000


@every_language
def test_every_word_has_a_clue_and_every_clue_a_word(language):
    words = [word for word, _ in rows(language, "clues.tsv")]
    assert words == sorted(words)
    assert set(words) == {word for word, *_ in rows(language, "ages.tsv")}
    assert len(words) - len(set(words)) >= 200  # second clues


@every_language
def test_words_are_spelled_right(language):
    dictionary, command = CHECKERS[language]
    installed(dictionary)
    listed = Path(installed(f"/usr/share/dict/{DEBIAN_LISTS[language]}")).read_text(encoding="utf-8")
    unlisted = {word for word, *_ in rows(language, "ages.tsv")} - set(listed.split())
    asked = "\n".join([*unlisted, "qqxz"])  # The last shows that the checker ran.
    answer = subprocess.run(command.split(), input=asked, capture_output=True, encoding="utf-8", check=True)
    assert set(answer.stdout.split()) - set(NOT_IN_DEBIAN.get(language, "").split()) == {"qqxz"}


@every_language
def test_articles_are_the_languages_own(language):
    assert set(articles(language).values()) == ARTICLES[language]


def test_a_german_word_has_a_capital_if_and_only_if_it_has_an_article():
    capitalized = {word for word, *_ in rows("de", "ages.tsv") if word[0].isupper()}
    assert capitalized ^ articles("de").keys() == {"Deutschland", "Europa", "Ostern", "Weihnachten"}


def test_a_french_article_is_elided_before_a_vowel_and_never_before_a_consonant():
    for word, article in articles("fr").items():
        if article != "les" and word[0] != "h":
            assert (article == "l'") == (word[0] in "aâeéêiîoœu"), word


def test_french_articles_have_the_genders_of_hunspells_dictionary():
    text = Path(installed(CHECKERS["fr"][0])).read_text(encoding="utf-8")
    genders = set(re.findall(r"^(\w+)\S* .*po:nom.* is:(mas|fem|epi)", text, re.MULTILINE))
    marked = {word for word, _ in genders} - {word for word, gender in genders if gender == "epi"}
    # A noun with a feminine form (`chat`) has no gender there, and so its own is masculine.
    genders |= {(word, "mas") for word in re.findall(r"^(\w+)/[FW]\S* .*po:nom", text, re.MULTILINE)}
    gender_of = {"le": "mas", "la": "fem"}
    ours = {(word, gender_of[a]) for word, a in articles("fr").items() if a in gender_of and word in marked}
    assert len(ours) > 1000
    assert ours - genders == set()


@every_language
def test_no_word_or_clue_is_unfit(language):
    lines = [*read_words(language, "offensive.txt"), *read_words(language, "unfit.txt")]
    unfit = set(" ".join(lines).split())
    assert [row for row in rows(language, "clues.tsv") if unfit.intersection(words_of(" ".join(row)))] == []


@every_language
def test_no_clue_holds_its_word_or_a_relative(language):
    telling = [
        (word, clue)
        for word, clue in rows(language, "clues.tsv")
        if any(are_related(word.lower(), other, language) for other in words_of(clue))
    ]
    assert telling == []


@every_language
def test_a_clue_is_short_and_its_gaps_are_whole(language):
    for word, clue in rows(language, "clues.tsv"):
        assert 3 <= len(clue) <= 70, word
        assert clue == unicodedata.normalize("NFC", " ".join(clue.split())), word
        assert set(re.findall("_+", clue)) <= {"___"}, word


@every_language
def test_words_of_one_length_never_share_a_clue(language):
    uses = Counter((len(word), clue) for word, clue in rows(language, "clues.tsv"))
    assert [clue for (_, clue), count in uses.items() if count > 1] == []
