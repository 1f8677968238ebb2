"""Benchmarks of one question, as a whole process."""

import ast
import shutil
from collections.abc import Iterator
from contextlib import chdir
from pathlib import Path

import inputs
from bench import HERE, WORD_LADDER, Bench
from measure import Job, Row, at_most, require_same, run, run_in_turns

BOARDS = ("4x4", "10x10")
PHONE_BOARDS = {
    "ruzzle": "o:dw s:tl e:tw s/s h e m:dl/a:dw y a r:tw/t:tl n:tl n s",
    "wordament": "re- s e s/s h (a/o)=30 m/a y er=8 r/t n n -ing",
}
EMPTY_TYPER = "import typer\napp = typer.Typer()\napp.command()(lambda: None)\napp()"
FLOOR = Job(["python", "-c", "import sqlite3"])


def start(bench: Bench) -> Iterator[Row]:
    questions: dict[str, list[object]] = {"ladder cod elk": ["ladder", "cod", "elk"]}
    questions |= {f"boggle, {name}": ["boggle", bench.course / f"{name}-board.txt"] for name in BOARDS}
    floors = [FLOOR, Job(["python", "-c", EMPTY_TYPER])]
    plain = [Job(["wl-query", *question]) for question in questions.values()]
    optioned = [Job([*job.command, "--db", "words.db"]) for job in plain]
    floor, typer, *results = run_in_turns(41, *floors, *plain, *optioned)
    for name, ours in zip(BOARDS, results[1:], strict=False):
        require_same(
            name, ours.output.split(), (bench.course / f"{name}-board-output.txt").read_text().split()
        )
    for name, ours in zip(questions, results, strict=False):
        yield at_most(f"`{name}` / `import sqlite3`", ours, floor, 2.4, also=ours.seconds < 0.25)
    for name, ours, same in zip(questions, results[len(plain) :], results, strict=False):
        require_same(name, ours.output, same.output)
        yield at_most(f"`{name}` with an option / empty Typer", ours, typer, 1.5)


def phone_games(bench: Bench) -> Iterator[Row]:
    jobs = [
        Job(["wl-query", "boggle", "--tiles", tiles, "--rules", rules, "--top", "10"])
        for rules, tiles in PHONE_BOARDS.items()
    ]
    typer, *results = run_in_turns(21, Job(["python", "-c", EMPTY_TYPER]), *jobs)
    for rules, ours in zip(PHONE_BOARDS, results, strict=True):
        yield at_most(f"`boggle, 4x4` under `{rules}` / empty Typer", ours, typer, 2)


def first(bench: Bench) -> Iterator[Row]:
    """Time a first answer, from a folder with no index and with an empty cache."""
    Path("new").mkdir()
    questions: dict[str, list[object]] = {"ladder": ["cod", "elk"], "boggle": [HERE.parent / "board.txt"]}
    run(Job(["wl-build", HERE.parent / "data", "--db", "data.db"]))
    with chdir("new"):
        jobs = [Job(["wl-query", name, *rest], before=_empty_the_cache) for name, rest in questions.items()]
        floor, *results = run_in_turns(15, FLOOR, *jobs)
    for name, job, ours in zip(questions, jobs, results, strict=True):
        require_same(name, ours.output, run(Job([*job.command, "--db", "data.db"])).output)
        yield at_most(f"first `{name}` / `import sqlite3`", ours, floor, 10)


def _empty_the_cache() -> None:
    shutil.rmtree("cache", ignore_errors=True)


def rivals(bench: Bench) -> Iterator[Row]:
    run(WORD_LADDER)
    ours, theirs = run_in_turns(15, Job(["wl-query", "ladder", "cod", "elk"]), WORD_LADDER)
    require_same("steps", ours.output.count("->") + 1, len(ast.literal_eval(theirs.output.split(":")[1])))
    yield at_most("`ladder cod elk` / word-ladder, cached", ours, theirs, 0.2)
    inputs.write_by_initial("by-initial", bench.words)
    for name in BOARDS:
        board = bench.course / f"{name}-board.txt"
        inputs.write(
            "board.csv", (",".join(row.split()) for row in board.read_text().strip().splitlines()[1:])
        )
        boggler = Job(["boggler", "board.csv", "by-initial", "-f", "txt", "-s", "-d"])
        ours, theirs = run_in_turns(7, Job(["wl-query", "boggle", board]), boggler)
        require_same(name, ours.output.split(), [word for word in theirs.output.split() if len(word) > 2])
        yield at_most(f"`boggle, {name}` / boggler", ours, theirs, 0.2)
