"""Measure wordladder beside its yardsticks, check that the answers agree, and print the ratios.

    pip install '.[bench]'        # not editable, so that start-up is a user's
    python benchmarks/run.py REFERENCE BASELINE.c [PART...]

The parts are start, rivals, build, scale, ladders and bulk; `best` is run only when named.
"""

import argparse
import ast
import subprocess
from collections import Counter
from collections.abc import Iterator
from contextlib import chdir
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import inputs
from measure import Job, Result, race, require_same, run

HERE = Path(__file__).resolve().parent
BOARDS = ("4x4", "5x5", "10x10")
EMPTY_TYPER = "import typer\napp = typer.Typer()\napp.command()(lambda: None)\napp()"
# word-ladder's own command, with its cache in the current folder instead of /tmp.
WORD_LADDER = (
    "import sys, word_ladder.word_ladder as w; w.WordLadder.tmp = '.'\n"
    "sys.argv[0] = sys.exec_prefix + '/bin/word_ladder'; exec(open(sys.argv[0]).read())"
)


@dataclass(frozen=True)
class Row:
    work: str
    measured: str
    ratio: float
    target: str
    met: bool


def at_most(work: str, ours: Result, theirs: Result, most: float, also: bool = True) -> Row:
    ratio = ours.seconds / theirs.seconds
    return Row(work, _times(ours, theirs), ratio, f"at most {most:g}", ratio <= most and also)


def faster(work: str, ours: Result, theirs: Result, least: float) -> Row:
    ratio = theirs.seconds / ours.seconds
    return Row(work, _times(ours, theirs), ratio, f"at least {least:g} times faster", ratio >= least)


class Bench:
    def __init__(self, reference: Path, baseline: Path) -> None:
        self.course, self.enable = reference / "course-boggle", reference / "lists" / "enable2k.txt"
        self.baseline = baseline
        self.words = (self.course / "dictionary.txt").read_text().split()
        inputs.write("course.txt", self.words)
        run(Job(["wl-build", "course.txt"]))
        run(Job(["wl-build", self.enable, "--db", "enable.db"]))

    def start(self) -> Iterator[Row]:
        questions: dict[str, list[object]] = {"ladder cod elk": ["ladder", "cod", "elk"]}
        questions |= {f"boggle, {name}": ["boggle", self.course / f"{name}-board.txt"] for name in BOARDS}
        floors = [Job(["python", "-c", "import sqlite3"]), Job(["python", "-c", EMPTY_TYPER])]
        plain = [Job(["wl-query", *question]) for question in questions.values()]
        optioned = [Job([*job.command, "--db", "words.db"]) for job in plain]
        floor, typer, *results = race(41, *floors, *plain, *optioned)
        for name, ours in zip(BOARDS, results[1:], strict=False):
            require_same(
                name, ours.output.split(), (self.course / f"{name}-board-output.txt").read_text().split()
            )
        for name, ours in zip(questions, results, strict=False):
            yield at_most(f"`{name}` / `import sqlite3`", ours, floor, 2.5, also=ours.seconds < 0.25)
        for name, ours, same in zip(questions, results[len(plain) :], results, strict=False):
            require_same(name, ours.output, same.output)
            yield at_most(f"`{name}` with an option / empty Typer", ours, typer, 1.5)

    def rivals(self) -> Iterator[Row]:
        run(self._word_ladder())
        ours, theirs = race(15, Job(["wl-query", "ladder", "cod", "elk"]), self._word_ladder())
        require_same("steps", ours.output.count("->") + 1, len(ast.literal_eval(theirs.output.split(":")[1])))
        yield faster("`ladder cod elk` / word-ladder, cached", ours, theirs, 5)
        inputs.write_by_initial("by-initial", self.words)
        for name in BOARDS:
            board = self.course / f"{name}-board.txt"
            inputs.write(
                "board.csv", (",".join(row.split()) for row in board.read_text().strip().splitlines()[1:])
            )
            boggler = Job(["boggler", "board.csv", "by-initial", "-f", "txt", "-s", "-d"])
            ours, theirs = race(7, Job(["wl-query", "boggle", board]), boggler)
            require_same(name, ours.output.split(), [word for word in theirs.output.split() if len(word) > 2])
            yield faster(f"`boggle, {name}` / boggler", ours, theirs, 5)

    def build(self) -> Iterator[Row]:
        def forget() -> None:
            for cache in Path().glob("*_SAME"):
                cache.unlink()

        first_run = Job(self._word_ladder().command, before=forget)
        ours, theirs = race(
            7, Job(["wl-build", self.course / "dictionary.txt", "--db", "built.db"]), first_run
        )
        yield at_most("`wl-build` / word-ladder's first run", ours, theirs, 1)
        yield Row(
            "`wl-build`, memory / 400 MB",
            f"{ours.megabytes:.0f} MB",
            ours.megabytes / 400,
            "at most 1",
            ours.megabytes <= 400,
        )

    def scale(self) -> Iterator[Row]:
        inputs.write("small.txt", inputs.coined_words(self.words, 250_000))
        inputs.write("large.txt", inputs.coined_words(self.words, 2_500_000))
        builds = race(
            3, *(Job(["wl-build", f"{n}.txt", "--db", "scale.db", "--json"]) for n in ("small", "large"))
        )
        sizes = [inputs.words_and_edges(result.output) for result in builds]
        yield from _growth("words and edges", builds, sizes[1] / sizes[0])
        for name, side in {"small": 100, "large": 316}.items():
            inputs.write(f"{name}.txt", inputs.letter_rows(self.words, side))
        solves = race(3, *(Job(["wl-query", "boggle", f"{name}.txt"]) for name in ("small", "large")))
        yield from _growth("tiles", solves, 316**2 / 100**2)

    def ladders(self) -> Iterator[Row]:
        pairs = inputs.write("pairs.txt", inputs.pairs(self.words, 10_000))
        ours, theirs = race(
            3,
            Job(["wl-query", "ladder", "--batch", "-", "--length"], pairs),
            Job(["python", HERE / "networkx_ladders.py", "course.txt"], pairs),
        )
        require_same("lengths", ours.output, theirs.output)
        yield at_most("10,000 ladders / networkx", ours, theirs, 1)

    def bulk(self) -> Iterator[Row]:
        subprocess.run(["cc", "-O3", "-march=native", self.baseline, "-o", "baseline"], check=True)
        kinds = {
            "300,000 rolled boards": inputs.rolled(300_000),
            "100,000 of common letters": inputs.common(100_000),
        }
        for name, lines in kinds.items():
            boards = inputs.write("boards.txt", lines)
            batch = ["wl-query", "boggle", "--batch", "-", "--score", "--qu", "--db", "enable.db", "--jobs"]
            jobs = [
                Job([Path("baseline").resolve(), self.enable], boards),
                Job([*batch, 1], boards),
                Job([*batch, 2], boards),
            ]
            theirs, one, two = race(7, *jobs)
            require_same(name, (one.output, two.output), (theirs.output, theirs.output))
            yield faster(f"{name}, 1 job / C", one, theirs, 2)
            yield faster(f"{name}, 2 jobs / C", two, theirs, 3.5)

    def best(self) -> Iterator[Row]:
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

    def _word_ladder(self) -> Job:
        return Job(["python", "-c", WORD_LADDER, "from", "cod", "to", "elk", "using", "course.txt"])


def _growth(what: str, results: list[Result], growth: float) -> Iterator[Row]:
    """The growth in cost, scaled to an input of exactly ten times."""
    small, large = results
    costs = {
        "time": (large.seconds / small.seconds, _times(large, small)),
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


def _times(ours: Result, theirs: Result) -> str:
    return f"{ours.seconds:.3g} s / {theirs.seconds:.3g} s"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("reference", type=Path, help="the folder with course-boggle/ and lists/enable2k.txt")
    parser.add_argument("baseline", type=Path, help="the C scorer to compare with")
    parser.add_argument("parts", nargs="*", default=["start", "rivals", "build", "scale", "ladders", "bulk"])
    arguments = parser.parse_args()
    reference, baseline = arguments.reference.resolve(), arguments.baseline.resolve()
    with TemporaryDirectory() as folder, chdir(folder):
        bench = Bench(reference, baseline)
        print("| work / yardstick | measured | ratio | target | |\n|---|---|---|---|---|")
        for row in (row for part in arguments.parts for row in getattr(bench, part)()):
            verdict = "" if row.target == "none" else "met" if row.met else "**missed**"
            print(f"| {row.work} | {row.measured} | {row.ratio:.2f} | {row.target} | {verdict} |", flush=True)


if __name__ == "__main__":
    main()
