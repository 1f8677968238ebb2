"""The server's page as a whole: its addresses, its faults, and who can use it."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.app.visiting import field, heading, settled
from tests.browser.playing import button
from tests.helpers import index_of
from tests.serving import serving

pytestmark = pytest.mark.slow

VIEWS = [
    "",
    "#ladder",
    "#ladder?start=frog&end=king&avoid=flog",
    "#ladder?start=colx&end=warm",
    "#ladder?start=cold&end=warm&hint=true",
    "#board",
    "#board?board=str/e*e/dl.&through=1,1&rules=big",
    "#board?board=un- t:dl (a/o)/*:tl er=8:dw i/d e:tw -ing&rules=ruzzle",
    "#board?board=str/eae/dlp&hint=true&found=eat+zzz&hinted=9&meaning=true",
    "#play",
    "#play?game=board",
    "#print?seed=1&boards=1",
    "#print?from=list",
    "#api",
]
MOUNTED = """
import asyncio, fastapi, hypercorn.asyncio, socket, wordladder
site = fastapi.FastAPI()
site.mount("/games/words", wordladder.create_app())
listener = socket.create_server(("127.0.0.1", 0))
print(listener.getsockname()[1], flush=True)
config = hypercorn.Config.from_mapping(bind=f"fd://{listener.detach()}", loglevel="error")
asyncio.run(hypercorn.asyncio.serve(site, config))
"""


@pytest.mark.parametrize(("screen", "scheme"), [("small phone", "light"), ("desktop", "dark")])
def test_every_view_is_accessible(visit, address, check_accessible, screen, scheme):
    page = visit("", screen, color_scheme=scheme)
    for view in VIEWS:
        page.goto(f"{address}/{view}")
        page.reload()
        settled(page)
        page.evaluate("document.querySelector('details')?.setAttribute('open', '')")
        check_accessible(page)


def test_back_forward_and_reload(visit):
    page = visit()
    page.get_by_role("link", name="Solve a word ladder").click()
    field(page, "From").press_sequentially("cold")
    field(page, "To").press_sequentially("warm")
    expect(heading(page, "4 steps")).to_be_visible()
    assert page.url.endswith("#ladder?start=cold&end=warm")

    page.get_by_role("link", name="Boggle").click()
    expect(heading(page, "Solve a Boggle board")).to_be_visible()
    page.go_back()
    expect(heading(page, "4 steps")).to_be_visible()
    page.go_back()
    expect(field(page, "To")).to_have_value("")
    page.go_forward()
    page.reload()
    expect(heading(page, "4 steps")).to_be_visible()
    expect(field(page, "From")).to_have_value("cold")


def test_a_slow_answer_shows_that_it_is_coming_and_a_late_one_is_dropped(visit):
    page = visit("#ladder?start=cold")
    # As a response that is already on its way does, it comes even though it was called off.
    page.evaluate("""() => {
        const fetchNow = fetch, released = new Promise((resolve) => { window.release = resolve; });
        window.fetch = async (url, { signal, ...options }) => {
            const response = await fetchNow(url, options), body = await response.json();
            if (options.body.includes("warm")) await released;
            return { ok: response.ok, status: response.status, json: async () => body };
        };
    }""")
    with page.expect_response("**/app/solve"):
        field(page, "To").fill("warm")
    expect(page.get_by_text("Working on it")).to_be_visible()
    field(page, "To").fill("gold")
    expect(heading(page, "1 step")).to_be_visible()
    page.evaluate("async () => { release(); await new Promise(requestAnimationFrame); }")
    expect(heading(page, "1 step")).to_be_visible()
    expect(page.get_by_text("Working on it")).to_be_hidden()


def test_a_stopped_server_is_said_in_plain_words_and_is_tried_again(open_page):
    index_of(["cat", "cot", "cog", "dog"]).close()
    with serving() as server:
        page = open_page(f"{server.address}/#ladder?start=cat&end=cot")
        expect(heading(page, "1 step")).to_be_visible()
    field(page, "To").fill("dog")
    expect(page.get_by_role("alert")).to_contain_text("The server is not answering")
    with serving(f"--port {server.address.rpartition(':')[2]}"):
        expect(heading(page, "3 steps")).to_be_visible()


def test_a_server_that_hangs_is_given_up_on(visit):
    page = visit("#ladder?start=cold", before=lambda page: page.clock.install())
    page.route("**/app/solve", lambda route: None, times=1)
    field(page, "To").fill("warm")
    expect(page.get_by_text("Working on it")).to_be_visible()
    page.clock.fast_forward("02:00")
    expect(page.get_by_role("alert")).to_contain_text("taking too long")
    button(page, "Try again").click()
    expect(heading(page, "4 steps")).to_be_visible()


def test_a_bad_address_is_explained_in_the_pages_own_words(visit, address):
    page = visit()
    for fragment, says in {
        "#ladder?start=cold&end=warm&max_rarity=9": "“Words to use” must be from 1 to 5",
        "#board?board=ca/ts&min_letters=x": "“Shortest word” must be a whole number",
        "#board?board=abcde": "Or give its shape with “Size”",
        "#print?ladders=x": "“Ladders” must be a whole number",
        "#play?seed=1&level=x": "“Difficulty” must be",
    }.items():
        page.goto(f"{address}/{fragment}")
        expect(page.locator(".view")).to_contain_text(says)
    page.get_by_role("link", name="Go on without it").click()
    expect(page.locator(".ladder-rows")).to_be_visible()


def test_it_works_under_a_prefix_and_from_right_to_left(open_page):
    index_of(["ספר", "ספל", "נפל", "נחל"]).close()
    with subprocess.Popen([sys.executable, "-c", MOUNTED], stdout=subprocess.PIPE, text=True) as site:
        try:
            home = f"http://127.0.0.1:{int(site.stdout.readline())}/games/words/"
            page = open_page(f"{home}#ladder?start=ספר&end=נחל")
            expect(heading(page, "3 steps")).to_be_visible()
            first, second = (page.locator(".tile").nth(n).bounding_box()["x"] for n in range(2))
            assert first > second
            page.get_by_role("link", name="Play").click()
            expect(page.locator(".ladder-rows")).to_be_visible()
            assert all(url.startswith(home) for url in page.requested)
        finally:
            site.terminate()


def test_the_api_has_a_manual(visit):
    page = visit("docs")
    route = page.locator(".card", has=heading(page, "GET /api/define"))
    route.get_by_text("Answer", exact=True).click()
    expect(route.locator("dt", has_text="part_of_speech string | null")).to_be_visible()
    page.get_by_role("link", name="api/define?word=hen").click()
    expect(page.locator("body")).to_contain_text('"word": "hen"')
