"""Measure wordladder beside its yardsticks, check that the answers agree, and print the ratios.

pip install '.[bench]'        # not editable, so that start-up is a user's
python benchmarks/run.py REFERENCE YARDSTICKS [PART...]
"""

import argparse
from collections.abc import Callable, Iterator
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

import batches
import building
import listing
import making
import printing
import questions
import server
import static_site
from bench import Bench
from measure import Row

USUAL: list[Callable[[Bench], Iterator[Row]]] = [
    *(questions.start, questions.phone_games, questions.first, questions.rivals),
    *(building.build, building.polish, building.scale),
    *(batches.ladders, batches.bulk, batches.siblings),
    listing.listing,
    making.make,
    printing.book,
    server.serve,
    static_site.site,
]
PARTS = {part.__name__: part for part in (*USUAL, batches.best)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("reference", type=Path, help="the folder with course-boggle/ and lists/enable2k.txt")
    parser.add_argument("yardsticks", type=Path, help="the folder with baseline.c and lister.c")
    parser.add_argument("parts", nargs="*", help=f"{', '.join(PARTS)}. Default: all but best")
    arguments = parser.parse_args()
    parts = [PARTS[name] for name in arguments.parts] or USUAL
    reference, yardsticks = arguments.reference.resolve(), arguments.yardsticks.resolve()
    with TemporaryDirectory() as folder, chdir(folder):
        bench = Bench(reference, yardsticks)
        print("| work / yardstick | measured | ratio | target |\n|---|---|---|---|")
        for row in (row for part in parts for row in part(bench)):
            ratio = f"{row.ratio:.2f}" if row.met or row.target == "none" else f"**{row.ratio:.2f}**"
            print(f"| {row.work} | {row.measured} | {ratio} | {row.target} |", flush=True)


if __name__ == "__main__":
    main()
