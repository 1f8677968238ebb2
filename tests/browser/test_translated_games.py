"""The games in languages other than English, on the smallest phone."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.playing import at, button, expect_message, type_words
from tests.languages import FRENCH_PUZZLES, FRENCH_WORDS, not_french
from tests.serving import serving
from wordladder import build, open_index

pytestmark = pytest.mark.slow

READ_ALL = """() => {
    const said = [document.title], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
        if (!walker.currentNode.parentElement.closest("script, noscript")) said.push(walker.currentNode.data);
    }
    for (const name of ["aria-label", "placeholder"]) {
        for (const element of document.querySelectorAll(`[${name}]`)) said.push(element.getAttribute(name));
    }
    return said.join(" ");
}"""


def page_of(locale, words, puzzles, fold_accents=False, **options):
    Path("list.txt").write_text("\n".join(words.split()), "utf-8")
    with open_index(build("list.txt", "list.db", locale=locale, fold_accents=fold_accents).db) as index:
        return index.page(puzzles, **options)


def test_french_games_are_played_with_no_english(open_html, check_accessible):
    html = page_of("fr", FRENCH_WORDS, FRENCH_PUZZLES, fold_accents=True, daily="2027-01-04")
    page = open_html(html, "small phone", "#ladder", before=at(2027, 1, 4, 12))

    def press(name):
        button(page, name).click()
        assert not_french(page.evaluate(READ_ALL)) == set()

    expect_message(page, "Les accents ne comptent pas.")
    assert "".join(page.locator(".keys").first.locator(".key").all_text_contents()) == "AZERTYUIOP"
    type_words(page, "gare")
    expect_message(page, "gare change 2 lettres.")
    for name in ("Indice", "OK", "Annuler", "Arrêter", "Continuer"):
        press(name)
    type_words(page, "rate", "rare", "gare")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    press("Copier le résultat")
    expect(button(page, "Copié")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").splitlines()[:2] == [
        "Jeux d’orthographe · Échelle du 4 janvier 2027",
        "Réussi en 3 étapes · idéal\xa0:\xa03 · 1\xa0indice",
    ]
    press("Aujourd’hui")
    press("Fermer")

    page.get_by_role("link", name="Grille").click()
    expect(page.locator(".start-screen")).to_contain_text("Les accents ne comptent pas.")
    assert not_french(page.evaluate(READ_ALL)) == set()
    press("Jouer sans chrono")
    expect(page.locator(".score")).to_contain_text("0 point")
    type_words(page, "rate")
    press("Finir")
    press("Montre-moi")

    page.get_by_role("link", name="Orthographe").click()
    press("Indice")
    type_words(page, "gare", "mare")
    expect(page.locator(".verdict")).to_contain_text("2 mots écrits")
    assert not_french(page.evaluate(READ_ALL)) == set()
    check_accessible(page)


def test_german_words_are_in_capitals(open_html, check_accessible):
    page = open_html(page_of("de", "Maß Mal Tal", "tal maß"), "small phone")
    expect(page.get_by_role("heading", name="Von TAL zu MAß")).to_be_visible()
    check_accessible(page)
    for key in ["M", "A", "L", "OK", "M", "A", "ß", "OK"]:
        button(page, key).tap()
    expect(page.locator(".verdict")).to_contain_text("In 2 Schritten gelöst")


def test_a_server_plays_in_its_language_and_solves_in_english(open_page, shipped_db):
    with serving("--language es --timeout 60") as server:
        page = open_page(f"{server.address}/#play")
        expect(button(page, "Pista")).to_be_visible()
        expect(page.locator("html")).to_have_attribute("lang", "es")
        button(page, "Nuevo").click()
        expect(page.get_by_role("dialog")).to_contain_text("Difícil")
        page.goto(f"{server.address}/#board?board=ca/ts")
        expect(page.get_by_role("grid", name="Board")).to_be_visible()
        expect(page.locator("html")).to_have_attribute("lang", "en")
