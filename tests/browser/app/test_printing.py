import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.app.visiting import field, settled
from tests.browser.playing import button

pytestmark = pytest.mark.slow

LIST = "#print?from=list&age=7&seed=1&words=1.+rain%0A2.+nite%0A3.+different%0A4.+recieve"


def saved(page, name):
    with page.expect_download() as download:
        button(page, name).click()
    path = Path(download.value.suggested_filename).resolve()
    download.value.save_as(path)
    return path


def key(page):
    settled(page)
    return page.locator(".key .answer").all_text_contents()


def page_count(page):
    return len(re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True)))


def test_a_list_is_shown_corrected_and_saved_as_it_stands(visit, open_page, check_accessible):
    page = visit(LIST, "phone")
    rows = page.locator(".spelling-words li")
    expect(rows.nth(2)).to_contain_text(re.compile(r"Grid\s\d"))
    expect(rows.nth(3)).to_contain_text("Check this spelling. Did you mean: receive")
    field(page, "Spelling of recieve").fill("")
    expect(rows.nth(3)).to_contain_text("Left out")
    settled(page)
    check_accessible(page)

    page.clock.install()
    page.clock.pause_at("2100-01-01")  # so that the preview stays stale
    field(page, "Spelling of nite").fill("night")
    field(page, "Clue for nite").fill("when <owls> hunt")
    field(page, "Title").fill("Week <3>")
    field(page, "A word bank at the top").evaluate("(box) => box.click()")
    field(page, "Words to block").fill("different")
    worksheet = open_page(saved(page, "Save worksheet").as_uri())
    expect(worksheet.locator("h1")).to_have_text("Week <3>")
    expect(worksheet.locator(".word-bank li")).to_have_text(["different", "night", "rain"])
    expect(worksheet.locator("main")).to_contain_text("when <owls> hunt")
    game = open_page(saved(page, "Save as a game").as_uri())
    expect(game.locator(".clue")).to_be_visible()


def test_only_a_whole_and_current_worksheet_is_printed(visit, open_page):
    page = visit("#print?seed=1&ladders=14&paper=letter")
    settled(page)
    assert page_count(page) == page_count(open_page(saved(page, "Save worksheet").as_uri())) > 2

    page.clock.install()
    page.clock.pause_at("2100-01-01")
    field(page, "Title").fill("Week 4")
    page.emulate_media(media="print")
    assert page.locator("html").inner_text().startswith("The worksheet is not ready.")
    expect(page.locator(".preview")).to_be_hidden()
    page.evaluate("() => { print = () => { document.title = 'printed'; }; }")
    page.keyboard.press("Control+p")
    expect(page).to_have_title("printed")
    expect(page.get_by_role("heading", name="Week 4: answers")).to_be_visible()
    assert page.locator("html").inner_text().strip() == ""  # the worksheet is in a shadow tree


def test_a_replacement_survives_another_view_and_edits_are_kept(visit):
    page = visit("#print?seed=1&ladders=3")
    first, second, third = key(page)
    button(page, "Replace puzzle 2").click()
    expect(page.locator(".key .answer").nth(1)).not_to_have_text(second)
    replaced = key(page)
    assert replaced[::2] == [first, third]
    expect(button(page, "Replace puzzle 2")).to_be_focused()
    page.get_by_role("link", name="Ladders").click()
    page.get_by_role("link", name="Print").click()
    expect(page.locator(".key .answer")).to_have_text(replaced)
    page.reload()
    expect(page.locator(".key .answer")).to_have_text(replaced)

    button(page, "Edit these").click()
    lines = page.get_by_label("One on each line")
    expect(lines).to_have_value(re.compile(r"^.+\n.+\n.+$"))
    lines.fill("cold warm\ncold hot")
    expect(page.locator("#puzzles-error")).to_contain_text("Line 2: The words differ in length")
    field(page, "Spelling list").check()
    expect(button(page, "Edit these")).to_be_hidden()
    field(page, "Your spelling list").fill("rain")
    button(page, "Edit these").click()
    button(page, "Keep mine").click()
    expect(lines).to_have_value("cold warm\ncold hot")
    button(page, "Edit these").click()
    button(page, "Replace them").click()
    expect(lines).to_have_value(re.compile(r"^[a-z ]+ rain\*[a-z ]*$"))
