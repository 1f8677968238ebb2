"""What is particular to the static site: its folder, its downloads, working offline, and new versions."""

import gzip
import json
import os
import re
import shutil
import sys
import threading
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

import wordladder
from tests.browser.app.conftest import SAVE_DATA
from tests.browser.app.hosting import hosting
from tests.browser.app.visiting import field, settled
from tests.browser.playing import button, type_words
from tests.helpers import ROOT
from wordladder.query.site.write import write_site
from wordladder.shipped import shipped_list

pytestmark = pytest.mark.slow

LADDER = "#ladder?start=cold&end=warm"
IMPORT = re.compile(r"^ *(?:from|import) (\w+)(?:[\w.]* import |[\w.]*$)", re.MULTILINE)
ASK = """async (questions) => {
    const { ask } = await import(new URL("ask.js", document.querySelector("script[type=module]").src));
    const [answers, { signal }] = [[], new AbortController()];
    for (const [name, values] of questions) {
        answers.push(await ask(name, values, signal).catch((problem) => ({ ...problem })));
    }
    return answers;
}"""
# It keeps the page's workers, and all that is posted to them.
WATCH_WORKERS = """window.workers = []; window.posted = [];
    window.Worker = class extends Worker {
        constructor(...given) { super(...given); workers.push(this); }
        postMessage(message) { posted.push(message); super.postMessage(message); }
    }"""


@pytest.fixture
def front():
    return "site"


@pytest.fixture(scope="module")
def school_site(tmp_path_factory):
    """A site of another index, with games in French. Its ladder from cold to warm is its own."""
    folder = tmp_path_factory.mktemp("a-private-folder")
    (folder / "list.txt").write_text("cold\nwold\nwald\nward\nwarm\n")
    wordladder.build(folder / "list.txt", folder / "school.db")
    write_site(folder / "site", ROOT, str(folder / "school.db"), "fr")
    return folder / "site"


@pytest.fixture
def host(site_folder):
    """A host of this test's own, with the site at /words/."""
    Path("host").mkdir()
    Path("host/words").symlink_to(site_folder)
    with hosting(Path("host").resolve()) as host:
        host.site = f"{host.address}/words/"
        yield host


def publish(folder, path="host/words"):
    Path(path).unlink(missing_ok=True)
    Path(path).symlink_to(folder)


def with_script(script):
    return lambda page: page.context.add_init_script(script)


def pieces_of(folder, bundle):
    (manifest,) = folder.glob("app/*/manifest.json")
    return {f"/words/{piece['address']}" for piece in json.loads(manifest.read_text())["bundles"][bundle]}


def expect_ladder(page, words="cold cord card ward warm"):
    expect(page.locator(".rungs .spoken")).to_have_text(words.split())


def expect_status(page, text):
    expect(page.locator(".site-status")).to_contain_text(text, timeout=120_000)


def spoil(paths, how):
    """Return what makes a host fail to send these files."""

    def meddle(handler):
        if handler.path.partition("?")[0] not in paths:
            return False
        content = Path(handler.translate_path(handler.path)).read_bytes()
        handler.send_response(404 if how == "missing" else 200)
        handler.send_header("content-length", str(len(content)))
        handler.send_header("cache-control", "max-age=600")
        handler.end_headers()
        handler.wfile.write(content[:100] if how == "cut" else content[:-99] + bytes(99))
        return True

    return meddle


def test_both_fronts_give_the_same_answers(visit, open_page, server_address):
    random, words = Random(1), (ROOT / "data" / "words.4").read_text().split()
    questions = [("ladder", {"start": "cold", "end": "wrm"}), ("nothing", {}), ("word", {"word": "é\ud800"})]
    for seed in map(str, range(4)):
        start, end = random.sample(words, 2)
        board = "".join(random.choices("aeilnrstdegp", k=16))
        questions += [
            ("ladder", {"start": start, "end": end, "compare": "true", "clean": "true"}),
            ("ladder", {"start": start, "end": end, "view": "count"}),
            ("define", {"word": start}),
            ("board", {"board": board, "rules": random.choice(["classic", "ruzzle", "word-hunt"])}),
            ("game", {"game": random.choice(["ladder", "board"]), "seed": seed}),
            ("puzzles", {"ladders": "2", "boards": "1", "seed": seed}),
        ]
    for language in ("en", "fr", "de", "es"):
        wanted = {"puzzles": "cold warm\nstr/eae/dlp", "language": language, "daily": "2027-01-04"}
        questions += [("sheet", wanted | {"clues": "true"}), ("page", wanted)]
    ours, theirs = (page.evaluate(ASK, questions) for page in (visit(), open_page(server_address)))
    for question, one, other in zip(questions, ours, theirs, strict=True):
        assert one == other, question
    assert [
        question for question, answer in zip(questions[3:], ours[3:], strict=True) if "mayPass" in answer
    ] == []


def test_both_fronts_make_the_same_spelling_puzzles(visit, open_page, server_address):
    random, words = Random(1), sorted(shipped_list("themes", "animals.txt"))
    lists = ["\n".join(random.sample(words, 8)) for _ in range(6)]
    questions = [("spelling", {"words": each, "age": "7", "seed": "1"}) for each in lists]
    ours, theirs = (page.evaluate(ASK, questions) for page in (visit(), open_page(server_address)))
    assert all("puzzles" in answer for answer in ours)
    assert ours == theirs


def test_the_folder_is_small_and_gives_credit_but_no_path(site_folder, school_site):
    sizes = [path.stat().st_size for path in site_folder.rglob("*")]
    assert sum(sizes) <= 45e6
    assert max(sizes) <= 25 * 2**20
    private = [os.fsencode(path) for path in (f"{ROOT}/", f"{sys.prefix}/", "a-private-folder", "pytest-of-")]
    for path in filter(Path.is_file, [*site_folder.rglob("*"), *school_site.rglob("*")]):
        content = gzip.decompress(path.read_bytes()) if path.suffix == ".bin" else path.read_bytes()
        assert [text for text in private if text in content] == [], path
    (notices,) = site_folder.glob("app/*/notices.txt")
    for name in (
        "Mozilla Public",
        "Python Software",
        "Emscripten",
        "WordNet",
        "Atkinson",
        "Jinja2",
        "fflate",
    ):
        assert name in notices.read_text("utf-8")


def test_every_library_that_the_engine_imports_is_shipped(site_folder):
    (manifest,) = site_folder.glob("app/*/manifest.json")
    files = list(map(Path, json.loads(manifest.read_text())["files"]))
    shipped = {file.parts[0] for file in files} | sys.stdlib_module_names
    lacking = {
        (file.stem, library)
        for file in files
        if file.parts[0] == "wordladder" and file.suffix == ".pyc"
        for library in IMPORT.findall((ROOT / "src" / file.with_suffix(".py")).read_text("utf-8"))
        if library not in shipped
    }
    # No question builds an index, reads a command line or makes a PDF.
    assert {each for each in lacking if each[0] not in ("schema", "write", "typer_app", "pdf")} == set()


def test_only_an_earlier_site_is_written_over(site_folder, school_site):
    Path("mine").mkdir()
    Path("mine/index.html").write_text("mine")
    with pytest.raises(wordladder.InputError, match="holds other files"):
        write_site(Path("mine"), ROOT, None, None)
    assert Path("mine/index.html").read_text() == "mine"

    shutil.copytree(site_folder, "public")
    Path("public/CNAME").write_text("words.test")
    write_site(Path("public"), ROOT, str(school_site.parent / "school.db"), "fr")
    written, fresh = (
        {path.relative_to(top) for path in top.rglob("*")} for top in (Path("public"), school_site)
    )
    assert written == fresh | {Path("CNAME")}  # The names are hashes, so the same input gave the same site.


def test_the_forms_work_at_once_and_only_what_is_read_is_fetched(
    host, site_folder, open_page, check_accessible
):
    held_up, release = min(pieces_of(site_folder, "pyodide.asm.wasm")), threading.Event()
    host.meddle = lambda handler: handler.path == held_up and not release.wait(30)
    page = open_page(host.site + "#ladder?start=cold", "phone", with_script(f"{SAVE_DATA};{WATCH_WORKERS}"))
    expect(page.get_by_role("progressbar")).to_have_accessible_name(re.compile(r"[1-9]\.\d of \d\.\d MB"))
    check_accessible(page)
    for end in ("ward", "word", "warm"):
        page.locator("#end").fill(end)
        page.wait_for_timeout(400)
    release.set()
    expect_ladder(page)
    assert {json.loads(each["body"])["end"] for each in page.evaluate("posted")} == {"warm"}

    expect_status(page, "Save for offline use")
    expect(page.get_by_role("progressbar")).to_have_count(0)
    assert sum(Path(f"host{path}").stat().st_size for path in host.requested) <= 12e6
    for library in ("chardet", "json5", "markdown_it", "openpyxl", "striprtf", "jinja2"):
        assert not pieces_of(site_folder, library) & set(host.requested)
    page.locator(".brand").click()
    expect(page.locator(".welcome")).not_to_contain_text("JSON API")


def test_a_slow_question_that_is_superseded_does_not_hold_up_the_next(visit):
    page = visit(LADDER, before=with_script(WATCH_WORKERS))
    expect_ladder(page)
    page.evaluate("""async () => {
        const { ask } = await import(new URL("ask.js", document.querySelector("script[type=module]").src));
        const asking = new AbortController();
        ask("make-board", { min_words: "1500", n: "100" }, asking.signal).catch(() => {});
        asking.abort();
    }""")
    page.locator("#end").fill("card")
    expect_ladder(page, "cold cord card")
    assert page.evaluate("workers.length") == 2


@pytest.mark.parametrize(
    ("bundle", "how"), [("python_stdlib.zip", "cut"), ("index.db", "missing"), ("index.db", "wrong")]
)
def test_a_failed_download_is_no_answer_and_can_be_tried_again(host, site_folder, open_page, bundle, how):
    host.meddle = spoil(pieces_of(site_folder, bundle), how)
    page = open_page(host.site + LADDER, before=with_script(SAVE_DATA))
    expect(page.get_by_role("alert")).to_contain_text("could not be downloaded")
    host.meddle = lambda handler: False
    page.get_by_role("alert").get_by_role("button", name="Try again").click()
    expect_ladder(page)


def test_a_piece_that_fails_in_the_middle_of_a_question_is_no_answer(host, site_folder, open_page):
    page = open_page(host.site + LADDER, before=with_script(SAVE_DATA))
    expect_ladder(page)
    host.meddle = spoil(pieces_of(site_folder, "index.db") - set(host.requested), "wrong")
    page.goto(host.site + "#board?board=stre/aedl/pino/mars")
    expect(page.get_by_role("alert")).to_contain_text("could not be downloaded")
    expect(page.locator(".word-groups")).to_have_count(0)


def test_a_crashed_worker_is_replaced(visit):
    page = visit(LADDER, before=with_script(WATCH_WORKERS))
    expect_ladder(page)
    page.workers[0].evaluate("() => { performance.now = () => { throw new RangeError('Out of memory'); }; }")
    page.locator("#end").fill("card")
    expect(page.get_by_role("alert")).to_contain_text("The solver has stopped")
    page.get_by_role("alert").get_by_role("button", name="Try again").click()
    expect_ladder(page, "cold cord card")


def test_a_browser_without_webassembly_is_told_so(visit):
    page = visit(LADDER, before=with_script("delete window.WebAssembly"))
    expect(page.get_by_role("alert")).to_contain_text("needs WebAssembly")


def test_with_full_storage_it_works_online_and_says_so(host, school_site, open_page):
    def set_quota(**size):
        session.send("Storage.overrideQuotaForOrigin", {"origin": host.address, **size})

    publish(school_site)
    page = open_page(host.address)
    session = page.context.new_cdp_session(page)
    set_quota(quotaSize=1_000_000)
    page.goto(host.site + LADDER)
    expect_ladder(page, "cold wold wald ward warm")
    expect_status(page, "storage is full")
    set_quota()
    button(page, "Try again").click()
    expect_status(page, "Ready to work offline")


def test_every_view_works_offline(host, open_page, shipped):
    page = open_page(host.site, "phone")
    expect_status(page, "Ready to work offline")
    session = page.context.new_cdp_session(page)
    assert session.send("Page.getAppManifest")["errors"] == []
    faults = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
    host.stop()
    session.send("Network.clearBrowserCache")

    page.goto(host.site + LADDER)
    page.reload()
    expect_ladder(page)
    page.goto(host.site + "#board?board=str/eae/dlp&rules=ruzzle")
    expect(page.locator(".word-groups .chip").first).to_be_visible()
    page.goto(host.site + "#play?game=ladder")
    expect(page.locator(".task")).to_be_visible()
    start, *_, end = page.locator(".ladder-rows .mention").all_text_contents()
    type_words(page, *shipped.ladder(start, end, lexicon="dictionary").words[1:])
    expect(button(page, "Copy result")).to_be_visible()
    page.goto(host.site + "#print?from=list&words=rain,night")
    settled(page)
    field(page, "Title").fill("Week 3")
    expect(page.get_by_role("heading", name="Week 3", exact=True)).to_be_visible()
    expect_status(page, "Ready to work offline")


def test_a_new_version_comes_whole_or_not_at_all_and_waits(host, site_folder, school_site, open_page):
    publish(school_site)
    page = open_page(host.site + LADDER)
    expect_status(page, "Ready to work offline")
    page.evaluate("localStorage['wordladder:/words/kept'] = 1")

    publish(site_folder)
    spoilt = min(pieces_of(site_folder, "index.db"))
    host.meddle = spoil({spoilt}, "cut")
    page.reload()
    failed = page.evaluate("""async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        const next = registration.installing;
        while (next?.state === "installing") await new Promise((go) => (next.onstatechange = go));
        return !registration.waiting;
    }""")
    assert failed
    assert spoilt in host.requested
    expect_ladder(page, "cold wold wald ward warm")

    host.meddle = lambda handler: False
    page.reload()
    expect_status(page, "A new version is ready")
    host.stop()
    page.locator("#end").fill("ward")
    expect_ladder(page, "cold wold wald ward")
    button(page, "Use it now").click()
    expect_ladder(page, "cold cord card ward")
    assert page.evaluate("localStorage['wordladder:/words/kept']") == "1"
    stored = page.evaluate(
        "caches.open('wordladder /words/ pieces').then((cache) => cache.keys()).then((all) => all.length)"
    )
    assert stored == len(list(site_folder.glob("pieces/*")))
    assert len(page.evaluate("caches.keys()")) == 2


def test_two_sites_on_one_host_keep_apart_even_one_inside_the_other(
    host, site_folder, school_site, open_page
):
    Path("host/words").unlink()
    shutil.copytree(school_site, "host/words")
    publish(site_folder, "host/words/inner")
    page = open_page(host.site + LADDER)
    expect_status(page, "Ready to work offline")
    page.goto(host.site + "inner/#play?game=ladder&seed=1")
    expect(page.locator(".task")).to_be_visible()
    button(page, "Hint").click()
    expect_status(page, "Ready to work offline")
    keys = page.evaluate("Object.keys(localStorage)")
    assert keys
    assert all(key.startswith("wordladder:/words/") for key in keys)
    assert any(key.startswith("wordladder:/words/inner/") for key in keys)

    host.stop()
    page.goto(host.site + LADDER)
    expect_ladder(page, "cold wold wald ward warm")
    page.goto(host.site + "inner/" + LADDER)
    expect_ladder(page)
