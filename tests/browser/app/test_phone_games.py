"""The board solver, for a player against the clock."""

import pytest
from playwright.sync_api import expect

from tests.browser.app.visiting import field, paste, settled
from tests.browser.playing import button, is_uncovered, tab_to, tile

pytestmark = pytest.mark.slow

RUZZLE = "t:dl e b l:tl/q e a:dl p/e n:tl s:dw n/e t e o:tw"
SPECIAL = "un- t (a/o)=30/r er=8:dw i/d e -ing"
NARROW = {"viewport": {"width": 360, "height": 640}}


def bonus(page, label):
    return page.locator(".bonus-picker").get_by_role("button", name=label)


def faces(page):
    settled(page)
    return " ".join(page.locator(".grid .tile").all_text_contents())


def tap_in_sight(target):
    assert is_uncovered(target)
    target.tap()


def expect_word(page, found):
    expect(page.locator(".current-word")).to_contain_text(f"{found.word} {found.points} points")
    expect(page.locator(".tile.on")).to_have_count(len(found.path))
    for step, place in enumerate(found.path, 1):
        expect(tile(page, *place).locator(".on")).to_have_attribute("data-step", str(step))


def test_a_ruzzle_board_with_six_bonuses_needs_no_scrolling(visit, address, shipped, check_accessible):
    page = visit("#board", "phone", **NARROW)
    expect(page.locator(".view select").first).to_have_accessible_name("Game")
    expect(bonus(page, "DL")).to_be_hidden()
    field(page, "Game").select_option(label="Boggle With Friends")
    field(page, "Game").select_option(label="Ruzzle")
    page.goto("about:blank")

    page.goto(f"{address}/#board")
    tap_in_sight(field(page, "Row 1, tile 1"))
    page.keyboard.type("teblqeapensneteo\n")
    places = {"DL": [(1, 1), (2, 3)], "TL": [(1, 4), (3, 2)], "DW": [(3, 3)], "TW": [(4, 4)]}
    for label in places:
        tap_in_sight(bonus(page, label))
        for place in places[label]:
            tap_in_sight(tile(page, *place))
    expect_word(page, shipped.boggle(RUZZLE, rules="ruzzle", clean=True, max_rarity=2, top=1).words[0])
    assert all(
        map(is_uncovered, [page.locator(".grid"), page.locator(".current-word"), button(page, "Next")])
    )
    check_accessible(page)


def test_words_are_stepped_through_and_their_ticks_are_kept(visit, address, shipped):
    words = shipped.boggle(RUZZLE, rules="ruzzle", clean=True, max_rarity=2, top=3).words
    page = visit(f"#board?board={RUZZLE}&rules=ruzzle", "small phone")
    expect_word(page, words[0])
    for name, place in [("Tick off", 0), ("Next", 1), ("Next", 2), ("Tick off", 2), ("Back", 1)]:
        tap_in_sight(button(page, name))
        expect_word(page, words[place])
        assert is_uncovered(page.locator(".grid"))
    page.reload()
    expect_word(page, words[1])
    ticked = page.locator(".chip.ticked")
    expect(ticked).to_have_text([words[0].word, words[2].word])
    button(page, "Back").tap()
    button(page, "Tick off").tap()
    expect(ticked).to_have_text([words[2].word])

    page.goto(f"{address}/#board?board={RUZZLE.replace('q', 'z')}&rules=ruzzle")
    expect(tile(page, 2, 1)).to_have_text("Z8")
    expect(ticked).to_have_count(0)
    page.go_back()
    button(page, "Clear ticks").tap()
    expect(ticked).to_have_count(0)


def test_rare_words_look_different_and_can_be_hidden(visit, shipped):
    page = visit("#board?board=str/eae/dlp")
    familiar = sorted(shipped.boggle("str/eae/dlp", clean=True, max_rarity=2).spellings)
    chips = page.locator(".word-groups .chip")
    settled(page)
    upright = """(all) => all
        .filter((one) => getComputedStyle(one).fontStyle === "normal").map((one) => one.innerText)"""
    assert sorted(chips.evaluate_all(upright)) == familiar
    assert chips.count() > len(familiar)
    button(page, "Hide rare words").click()
    expect(chips).to_have_count(len(familiar))


def test_bonuses_are_set_by_keyboard_at_any_time_and_outlast_their_letters(visit, check_accessible):
    page = visit("#board?board=t,e/,&rules=ruzzle")
    tab_to(page, "TW, triple word")
    for key in ["Enter", *["Shift+Tab"] * 4, "Enter", "ArrowUp", "Enter", "ArrowLeft", "Enter", "Enter"]:
        page.keyboard.press(key)
    assert faces(page) == "T ETW  TW"
    check_accessible(page)
    expect(page.get_by_role("textbox")).to_have_count(0)
    button(page, "Change letters").click()
    page.keyboard.type("aq\n")
    assert faces(page) == "T1 E1TW A1 Q10TW"

    field(page, "Game").select_option("classic")
    expect(page.locator(".note")).to_contain_text("do not use the board's bonuses")
    assert faces(page) == "T E A Qu"
    expect(bonus(page, "TW")).to_be_hidden()
    button(page, "Clear").click()
    page.wait_for_url(lambda url: "bonuses" not in url)


def test_special_tiles_are_typed_or_pasted_and_survive_a_reload(visit, shipped):
    shown = "Un-3 T1 A/O30 R1 Er8DW I1 D2 E1 -Ing5"
    page = visit("#board?board=,,/,,/,,&rules=ruzzle")

    def type_special(keys):
        page.keyboard.type(keys)
        expect(page.locator(".special-tile")).to_be_hidden()

    button(page, "Special tile").click()
    page.keyboard.type("un--\n")
    expect(page.get_by_role("alert")).to_contain_text("A tile is 1 to 3 letters")
    field(page, "Row 1, tile 1").click()
    type_special("un-\n")
    type_special("t(A/o)=30\n")
    type_special("re+r=8:dw\n")
    page.wait_for_url(lambda url: "bonuses" in url)
    page.reload()
    expect(field(page, "Row 2, tile 3")).to_be_focused()
    page.keyboard.type("i")
    paste(page, "d e -ing")
    button(page, "Done").click()
    assert faces(page) == shown
    page.reload()
    expect_word(page, shipped.boggle(SPECIAL, rules="ruzzle", clean=True, max_rarity=2, top=1).words[0])
    assert faces(page) == shown

    button(page, "Clear").click()
    paste(page, "un- t a/o=30\nr er=8 i\nd e -ing\n\n- - -\n- DW -\n- - -")
    expect(page.locator(".found")).to_be_visible()
    assert faces(page) == shown
