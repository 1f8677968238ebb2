"""boggle and check-boggle."""

from typing import Annotated

from typer import Argument, Option

from wordladder import terminal
from wordladder.arguments import require_one_at_most, require_range
from wordladder.errors import InputError
from wordladder.query.boggle.game import GameOptions
from wordladder.query.cli import options
from wordladder.query.cli.asking import asking, chosen_view
from wordladder.query.cli.batch import Batch
from wordladder.query.cli.boggle_answers import answer_boggle, board_source
from wordladder.reading.fields import without_comment
from wordladder.reading.file import TextFile
from wordladder.typer_app import Encoding, Json

Tiles = Annotated[str | None, Option(metavar="TEXT", help="The board itself, such as str/eae/dlp.")]
Size = Annotated[str | None, Option(metavar="RxC", help="The board's rows and columns, such as 3x4.")]
Qu = Annotated[bool, Option("--qu", help="Read every bare q as the tile Qu.")]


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
    top: Annotated[int | None, Option(metavar="N", help="Print the N best words, with their paths.")] = None,
    svg: options.Svg = None,
    rules: options.Rules = "classic",
    min_letters: options.MinLetters = None,
    max_rarity: options.MaxRarity = None,
    through: Annotated[
        str | None, Option(metavar="ROW,COLUMN", help="Keep the words that can pass through this tile.")
    ] = None,
    clean: Annotated[bool, Option("--clean", help="Leave out words that are unfit for a class.")] = False,
    block: options.Block = None,
    batch: options.Batch = None,
    jobs: options.Jobs = None,
    encoding: Encoding = None,
    db: options.Db = None,
    lexicon: options.Lexicon = None,
    json: Json = False,
    timeout: options.Timeout = None,
) -> int:
    """Print every word on a board.

    $ wl-query boggle board.txt
    $ wl-query boggle --tiles str/eae/dlp --table --max-rarity 2
    $ wl-query boggle board.txt --top 10 --clean
    $ wl-query boggle board.txt --show queen --svg queen.svg
    """
    view = chosen_view(score=score, table=table, hint=hint, show=show, top=top)
    require_range("top", top, 1)
    game = GameOptions(rules, min_letters, max_rarity, lexicon, clean, options.block_words(block, encoding))
    require_one_at_most(BOARD=board, tiles=tiles, batch=batch)
    if batch is not None:
        from wordladder.query.cli.boggle_batch import answer_batch

        require_one_at_most(batch=batch, svg=svg, table=table, hint=hint, show=show)
        return answer_batch(
            Batch(batch, encoding, json),
            game,
            size=size,
            qu=qu,
            through=through,
            score=score,
            top=top,
            json=json,
            jobs=jobs,
            db=db,
            timeout=timeout,
        )
    return answer_boggle(
        board_source(board, tiles),
        game,
        size=size,
        qu=qu,
        encoding=encoding,
        through=through,
        view=view,
        show=show,
        top=top,
        json=json,
        svg=svg,
        db=db,
        timeout=timeout,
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
    rules: options.Rules = "classic",
    min_letters: options.MinLetters = None,
    max_rarity: options.MaxRarity = None,
    block: options.Block = None,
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
    with asking(db, timeout) as index:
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
            block=options.block_words(block, encoding),
            lexicon=lexicon,
        )
        terminal.print_answer(check, json, *check_lines(check))
    return 0 if check.valid else 1


def _read_answers(paths: list[str], board: str | None, encoding: str | None) -> dict[str, list[str]]:
    """Each player's lines, under the name of their file."""
    if len({*paths, board}) <= len(paths):
        raise InputError("A file is named twice. Give --answers once for each player.")
    files = (TextFile(path, encoding) for path in paths)
    return {file.name: [without_comment(line) for _, line in file.lines()] for file in files}
