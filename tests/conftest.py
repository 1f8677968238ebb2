import fcntl
import gc
import hashlib
import os
import signal

import pytest
from hypothesis import HealthCheck, settings

import wordladder
from tests.helpers import ROOT, reference
from tests.searches import only

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=200,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")
# A shell makes a background job ignore Ctrl-C, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
gc.set_threshold(100_000)  # else much of a run goes in looking through pytest's own objects


def pytest_make_parametrize_id(val, argname):
    """Every worker must give a test the same name, and a packed file holds the time at which it was made."""
    return argname if isinstance(val, bytes) else None


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    """No test meets the user's index or cache."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    for name in ("WL_DB", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(scope="session")
def db_of(tmp_path_factory):
    """The path of an index of a source, built once for all the workers."""
    folder = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        folder = folder.parent

    def db_of(source):
        db = folder / f"{hashlib.sha256(bytes(source)).hexdigest()[:12]}.db"
        with open(db.with_suffix(".lock"), "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not db.exists():
                wordladder.build(source, db)
        return str(db)

    return db_of


@pytest.fixture(scope="session")
def shipped(db_of):
    with wordladder.open_index(db_of(ROOT / "data")) as index:
        yield index


@pytest.fixture
def shipped_db(db_of, monkeypatch):
    """Makes the shipped lists the index of every command."""
    monkeypatch.setenv("WL_DB", db_of(ROOT / "data"))
    return db_of(ROOT / "data")


@pytest.fixture
def published(db_of):
    """The index of a list that has published answers."""
    return lambda name: wordladder.open_index(db_of(reference(name)))


@pytest.fixture(params=["python", "kernel"])
def either_search(request):
    with only(request.param):
        yield
