"""make-ladder."""

from collections.abc import Iterator
from typing import Annotated

from typer import Option

from wordladder import terminal
from wordladder.errors import InputError
from wordladder.messages import quoted
from wordladder.query.cli import options
from wordladder.query.cli.asking import asking
from wordladder.reading.fields import split_words, without_comment
from wordladder.reading.file import TextFile
from wordladder.shipped import theme_names
from wordladder.typer_app import Encoding, Json


def make_ladder(
    letters: Annotated[
        str | None, Option(metavar="N", help="The letters in each word. Or 3,4,5 in turn, or any of 3-5.")
    ] = None,
    steps: Annotated[
        str | None,
        Option(metavar="K", help="The par: no ladder is shorter. Or 4,4,5 in turn, or any of 3-8."),
    ] = None,
    start: Annotated[str | None, Option(metavar="WORD", help="Start each puzzle with this word.")] = None,
    end: Annotated[str | None, Option(metavar="WORD", help="End each puzzle with this word.")] = None,
    theme: Annotated[
        str | None, Option(metavar="NAME", help=f"Take the ends from a theme: {', '.join(theme_names())}.")
    ] = None,
    ends: Annotated[
        str | None, Option(metavar="FILE", help="Take the ends from this list, such as a class's spellings.")
    ] = None,
    n: Annotated[
        int | None, Option("-n", metavar="N", help="How many to make. Default: one, or one for each turn.")
    ] = None,
    seed: options.Seed = None,
    max_rarity: Annotated[
        int | None, Option(metavar="N", help="The rarest word that a solver needs, from 1 to 5. Default: 2.")
    ] = None,
    unique: Annotated[bool, Option("--unique", help="Only puzzles with one shortest ladder.")] = False,
    skip: Annotated[
        list[str] | None, Option(metavar="FILE", help="Leave out the puzzles in this file. May be repeated.")
    ] = None,
    block: options.Block = None,
    encoding: Encoding = None,
    db: options.Db = None,
    lexicon: options.Lexicon = None,
    json: Json = False,
    timeout: options.Timeout = None,
) -> None:
    """Make ladder puzzles, a pair of words a line, the best first.

    $ wl-query make-ladder --letters 4 --steps 5 -n 10 --seed 1
    $ wl-query make-ladder --letters 4 --steps 4,4,5,5,6,6,7 --json
    $ wl-query make-ladder --theme animals --steps 3-5 -n 6
    """
    past = [pair for path in skip or () for pair in _past_puzzles(TextFile(path, encoding))]
    with asking(db, timeout) as index:
        for puzzle in index.make_ladder(
            letters=letters,
            steps=steps,
            start=start,
            end=end,
            theme=theme,
            ends=None if ends is None else TextFile(ends, encoding),
            n=n,
            seed=seed,
            max_rarity=max_rarity,
            unique=unique,
            skip=past,
            block=options.block_words(block, encoding),
            lexicon=lexicon,
        ):
            terminal.print_answer(puzzle, json, f"{puzzle.start} {puzzle.end}")


def _past_puzzles(file: TextFile) -> Iterator[tuple[str, str]]:
    """The ends of each line: a pair, a whole ladder, or a puzzle as `--json` prints it."""
    import json

    for number, line in file.lines():
        try:
            if line.lstrip().startswith("{"):
                puzzle = json.loads(line)
                yield str(puzzle["start"]), str(puzzle["end"])
            elif words := split_words(without_comment(line)):
                start, *_, end = words
                yield start, end
        except (ValueError, LookupError, RecursionError):
            raise InputError(f"{file.name}, line {number}: {quoted(line)} is not a pair of words.") from None
