"""The manual and the help say what the product does."""

import doctest
import inspect
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

import wordladder
from tests.helpers import BIN, ROOT, run
from tests.test_surface import flags
from wordladder.db.locate import first_use_path
from wordladder.query.cli.main import COMMANDS

PAGES = {path.name: path.read_text("utf-8") for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]}
# The examples of a negative answer. Every other must end with status 0.
WITH_STATUS_1 = {
    "wl-query ladder wrinkle bedbugs",
    'wl-query check-ladder "cat -> cot -> dog"',
    "wl-query check-ladder cold cord card --start cold --end warm",
    "wl-query check-boggle board.txt queen at zebra",
}


@pytest.fixture(autouse=True)
def _as_in_a_clone(_own_folder, monkeypatch):
    for name in ("data", "board.txt"):
        Path(name).symlink_to(ROOT / name)
    monkeypatch.setenv("PATH", f"{BIN}{os.pathsep}{os.environ['PATH']}")


def blocks(page, kind):
    return re.findall(rf"^```{kind}\n(.*?)^```", PAGES[page], re.MULTILINE | re.DOTALL)


def pages_with(kind):
    return sorted(page for page in PAGES if blocks(page, kind))


@pytest.mark.slow  # each line starts a process, and the README builds all of data/ afresh
@pytest.mark.parametrize("page", pages_with("console"))
def test_console_examples(page, request, db_of):
    if page == "README.md":  # which starts with no index of its own, and then builds one
        Path(first_use_path()).parent.mkdir(parents=True)
        os.link(db_of(ROOT / "data"), first_use_path())
    else:
        request.getfixturevalue("shipped_db")
    for example in re.split(r"^\$ ", "".join(blocks(page, "console")), flags=re.MULTILINE)[1:]:
        line, _, wanted = example.partition("\n")
        if line.startswith("sqlite3") and not (shutil.which("sqlite3") or os.environ.get("CI")):
            continue
        done = subprocess.run(line, shell=True, capture_output=True, encoding="utf-8")
        assert done.returncode == (1 if line in WITH_STATUS_1 else 0), (line, done.stderr)
        assert doctest.OutputChecker().check_output(wanted, done.stdout, doctest.ELLIPSIS), (
            line,
            done.stdout,
        )
    for picture in re.findall(r"docs/pictures/(\w+\.svg)", PAGES[page]):
        assert Path(picture).read_text() == (ROOT / "docs" / "pictures" / picture).read_text()


@pytest.mark.parametrize("page", pages_with("pycon"))
def test_python_examples(page, shipped_db):
    test = doctest.DocTestParser().get_doctest("".join(blocks(page, "pycon")), {}, page, page, 0)
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test).failed == 0


@pytest.mark.parametrize("query", blocks("sql.md", "sql"), ids=lambda query: query[:30])
def test_the_cookbook(query, shipped):
    statement, first_row = query.strip().split("\n-- ")
    assert ", ".join(map(str, next(shipped.sql(statement)))) == first_row


@pytest.mark.parametrize("name", [name for name in COMMANDS if name != "serve"])  # which never ends
def test_the_examples_in_the_help(name, shipped_db):
    examples = run(f"wl-query {name} --help").stdout.partition("Examples:")[2].strip().splitlines()
    assert examples
    Path("week.txt").write_text("cold warm\nstr/eae/dlp\n")
    Path("spellings.txt").write_text("rain\nnight\n")
    for example in examples:
        assert run(example).stdout or Path(example.split()[-1]).stat().st_size


def test_everything_public_is_in_the_manual():
    manual = "\n".join(PAGES.values())
    assert [name for name in COMMANDS if f"## {name}\n" not in manual] == []
    assert [flag for _, flag in flags() if not re.search(rf"{flag}(?![\w-])", manual)] == []
    methods = [name for name, _ in inspect.getmembers(wordladder.Index) if not name.startswith("_")]
    assert [name for name in [*wordladder.__all__, *methods] if f"`{name}" not in PAGES["api.md"]] == []


def test_the_sample_board_spells_no_unfit_word(shipped):
    assert shipped.boggle(Path("board.txt")) == shipped.boggle(Path("board.txt"), clean=True)
