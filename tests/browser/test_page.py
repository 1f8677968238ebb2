"""What is round the games: links, storage, days, and access for all."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    at,
    button,
    copied_result,
    ladder_words,
    pass_the_night,
    second_tab,
    store,
    type_words,
)
from tests.helpers import index_of
from tests.test_publish import data_of

pytestmark = pytest.mark.slow

WORDS = ["cat", "cot", "dot", "dog", "bat", "bag", "act"]
THREE = "cat dot\ncot dog\ncat bag\nca/to"
# A tab that hears nothing of the others, as when the browser has frozen it.
DEAF = "addEventListener('storage', (event) => event.stopImmediatePropagation())"


@pytest.fixture
def small():
    with index_of(WORDS) as index:
        yield index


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

    page.get_by_role("link", name="Word grid").click()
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


def test_tabs_follow_each_other_and_a_stale_one_erases_nothing(open_html, small):
    page = open_html(small.page(THREE, daily="2027-01-04"), before=at(2027, 1, 4, 12))
    other, stale = second_tab(page), second_tab(page, DEAF)
    expect_task(stale, "Turn cat into dot")
    type_words(page, "cot")
    expect(other.locator(".step-count")).to_have_text("1 step · par 2")
    type_words(page, "dot")
    expect(other.locator(".streak")).to_have_text("Streak 1")
    type_words(stale, "bat")
    page.reload()
    for tab in (page, other, stale):
        assert ladder_words(tab, "Your ladder") == ["cat", "cot", "dot"]
        expect(tab.locator(".streak")).to_have_text("Streak 1")


def test_words_found_in_several_tabs_unite(open_html, shipped):
    page = open_html(shipped.page("str/eae/dlp"))
    button(page, "Play with no timer").click()
    other, stale = second_tab(page), second_tab(page, DEAF)
    type_words(page, "sea")
    expect(other.locator(".chip")).to_have_text(["sea"])
    type_words(stale, "tea")
    expect(page.locator(".chip")).to_have_text(["tea", "sea"])
    button(page, "Finish").click()
    button(page, "Show me").click()
    type_words(stale, "rat")
    for tab in (page, other, stale):
        expect(tab.locator(".verdict")).to_contain_text("3 of ")
    button(page, "Replay").click()
    button(page, "Start again").click()
    expect(button(other, "Play for 3 minutes")).to_be_visible()


def test_progress_with_no_day_of_its_first_move_still_loads(open_html, small):
    html = small.page(THREE, daily="2027-01-04")
    first, second, _, board = (
        puzzle["id"] for kind in ("ladders", "boards") for puzzle in data_of(html)[kind]
    )
    won = {"won": True, "day": "2027-01-04"}
    records = {
        f"{first}:2027-01-04": {"rungs": ["cat", "cot", "dot"], "hinted": [], "ending": won},
        f"{second}:2027-01-05": {"rungs": ["cot", "dot"], "hinted": ["dot"], "ending": None},
        f"{board}:2027-01-04": {"found": ["cat"], "started": True, "secondsLeft": 61.5, "ending": None},
    }
    page = open_html(html, before=lambda page: (at(2027, 1, 5, 12)(page), store(records)(page)))
    type_words(page, "dog")
    expect(page.locator(".verdict")).to_contain_text("Solved in 2 steps · par 2 · 1 hint")
    expect(page.locator(".streak")).to_have_text("Streak 2")
    page.get_by_role("link", name="Word grid").click()
    expect(page.get_by_text("1:02 left, and 1 word found.")).to_be_visible()


def test_each_game_keeps_its_open_puzzle_and_enter_plays_the_word(open_html, small):
    count = """window.replaced = 0;
        const replace = history.replaceState.bind(history);
        history.replaceState = (...values) => { replaced += 1; replace(...values); };"""
    page = open_html(small.page(THREE), before=lambda page: page.add_init_script(count))
    button(page, "Next puzzle").click()
    expect_task(page, "Turn cot into dog")
    for key in "DOT":
        button(page, key).click()
    page.keyboard.press("Enter")  # while "Next puzzle" still has the focus
    assert ladder_words(page) == ["cot", "dot"]
    assert page.evaluate("replaced") == 1
    page.get_by_role("link", name="Word grid").click()
    expect(button(page, "Play for 3 minutes")).to_be_visible()
    page.reload()
    page.get_by_role("link", name="Ladder").click()
    expect_task(page, "Turn cot into dog")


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


def test_a_page_left_in_sight_follows_the_date(open_html, small):
    page = open_html(small.page(THREE, daily="2027-01-04"), timezone_id="UTC", before=at(2027, 1, 3, 23))
    streak = page.locator(".streak")
    type_words(page, "cot", "dot")  # for practice, before the first day
    expect(page.get_by_role("heading", name="Perfect!")).to_be_visible()
    pass_the_night(page, 2027, 1, 4, 23)
    assert ladder_words(page) == ["cat"]
    expect(streak).to_have_text("Streak 0")

    type_words(page, "cot")
    page.keyboard.type("do")
    pass_the_night(page, 2027, 1, 5, 0, 1)
    expect(page.locator("#list")).to_have_text("Mon 4 Jan")
    expect(page.locator(".notice")).to_contain_text("still counts for 4 January")
    expect(page.get_by_role("textbox")).to_have_value("do")
    page.reload()
    type_words(page, "dot")
    expect(streak).to_have_text("Streak 1")
    button(page, "Next").click()
    expect_task(page, "Turn cot into dog")

    pass_the_night(page, 2027, 1, 6, 0, 1)  # with nothing begun
    expect_task(page, "Turn cat into bag")
    expect(page.locator("#list")).to_have_text("Today")
    expect(streak).to_have_text("Streak 0")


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
