"""ladder and check-ladder."""

from typing import Annotated

from typer import Argument, Option

from wordladder import terminal
from wordladder.arguments import require_one_at_most
from wordladder.messages import counted, quoted
from wordladder.query.cli import options
from wordladder.query.cli.asking import asking, chosen_view
from wordladder.query.cli.batch import Batch
from wordladder.query.cli.ladder_answers import answer_ladder
from wordladder.query.ladder.check import LadderCheck
from wordladder.query.ladder.solve import LadderOptions
from wordladder.typer_app import Encoding, Json

InsertDelete = Annotated[bool, Option("--insert-delete", help="A step may also add or drop a letter.")]


def ladder(
    ends: Annotated[list[str] | None, Argument(metavar="[START END]", help="Asked for if not given.")] = None,
    all_: Annotated[bool, Option("--all", help="Print every shortest ladder, alphabetically.")] = False,
    limit: Annotated[int | None, Option(metavar="N", help="With --all, stop after N.")] = None,
    count: Annotated[bool, Option("--count", help="Print how many shortest ladders there are.")] = False,
    length: Annotated[bool, Option("--length", help="Print the number of words, 0 for no ladder.")] = False,
    hint: Annotated[bool, Option("--hint", help="Print the next word, and how many steps remain.")] = False,
    svg: options.Svg = None,
    insert_delete: InsertDelete = False,
    max_rarity: options.MaxRarity = None,
    avoid: Annotated[list[str] | None, Option(metavar="WORD,WORD", help="Go round these words.")] = None,
    prefer_common: Annotated[
        bool, Option("--prefer-common", help="Use the commonest words, even if the ladder is longer.")
    ] = False,
    clean: Annotated[bool, Option("--clean", help="Go round words that are unfit for a class.")] = False,
    block: options.Block = None,
    any_start: Annotated[bool, Option("--any-start", help="START need not be listed.")] = False,
    words: Annotated[str | None, Option(metavar="WORD,WORD", help="Use this list, and no index.")] = None,
    batch: options.Batch = None,
    encoding: Encoding = None,
    db: options.Db = None,
    lexicon: options.Lexicon = None,
    json: Json = False,
    timeout: options.Timeout = None,
) -> int:
    """Print a shortest ladder between two words.

    $ wl-query ladder cod elk
    $ wl-query ladder cold warm --all --max-rarity 2
    $ wl-query ladder hit cog --words hot,dot,dog,lot,log,cog --length
    """
    blocked = options.block_words(block, encoding)
    return answer_ladder(
        ends or (),
        LadderOptions(
            any_start, insert_delete, max_rarity, avoid or (), prefer_common, lexicon, clean, blocked
        ),
        view=chosen_view(all=all_, count=count, length=length, hint=hint),
        limit=limit,
        json=json,
        svg=svg,
        batch=batch,
        encoding=encoding,
        words=words,
        db=db,
        timeout=timeout,
    )


def check_ladder(
    words: Annotated[
        list[str] | None, Argument(metavar="WORD...", help="The ladder: its words, or one pasted string.")
    ] = None,
    insert_delete: InsertDelete = False,
    block: options.Block = None,
    batch: options.Batch = None,
    encoding: Encoding = None,
    db: options.Db = None,
    lexicon: options.Lexicon = None,
    json: Json = False,
    timeout: options.Timeout = None,
) -> int:
    """Name a ladder's first bad step, or compare it with par.

    $ wl-query check-ladder cold cord card ward warm
    $ wl-query check-ladder "hit -> hat -> mat" --json
    """
    require_one_at_most(batch=batch, WORDS=words or None)
    blocked = options.block_words(block, encoding)
    with asking(db, timeout, batch=batch is not None) as index:

        def judge(given: str | list[str]) -> bool:
            check = index.check_ladder(given, insert_delete=insert_delete, block=blocked, lexicon=lexicon)
            terminal.print_answer(check, json, _verdict(check))
            return check.valid

        if batch is None:
            return 0 if judge(words or []) else 1
        return Batch(batch, encoding, json).answer_each(judge)


def _verdict(check: LadderCheck) -> str:
    if not check.valid or check.par is None:
        where = f"step {check.bad_step}" if check.bad_step else "the start"
        return f"Not valid at {where}: {check.reason}"
    against = (
        f"{check.steps - check.par} over par ({check.par})" if check.steps > check.par else "which is par"
    )
    return f"Valid: {counted(check.steps, 'step')}, {against} in the lexicon {quoted(check.lexicon)}."
