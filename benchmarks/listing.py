"""Benchmarks of listing the words of boards, beside a textbook C solver that does the same."""

import json
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

import inputs
from bench import Bench
from measure import BIN, Job, Row, at_most, require_same, run, run_in_turns, within

BOGGLE = ["wl-query", "boggle"]
FOUR_WILDCARDS = "pers/l**g/s**e/ters"
CHECKED_TILES = [(1, 1), (37, 64), (100, 50)]  # of the heat map


def listing(bench: Bench) -> Iterator[Row]:
    lister: list[object] = [bench.compiled("lister"), "course.txt"]
    yield from _batches(lister)

    board = _square_board(bench, 316)
    ours, theirs = run_in_turns(7, Job([*BOGGLE, board]), Job(lister, board))
    require_same("316x316", ours.output.split(), theirs.output.split())
    yield at_most("one 316x316 board / C", ours, theirs, 1 / 1.5)

    board = inputs.write("board.txt", [FOUR_WILDCARDS])
    ours, theirs = run_in_turns(11, Job([*BOGGLE, "--tiles", FOUR_WILDCARDS]), Job(lister, board))
    require_same("four wildcards", ours.output.split(), theirs.output.split())
    yield at_most(f"`{FOUR_WILDCARDS}` / C", ours, theirs, 1.5)

    yield from _heat_map(lister, _square_board(bench, 100))


def _batches(lister: list[object]) -> Iterator[Row]:
    rows = (
        "/".join(tiles[first : first + 4] for first in range(0, 16, 4)) for tiles in inputs.rolled(100_000)
    )
    boards = inputs.write("boards.txt", rows)
    batch = [*BOGGLE, "--batch", "-", "--jobs", 1]
    ours, theirs = run_in_turns(5, Job(batch, boards), Job(lister, boards))
    require_same("words", ours.output, theirs.output)
    yield at_most("the words of 100,000 rolled boards / C", ours, theirs, 0.4)

    # The JSON is 700 MB, so it goes to a file, and is read back a line at a time.
    to_file = ["/bin/sh", "-c", 'exec "$@" > boards.json', "sh", BIN / "wl-query", *batch[1:], "--json"]
    ours, theirs = run_in_turns(3, Job(to_file, boards), Job(lister, boards))
    with open("boards.json") as solutions:
        lines = [" ".join(found["word"] for found in json.loads(line)["words"]) for line in solutions]
    Path("boards.json").unlink()
    require_same("JSON", lines, theirs.output.splitlines())
    yield at_most("the same with `--json` / C", ours, theirs, 3)


def _heat_map(lister: list[object], board: Path) -> Iterator[Row]:
    ours, theirs = run_in_turns(7, Job([*BOGGLE, board, "--svg", "heat.svg"]), Job(lister, board))
    require_same("100x100", ours.output.split(), theirs.output.split())
    labels = [label.text or "" for label in ElementTree.parse("heat.svg").findall(".//{*}text")]
    heat = [int(label) for label in labels if label.isdecimal()]
    require_same(
        "heat",
        [heat[(row - 1) * 100 + column - 1] for row, column in CHECKED_TILES],
        [_words_through(board, row, column) for row, column in CHECKED_TILES],
    )
    yield at_most("the heat map of a 100x100 board / C", ours, theirs, 5)
    yield within("the heat map", ours, 150)


def _words_through(board: Path, row: int, column: int) -> int:
    """Count the words through a tile by the Python search, since the C solver makes no heat map."""
    by_python = ["/usr/bin/env", "WL_KERNEL=off", BIN / "wl-query", "boggle", board]
    return len(run(Job([*by_python, "--through", f"{row},{column}"])).output.split())


def _square_board(bench: Bench, side: int) -> Path:
    """Write a square board on one line, as the C solver reads it."""
    return inputs.write("board.txt", ["/".join(inputs.letter_rows(bench.words, side)).replace(" ", "")])
