"""Benchmarks of the static site in Chromium, beside Pyodide's own start and `serve`. They need `npm ci`."""

import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

import inputs
from bench import HERE, Bench
from measure import BIN, Job, Result, Row, at_most, require_same, run, times, within
from playwright.sync_api import BrowserContext, Page, sync_playwright
from server import started

ROUNDS = 9
_LADDER = "#ladder?start=cold&end=warm"
_JOBS = ("#board?board=stre/aedl/pino/mars", "#play", "#play?game=board", "#print?from=list&words=rain,said")
# A plain host, which lets a browser keep its files for ten minutes, as GitHub Pages does.
_HOST = """
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
class Handler(SimpleHTTPRequestHandler):
    def end_headers(self):
        self.send_header("cache-control", "max-age=600")
        super().end_headers()
    def log_request(self, *_):
        print(self.path, file=log, flush=True)
    log_error = lambda *_: None
ThreadingHTTPServer.request_queue_size = 128
log, host = open("requested.txt", "w"), ThreadingHTTPServer(("127.0.0.1", 0), Handler)
print("http://127.0.0.1:%d" % host.server_port, flush=True)
host.serve_forever()
"""
_BARE_PAGE = """<script>new Worker("bare.js", {type: "module"}).onmessage = () =>
    document.body.innerHTML = "<p class=rungs>Started</p>"</script>"""
_BARE_WORKER = 'import("./pyodide.mjs").then((module) => module.loadPyodide()).then(() => postMessage(0))'
_TIME_TO_SHOW = """window.shown = new Promise((resolve) => new MutationObserver(
    () => document.querySelector(".rungs") && resolve(performance.now() / 1000)
).observe(document, {childList: true, subtree: true}))"""
_ASK = """async ([name, values]) => {
    const { ask } = await import(new URL("ask.js", document.querySelector("script[type=module]").src));
    const began = performance.now();
    const answer = await ask(name, values, new AbortController().signal);
    return [(performance.now() - began) / 1000, JSON.stringify(answer)];
}"""


def site(bench: Bench) -> Iterator[Row]:
    """Measure what the site downloads, how soon it answers, and its memory."""
    run(Job(["wl-build", HERE.parent / "data", "--db", "site.db"]))
    run(Job(["python", "-m", "wordladder.query.site", HERE.parent, "public", "--db", "site.db"]))
    sizes = [path.stat().st_size for path in Path("public").rglob("*") if path.is_file()]
    yield _size("the whole site", sum(sizes), 45)
    yield _size("its largest file", max(sizes), 25)
    shutil.copytree(HERE.parent / "node_modules" / "pyodide", "bare")
    Path("bare/index.html").write_text(_BARE_PAGE)
    Path("bare/bare.js").write_text(_BARE_WORKER)

    with (
        started(sys.executable, "-c", _HOST) as host,
        started(BIN / "wl-query", "serve", "--port", "0", "--db", "site.db") as server,
    ):
        ours, bare = (f"http://127.0.0.1:{host.port}/{folder}/" for folder in ("public", "bare"))
        served = f"http://127.0.0.1:{server.port}/"
        with _browser() as browser:
            page = _opened(browser, ours + _LADDER)
            fetched = [Path(f".{path}") for path in Path("requested.txt").read_text().split()]
            total = sum((path / "index.html" if path.is_dir() else path).stat().st_size for path in fetched)
            yield _size("downloaded before the first ladder", total, 12)
            page.get_by_text("Ready to work offline").wait_for()
            page.close()
            _opened(browser, bare).close()
            turns = [[_start(browser, url) for url in (ours + _LADDER, bare)] for _ in range(ROUNDS)]
            first, bare_start = (Result(median(each), 0, "") for each in zip(*turns, strict=True))
            yield at_most("a return visit's first ladder / Pyodide's bare start", first, bare_start, 1.5)
            yield from _questions(_opened(browser, ours + _LADDER), _opened(browser, served + _LADDER))
        megabytes = _peak_megabytes(ours) - _peak_megabytes(served)
    yield within("the worker, through every view", Result(0, megabytes, ""), 300)


def _size(work: str, size: int, megabytes: int) -> Row:
    ratio = size / 1e6 / megabytes
    return Row(f"{work} / {megabytes} MB", f"{size / 1e6:.3g} MB", ratio, "at most 1", ratio <= 1)


@contextmanager
def _browser() -> Iterator[BrowserContext]:
    """Start Chromium, with the one profile that keeps what earlier visits stored."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch_persistent_context(
            "profile", executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
        )
        browser.set_default_timeout(120_000)
        browser.add_init_script(_TIME_TO_SHOW)
        yield browser
        browser.close()


def _opened(browser: BrowserContext, url: str) -> Page:
    page = browser.new_page()
    page.goto(url)
    page.evaluate("shown")
    return page


def _start(browser: BrowserContext, url: str) -> float:
    """Return the seconds from opening an address to its answer being shown."""
    with _opened(browser, url) as page:
        return float(page.evaluate("shown"))


def _questions(site: Page, served: Page, count: int = 41) -> Iterator[Row]:
    """Time questions that neither front has been asked before."""
    words, random = (HERE.parent / "data" / "words.4").read_text().split(), Random(1)
    ladders = [dict(zip(("start", "end"), random.sample(words, 2), strict=True)) for _ in range(count)]
    boards = [{"board": board} for board in inputs.rolled(count)]
    asked: list[tuple[str, str, list[Any]]] = [
        ("a ladder", "ladder", ladders),
        ("a 4x4 board", "board", boards),
        ("a new 4x4 game", "game", [{"game": "board", "seed": seed} for seed in range(count)]),
    ]
    for work, name, questions in asked:
        turns = [[page.evaluate(_ASK, [name, values]) for page in (site, served)] for values in questions]
        ours, theirs = (
            Result(median(seconds for seconds, _ in each), 0, "".join(answer for _, answer in each))
            for each in zip(*turns, strict=True)
        )
        require_same(work, ours.output, theirs.output)
        ratio = ours.seconds / (2 * theirs.seconds + 0.05)
        yield Row(
            f"{work} / twice `serve`'s time, plus 50 ms", times(ours, theirs), ratio, "at most 1", ratio <= 1
        )


def _peak_megabytes(url: str) -> float:
    """Return the peak memory of the tab's process, which holds its worker, after a job in each view."""
    with _browser() as browser:
        page = _opened(browser, url + _LADDER)
        for job in _JOBS:
            page.goto(url + job)
            page.wait_for_timeout(500)
            page.locator("[aria-busy]").first.wait_for(state="detached")
        assert browser.browser
        processes = browser.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
        tabs = (Path(f"/proc/{each['id']}/status") for each in processes if each["type"] == "renderer")
        return max(int(re.findall(r"VmHWM:\s*(\d+)", tab.read_text())[0]) for tab in tabs) * 1024 / 1e6
