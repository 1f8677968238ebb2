"""Benchmarks of making puzzles from the shipped lists: as a whole process, and on an open Index."""

import json
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any

from bench import HERE, Bench
from measure import Job, Result, Row, at_most, require_same, run, run_in_turns
from questions import EMPTY_TYPER

from wordladder import Index, open_index

DB = "made.db"
USUAL: list[dict[str, Any]] = [
    {"letters": 4, "steps": 5},
    {"theme": "animals"},
    {"theme": "doublets"},
    {"difficulty": 5},
]
HARD = {"difficulty": 9}
SCARCE: list[dict[str, Any]] = [
    {"letters": 4, "steps": 8},
    {"theme": "opposites"},
    HARD,
]
SEEDS = range(21)  # some are luckier than others, so each figure is the median of them all
MOST_SECONDS = 0.05
SPELLING_LISTS = {  # by age
    5: "ant van jam leg hen wet bin lid zip six fox log mop pot bus rug nut gum run tub",
    9: "address answer appear arrive earth eight enough exercise experience extreme famous fruit grammar "
    "guard height history imagine increase island knowledge",
}


def make(_: Bench) -> Iterator[Row]:
    run(Job(["wl-build", HERE.parent / "data", "--db", DB]))
    yield from map(_whole_process, [*USUAL, HARD])
    yield _graded_year()
    yield from map(_on_an_open_index, [USUAL[0], *SCARCE])
    yield from map(_spelling_list, SPELLING_LISTS)


def _whole_process(request: dict[str, Any]) -> Row:
    command = ["wl-query", "make-ladder", *_flags(request).split(), "--json", "--db", DB]
    rounds = _beside_empty_typer(command)
    with open_index(DB) as index:
        for made, _ in rounds:
            _check_par(index, json.loads(made.output))
    return at_most(f"`make-ladder {_flags(request)}` / empty Typer", *_medians(rounds), 2)


def _spelling_list(age: int) -> Row:
    words = SPELLING_LISTS[age].split()
    Path("spellings.txt").write_text("\n".join(words))
    rounds = _beside_empty_typer(
        ["wl-query", "make-spelling", "spellings.txt", "--age", str(age), "--json", "--db", DB]
    )
    for made, _ in rounds:
        placed = [word for line in made.output.splitlines() for word in json.loads(line)["spelling_words"]]
        require_same(f"the words placed at age {age}", sorted(placed), sorted(words))
    return at_most(f"`make-spelling --age {age}` of 20 words / empty Typer", *_medians(rounds), 6)


def _beside_empty_typer(command: list[str]) -> list[list[Result]]:
    """Run a command with each seed, in turn with an empty Typer command."""
    empty = Job(["python", "-c", EMPTY_TYPER])
    return [run_in_turns(1, Job([*command, "--seed", seed]), empty) for seed in SEEDS]


def _medians(rounds: list[list[Result]]) -> tuple[Result, Result]:
    ours, typer = (
        sorted(runs, key=lambda r: r.seconds)[len(runs) // 2] for runs in zip(*rounds, strict=True)
    )
    return ours, typer


def _graded_year() -> Row:
    flags = "--difficulty 2,3,4,5,6,7,9 -n 365"
    year = Job(["wl-query", "make-ladder", *flags.split(), "--seed", 1, "--db", DB])
    ours, typer = run_in_turns(3, year, Job(["python", "-c", EMPTY_TYPER]))
    require_same("puzzles", len(set(ours.output.splitlines())), 365)
    return at_most(f"`make-ladder {flags}` / empty Typer", ours, typer, 30)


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
