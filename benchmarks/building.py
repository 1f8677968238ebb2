"""Benchmarks of building an index, and of how the cost of that and of a board grows."""

import sys
from collections.abc import Iterator
from pathlib import Path

import inputs
from bench import WORD_LADDER, Bench
from measure import Job, Result, Row, at_most, require_same, run, run_in_turns, times, within

POLISH = Path("/usr/share/dict/polish")


def build(bench: Bench) -> Iterator[Row]:
    def forget() -> None:
        for cache in Path().glob("*_SAME"):
            cache.unlink()

    first_run = Job(WORD_LADDER.command, before=forget)
    ours, theirs = run_in_turns(
        7, Job(["wl-build", bench.course / "dictionary.txt", "--db", "built.db"]), first_run
    )
    yield at_most("`wl-build`, with meanings / word-ladder's first run", ours, theirs, 0.8)
    yield within("`wl-build`", ours, 400)


def polish(bench: Bench) -> Iterator[Row]:
    if not POLISH.exists():
        sys.exit(f"There is no {POLISH}. Install Debian's wpolish package.")
    built = run(Job(["wl-build", POLISH, "--db", "polish.db"]))
    listed = {word for word in POLISH.read_text("utf-8").lower().splitlines() if word.isalpha()}
    stored = run(Job(["wl-query", "sql", "SELECT count(*) FROM words", "--db", "polish.db"]))
    require_same("Polish words", int(stored.output.split()[-1]), len(listed))
    Path("polish.db").unlink()
    yield within(f"`wl-build`, {len(listed):,} Polish words in {built.seconds:.0f} s", built, 1200)


def scale(bench: Bench) -> Iterator[Row]:
    inputs.write("small.txt", inputs.made_up_words(bench.words, 250_000))
    inputs.write("large.txt", inputs.made_up_words(bench.words, 2_500_000))
    builds = run_in_turns(
        3, *(Job(["wl-build", f"{n}.txt", "--db", "scale.db", "--json"]) for n in ("small", "large"))
    )
    sizes = [inputs.words_and_edges(result.output) for result in builds]
    yield from _growth("words and edges", builds, sizes[1] / sizes[0])
    for name, side in {"small": 100, "large": 316}.items():
        inputs.write(f"{name}.txt", inputs.letter_rows(bench.words, side))
    solves = run_in_turns(3, *(Job(["wl-query", "boggle", f"{name}.txt"]) for name in ("small", "large")))
    yield from _growth("tiles", solves, 316**2 / 100**2)


def _growth(what: str, results: list[Result], growth: float) -> Iterator[Row]:
    """Yield the growth in cost, scaled to an input of exactly ten times."""
    small, large = results
    costs = {
        "time": (large.seconds / small.seconds, times(large, small)),
        "memory": (large.megabytes / small.megabytes, f"{large.megabytes:.0f} MB / {small.megabytes:.0f} MB"),
    }
    for name, (ratio, measured) in costs.items():
        scaled = ratio * 10 / growth
        yield Row(
            f"{growth:.1f} times the {what}: {name}, scaled to 10",
            measured,
            scaled,
            "at most 13",
            scaled <= 13,
        )
