"""The index of the shipped lists: carried by a wheel, or built in the cache."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.helpers import ROOT, run
from wordladder import open_index, shipped
from wordladder.builder.build import build_for_wheel
from wordladder.db.locate import first_use_path

ANSWER = "hit -> hat -> mat\n"
# The command, with a folder of few words in place of data/.
WITH_FEW_WORDS = """
from wordladder.builder import build as shipped_index
build = shipped_index.build
shipped_index.build = lambda _, *rest, **options: build("few", *rest, **options)
shipped_index.shipped.INDEX = "none.db"
from wordladder.query.cli.main import main
main()
"""


@pytest.fixture(autouse=True)
def _few_words(_own_folder, monkeypatch):
    """The real lists take seconds to build."""
    from wordladder.builder import build as shipped_index

    Path("few").mkdir()
    shutil.copy(ROOT / "data" / "words.3", "few")
    build = shipped_index.build
    monkeypatch.setattr(shipped_index, "build", lambda _, *rest, **options: build("few", *rest, **options))
    monkeypatch.setattr(shipped, "INDEX", os.path.abspath("few/shipped.db"))


def spoil(path):
    with open(path, "r+b") as file:
        file.seek(8192)
        file.write(bytes(os.path.getsize(path) - 8192))


def test_the_edition_names_what_an_index_is_built_from():
    patterns = ("words.*", "dictionary.txt", "ratings/*", "languages.toml")
    patterns += ("bases.tsv", "frequencies.tsv", "meanings.tsv")
    files = sorted(path for pattern in patterns for path in (ROOT / "data").glob(pattern))
    assert hashlib.sha256(b"".join(map(Path.read_bytes, files))).hexdigest()[:12] == shipped.EDITION


def test_two_first_uses_at_once():
    command = [sys.executable, "-c", WITH_FEW_WORDS, "ladder", "hit", "mat"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes) as first, subprocess.Popen(command, **pipes) as second:
        (out, err), (other_out, other_err) = first.communicate(), second.communicate()
    assert (out, other_out) == (ANSWER, ANSWER)
    assert "being built" in err + other_err
    assert run("wl-query ladder hit mat").stderr == ""


def test_a_damaged_one_is_built_again():
    open_index().close()
    spoil(first_use_path())
    Path("words.3").write_text("cat\n")
    done = run("wl-query ladder hit mat")
    assert done.stdout == ANSWER
    assert "damaged" in done.stderr
    assert "wl-build ." in done.stderr


def test_progress_is_told_and_older_editions_go():
    folder = Path(first_use_path()).parent
    folder.mkdir(parents=True)
    for name in ("shipped-1-old.db", "shipped-99-newer.db", "mine.db"):
        (folder / name).touch()
    shares = []
    open_index(on_progress=lambda doing, done: shares.append(done)).close()
    assert (shares[0], shares[-1], shares) == (0, 1, sorted(shares))
    assert set(os.listdir(folder)) == {Path(first_use_path()).name, "shipped-99-newer.db", "mine.db"}


def test_a_cache_that_cannot_be_written_is_refused_before_any_work():
    Path(os.environ["XDG_CACHE_HOME"]).write_text("a file")
    (error,) = run("wl-query ladder hit mat", status=3).stderr.splitlines()
    assert "XDG_CACHE_HOME" in error


def test_a_wheels_index_needs_no_cache_and_names_no_folder():
    build_for_wheel()
    assert os.fsencode(os.getcwd()) not in Path(shipped.INDEX).read_bytes()
    done = run("wl-query ladder hit mat")
    assert (done.stdout, done.stderr, os.path.exists(os.environ["XDG_CACHE_HOME"])) == (ANSWER, "", False)


def test_the_cache_stands_in_for_a_wheels_index_that_is_damaged():
    build_for_wheel()
    spoil(shipped.INDEX)
    assert "damaged" in run("wl-query ladder hit mat").stderr
    done = run("wl-query ladder hit mat")
    assert (done.stdout, done.stderr) == (ANSWER, "")
