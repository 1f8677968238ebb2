"""best-board."""

import sys
from typing import TYPE_CHECKING, Annotated

from typer import Option

from wordladder import terminal
from wordladder.query.cli import options
from wordladder.query.cli.asking import asking
from wordladder.typer_app import Json

if TYPE_CHECKING:
    from wordladder.query.boggle.make import MadeBoard


def best_board(
    size: Annotated[str, Option(metavar="RxC", help="The board's rows and columns.")] = "4x4",
    seconds: Annotated[float | None, Option(metavar="N", help="How long to search. Default: 30.")] = None,
    rounds: Annotated[
        int | None, Option(metavar="N", help="Search for N rounds instead, which --seed repeats exactly.")
    ] = None,
    seed: options.Seed = None,
    rules: options.Rules = "classic",
    min_letters: options.MinLetters = None,
    max_rarity: options.MaxRarity = None,
    jobs: options.Jobs = None,
    db: options.Db = None,
    lexicon: options.Lexicon = None,
    json: Json = False,
    timeout: options.Timeout = None,
) -> None:
    """Search for the highest-scoring board. Ctrl-C prints the best so far.

    $ wl-query best-board --size 3x3 --seconds 1
    $ wl-query best-board --size 4x4 --rounds 50 --seed 1
    """
    from wordladder.terminal import ProgressBar

    best: MadeBoard | None = None
    with asking(db, timeout) as index:
        try:
            with ProgressBar() as report:

                def on_progress(made: "MadeBoard", done: float) -> None:
                    nonlocal best
                    best = made
                    report(f"{made.score:,}  {made.text}", done)

                best = index.best_board(
                    size=size,
                    seconds=seconds,
                    rounds=rounds,
                    seed=seed,
                    rules=rules,
                    min_letters=min_letters,
                    max_rarity=max_rarity,
                    jobs=jobs,
                    on_progress=on_progress,
                    lexicon=lexicon,
                )
        finally:
            if best:
                terminal.print_answer(best, json, best.text)
                sys.stdout.flush()
                print(f"Score: {best.score}", file=sys.stderr)
