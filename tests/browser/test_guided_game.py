import pytest
from playwright.sync_api import expect

from tests.browser.playing import button, expect_message, ladder_words, second_tab, type_words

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
