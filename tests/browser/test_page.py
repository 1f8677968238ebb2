"""What is round the games: links, storage, days, and access for all."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.playing import button, copied_result, ladder_words, type_words
from tests.helpers import index_of

pytestmark = pytest.mark.slow

WORDS = ["cat", "cot", "dot", "dog", "bat", "bag", "act"]
THREE = "cat dot\ncot dog\ncat bag\nca/to"


@pytest.fixture
def small():
    with index_of(WORDS) as index:
        yield index


def at(*moment):
    return lambda page: page.clock.set_fixed_time(datetime(*moment, tzinfo=UTC))


def expect_task(page, text):
    expect(page.locator(".task h2")).to_have_text(text)


@pytest.mark.parametrize(
    ("screen", "scheme"), [("small phone", "light"), ("small phone", "dark"), ("desktop", "dark")]
)
def test_every_screen_is_accessible(open_html, check_accessible, shipped, screen, scheme):
    html = shipped.page("cold warm\ncat dog\nstr/eae/dlp", title="Week 3", daily="2027-01-04")
    page = open_html(html, screen, "#ladder-1", color_scheme=scheme, before=at(2027, 1, 5, 12))
    type_words(page, "bold", "bald", "balx")
    check_accessible(page)
    button(page, "Give up").click()
    check_accessible(page)
    button(page, "Show me").click()
    button(page, "bald").click()
    check_accessible(page)
    page.locator("#list").click()
    check_accessible(page)
    page.keyboard.press("Escape")

    page.get_by_role("link", name="Boggle").click()
    expect(button(page, "Play for 3 minutes")).to_be_visible()
    check_accessible(page)
    button(page, "Play for 3 minutes").click()
    type_words(page, "pleat", "tael")
    check_accessible(page)
    button(page, "Finish").click()
    button(page, "Show me").click()
    button(page, "deal").click()
    page.evaluate("scrollTo(0, 0)")
    check_accessible(page)


def test_progress_survives_a_reload(open_html, small):
    page = open_html(small.page(THREE))
    type_words(page, "cot")
    page.reload()
    assert ladder_words(page) == ["cat", "cot"]
    type_words(page, "dot")
    page.reload()
    expect(page.get_by_role("heading", name="Perfect!")).to_be_visible()
    button(page, "Next").click()
    expect_task(page, "Turn cot into dog")
    page.go_back()
    expect(page.get_by_role("heading", name="Perfect!")).to_be_visible()


@pytest.mark.parametrize(
    "storage",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('refused'); } })",
        "Storage.prototype.setItem = () => { throw new DOMException('full'); }",
        'Storage.prototype.getItem = () => \'{"rungs": [1, "x", "dog"], "ending": 7, "hinted": {}}\';'
        "Storage.prototype.setItem = () => { throw new DOMException('full'); }",
    ],
    ids=["refused", "full", "damaged"],
)
def test_it_plays_without_storage(open_html, small, storage):
    page = open_html(small.page(THREE), before=lambda page: page.add_init_script(storage))
    type_words(page, "cot")
    button(page, "Next puzzle").click()
    expect_task(page, "Turn cot into dog")
    button(page, "Previous puzzle").click()
    expect_task(page, "Turn cat into dot")
    assert ladder_words(page) == ["cat", "cot"]


def test_a_shared_link_opens_the_same_puzzle(open_page, small):
    html = small.page(THREE, title="</script><i>Week")

    def host(page):
        page.route("**/*", lambda route: route.fulfill(body=html, content_type="text/html"))

    page = open_page("http://localhost/play.html#ladder-2", before=host)
    type_words(page, "dot", "dog")
    name, _, _, link = copied_result(page).splitlines()
    assert name == "</script><i>Week · Ladder 2"
    expect_task(open_page(link, before=host), "Turn cot into dog")


def test_a_result_can_be_copied_without_a_clipboard(open_html, small):
    refuse = "Object.defineProperty(navigator, 'clipboard', { value: undefined })"
    page = open_html(small.page(THREE), before=lambda page: page.add_init_script(refuse))
    type_words(page, "cot", "dot")
    button(page, "Copy result").click()
    expect(page.get_by_role("textbox")).to_have_value(
        "Word puzzles · Ladder 1\nSolved in 2 steps · par 2\n🟩🟩🏁"
    )


@pytest.mark.parametrize(
    ("moment", "zone", "fragment", "task", "notice"),
    [
        ((2027, 1, 4, 23), "Europe/London", "", "Turn cat into dot", None),
        ((2027, 1, 4, 23), "Pacific/Auckland", "", "Turn cot into dog", None),
        ((2027, 1, 4, 3), "America/Chicago", "", "Turn cat into dot", "start on 4 January 2027"),
        ((2027, 1, 5, 12), "UTC", "#ladder-3", "Turn cot into dog", "comes on 6 January 2027"),
        ((2027, 3, 1, 12), "UTC", "", "Turn cat into bag", "ended on 6 January 2027"),
        ((2027, 3, 1, 12), "UTC", "#ladder-1", "Turn cat into dot", None),
        ((2027, 1, 5, 12), "UTC", "#ladder-9", "Turn cot into dog", "There is no puzzle 9"),
    ],
)
def test_the_day_is_the_players_own(open_html, small, moment, zone, fragment, task, notice):
    html = small.page(THREE, daily="2027-01-04")
    page = open_html(html, fragment=fragment, timezone_id=zone, before=at(*moment))
    expect_task(page, task)
    expect(page.locator(".notice")).to_contain_text([notice] if notice else [])
    expect(page.locator(".notice")).to_have_count(1 if notice else 0)


def test_a_streak_counts_days_won_on_the_day(open_html, small):
    html = small.page(
        "cat dot\ncot dog\ncat bag\nbat cot", daily="2027-03-27"
    )  # the clocks change on the 28th
    page = open_html(html, timezone_id="Europe/London", before=at(2027, 3, 27, 12))
    streak = page.locator(".streak")
    type_words(page, "cot", "dot")
    expect(streak).to_have_text("Streak 1")

    at(2027, 3, 28, 12)(page)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")  # left open overnight
    expect_task(page, "Turn cot into dog")
    expect(streak).to_have_text("Streak 1")
    type_words(page, "dot", "dog")
    expect(streak).to_have_text("Streak 2")

    at(2027, 3, 30, 12)(page)
    page.reload()
    button(page, "Today").click()
    page.get_by_role("link", name="29 March").click()
    expect_task(page, "Turn cat into bag")
    type_words(page, "bat", "bag")
    expect(page.get_by_role("heading", name="Perfect!")).to_be_visible()
    expect(streak).to_have_text("Streak 0")
