"""Benchmarks of many ladders, many scores, and the search for the best board."""

import shutil
from collections import Counter
from collections.abc import Iterator

import inputs
from bench import HERE, Bench
from measure import BIN, Job, Result, Row, at_most, require_same, run, run_in_turns


def ladders(bench: Bench) -> Iterator[Row]:
    yield at_most("10,000 ladders / networkx", *_time_lengths(bench, 10_000, "networkx", rounds=3), 1)
    yield at_most("100,000 ladders / networkit", *_time_lengths(bench, 100_000, "networkit", rounds=5), 0.5)


def _time_lengths(bench: Bench, count: int, rival: str, rounds: int) -> tuple[Result, Result]:
    pairs = inputs.write("pairs.txt", inputs.pairs(bench.words, count))
    ours, theirs = run_in_turns(
        rounds,
        Job(["wl-query", "ladder", "--batch", "-", "--length"], pairs),
        Job(["python", HERE / "other_ladders.py", rival, "course.txt"], pairs),
    )
    require_same("lengths", ours.output, theirs.output)
    return ours, theirs


def bulk(bench: Bench) -> Iterator[Row]:
    baseline = bench.compiled("baseline")
    kinds = {
        "300,000 rolled boards": inputs.rolled(300_000),
        "100,000 of common letters": inputs.common(100_000),
    }
    for name, lines in kinds.items():
        boards = inputs.write("boards.txt", lines)
        batch = ["wl-query", "boggle", "--batch", "-", "--score", "--qu", "--db", "enable.db", "--jobs"]
        jobs = [
            Job([baseline, bench.enable], boards),
            Job([*batch, 1], boards),
            Job([*batch, 2], boards),
        ]
        theirs, one, two = run_in_turns(7, *jobs)
        require_same(name, (one.output, two.output), (theirs.output, theirs.output))
        yield at_most(f"{name}, 1 job / C", one, theirs, 0.5)
        yield at_most(f"{name}, 2 jobs / C", two, theirs, 1 / 3.5)


def siblings(bench: Bench) -> Iterator[Row]:
    """Time the less usual views beside the tuned ones that are most like them."""
    boards = inputs.write("boards.txt", inputs.rolled(30_000))
    batch = ["wl-query", "boggle", "--batch", "-", "--qu"]
    views: tuple[list[object], ...] = (["--score", "--rules", "ruzzle"], ["--score"], ["--top", 5], [])
    valued, classic, best, words = run_in_turns(7, *(Job([*batch, *view], boards) for view in views))
    sample = inputs.write("few.txt", inputs.rolled(200))
    for view, ours in ((views[0], valued), (views[2], best)):
        by_python = run(Job(["/usr/bin/env", "WL_KERNEL=off", BIN / "wl-query", *batch[1:], *view], sample))
        require_same(f"{view}", ours.output.splitlines()[:200], by_python.output.splitlines())
    yield at_most("the scores of 30,000 boards under `ruzzle` / under `classic`", valued, classic, 2)
    yield at_most("`--top 5` of 30,000 boards / all their words", best, words, 3)

    run(Job(["wl-build", HERE.parent / "data", "--db", "shipped.db"]))
    edges = "SELECT word, neighbor FROM edges WHERE lexicon = 'dictionary' AND word < neighbor"
    ours, theirs = run_in_turns(
        11,
        Job(["wl-query", "export", "--lexicon", "dictionary", "--db", "shipped.db"]),
        Job([shutil.which("sqlite3"), "-csv", "shipped.db", edges]),
    )
    require_same("edges", ours.output.split()[1:], theirs.output.split())
    yield at_most("`export --lexicon dictionary` / the `sqlite3` program", ours, theirs, 6)

    demands = {
        "stats": "--insert-delete",
        "export": "--clean",
        "make-board -n 100 --seed 1": "--difficulty 3",
    }
    for plain, demand in demands.items():
        command = ["wl-query", *plain.split(), "--db", "shipped.db"]
        ours, theirs = run_in_turns(7, Job([*command, *demand.split()]), Job(command))
        yield at_most(f"`{plain} {demand}` / without `{demand}`", ours, theirs, 3)


def best(bench: Bench) -> Iterator[Row]:
    for size, (record, seconds) in {
        "3x3": (545, 3),
        "3x4": (1651, 10),
        "4x4": (3625, 30),
        "5x5": (10406, 30),
    }.items():
        search = [
            "wl-query",
            "best-board",
            "--db",
            "enable.db",
            "--size",
            size,
            "--seconds",
            seconds,
            "--seed",
        ]
        boards = inputs.write(
            "boards.txt", (run(Job([*search, seed])).output.strip() for seed in range(1, 11))
        )
        scored = run(Job(["wl-query", "boggle", "--batch", "-", "--score", "--db", "enable.db"], boards))
        scores = Counter(sorted(map(int, scored.output.split()), reverse=True))
        found, share = ", ".join(f"{score} x{n}" for score, n in scores.items()), scores[record] / 10
        yield Row(
            f"`best-board` {size}, {seconds} s: seeds that reach {record}",
            found,
            share,
            "over 0.5" if size != "5x5" else "none",
            share > 0.5 or size == "5x5",
        )
