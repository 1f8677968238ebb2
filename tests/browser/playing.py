"""What a player does, by keyboard and by touch."""

import json
from datetime import UTC, datetime
from itertools import pairwise

from playwright.sync_api import expect

from tests.helpers import ROOT


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def type_words(page, *words):
    expect(page.get_by_role("textbox")).to_be_attached()
    for word in words:
        page.keyboard.type(word)
        page.keyboard.press("Enter")


def tap_words(page, *words):
    """On the ladder's own keyboard."""
    for word in words:
        for key in [*word.upper(), "Enter"]:
            button(page, key).tap()


def tab_to(page, name):
    """Press Tab until the control of this name has the focus."""
    wanted = button(page, name)
    expect(wanted).to_be_attached()
    for _ in range(60):
        if wanted.evaluate("(element) => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {name}")


def press(page, name):
    tab_to(page, name)
    page.keyboard.press("Enter")


def expect_message(page, text):
    expect(page.locator(".message")).to_contain_text(text)


def ladder_words(page, title=None):
    """As a screen reader has them: those being climbed, or those under a heading."""
    holder = (
        page.locator(".ladder-rows")
        if title is None
        else page.get_by_role("heading", name=title).locator("..")
    )
    expect(holder).to_be_visible()
    return holder.locator("li .mention").all_text_contents()


def tile(page, row, column):
    return page.get_by_role("row").nth(row - 1).get_by_role("gridcell").nth(column - 1)


def middles(page, path, drift=0.0):
    """The points of a path. A sloppy finger stays `drift` of a tile to the right."""
    boxes = [tile(page, *place).bounding_box() for place in path]
    return [(box["x"] + box["width"] * (0.5 + drift), box["y"] + box["height"] / 2) for box in boxes]


def swipe(page, points, steps=6):
    """A real touch, which Playwright itself can only tap with."""
    session = page.context.new_cdp_session(page)

    def touch(kind, *at):
        session.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in at]}
        )

    touch("touchStart", points[0])
    for (x, y), (next_x, next_y) in pairwise(points):
        for step in range(1, steps + 1):
            touch("touchMove", (x + (next_x - x) * step / steps, y + (next_y - y) * step / steps))
    touch("touchEnd")
    session.detach()


def at(*moment):
    """Return what sets a page's date. Its timers run on."""
    return lambda page: page.clock.set_fixed_time(datetime(*moment, tzinfo=UTC))


def pass_the_night(page, *moment):
    """Let the date change while the page stays in sight."""
    at(*moment)(page)
    page.clock.run_for(60_000)


def second_tab(page, script=""):
    tab = page.context.new_page()
    tab.add_init_script(script)
    tab.goto(page.url)
    return tab


def released_progress(front):
    """Return what release 0.1.0 stored in a browser, after three days in a `page` or in the `play` view."""
    return json.loads((ROOT / "tests" / "formats" / "progress-0.1.0.json").read_text())[front]


def is_uncovered(target):
    """Whether all of an element is on the screen, with nothing over it."""
    return target.evaluate("""(element) => {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        const isAt = (y) => element.contains(document.elementFromPoint((left + right) / 2, y));
        return left >= 0 && right <= innerWidth && isAt(top + 1) && isAt(bottom - 1);
    }""")


def store(records):
    """Return what gives a page these saved records."""
    script = f"""for (const [key, record] of Object.entries({json.dumps(records)}))
        if (location.protocol !== "about:") localStorage[`wordladder:${{key}}`] ??= JSON.stringify(record)"""
    return lambda page: page.add_init_script(script)


def copied_result(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    button(page, "Copy result").click()
    expect(button(page, "Copied")).to_be_visible()
    return page.evaluate("navigator.clipboard.readText()")
