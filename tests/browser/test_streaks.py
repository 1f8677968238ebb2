"""Keeping a streak: through a new file, a new release, a night, several tabs and lost storage."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    at,
    button,
    copied_result,
    is_uncovered,
    ladder_words,
    pass_the_night,
    released_progress,
    second_tab,
    store,
    type_words,
)

pytestmark = pytest.mark.slow

FIRST_WEEK = "cat dot\ncot dog\ncat bag\nstr/eae/dlp"
NEXT_WEEK = "hen pin\nsun ran"


@pytest.fixture
def host(open_page, shipped):
    """Opens a page on a host, whose files can then be replaced."""
    files = {}

    def publish(puzzles, first_day, folder="week"):
        files[folder] = shipped.page(puzzles, daily=first_day)

    def serve(route):
        route.fulfill(body=files[route.request.url.split("/")[3]], content_type="text/html")

    def host(day, path="week/", records=None, **options):
        def before(page):
            page.context.route("**/*", serve)
            at(2027, 1, day, 12)(page)
            store(records or {})(page)

        return open_page(f"http://localhost/{path}", before=before, timezone_id="UTC", **options)

    host.publish = publish
    publish(FIRST_WEEK, "2027-01-04")
    return host


def come_back(page, day, path="week/"):
    at(2027, 1, day, 12)(page)
    page.goto("about:blank")
    page.goto(f"http://localhost/{path}")


def expect_streak(page, days):
    expect(page.locator(".streak")).to_have_text(f"Streak {days}")


def load_file(page, text):
    with page.expect_file_chooser() as choosing:
        button(page, "Load progress").click()
    choosing.value.set_files({"name": "saved.json", "mimeType": "text/plain", "buffer": text.encode()})


def test_a_streak_and_links_outlast_their_file(host):
    page = host(5, "week/#ladder-1")
    expect(page).to_have_url("http://localhost/week/#ladder-2027-01-04")
    come_back(page, 6)
    type_words(page, "bat", "bag")
    assert copied_result(page).endswith("/week/#ladder-2027-01-06")

    host.publish(NEXT_WEEK, "2027-01-07")
    come_back(page, 7, "week/index.html#ladder-2027-01-06")
    expect(page.locator(".notice")).to_have_text("There is no puzzle for 6 January 2027 here.")
    type_words(page, "pen", "pin")
    expect_streak(page, 2)
    host.publish("cat bag\nhen pin", "2027-01-06")
    come_back(page, 7, "week/#ladder-2027-01-06")
    assert ladder_words(page, "Your ladder") == ["cat", "bat", "bag"]

    host.publish("cot dog", "2027-01-07", "other")
    come_back(page, 7, "other/")
    expect_streak(page, 0)


def test_the_last_releases_progress_goes_on(host):
    page = host(6, "week/#ladder-3", released_progress("page"))
    expect_streak(page, 2)
    assert ladder_words(page) == ["cat", "bat"]
    type_words(page, "bag")
    page.reload()
    expect_streak(page, 3)
    come_back(page, 6, "week/#board-1")
    expect(page.locator(".chip .mention")).to_have_text(["pleat", "sea"])

    host.publish(NEXT_WEEK, "2027-01-06")  # The first file that this release makes has other puzzles.
    expect_streak(host(6, records=released_progress("page")), 2)


def test_tabs_agree_in_the_morning_and_yesterday_can_be_finished(host):
    page = host(4, screen="small phone")
    type_words(page, "cot", "dot")
    pass_the_night(page, 2027, 1, 5, 12)
    type_words(page, "dot")
    pass_the_night(page, 2027, 1, 6, 8)
    expect(page.locator(".notice")).to_contain_text("still counts for 5 January")
    page.wait_for_function("scrollY > 0 || document.body.offsetHeight <= innerHeight")
    assert is_uncovered(page.locator(".goal"))

    other = second_tab(page)
    for tab in (page, other):
        expect_streak(tab, 1)
    other.get_by_role("link", name="Finish it").click()
    expect(other.locator(".step-count")).to_contain_text("1 step")
    type_words(other, "dog")
    for tab in (page, other):
        expect_streak(tab, 2)


def test_a_paused_tab_shows_the_time_that_another_has_left(open_html, shipped):
    page = open_html(shipped.page("str/eae/dlp"))
    button(page, "Play for 3 minutes").click()
    page.locator(".score-bar .button").first.click()
    other = second_tab(page)
    button(other, "Resume").click()
    expect(other.locator(".clock")).to_have_text("2:57")
    other.locator(".score-bar .button").first.click()
    expect(page.locator(".start-screen p")).to_have_text(other.locator(".start-screen p").inner_text())


def test_progress_is_saved_to_a_file_and_merged_from_it(host, check_accessible):
    page = host(6, records=released_progress("page"))
    page.locator("#list").click()
    with page.expect_download() as saving:
        button(page, "Save progress").click()
    saved = saving.value.path().read_text()

    host.publish(FIRST_WEEK, "2027-01-04", "moved")
    page = host(6, "moved/#board-1", screen="small phone")
    button(page, "Play with no timer").click()
    type_words(page, "tea")
    page.get_by_role("link", name="Ladder").click()
    expect(page.locator(".task")).to_be_visible()
    type_words(page, "bat", "bag")
    page.locator("#list").click()
    stored = page.evaluate("({ ...localStorage })")
    spoilt = json.loads(saved) | {"records": {"a": {"found": ["x"]}, "b": 1}}
    for wrong in ("", "cat dot", "[]", '{"records": {}}', saved[:-9], json.dumps(spoilt)):
        page.get_by_role("dialog").get_by_role("status").evaluate("(line) => line.replaceChildren()")
        load_file(page, wrong)
        expect(page.get_by_role("dialog")).to_contain_text("That is not a file of saved progress.")
    assert page.evaluate("({ ...localStorage })") == stored

    load_file(page, saved)
    expect(page.get_by_role("link", name="4 January, done")).to_be_visible()
    check_accessible(page)
    button(page, "Close").click()
    expect_streak(page, 3)
    assert ladder_words(page, "Your ladder") == ["cat", "bat", "bag"]
    page.get_by_role("link", name="Word grid").click()
    expect(page.locator(".chip .mention")).to_have_text(["pleat", "sea", "tea"])


def test_no_card_covers_a_result_until_a_word_is_chosen(open_html, shipped):
    page = open_html(shipped.page("fast slow"), "small phone")
    button(page, "Give up").click()
    button(page, "Show me").click()
    card, ladders = (page.locator(part).bounding_box() for part in (".word-card", ".compared"))
    assert card["y"] >= ladders["y"] + ladders["height"]
    button(page, "cost").click()
    assert all(map(is_uncovered, [page.locator(".word-card"), button(page, "cost")]))


def test_a_refused_word_clears_and_only_words_with_a_meaning_look_tappable(host, shipped):
    page = host(4)
    type_words(page, "cqt")
    expect(page.get_by_role("textbox")).to_have_value("")
    page.get_by_role("link", name="Word grid").click()
    button(page, "Play with no timer").click()
    button(page, "Finish").click()
    button(page, "Show me").click()
    bare, framed = (page.locator(kind).all_text_contents() for kind in (".chip.bare", ".chip:not(.bare)"))
    assert bare
    assert not any(shipped.define(word).meanings for word in bare)
    assert all(shipped.define(word).meanings for word in framed)
