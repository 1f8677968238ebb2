"""Sheets and games take all their texts from one language's catalogue."""

import json
import re
from html import unescape
from pathlib import Path

import pytest
from babel import Locale
from fastapi.testclient import TestClient

from tests.helpers import ROOT, run
from tests.languages import FRENCH_PUZZLES, FRENCH_WORDS, not_french
from tests.test_publish import data_of
from wordladder import InputError, build, create_app, open_index
from wordladder.query.publish.catalogue import codes, read_catalogue

PLURAL = re.compile(r"_(zero|one|two|few|many|other)$")
GERMAN_WORDS = "Maß Mai Mal Tal Bär Bar Haus aus"


def index_in(locale, words, **options):
    Path("list.txt").write_text("\n".join(words.split()), "utf-8")
    return open_index(build("list.txt", f"{locale}.db", locale=locale, **options).db)


def wordings(code):
    """Each key's texts, by their plural suffix."""
    found = {}
    for section, texts in read_catalogue(code).texts.items():
        for name, text in texts.items():
            stem = PLURAL.sub("", name)
            found.setdefault(f"{section}.{stem}", {})[name.removeprefix(stem)] = text
    return found


def placeholders(text):
    return set(re.findall(r"\{\{(\w+)\}\}", text))


def visible(html):
    text = re.sub(r"<(style|script|pre).*?</\1>", "", html, flags=re.DOTALL)
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", text)).split())


@pytest.mark.parametrize("code", codes())
def test_every_catalogue_has_every_key_with_its_placeholders_and_plural_forms(code):
    english, own = wordings("en"), wordings(code)
    plural_form = Locale.parse(read_catalogue(code).locale, sep="-").plural_form
    suffixes = {"_other"} | {f"_{plural_form(count)}" for count in range(1000)}
    assert own.keys() == english.keys()
    for key, forms in english.items():
        assert own[key].keys() == ({""} if "" in forms else suffixes), key
        for text in own[key].values():
            assert placeholders(text) == placeholders(forms.get("_other") or forms[""]), key


def test_every_key_is_used_and_every_used_key_exists():
    """A key that is put together, as in `level.${level}`, uses its whole section."""
    files = (file for file in (ROOT / "query").rglob("*") if file.suffix in (".py", ".js", ".html", ".svg"))
    source = "".join(file.read_text("utf-8") for file in files)
    keys, sections = wordings("en").keys(), "|".join(read_catalogue("en").texts)
    named = set(re.findall(rf"""["']((?:{sections})\.(?!css|html|js|toml)\w+)["']""", source))
    called = set(re.findall(r"""\b(?:text|richText)\(\s*["']([^"']*[. ][^"']*)["'][,)]""", source))
    whole = tuple(re.findall(rf"""["`]((?:{sections})\.)(?:\$?\{{|" ~)""", source))
    assert (named | called) - keys == set()
    assert {key for key in keys - named if not key.startswith(whole)} == set()


@pytest.mark.parametrize("code", codes())
def test_the_worked_examples_are_ladders_and_fill_a_small_board(code):
    catalogue = read_catalogue(code)
    for example in catalogue.ladder_examples:
        words = example.split()
        assert [len(word) for word in words] == [3] * 4  # which fits beside the rules
        with index_in(code, example) as index:
            assert index.check_ladder(words).reason is None
    assert {len(word) for word in catalogue.board_examples} == {4}


def test_plurals_and_numbers_follow_the_language():
    english, french, german = map(read_catalogue, ["en", "fr", "de"])
    assert [english.text("count.words", count=count) for count in (0, 1, 1200)] == [
        "0 words",
        "1 word",
        "1,200 words",
    ]
    assert french.text("count.words", count=0) == "0\xa0mot"
    assert french.text("count.words", count=10**6) == "1\u202f000\u202f000\xa0mots"
    assert german.text("count.words", count=1200) == "1.200\xa0Wörter"


def test_a_french_sheet_has_no_english():
    with index_in("fr", FRENCH_WORDS, fold_accents=True) as index:
        html = index.sheet(FRENCH_PUZZLES, clues=True, word_bank=True, rules="ruzzle", daily="2027-01-04")
    assert '<html lang="fr">' in html
    assert not_french(visible(html)) == set()
    assert "lundi 4 janvier 2027" in html
    for sentence in (
        "Les accents ne comptent pas.",
        "change la lettre n° 1",
        "Change une lettre.",
        "corrigé",
    ):
        assert sentence in visible(html)


def test_only_a_sheet_that_has_clues_promises_them():
    with index_in("fr", "zab zac zoc") as index:
        bare = index.sheet("zab zoc", clues=True)
        clued = index.sheet("zab zoc", clues_from={"zac": "un mot inventé"})
    assert "indice" not in bare
    assert "accents" not in bare
    assert "Les indices vont t’aider." in clued


def test_a_worked_example_gives_no_answer_away():
    with index_in("es", "sol sal mal mar ver ven") as index:
        assert "P A N → V A N" in visible(index.sheet("sol mar"))
        assert "O S O → O J O" in visible(index.sheet("sol* sal\nver ven"))


def test_german_words_are_in_capitals_except_in_spelling_puzzles():
    puzzles = "maß tal\nmal/tiß\naus Haus*\nbä/xr : Bär"
    with index_in("de", GERMAN_WORDS) as index:
        text = visible(index.sheet(puzzles, word_bank=True, language="en"))
        data = data_of(index.page(puzzles))
    for shown in ("MAß → MAL → TAL", "Word bank Bär Haus", "MAI, MAL, MAß"):
        assert shown in text
    assert data["language"]["keys"] == ["qwertzuiopü", "asdfghjklöä", "yxcvbnmß"]
    assert [letter for letter, _ in data["guided"][0]["blanks"][0]["parts"]] == list("Haus")


def test_a_loanwords_letter_joins_the_top_row_of_keys():
    with index_in("de", "Cafe Café Kafe") as index:
        assert data_of(index.page("kafe cafe"))["language"]["keys"][0] == "qwertzuiopüé"


def test_a_page_holds_only_its_own_languages_game_texts():
    with index_in("es", "sol sal mal") as index:
        html = index.page("sol mal")
    catalogue = json.loads(re.search(r'id="catalogue">(.*?)</script>', html)[1])
    assert catalogue["texts"]["ladder"]["hint"] == "Pista"
    assert "sheet" not in catalogue["texts"]
    assert "Give up" not in html
    assert data_of(html)["language"]["keys"][1] == "asdfghjklñ"


def test_a_language_without_a_catalogue_gets_english_and_keeps_its_words_marked():
    with index_in("it", "sole sale male") as index:
        html, french = index.sheet("sole male"), index.sheet("sole male", title="<i>", language="fr")
    assert '<html lang="en">' in html
    assert '<html lang="fr">' in french
    assert 'lang="it">sole → sale → male' in french
    assert "<bdi>&lt;i&gt;</bdi>\xa0: corrigé" in french


def test_an_unknown_language_names_those_there_are(shipped, shipped_db):
    message = f'one of {", ".join(codes())}, not "xx"'
    assert {"de", "en", "es", "fr"} <= set(codes())
    for ask in (shipped.sheet, shipped.page):
        with pytest.raises(InputError, match=message):
            ask("cold warm", language="xx")
    with pytest.raises(InputError, match=message):
        create_app(language="xx")
    assert message in run("wl-query serve --port 0 --language xx", status=2).stderr


def test_a_servers_language_is_that_of_its_games_and_the_default_for_its_sheets(shipped_db):
    client = TestClient(create_app(timeout=60, language="de"), base_url="http://localhost")
    setup = client.post("/app/setup", json={}).json()
    assert (setup["play_catalogue"]["code"], setup["form_catalogue"]["code"]) == ("de", "en")
    assert '<html lang="de">' in client.get("/api/sheet?puzzles=cat+cot").text
    assert '<html lang="es">' in client.get("/api/page?puzzles=cat+cot&language=es").text
    assert client.get("/api/sheet?puzzles=cat+cot&language=xx").json()["option"] == "language"
