import json

import pytest
from playwright.sync_api import expect

from tests.browser.playing import button, expect_message, ladder_words, second_tab, tile, type_words
from tests.test_catalogues import index_in

pytestmark = pytest.mark.slow


def test_a_guided_ladder_is_played_a_clue_at_a_time(open_html, shipped, check_accessible):
    html = shipped.page("dot don't* done Donne*", clues_from={"Donne": "a <b>poet</b>"})
    page = open_html(html, "small phone")
    expect(page.locator(".clue")).to_contain_text("Add one letter.")
    assert ladder_words(page) == ["dot"]
    type_words(page, "dote")  # a word, and by the right step
    expect_message(page, "Not quite")
    button(page, "Hint").tap()
    expect_message(page, "Letter 3 is n.")
    assert page.locator(".entry .rung > *").all_text_contents() == ["", "", "n", "'", ""]
    check_accessible(page)
    for key in [*"dont", "Enter"]:
        button(page, key).tap()

    other = second_tab(page)
    assert ladder_words(other) == ["dot", "don't"]
    type_words(other, "done")
    expect(page.locator(".clue")).to_have_text("Add one letter. a <b>poet</b>")
    type_words(page, "donne")
    expect(page.locator(".verdict")).to_contain_text("3 words spelled · 1 hint")
    assert page.locator(".listed .mention").all_text_contents() == ["don't", "Donne"]
    check_accessible(page)


def test_a_board_asks_for_its_hidden_words(open_html, shipped, check_accessible):
    page = open_html(shipped.page("dif/ref/ent : different", clues_from={"different": "not the same"}))
    expect(page.locator(".clue")).to_have_text("Find a word of 9 letters. not the same")
    type_words(page, "differ")
    expect_message(page, "The word has 9 letters.")
    button(page, "Hint").click()
    assert page.locator(".grid .on").all_text_contents() == ["d"]
    check_accessible(page)
    type_words(page, "different")
    expect(page.locator(".listed .mention")).to_have_text("different")


def boxes(page):
    return "".join(letter or "_" for letter in page.locator(".entry .tile").all_text_contents())


@pytest.mark.parametrize("typed", ["ain", "rain"])
def test_a_hinted_letter_counts_as_typed_and_a_refused_word_clears(open_html, shipped, typed):
    page = open_html(shipped.page("pain rain* train*"))
    type_words(page, "main")
    expect_message(page, "Not quite")
    assert boxes(page) == "____"
    button(page, "Hint").click()
    type_words(page, "a")
    assert boxes(page) == "r___"
    type_words(page, typed)
    expect_message(page, "Yes, it is rain!")


def test_a_hidden_words_tiles_are_tapped(open_html, shipped):
    page = open_html(shipped.page("ra/ni : rain"), "small phone")
    for place in [(1, 1), (2, 1), (2, 1), (1, 2), (2, 1)]:
        tile(page, *place).tap()
    assert boxes(page) == "ran_"
    button(page, "Erase").tap()
    for place in [(2, 2), (2, 1)]:
        tile(page, *place).tap()
    button(page, "Enter").tap()
    expect(page.locator(".verdict")).to_contain_text("Perfect!")


def test_the_missed_words_of_a_whole_list_are_offered_again(open_html, shipped, check_accessible):
    page = open_html(shipped.page("pain rain* train*\ncot coat*"), "small phone")
    type_words(page, "main", "rain", "train")
    expect(button(page, "Practise 1 missed word")).to_be_visible()
    button(page, "Next").tap()
    button(page, "Hint").tap()
    type_words(page, "coat")
    page.reload()
    button(page, "Practise 2 missed words").tap()
    expect(page.locator(".model .mention")).to_have_text("rain")
    check_accessible(page)
    page.keyboard.type("r")
    expect(page.locator(".model")).to_be_empty()
    type_words(page, "ane")
    expect(page.locator(".model .mention")).to_have_text("rain")
    type_words(page, "rain", "coat")
    expect(button(page, "Practise 1 missed word")).to_be_visible()


VOICES = """
window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => %s;
speechSynthesis.speak = ({ text, voice }) => said.push([text, voice.name]);
"""


def test_only_a_local_voice_says_the_word(open_html, shipped):
    def with_voices(*voices):
        listed = [{"name": name, "lang": lang, "localService": name != "cloud"} for name, lang in voices]
        script = VOICES % json.dumps(listed)
        page = open_html(shipped.page("pain rain*"), before=lambda page: page.add_init_script(script))
        expect(button(page, "Hint")).to_be_visible()
        return page

    expect(button(with_voices(("cloud", "en-US"), ("French", "fr-FR")), "Hear it")).to_be_hidden()
    page = with_voices(("cloud", "en-US"), ("local", "en_GB"))
    button(page, "Hear it").click()
    assert page.evaluate("said") == [["rain", "local"]]


def test_accents_count_even_where_the_index_ignores_them(open_html):
    with index_in("fr", "on ou or", fold_accents=True) as index:
        page = open_html(index.page("on où* ou*"))
    for wrong, right in ("ou", "où"), ("où", "ou"):
        type_words(page, wrong)
        expect_message(page, "Vérifie les accents")
        type_words(page, right)
    expect(page.locator(".verdict")).to_be_visible()
