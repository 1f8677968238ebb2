"""make-board and best-board."""

import sys
from typing import TYPE_CHECKING, Annotated

from typer import Option

from wordladder import console
from wordladder.deadline import TimeLimit
from wordladder.query.cli import options
from wordladder.query.cli.shared import save_picture
from wordladder.query.index import open_index
from wordladder.typer_app import Json

if TYPE_CHECKING:
    from wordladder.query.boggle.made import MadeBoard


def make_board(
    dice: Annotated[
        str | None,
        Option(metavar="NAME", help="Roll these dice: new (the default), classic, big, super-big."),
    ] = None,
    size: Annotated[
        str | None,
        Option(metavar="RxC", help="Instead of dice, draw letters as often as the lexicon has them."),
    ] = None,
    n: options.HowMany = 1,
    seed: options.Seed = None,
    min_words: Annotated[int | None, Option(metavar="N", help="The fewest words on a board.")] = None,
    max_words: Annotated[int | None, Option(metavar="N", help="The most words on a board.")] = None,
    contains: Annotated[str | None, Option(metavar="WORD", help="Lay this word on the board.")] = None,
    clean: Annotated[bool, Option("--clean", help="Only boards that spell no offensive word.")] = False,
    svg: options.Svg = None,
    rules: options.Rules = "classic",
    min_letters: options.MinLetters = None,
    max_rarity: options.MaxRarity = None,
    db: options.Db = None,
    lexicon: options.Lexicon = None,
    json: Json = False,
    timeout: options.Timeout = None,
) -> None:
    """Make boards, one a line.

    $ wl-query make-board --seed 1
    $ wl-query make-board --contains planet --min-words 100 --max-rarity 2 --clean --svg sheet.svg
    """
    with open_index(db, on_note=console.note) as index, TimeLimit(timeout):
        sheet = []
        for made in index.make_board(
            dice=dice,
            size=size,
            n=n,
            seed=seed,
            min_words=min_words,
            max_words=max_words,
            contains=contains,
            clean=clean,
            rules=rules,
            min_letters=min_letters,
            max_rarity=max_rarity,
            lexicon=lexicon,
        ):
            if svg != "-":
                console.print_answer(made if json else made.text)
            if svg is not None:
                sheet.append(made)
        if svg is not None:
            save_picture(svg, sheet[0].svg(*sheet[1:]))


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
    from wordladder.progress import progress_bar

    best: MadeBoard | None = None
    with open_index(db, on_note=console.note) as index:
        try:
            with progress_bar() as report:

                def on_progress(made: "MadeBoard", done: float) -> None:
                    nonlocal best
                    best = made
                    if report:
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
                    timeout=timeout,
                )
        finally:
            if best:
                console.print_answer(best if json else best.text)
                sys.stdout.flush()
                print(f"Score: {best.score}", file=sys.stderr)
