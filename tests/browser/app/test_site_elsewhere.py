"""The static site in the other two browser engines: from its host, and then with the host stopped."""

import pytest

from tests.browser.app.hosting import hosting
from tests.browser.drivers import ENTER, firefox, webkit

pytestmark = pytest.mark.slow

RUZZLE = "t:tw,e,a/s,r:dl,i/l,n,o"


@pytest.mark.parametrize("browser_window", [firefox, webkit], ids=["firefox", "webkit"])
def test_each_view_online_and_then_offline(browser_window, site_folder, shipped):
    with hosting(site_folder.parent) as host, browser_window() as window:
        site = f"{host.address}/{site_folder.name}/"
        window.open(site + "#ladder")
        solve_and_print(window, shipped, "cold", "warm")
        window.expect(".site-status", "Ready to work offline")
        host.stop()
        window.open("about:blank")
        window.open(site + "#ladder")
        solve_and_print(window, shipped, "black", "white")
        play_todays_games(window, shipped)


def go_to(window, fragment):
    window.run("location.hash = arguments[0]", fragment)


def solve_and_print(window, shipped, start, end):
    window.click("#start")
    window.type(start + ENTER + end)
    window.expect(".picture")
    assert window.texts(".rungs .spoken") == list(shipped.ladder(start, end).words)

    go_to(window, f"#board?board={RUZZLE}&rules=ruzzle")
    window.expect("h2", f"{len(shipped.boggle(RUZZLE, rules='ruzzle').words)} words")

    go_to(window, f"#print?from=list&words=rain,{end}&seed=1")
    window.wait_until(
        "return document.querySelector('.preview')?.shadowRoot?.querySelector('.key')?.textContent"
        ".toLowerCase().includes(arguments[0])",
        end,
    )


def play_todays_games(window, shipped):
    go_to(window, "#play?game=ladder")
    window.expect(".task")
    start, *_, end = window.texts(".ladder-rows .mention")
    window.type("".join(word + ENTER for word in shipped.ladder(start, end, lexicon="dictionary").words[1:]))
    window.expect("button", "Copy result")

    go_to(window, "#play?game=board")
    window.click(".start-screen .button:last-child")
    window.expect("[role=gridcell] button")
    board = " ".join(window.texts("[role=gridcell] button"))
    word = shipped.boggle(board, max_rarity=1, clean=True).words[0].word
    window.type(word + ENTER)
    window.expect(".message", word)
