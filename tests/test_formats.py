"""What each format of the index holds, and that every one still opens."""

from pathlib import Path

from tests.helpers import ROOT
from wordladder import build
from wordladder.db.store import Store
from wordladder.db.stored import stored_lexicons


def lexicon_of(words, **options):
    Path("list.txt").write_text("\n".join(words.split()), "utf-8")
    (lexicon,) = stored_lexicons(Store(build("list.txt", **options).db))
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
    (lexicon,) = stored_lexicons(Store(str(ROOT / "tests" / "formats" / "1.sqlite")))
    assert lexicon.is_english
    assert (lexicon.base("cat"), lexicon.frequency("cat"), lexicon.meanings("cat")) == (None, 0, ())
    assert [row.word for row in lexicon.word_rows(3)] == ["cat", "cog", "cot", "dog"]


def test_words_in_bulk(monkeypatch):
    monkeypatch.setattr("wordladder.db.stored._PAGE_WORDS", 2)
    lexicon = lexicon_of("cat cot café col·la dog dzo hen")
    pages = [sorted(page.split("\n")) for page in lexicon.word_pages()]
    assert pages == [["café", "cat", "colla\tcol·la"], ["cot", "dog", "dzo"], ["hen"]]
    assert "dzo" not in "".join(lexicon.word_pages(2))
    assert [row.word for row in lexicon.word_rows(3, max_rarity=2)] == ["cat", "cot", "dog", "hen"]
