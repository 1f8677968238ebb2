"""The app's two fronts, both with the shipped lists: a real server, and the static site on a plain host.

`address` and `visit` are the server's. A test that is marked `both_fronts` runs once with each.
"""

import fcntl
from pathlib import Path

import pytest

from tests.browser.app.hosting import hosting
from tests.browser.conftest import require
from tests.helpers import ROOT
from tests.serving import serving

# The site then fetches only what a test reads.
SAVE_DATA = "Object.defineProperty(navigator, 'connection', { value: { saveData: true } })"


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("both_fronts"):
        metafunc.parametrize("front", ["server", "site"])


@pytest.fixture
def front():
    return "server"


@pytest.fixture(scope="session")
def server_address(db_of):
    with serving(f"--db {db_of(ROOT / 'data')} --timeout 60") as process:
        yield process.address


@pytest.fixture(scope="session")
def site_folder(db_of):
    """The site, which is written once for all the workers."""
    from wordladder.query.site.write import write_site

    require((ROOT / "node_modules" / "pyodide").exists(), "Pyodide: run npm ci")
    db = db_of(ROOT / "data")
    folder = Path(db).parent / "host" / "school" / "words"
    with open(Path(db).with_name("site.lock"), "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "service-worker.js").exists():
            write_site(folder, ROOT, db, None)
    return folder


@pytest.fixture(scope="session")
def site_address(site_folder):
    with hosting(site_folder.parents[1]) as host:
        yield f"{host.address}/school/words"


@pytest.fixture
def address(request, front):
    return request.getfixturevalue(f"{front}_address")


@pytest.fixture
def visit(open_page, address):
    def visit(fragment="", *screen, before=None, **options):
        def prepare(page):
            page.context.add_init_script(SAVE_DATA)
            if before:
                before(page)

        return open_page(f"{address}/{fragment}", *screen, before=prepare, **options)

    return visit
