"""make-board."""

from typing import Annotated

from typer import Option

from wordladder import terminal
from wordladder.files import save_picture
from wordladder.query.cli import options
from wordladder.query.cli.asking import asking
from wordladder.typer_app import Json


def make_board(
    dice: Annotated[
        str | None,
        Option(
            metavar="NAME", help="Roll these dice: new (the default for English), classic, big, super-big."
        ),
    ] = None,
    size: Annotated[
        str | None,
        Option(metavar="RxC", help="Instead of dice, draw letters as often as the lexicon has them."),
    ] = None,
    n: options.HowMany = 1,
    seed: options.Seed = None,
    min_words: Annotated[int | None, Option(metavar="N", help="The fewest words on a board.")] = None,
    max_words: Annotated[int | None, Option(metavar="N", help="The most words on a board.")] = None,
    contains: Annotated[
        list[str] | None, Option(metavar="WORD", help="Lay this word on the board. May be repeated.")
    ] = None,
    clean: Annotated[bool, Option("--clean", help="Only boards that spell no unfit word.")] = False,
    block: options.Block = None,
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
    with asking(db, timeout) as index:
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
            block=options.block_words(block),
            rules=rules,
            min_letters=min_letters,
            max_rarity=max_rarity,
            lexicon=lexicon,
        ):
            if svg != "-":
                terminal.print_answer(made, json, made.text)
            if svg is not None:
                sheet.append(made)
        if svg is not None:
            save_picture(svg, sheet[0].svg(*sheet[1:]))
