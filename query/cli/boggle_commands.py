"""boggle, check-boggle, make-board and best-board."""

import sys
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from wordladder import console
from wordladder.deadline import TimeLimit
from wordladder.errors import InputError
from wordladder.fields import without_comment
from wordladder.query.boggle.rules import RULES
from wordladder.query.cli import options
from wordladder.query.cli.boggle_answers import answer_boggle, board_source, note_bare_q
from wordladder.query.cli.shared import chosen_view, save_picture
from wordladder.query.index import open_index
from wordladder.textfile import TextFile
from wordladder.typer_app import Encoding, Json

if TYPE_CHECKING:
    from wordladder.query.boggle.made import MadeBoard

Tiles = Annotated[str | None, Option(metavar="TEXT", help="The board itself, such as str/eae/dlp.")]
Size = Annotated[str | None, Option(metavar="RxC", help="The board's rows and columns, such as 3x4.")]
Qu = Annotated[bool, Option("--qu", help="Read every bare q as the tile Qu.")]
Rules = Annotated[str, Option(metavar="NAME", help=f"The points and the shortest word: {', '.join(RULES)}.")]
MinLetters = Annotated[int | None, Option(metavar="N", help="The shortest word, in place of the rules' own.")]
Jobs = Annotated[int | None, Option(metavar="N", help="Threads that score boards. Default: every core.")]


def boggle(
    board: Annotated[str | None, Argument(metavar="[BOARD]", help="A file, or - for standard input.")] = None,
    tiles: Tiles = None,
    size: Size = None,
    qu: Qu = False,
    score: Annotated[bool, Option("--score", help="Print the total alone.")] = False,
    table: Annotated[
        bool, Option("--table", help="Print the board, the words by points, and totals.")
    ] = False,
    hint: Annotated[bool, Option("--hint", help="Print how many words there are, and none of them.")] = False,
    show: Annotated[str | None, Option(metavar="WORD", help="Draw this word's path.")] = None,
    svg: options.Svg = None,
    rules: Rules = "classic",
    min_letters: MinLetters = None,
    max_rarity: options.MaxRarity = None,
    through: Annotated[
        str | None, Option(metavar="ROW,COLUMN", help="Keep the words that can pass through this tile.")
    ] = None,
    batch: options.Batch = None,
    jobs: Jobs = None,
    encoding: Encoding = None,
    db: options.Db = None,
    lexicon: options.Lexicon = None,
    json: Json = False,
    timeout: options.Timeout = None,
) -> int:
    """Print every word on a board.

    $ wl-query boggle board.txt
    $ wl-query boggle --tiles str/eae/dlp --table --max-rarity 2
    $ wl-query boggle board.txt --show queen --svg queen.svg
    """
    return answer_boggle(
        board,
        tiles=tiles,
        view=chosen_view(score=score, table=table, hint=hint, show=show),
        show=show,
        through=through,
        json=json,
        svg=svg,
        batch=batch,
        jobs=jobs,
        encoding=encoding,
        db=db,
        timeout=timeout,
        size=size,
        qu=qu,
        rules=rules,
        min_letters=min_letters,
        max_rarity=max_rarity,
        lexicon=lexicon,
    )


def check_boggle(
    arguments: Annotated[
        list[str] | None,
        Argument(metavar="BOARD WORD...", help="The board's file, unless --tiles, then the words."),
    ] = None,
    answers: Annotated[
        list[str] | None, Option(metavar="FILE", help="One player's words. Repeat it for each player.")
    ] = None,
    tiles: Tiles = None,
    size: Size = None,
    qu: Qu = False,
    rules: Rules = "classic",
    min_letters: MinLetters = None,
    max_rarity: options.MaxRarity = None,
    encoding: Encoding = None,
    db: options.Db = None,
    lexicon: options.Lexicon = None,
    json: Json = False,
    timeout: options.Timeout = None,
) -> int:
    """Judge a player's words, or referee a round.

    $ wl-query check-boggle board.txt queen trees tower
    $ wl-query check-boggle --tiles str/eae/dlp read deal --rules word-hunt
    """
    from wordladder.query.cli.boggle_text import check_lines

    words = list(arguments or ())
    board = words.pop(0) if words and tiles is None else None
    source = board_source(board, tiles)
    if not words and not answers:
        raise InputError("There is nothing to check. Give the words after the board, or --answers FILE.")
    with open_index(db, on_note=console.note) as index, TimeLimit(timeout):
        check = index.check_boggle(
            source,
            words or None,
            answers=_read_answers(answers, board, encoding) if answers else None,
            size=size,
            qu=qu,
            encoding=encoding,
            rules=rules,
            min_letters=min_letters,
            max_rarity=max_rarity,
            lexicon=lexicon,
        )
    note_bare_q(check.board)
    if json:
        console.print_json(check)
    else:
        print(*check_lines(check), sep="\n")
    return 0 if check.valid else 1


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
    rules: Rules = "classic",
    min_letters: MinLetters = None,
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
    rules: Rules = "classic",
    min_letters: MinLetters = None,
    max_rarity: options.MaxRarity = None,
    jobs: Jobs = None,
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


def _read_answers(paths: list[str], board: str | None, encoding: str | None) -> dict[str, list[str]]:
    """Each player's lines, under the name of their file."""
    if len({*paths, board}) <= len(paths):
        raise InputError("A file is named twice. Give --answers once for each player.")
    files = (TextFile(path, encoding, console.note) for path in paths)
    return {file.name: [without_comment(line) for _, line in file.lines()] for file in files}
