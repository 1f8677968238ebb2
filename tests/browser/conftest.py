"""A real browser: the chromium on PATH, driven by Playwright, with axe-core from `npm ci`."""

import os
import shutil
from urllib.parse import urlsplit

import pytest

from tests.helpers import ROOT

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--host-resolver-rules=MAP words.test 127.0.0.1",
    "--no-first-run",
    "--no-proxy-server",
]
PATIENCE = 30_000  # milliseconds, enough for a busy machine
NO_CHANCE = "Math.random = () => 0.25"  # so that the page's fresh puzzles are the same on every run
SCREENS = {
    "desktop": {"viewport": {"width": 1200, "height": 800}},
    "phone": {"viewport": {"width": 390, "height": 740}, "has_touch": True, "is_mobile": True},
    "small phone": {"viewport": {"width": 320, "height": 560}, "has_touch": True, "is_mobile": True},
}


def require(found, what):
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"there is no {what}")
    return found


@pytest.fixture(scope="package")
def browser():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE)
    chromium = require(shutil.which("chromium") or shutil.which("chromium-browser"), "chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=OFFLINE)


@pytest.fixture
def open_page(browser):
    """Opens a URL in a new profile. The test fails if a page throws, breaks its policy, or asks another host.

    `page.requested` lists the URLs asked for. `before` is given the page before it loads. Other options are
    Playwright's, such as `color_scheme`.
    """
    contexts, faults = [], []

    def open_page(url, screen="desktop", before=None, **options):
        context = browser.new_context(**SCREENS[screen] | options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE)
        context.add_init_script(NO_CHANCE)
        page = context.new_page()
        page.requested = []

        def hear_request(request):
            page.requested.append(request.url)
            if urlsplit(request.url).netloc not in ("", urlsplit(url).netloc):
                faults.append(f"asked for {request.url}")

        def hear_console(message):
            if "Content Security Policy" in message.text:
                faults.append(message.text)

        page.on("request", hear_request)
        page.on("console", hear_console)
        page.on("pageerror", faults.append)
        if before:
            before(page)
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture(scope="session")
def check_accessible():
    """Asserts that axe-core finds nothing wrong with a page, and that it does not scroll sideways."""
    require(AXE.exists(), f"{AXE}: run npm ci")
    axe = AXE.read_text("utf-8")

    def check_accessible(page):
        page.evaluate("document.getAnimations().forEach((animation) => animation.cancel())")
        if not page.evaluate("'axe' in window"):
            page.evaluate(axe)
        violations = page.evaluate("axe.run().then((results) => results.violations)")
        found = [
            (rule["id"], node["html"], node["failureSummary"])
            for rule in violations
            for node in rule["nodes"]
        ]
        assert found == []
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]

    return check_accessible


@pytest.fixture
def open_html(open_page, tmp_path):
    """Saves HTML as a file and opens that. The test fails if the page asks for anything but itself."""
    opened = []

    def open_html(html, screen="desktop", fragment="", **options):
        path = tmp_path / f"{len(opened)}.html"
        path.write_text(html, "utf-8")
        opened.append((open_page(path.as_uri() + fragment, screen, **options), path.as_uri()))
        return opened[-1][0]

    yield open_html
    for page, address in opened:
        assert {url.partition("#")[0] for url in page.requested} == {address}
