from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    button,
    copied_result,
    expect_message,
    middles,
    press,
    swipe,
    tile,
    type_words,
)
from tests.helpers import index_of

pytestmark = pytest.mark.slow

BOARD = "str/eae/dlp"
PLEAT = [(3, 3), (3, 2), (2, 1), (2, 2), (1, 2)]


@pytest.fixture(scope="module")
def board(shipped):
    return shipped.page(BOARD)


def found_words(page):
    return page.get_by_role("list", name="Words found").locator(".mention").all_text_contents()


def stop_time(page):
    page.clock.install(time=datetime(2027, 1, 4, 12))
    page.clock.pause_at(datetime(2027, 1, 4, 13))


def test_special_tiles_are_traced_and_score_by_their_values(open_html):
    with index_of(["cat", "cot", "uncut", "cut"]) as index:
        page = open_html(index.page("c:tw (a/o) t/un- u x", rules="ruzzle"), "phone")
    expect(page.get_by_text("the sum of its tiles")).to_be_visible()
    button(page, "Play with no timer").tap()
    expect(tile(page, 1, 1)).to_have_text("C4TW")
    for path, message in [
        ([(1, 1), (1, 2), (1, 3)], "cat +18"),
        ([(1, 1), (1, 2), (1, 3)], "cot +18"),
        ([(2, 1), (1, 1), (2, 2), (1, 3)], "uncut +35"),
    ]:
        swipe(page, middles(page, path))
        expect_message(page, message)


def test_a_whole_game_by_touch(open_html, board):
    page = open_html(board, "phone")
    button(page, "Play with no timer").tap()
    tile(page, 2, 3).tap()  # a stray tap, beside the word's first tile
    swipe(page, middles(page, PLEAT))
    expect_message(page, "pleat +2")
    swipe(page, middles(page, [(1, 1), (2, 2), (3, 3)], drift=0.3))  # a sloppy diagonal
    expect_message(page, "sap +1")
    swipe(page, middles(page, [(3, 1), (1, 1)]), steps=1)  # too quick to report the tile between
    expect_message(page, "des")
    swipe(page, middles(page, [(1, 3), (2, 2), (1, 1), (2, 2), (1, 2)]))  # a step taken back
    expect_message(page, "rat +1")
    for place in [(1, 2), (2, 1), (2, 2), (2, 2)]:  # tile by tile, and the last again
        tile(page, *place).tap()
    expect_message(page, "tea +1")
    assert [word for word in found_words(page) if word != "des"] == ["tea", "rat", "sap", "pleat"]

    button(page, "Finish").tap()
    button(page, "Show me").tap()
    button(page, "deal").tap()
    assert sorted(page.locator(".grid .on").all_text_contents()) == ["A", "D", "E", "L"]
    expect(page.locator(".path polyline")).to_have_attribute("points", "0.5,2.5 0.5,1.5 1.5,1.5 1.5,2.5")
    expect(page.locator(".word-card")).to_contain_text("deal")


def test_a_mouse_drags_too(open_html, board):
    page = open_html(board)
    button(page, "Play with no timer").click()
    first, *rest = middles(page, PLEAT)
    page.mouse.move(*first)
    page.mouse.down()
    for point in rest:
        page.mouse.move(*point, steps=4)
    page.mouse.up()
    assert found_words(page) == ["pleat"]


def test_a_whole_game_by_keyboard_scores_as_the_referee_does(open_html, board, shipped):
    page = open_html(board)
    press(page, "Play with no timer")
    for word, answer in {
        "PLEAT": "pleat +2",
        "pleat": "pleat is already found.",
        "at": "at is too short",
        "zebra": "zebra is not a word on this board.",
        "tael": "tael +1 · bonus word",
    }.items():
        type_words(page, word)
        expect_message(page, answer)
    for key in ["Shift+Tab", "Shift+Tab", "Space", "ArrowDown", "Space", "ArrowRight", "Space", "Enter"]:
        page.keyboard.press(key)
    expect_message(page, "sea +1")
    expect(page.get_by_role("list", name="Progress by length")).to_contain_text("5 letters 1/")

    press(page, "Finish")
    press(page, "Show me")
    score = shipped.check_boggle(BOARD, ["pleat", "tael", "sea"]).score
    expect(page.locator(".verdict")).to_contain_text(f"1 bonus · {score} points")
    assert not {"pleat", "tael", "sea"} & set(copied_result(page).split())


def test_the_timer_pauses_survives_a_reload_and_ends_the_game(open_html, board):
    page = open_html(board, before=stop_time)
    button(page, "Play for 3 minutes").click()
    type_words(page, "sea")
    page.clock.run_for(30_000)
    button(page, "Pause 2:30").click()
    expect(page.get_by_role("grid")).to_have_count(0)
    page.clock.run_for(600_000)
    page.reload()
    expect(page.get_by_text("2:30 left, and 1 word found.")).to_be_visible()
    button(page, "Resume").click()
    page.clock.run_for(149_000)
    expect(button(page, "Pause 0:01")).to_be_visible()
    page.clock.run_for(1_200)
    expect(page.get_by_role("heading", name="Time’s up")).to_be_visible()


def test_the_timer_waits_behind_a_dialog_and_a_late_tap_does_nothing(open_html, shipped):
    page = open_html(shipped.page([BOARD, "ca/ts"]), "phone", before=stop_time)
    button(page, "Play for 3 minutes").tap()
    page.locator("#list").tap()
    page.clock.fast_forward(30_000)
    button(page, "Close").tap()
    page.clock.fast_forward(179_000)
    expect(button(page, "Pause 0:01")).to_be_visible()
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    page.clock.run_for(1_200)
    button(page, "Next").tap(force=True)
    assert page.url.endswith("#board-1")
    page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
    button(page, "Next").tap(force=True)
    expect(page.locator("#list")).to_have_text("Puzzle 2 of 2")


def test_a_round_pauses_when_its_page_is_left(open_html, board):
    page = open_html(board)
    button(page, "Play for 3 minutes").click()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    button(page, "Go on with no timer").click()
    expect(page.locator(".clock")).to_have_count(0)


def test_qu_holes_and_wildcards(open_html):
    with index_of(["quit", "quiz", "quip"]) as index:
        page = open_html(index.page("qu # t/# i */# # #", block=["quip"]), "phone")
    button(page, "Play with no timer").tap()
    swipe(page, middles(page, [(1, 1), (2, 2), (2, 3)]))
    expect_message(page, "quit +1")
    swipe(page, middles(page, [(1, 1), (2, 2), (2, 3)]))
    expect(page.get_by_role("heading", name="Every word!")).to_be_visible()
    assert "quip" not in page.locator("main").text_content()


def test_an_unfit_word_counts_but_is_never_among_the_missed(open_html, shipped):
    page = open_html(shipped.page(BOARD, block=["pleat", "deal"]))
    button(page, "Play with no timer").click()
    type_words(page, "pleat")
    expect_message(page, "pleat +2 · bonus word")
    button(page, "Finish").click()
    button(page, "Show me").click()
    shown = page.locator(".findings .mention").all_text_contents()
    assert "plaster" in shown
    assert "deal" not in shown


def test_a_board_that_runs_from_the_right(open_html):
    with index_of(["كتب", "تبن"]) as index:
        page = open_html(index.page("كت/نب"), "phone")
    button(page, "Play with no timer").tap()
    points = middles(page, [(1, 1), (1, 2), (2, 2)])
    assert points[0] > points[1]
    swipe(page, points)
    assert found_words(page) == ["كتب"]
