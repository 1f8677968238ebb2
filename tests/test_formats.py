"""What each format of the index holds, and that every one still opens."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.helpers import ROOT
from wordladder import build, open_index
from wordladder.db.connection import Connection
from wordladder.db.format import format_1_rules
from wordladder.db.stored import stored_lexicons
from wordladder.lexicon import Meaning
from wordladder.normalize import Normalizer

FORMATS = ROOT / "tests" / "formats"


def lexicon_of(words, **options):
    Path("list.txt").write_text("\n".join(words.split()), "utf-8")
    (lexicon,) = stored_lexicons(Connection(build("list.txt", **options).db))
    return lexicon


def test_an_english_lexicon_knows_its_words():
    lexicon = lexicon_of("mice hen hens saw zzxq")
    assert lexicon.is_english
    assert [lexicon.base(word) for word in ("mice", "hen", "zzxq", "cats")] == ["mouse", None, None, None]
    assert lexicon.frequency("hen") > lexicon.frequency("zzxq") == 0
    assert lexicon.meanings("hens") == lexicon.meanings("hen") != ()
    assert "rodent" in lexicon.meanings("mice")[0].meaning
    assert lexicon.meanings("mouse") == ()  # it is not listed
    assert [(row.word, row.base) for row in lexicon.word_rows(4)] == [
        ("hens", "hen"),
        ("mice", "mouse"),
        ("zzxq", None),
    ]


def test_another_language_gets_nothing_english():
    for lexicon in (lexicon_of("pain chat mice", locale="fr"), lexicon_of("mice xqa xqb")):
        assert (lexicon.is_english, lexicon.has_meanings, lexicon.rated) == (False, False, False)
        assert (lexicon.base("mice"), lexicon.frequency("mice"), lexicon.meanings("mice")) == (None, 0, ())


def test_format_1_lacks_what_came_later():
    (lexicon,) = stored_lexicons(Connection(str(FORMATS / "1.sqlite")))
    assert lexicon.is_english
    assert (lexicon.base("cat"), lexicon.frequency("cat"), lexicon.meanings("cat")) == (None, 0, ())
    assert [row.word for row in lexicon.word_rows(3)] == ["cat", "cog", "cot", "dog"]


def test_format_1_keeps_the_rules_that_it_was_built_with():
    with open_index(FORMATS / "1.sqlite") as index:
        assert index.is_word("MÈRE")
        assert not index.is_word("c·at")
    assert Normalizer(format_1_rules("es", True), "es", True).word("Ñ œ ם ĳ l·l") == "n œ ם ĳ l·l"


def test_an_index_of_format_2_opens_whole():
    with open_index(FORMATS / "2.sqlite") as index:
        assert index.info().format_version == 2
        assert index.ladder("CAT", "dog").words == ("cat", "cot", "cog", "dog")
        assert index.ladder("cat", "coat", insert_delete=True).steps == 1
        assert index.boggle("coe/lru/laa", lexicon="other").spellings == ("cœur", "col·la")
        assert index.is_word("שָׁלוֹמ", lexicon="other")
    english, other = stored_lexicons(Connection(str(FORMATS / "2.sqlite")))
    assert (english.is_english, other.is_english) == (True, False)
    assert (english.base("mice"), english.meanings("mice")[0].part_of_speech) == ("mouse", "noun")
    assert english.frequency("dog") > english.frequency("cog") > 0
    assert other.meanings("coeur") == (Meaning(None, "organe qui bat"),)


def test_a_lexicon_matches_by_its_stored_rules():
    lexicon_of("cat")._connection.close()
    with closing(sqlite3.connect("words.db")) as database, database:
        database.execute("INSERT INTO matching_rules VALUES ('list', 'match', 'k', 'c')")
    assert open_index().is_word("KAT")


@pytest.mark.parametrize("version", [1, 2])
def test_ratings_in_bulk_are_those_of_single_words(version):
    lexicon = stored_lexicons(Connection(str(FORMATS / f"{version}.sqlite")))[0]
    ratings = list(lexicon.ratings())
    assert "cat" in [word for word, _, _ in ratings]
    assert ratings == [(word, lexicon.rarity(word), lexicon.frequency(word)) for word, _, _ in ratings]


def test_words_in_bulk(monkeypatch):
    monkeypatch.setattr("wordladder.db.stored._PAGE_WORDS", 2)
    lexicon = lexicon_of("cat cot café col·la dog dzo hen")
    pages = [sorted(page.split("\n")) for page in lexicon.word_pages()]
    assert pages == [["café", "cat", "colla\tcol·la"], ["cot", "dog", "dzo"], ["hen"]]
    assert "dzo" not in "".join(lexicon.word_pages(2))
    assert [row.word for row in lexicon.word_rows(3, max_rarity=2)] == ["cat", "cot", "dog", "hen"]
