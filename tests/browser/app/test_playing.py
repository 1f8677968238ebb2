import re

import pytest
from playwright.sync_api import expect

from tests.browser.app.visiting import field
from tests.browser.playing import (
    at,
    button,
    copied_result,
    expect_message,
    is_uncovered,
    ladder_words,
    pass_the_night,
    released_progress,
    store,
    type_words,
)

pytestmark = pytest.mark.slow


def ends(page):
    expect(page.locator(".task")).to_be_visible()
    start, *_, end = page.locator(".ladder-rows .mention").all_text_contents()
    return [start, end]


def test_todays_ladder_is_the_same_for_everyone_and_keeps_a_streak(visit, shipped, open_page):
    page = visit("#play", before=lambda page: page.clock.set_fixed_time("2027-01-04T12:00:00"))
    start, end = ends(page)
    type_words(page, *shipped.ladder(start, end, lexicon="dictionary").words[1:])
    expect(page.get_by_role("heading", name="Streak 1")).to_be_visible()
    link = copied_result(page).splitlines()[-1]
    assert link.endswith("#play?game=ladder&day=2027-01-04")
    assert ends(open_page(link, before=at(2027, 1, 6, 12))) == [start, end]
    assert ends(visit("#play?day=2027-01-05", before=at(2027, 1, 6, 12))) != [start, end]


def test_the_days_pass_as_in_a_published_page(visit, shipped):
    def ladder():
        return shipped.ladder(*ends(page), lexicon="dictionary").words[1:]

    # The last release let the 3rd be solved a day early, and then did not count it.
    records = {f"ladder of 2027-01-0{day}": {"ending": {"won": True, "day": "2027-01-02"}} for day in (2, 3)}
    page = visit(
        "#play?game=ladder&day=2027-01-05",
        timezone_id="UTC",
        before=lambda page: (at(2027, 1, 4, 23)(page), store(records)(page)),
    )
    title = page.get_by_role("heading", level=1)
    expect(page.locator(".notice")).to_have_text("That puzzle comes on 5 January 2027. Here is today’s.")
    expect(title).to_have_text("TodayStreak 2")
    first, *rest = ladder()
    type_words(page, first)
    pass_the_night(page, 2027, 1, 5, 0, 1)
    expect(title).to_have_text("4 JanStreak 2")
    type_words(page, *rest)
    expect(title).to_have_text("4 JanStreak 3")
    button(page, "Today’s puzzle").click()
    expect(title).to_have_text("TodayStreak 3")
    ends(page)

    pass_the_night(page, 2027, 1, 6, 0, 1)
    expect(title).to_have_text("Today6 Jan")
    expect(page.locator(".step-count")).to_contain_text("0 steps")
    expect(page.locator(".credit summary")).to_contain_text("WordNet")


def always_playing(shipped, puzzle):
    """Return what makes this ladder the puzzle of every day."""
    data = shipped.game_data([puzzle])
    return lambda page: page.route("**/app/game", lambda route: route.fulfill(json=data))


def test_the_last_releases_days_stand_whatever_their_puzzles_are_now(visit, shipped):
    steps = (at(2027, 1, 6, 12), store(released_progress("play")), always_playing(shipped, "fit fat"))
    page = visit("#play", timezone_id="UTC", before=lambda page: [step(page) for step in steps])
    expect(page.get_by_role("heading", level=1)).to_have_text("TodayStreak 2")
    always_playing(shipped, "fast slow")(page)  # as the 5th had
    page.reload()
    assert ladder_words(page) == ["fast"]
    button(page, "Today Streak 2").click()
    page.get_by_role("link", name="5 January, done").click()
    assert ladder_words(page, "Your ladder")[1:3] == ["cast", "cost"]

    page.unroute("**/app/game")
    page.locator(".play-bar").get_by_role("link", name="Word grid").click()
    expect(page.locator(".chip .mention")).to_have_text(["air", "act"])


def test_todays_puzzle_strands_nothing_and_a_repeat_is_a_new_game(visit, shipped):
    steps = (at(2027, 1, 4, 12), always_playing(shipped, "cat dot"))
    page = visit("#play", "small phone", timezone_id="UTC", before=lambda page: [s(page) for s in steps])
    title = page.get_by_role("heading", level=1)
    type_words(page, "cot", "dot")
    pass_the_night(page, 2027, 1, 5, 12)
    assert ladder_words(page) == ["cat"]
    type_words(page, "cot")
    pass_the_night(page, 2027, 1, 6, 8)
    page.get_by_role("link", name="Today’s puzzle").click()
    expect(title).to_have_text("TodayStreak 1")
    assert ladder_words(page) == ["cat"]
    assert is_uncovered(page.locator(".goal"))
    page.get_by_role("link", name="Finish it").click()
    expect(page.locator(".step-count")).to_contain_text("1 step")
    type_words(page, "dot")
    expect(title).to_have_text("5 JanStreak 2")


def test_a_fresh_puzzle_left_overnight_tells_of_the_new_day(visit, shipped):
    steps = (at(2027, 1, 4, 12), always_playing(shipped, "cat dot"))
    page = visit("#play?seed=1", timezone_id="UTC", before=lambda page: [step(page) for step in steps])
    type_words(page, "cot")
    expect(page.locator(".notice")).to_have_count(0)
    pass_the_night(page, 2027, 1, 5, 8)
    expect(page.locator(".notice")).to_have_text("It is a new day. Today’s puzzle")
    page.reload()
    page.get_by_role("link", name="Today’s puzzle").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Today5 Jan")


def test_a_fresh_board_of_a_chosen_size(visit, shipped):
    page = visit("#play?game=board")
    button(page, "New").click()
    field(page, "5 × 5").check()
    field(page, "Easy").check()
    button(page, "Start").click()
    expect(page.get_by_role("heading", name="Easy")).to_be_visible()
    page.locator(".start-screen .button").last.click()
    expect(page.get_by_role("gridcell")).to_have_count(25)
    tiles = page.get_by_role("gridcell").all_text_contents()
    word = shipped.boggle(" ".join(tiles), max_rarity=1).spellings[0]
    page.get_by_role("textbox").click()
    type_words(page, word)
    expect_message(page, re.compile(word, re.IGNORECASE))
    page.reload()
    expect(page.get_by_role("gridcell")).to_have_text(tiles)
    page.get_by_role("link", name="Ladder", exact=True).click()
    ends(page)
    page.locator(".play-bar").get_by_role("link", name="Word grid").click()
    expect(page.get_by_role("gridcell")).to_have_text(tiles)
