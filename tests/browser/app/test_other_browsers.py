"""One visit, to both solvers, both games and a worksheet, in each of the other two browser engines."""

import pytest

from tests.browser.drivers import BACKSPACE, ENTER, firefox, webkit

pytestmark = pytest.mark.slow

WATCH_FOR_ERRORS = """
    document.body.dataset.errors = "";
    const keep = (event) => { document.body.dataset.errors += event.message ?? event.reason; };
    for (const kind of ["error", "unhandledrejection"]) window.addEventListener(kind, keep);"""


@pytest.mark.parametrize("browser_window", [firefox, webkit], ids=["firefox", "webkit"])
def test_both_solvers_and_both_games(browser_window, address, shipped):
    with browser_window() as window:
        window.open(address)
        window.expect(".welcome")
        window.run(WATCH_FOR_ERRORS)
        solve_a_ladder(window, shipped)
        solve_a_board(window, shipped)
        play_a_ladder(window, shipped)
        play_a_board(window, shipped)
        preview_a_worksheet(window)
        assert window.run("return document.body.dataset.errors") == ""


def go_to(window, fragment):
    window.run("location.hash = arguments[0]", fragment)


def solve_a_ladder(window, shipped):
    window.click("nav a", "Ladders")
    window.click("#start")
    window.type(f"x{BACKSPACE}" * 60)  # more changes than WebKit lets the address have
    window.type(f"cold{ENTER}warm")
    window.expect(".picture")
    assert window.texts(".rungs .spoken") == list(shipped.ladder("cold", "warm").words)
    window.wait_until("return location.hash === '#ladder?start=cold&end=warm'")
    window.click("#word")
    window.type("streaedlp")  # a board, to be pasted
    window.press_with_control("a")
    window.press_with_control("c")


def solve_a_board(window, shipped):
    go_to(window, "#board?board=,/,")
    window.click(".editor input")
    window.type(f"sx{BACKSPACE}{BACKSPACE}meat+h{ENTER}")
    window.expect(".word-groups .chip", "math")
    window.expect(".is-solved")
    assert window.texts(".grid .tile") == ["M", "E", "A", "Th"]

    window.press_with_control("v")
    window.expect("h2", f"{len(shipped.boggle('str/eae/dlp').words)} words")
    window.click(".word-groups .chip", "plaster")
    window.expect(".word-card .senses")


def play_a_ladder(window, shipped):
    go_to(window, "#play?game=ladder&seed=1")
    start, end = window.texts(".task .mention")
    window.type("".join(word + ENTER for word in shipped.ladder(start, end, lexicon="dictionary").words[1:]))
    window.expect("button", "Copy result")


def play_a_board(window, shipped):
    go_to(window, "#play?game=board&seed=1")
    window.click(".start-screen .button:last-child")
    solution = shipped.boggle(" ".join(window.texts("[role=gridcell] button")), max_rarity=1, clean=True)
    dragged, typed, *_ = solution.words
    tile = "[role=row]:nth-child({}) [role=gridcell]:nth-child({})"
    window.drag([window.middle(tile.format(*place)) for place in dragged.path])
    window.expect(".message", dragged.word)
    window.type(typed.word + ENTER)
    window.expect(".message", typed.word)


def preview_a_worksheet(window):
    go_to(window, "#print?from=list&words=rain&seed=1")
    window.expect(".replace")
    box = "document.querySelector('.preview').shadowRoot.querySelector('.boxes span')"
    assert (
        window.run(f"return {box}.offsetWidth") > 40
    )  # a child's box, if the sheet's styles got past the policy
