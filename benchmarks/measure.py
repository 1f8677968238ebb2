"""Timing whole processes side by side, and the rows of the table."""

import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryFile

BIN = Path(sys.executable).parent
_ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "WL_"))}
# A child starts with its parent's peak memory, so the one that measures must be small.
_METER = (
    "import os, sys, time; began = time.perf_counter()\n"
    "_, status, usage = os.wait4(os.posix_spawn(sys.argv[2], sys.argv[2:], os.environ), 0)\n"
    "os.write(int(sys.argv[1]), f'{time.perf_counter() - began} {usage.ru_maxrss}'.encode())\n"
    "sys.exit(os.waitstatus_to_exitcode(status))"
)


@dataclass(frozen=True)
class Job:
    command: Sequence[object]  # its program is in this environment, or is an absolute path
    stdin: Path = Path(os.devnull)
    before: Callable[[], object] = lambda: None


@dataclass(frozen=True)
class Result:
    seconds: float
    megabytes: float
    output: str


def run(job: Job) -> Result:
    """Run and measure a job in the current folder, which also holds the job's temporary files and cache."""
    job.before()
    program, *arguments = map(str, job.command)
    with job.stdin.open() as stdin, TemporaryFile("w+") as stdout, TemporaryFile("w+") as figures:
        done = subprocess.run(
            [sys.executable, "-S", "-c", _METER, str(figures.fileno()), BIN / program, *arguments],
            stdin=stdin,
            stdout=stdout,
            stderr=subprocess.PIPE,
            pass_fds=[figures.fileno()],
            env=_ENVIRONMENT
            | {"TMPDIR": os.getcwd(), "XDG_CACHE_HOME": os.path.abspath("cache"), "WL_KERNEL": "require"},
        )
        if done.returncode:
            sys.exit(f"{program} {' '.join(arguments)} failed: {done.stderr.decode()}")
        stdout.seek(0)
        figures.seek(0)
        seconds, peak = map(float, figures.read().split())
        return Result(seconds, peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024), stdout.read())


def run_in_turns(rounds: int, *jobs: Job) -> list[Result]:
    """Return each job's median. The jobs take turns, so that a change in load falls on all."""
    turns = [[run(job) for job in jobs] for _ in range(rounds)]
    return [
        Result(median(r.seconds for r in runs), median(r.megabytes for r in runs), runs[0].output)
        for runs in zip(*turns, strict=True)
    ]


def require_same(what: str, ours: object, theirs: object) -> None:
    if ours != theirs or not ours:
        sys.exit(f"The answers differ, or are empty: {what}")


@dataclass(frozen=True)
class Row:
    """One line of the table. Its ratio is ours divided by the yardstick, so lower is better."""

    work: str
    measured: str
    ratio: float
    target: str
    met: bool


def at_most(work: str, ours: Result, theirs: Result, most: float, also: bool = True) -> Row:
    ratio = ours.seconds / theirs.seconds
    return Row(work, times(ours, theirs), ratio, f"at most {most:.3g}", ratio <= most and also)


def within(work: str, ours: Result, megabytes: int) -> Row:
    measured = f"{ours.megabytes:,.0f} MB"
    ratio = ours.megabytes / megabytes
    return Row(f"{work}, memory / {megabytes:,} MB", measured, ratio, "at most 1", ratio <= 1)


def times(ours: Result, theirs: Result) -> str:
    return f"{ours.seconds:.3g} s / {theirs.seconds:.3g} s"
