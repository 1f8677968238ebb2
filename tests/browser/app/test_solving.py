import pytest
from playwright.sync_api import expect

from tests.browser.app.visiting import field, heading, settled
from tests.browser.playing import button, tile

pytestmark = pytest.mark.slow


def rungs(page):
    return page.locator(".rungs .spoken")


def listed(page):
    settled(page)
    return page.locator(".word-groups .chip").all_text_contents()


def paste(page, text):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    field(page, "Row 1, tile 1").press("ControlOrMeta+v")


def test_a_ladder_its_picture_and_its_meanings(visit, shipped):
    page = visit("#ladder", "phone")
    button(page, "cold → warm").tap()
    expect(rungs(page)).to_have_text(list(shipped.ladder("cold", "warm").words))
    assert page.locator(".changed").all_text_contents() == ["R", "A", "W", "M"]
    page.locator(".picture g", has_text="worm").tap()
    expect(page.get_by_role("dialog")).to_contain_text(shipped.define("worm").meanings[0].meaning)
    button(page, "Close").tap()
    button(page, "card").tap()
    expect(page.get_by_role("dialog")).to_contain_text(shipped.define("card").meanings[0].meaning)


def test_hints_give_one_word_at_a_time(visit):
    page = visit("#ladder?start=cold&end=warm&hint=true")
    expect(rungs(page)).to_have_text(["cold", "cord", "hidden", "hidden", "warm"])
    button(page, "Another hint").click()
    expect(rungs(page)).to_have_text(["cold", "cord", "card", "hidden", "warm"])
    assert all("view=hint" in url for url in page.requested if "api/ladder" in url)


def test_advice_is_taken_with_one_tap(visit):
    page = visit("#ladder?start=frog&end=kingg")
    button(page, "Add or drop letters").click()
    expect(field(page, "To")).to_have_attribute("aria-invalid", "true")
    page.locator("#end-error").get_by_role("button", name="king", exact=True).click()
    page.get_by_text("Options").click()
    field(page, "Add or drop letters").uncheck()
    expect(heading(page, "9 steps")).to_be_visible()
    button(page, "dictionary").click()
    expect(heading(page, "5 steps")).to_be_visible()
    expect(field(page, "Word list")).to_have_value("dictionary")
    expect(page.locator("summary")).to_have_text("Options 1 set")


def test_a_filter_changes_the_ladder(visit, shipped):
    page = visit("#ladder?start=cold&end=warm")
    page.get_by_text("Options").click()
    field(page, "Words to avoid").fill("cord")
    expect(rungs(page)).to_have_text(list(shipped.ladder("cold", "warm", avoid="cord", clean=True).words))


def test_a_board_is_typed_with_qu_a_hole_a_wildcard_and_a_pair(visit, shipped):
    page = visit("#board")
    field(page, "Size").select_option("3x3")
    field(page, "Row 1, tile 1").click()
    page.keyboard.type("quix")
    page.keyboard.press("Backspace")
    page.keyboard.type("t+h.e*rsa")
    expect(button(page, "Change letters")).to_be_focused()
    rows = [["qu", "i", "th"], ["#", "e", "*"], ["r", "s", "a"]]
    best_first = list(shipped.boggle(rows, clean=True, top=400).spellings)
    assert listed(page) == best_first
    page.reload()
    assert listed(page) == best_first


def test_a_pasted_board_sets_the_size(visit):
    page = visit("#board")
    paste(page, "S T R\nE A E\nD L P\n")
    expect(button(page, "Change letters")).to_be_visible()
    assert page.url.endswith("#board?board=str/eae/dlp")
    button(page, "Clear").click()
    paste(page, "str\neae\ndlp\nab")
    expect(page.locator("#board-error")).to_contain_text("Row 4 has 2 tiles")


def test_a_word_shows_its_path_and_a_tile_keeps_its_words(visit, shipped):
    page = visit("#board?board=str/eae/dlp&rules=word-hunt", "phone")
    expect(page.locator(".word-groups h3").last).to_have_text("100 points")
    button(page, "deal").tap()
    assert sorted(page.locator(".tile.on").all_text_contents()) == sorted("DEAL")
    expect(page.locator(".word-card")).to_contain_text(shipped.define("deal").meanings[0].meaning)
    expect(page.locator(".grid")).to_be_in_viewport()

    tile(page, 3, 3).tap()
    assert sorted(listed(page)) == sorted(shipped.boggle("str/eae/dlp", through="3,3", clean=True).spellings)
    button(page, "Show all").tap()
    assert sorted(listed(page)) == sorted(shipped.boggle("str/eae/dlp", clean=True).spellings)


def test_a_random_board(visit):
    page = visit("#board")
    button(page, "Random").click()
    expect(page.locator(".found")).to_be_visible()
    expect(page.get_by_role("gridcell")).to_have_count(16)
