"""Which files are written over, and writing one whole or not at all."""

import os
import resource
from pathlib import Path

import pytest

from tests.helpers import index_of, run, run_process
from wordladder import files


def test_a_rivals_draft_is_left_alone_and_an_old_one_is_removed():
    Path(".wl-build-0.tmp").touch()
    os.utime(".wl-build-0.tmp", (0, 0))
    with files.replacing("rival.txt") as draft:
        Path(draft).write_text("whole")
        index_of(["cat"]).close()
    assert Path("rival.txt").read_text() == "whole"
    assert sorted(os.listdir()) == ["list.txt", "rival.txt", "words.db"]


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("ladder cat cot --svg page.html", "another format"),
        ("ladder cat cot --svg new.png", "another format"),
        ("ladder cat cot --svg link.svg", "another format"),
        ("ladder cat cot --svg notes", "exists"),
        ("ladder cat cot --svg words.db", "inputs"),
        ("ladder cat cot --svg board.svg --block board.svg", "inputs"),
        ("boggle board.svg --svg ./board.svg", "inputs"),
        ("make-board --svg page.html", "another format"),
        ("sheet past.txt -o new.csv", "another format"),
        ("page past.txt -o new.pdf", "another format"),
        ("sheet page.html -o page.html", "inputs"),
        ("make-ladder --steps 1 --skip past.txt -o past.txt", "inputs"),
        ("make-ladder --steps 1 --json -o new.csv", "another format"),
        ("make-spelling past.txt -o new.csv", "another format"),
    ],
)
def test_an_output_that_would_destroy_or_mislead_is_refused(line, says):
    index_of(["cat", "cot"]).close()
    for name, text in {
        "page.html": "cat cot",
        "notes": "<svg/>",
        "board.svg": "ca/ot",
        "past.txt": "cat cot",
    }.items():
        Path(name).write_text(text)
    Path("link.svg").symlink_to("page.html")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    assert says in run(f"wl-query {line}", status=2).stderr
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


@pytest.mark.parametrize(
    ("name", "flag"), [("week.txt", ""), ("week.jsonl", "--json"), ("week.csv", "--csv")]
)
@pytest.mark.parametrize("maker", ["make-ladder", "make-board"])
def test_a_maker_writes_the_format_that_its_file_is_named_as(shipped_db, maker, name, flag):
    printed = run(f"wl-query {maker} -n 2 --seed 1 {flag}").stdout
    assert run(f"wl-query {maker} -n 2 --seed 1 -o {name}").stdout == ""
    assert Path(name).read_text("utf-8") == "\ufeff" * (flag == "--csv") + printed


def test_a_maker_that_fails_leaves_the_old_file():
    index_of(["cat", "cot"]).close()
    Path("week.txt").write_text("cold warm")
    run("wl-query make-ladder --steps 1 -n 5 -o week.txt", status=1)
    assert Path("week.txt").read_text() == "cold warm"


def test_a_picture_that_fails_leaves_the_old_one(monkeypatch):
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")  # the limit would cut any new .pyc file short
    index_of(["cat", "cot"]).close()
    Path("old.svg").write_text("<svg/>")
    limit = lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (200, 200))  # noqa: E731
    assert (
        "Cannot write"
        in run_process("wl-query ladder cat cot --svg old.svg", status=2, preexec_fn=limit).stderr
    )
    assert (Path("old.svg").read_text(), sorted(os.listdir())) == (
        "<svg/>",
        ["list.txt", "old.svg", "words.db"],
    )


def test_a_picture_goes_through_a_link_and_into_a_device():
    index_of(["cat", "cot"]).close()
    Path("link.svg").symlink_to("real.svg")
    for path in ("link.svg", os.devnull):
        run(f"wl-query ladder cat cot --svg {path}")
    assert (Path("link.svg").is_symlink(), Path("real.svg").read_text()[:4]) == (True, "<svg")
    assert Path(os.devnull).is_char_device()
