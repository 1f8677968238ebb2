"""Benchmarks of making a ladder puzzle from the shipped lists: as a whole process, and on an open Index."""

import json
from collections.abc import Iterator
from statistics import median
from time import perf_counter
from typing import Any

from bench import HERE, Bench
from measure import Job, Row, at_most, race, require_same, run, run_in_turns
from questions import EMPTY_TYPER

from wordladder import Index, open_index

DB = "made.db"
USUAL: list[dict[str, Any]] = [
    {"letters": 4, "steps": 5},
    {"letters": 5, "steps": 6},
    {"theme": "animals"},
    {"theme": "doublets"},
    {"difficulty": 5},
]
SCARCE: list[dict[str, Any]] = [
    {"letters": 4, "steps": 7},
    {"letters": 4, "steps": 8},
    {"letters": 6, "steps": 5},
    {"letters": 4, "steps": "4,4,5,5,6,6,7"},
    {"theme": "opposites"},
    {"difficulty": 9},
]
SEEDS = range(21)  # some are luckier than others, so each figure is the median of them all
MOST_SECONDS = 0.05


def make(_: Bench) -> Iterator[Row]:
    run(Job(["wl-build", HERE.parent / "data", "--db", DB]))
    yield from map(_whole_process, USUAL)
    yield _graded_year()
    yield from map(_on_an_open_index, USUAL + SCARCE)


def _whole_process(request: dict[str, Any]) -> Row:
    command = ["wl-query", "make-ladder", *_flags(request).split(), "--json", "--db", DB]
    empty = Job(["python", "-c", EMPTY_TYPER])
    rounds = [run_in_turns(1, Job([*command, "--seed", seed]), empty) for seed in SEEDS]
    with open_index(DB) as index:
        for made, _ in rounds:
            _check_par(index, json.loads(made.output))
    ours, typer = (
        sorted(runs, key=lambda r: r.seconds)[len(runs) // 2] for runs in zip(*rounds, strict=True)
    )
    return at_most(f"`make-ladder {_flags(request)}` / empty Typer", ours, typer, 2)


def _graded_year() -> Row:
    flags = "--difficulty 2,3,4,5,6,7,9 -n 365"
    year = Job(["wl-query", "make-ladder", *flags.split(), "--seed", 1, "--db", DB])
    ours, typer = race(3, year, Job(["python", "-c", EMPTY_TYPER]))
    require_same("puzzles", len(set(ours.output.splitlines())), 365)
    return at_most(f"`make-ladder {flags}` / empty Typer", ours, typer, 100)


def _on_an_open_index(request: dict[str, Any]) -> Row:
    """Time puzzles on an open Index. The first also reads the words, so it is shown beside the median."""
    times, puzzles = [], []
    with open_index(DB) as index:
        for seed in SEEDS:
            began = perf_counter()
            made = list(index.make_ladder(seed=seed, **request))
            times.append((perf_counter() - began) / len(made))
            puzzles += made
        for puzzle in puzzles:  # only now, since solving leaves words in the Index's memory
            _check_par(index, puzzle.as_dict())
    seconds, first = median(times), times[0]
    work = f"a puzzle of `{_flags(request)}` on an open Index / {MOST_SECONDS * 1000:g} ms"
    measured = f"{seconds * 1000:.0f} ms (the first, {first * 1000:.0f} ms)"
    return Row(work, measured, seconds / MOST_SECONDS, "at most 1", seconds <= MOST_SECONDS)


def _check_par(index: Index, puzzle: dict[str, Any]) -> None:
    start, end = puzzle["start"], puzzle["end"]
    for lexicon in ("dictionary", "words"):
        par = index.ladders(start, end, lexicon=lexicon).length - 1
        require_same(f"the par of {start} {end} in {lexicon}", puzzle["steps"], par)


def _flags(request: dict[str, Any]) -> str:
    return " ".join(f"--{name} {value}" for name, value in request.items())
