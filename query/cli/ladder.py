"""The commands ladder, check-ladder, make-ladder and make-spelling."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence

from wordladder import terminal
from wordladder.arguments import needs, require_one_at_most, require_range
from wordladder.deadline import TimeLimit
from wordladder.errors import InputError
from wordladder.lexicon import LADDER_WORDS
from wordladder.messages import counted, quoted
from wordladder.query.cli.common import Batch, OpenedIndex, check_csv_flags, chosen_view, on_terminal
from wordladder.query.ladder.results import (
    Ladder,
    LadderAnswer,
    LadderCount,
    LadderHint,
    LadderLength,
    Ladders,
    every_answer,
    ladder_answer,
)
from wordladder.query.words import read_block
from wordladder.reading.fields import words_of
from wordladder.reading.file import TextFile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from wordladder.query.ladder.check import LadderCheck

NO_LADDER = "No word ladder found"


def ladder(
    *,
    ends: Sequence[str] = (),
    all: bool = False,
    limit: int | None = None,
    count: bool = False,
    length: bool = False,
    hint: bool = False,
    svg: str | None = None,
    blank: bool = False,
    words: str | None = None,
    batch: TextFile | None = None,
    encoding: str | None = None,
    db: str | None = None,
    json: bool = False,
    timeout: float | None = None,
    **options: Any,
) -> int:
    """Print a shortest ladder between two words.

    $ wl-query ladder cod elk
    $ wl-query ladder cold warm --all --max-rarity 2
    $ wl-query ladder hit cog --words hot,dot,dog,lot,log,cog --length
    """
    view = chosen_view(all=all, count=count, length=length, hint=hint)
    require_one_at_most(batch=batch, **{"START END": ends or None})
    require_one_at_most(batch=batch, all=all)
    require_one_at_most(batch=batch, svg=svg)
    require_one_at_most(words=words, lexicon=options.get("lexicon"))
    require_range("limit", limit, 1)
    if limit and not all:
        raise needs("limit", "all")
    if blank and svg is None:
        raise needs("blank", "svg")

    def show(ladders: Ladders) -> None:
        for answer in every_answer(ladders, limit) if all else [ladder_answer(ladders, view)]:
            if json:
                terminal.print_json(answer)
            else:
                print(_answer_line(answer))

    def answer(solve: Callable[..., Ladders]) -> int:
        pair = () if batch else _ask_for_ends(ends)
        with TimeLimit(timeout):  # which leaves out the wait for the words
            options["block"] = read_block(options.get("block", ()))
            if batch:
                return Batch(batch, json).answer_each(lambda line: show(solve(*_pair_of(line), **options)))
            ladders = solve(*pair, **options)
            if svg is not None:
                from wordladder.files import save_picture

                save_picture(svg, ladders.svg(blank=blank))
            if svg != "-":
                show(ladders)
        return 0 if ladders else 1

    if words is not None:
        from wordladder.query.ladder.word_list import word_list_to_show

        return answer(word_list_to_show(words).ladders)
    if batch and length and not json:
        return _print_lengths(Batch(batch, json), db, timeout, **options)
    options["compare"] = not batch and on_terminal()
    with OpenedIndex(db, None, is_batch=bool(batch)) as opened:
        return answer(opened.index.ladders)


def check_ladder(
    *,
    words: Sequence[str] = (),
    batch: TextFile | None = None,
    encoding: str | None = None,
    db: str | None = None,
    json: bool = False,
    timeout: float | None = None,
    **options: Any,
) -> int:
    """Name a ladder's first bad step, or compare it with par.

    $ wl-query check-ladder cold cord card ward warm
    $ wl-query check-ladder "hit -> hat -> mat" --json
    $ wl-query check-ladder cold cord card ward warm --start cold --end warm --max-rarity 2
    """
    require_one_at_most(batch=batch, WORDS=words or None)
    with OpenedIndex(db, timeout, is_batch=bool(batch)) as opened:
        options["block"] = read_block(options.get("block", ()))

        def judge(given: str | Sequence[str]) -> bool:
            check = opened.index.check_ladder(given, **options)
            terminal.print_answer(check, json, _verdict(check))
            return check.valid

        if batch:
            return Batch(batch, json).answer_each(judge)
        return 0 if judge(words) else 1


def make_ladder(
    *,
    csv: bool = False,
    daily: str | None = None,
    encoding: str | None = None,
    db: str | None = None,
    json: bool = False,
    timeout: float | None = None,
    **options: Any,
) -> None:
    """Make ladder puzzles, a pair of words a line, the best first.

    $ wl-query make-ladder --letters 4 --steps 5 -n 10 --seed 1
    $ wl-query make-ladder --difficulty 2,3,4,5,6,7,9 --json
    $ wl-query make-ladder --theme doublets --steps 3-5 -n 6
    $ wl-query make-ladder --theme doublets -n 7 --csv --daily 2027-01-04
    """
    check_csv_flags(csv, daily, json)
    with OpenedIndex(db, timeout) as opened:
        puzzles = opened.index.make_ladder(**options)
        if csv:
            from wordladder.query.cli.csv_output import print_puzzles

            rows = ((p.start, p.end, p.steps, p.difficulty, p.caption, " ".join(p.words)) for p in puzzles)
            print_puzzles(("start", "end", "steps", "difficulty", "caption", "solution"), rows, daily)
        else:
            for puzzle in puzzles:
                terminal.print_answer(puzzle, json, f"{puzzle.start} {puzzle.end}")


def make_spelling(
    *,
    encoding: str | None = None,
    db: str | None = None,
    json: bool = False,
    timeout: float | None = None,
    **options: Any,
) -> None:
    """Make guided ladders and boards that practise every word of a list, a puzzle a line.

    $ wl-query make-spelling spellings.txt --age 7 --seed 1
    $ wl-query make-spelling spellings.txt --age 9 --json
    """
    with OpenedIndex(db, timeout) as opened:
        for puzzle in opened.index.make_spelling(**options):
            terminal.print_answer(puzzle, json, puzzle.line)


def ladder_line(ladder: Ladder) -> str:
    """Return a ladder as one line. On a terminal, each changed letter is stressed."""
    if not terminal.wants_colour():
        return " -> ".join(ladder.words)
    shown = []
    for word, changed in zip(ladder.words, ladder.changed_letters(), strict=True):
        if changed:
            start, end = changed
            word = word[:start] + terminal.stress(word[start:end]) + word[end:]
        shown.append(word)
    return " -> ".join(shown)


def _print_lengths(
    batch: Batch,
    db: str | None,
    timeout: float | None,
    *,
    lexicon: str | None = None,
    block: Sequence[TextFile] = (),
    **filters: Any,
) -> int:
    """Print the length of each pair's ladder, which is quicker than finding the ladders."""
    from wordladder.query.ladder.lengths import Lengths
    from wordladder.query.ladder.solve import LadderOptions

    with OpenedIndex(db, timeout, is_batch=True) as opened:
        options = LadderOptions(block=read_block(block), **filters)
        lengths = Lengths(opened.lexicons.choose(lexicon, LADDER_WORDS), options)
        return batch.answer_each(lambda line: sys.stdout.write(f"{lengths.between(*_pair_of(line))}\n"))


def _ask_for_ends(ends: Sequence[str]) -> Sequence[str]:
    """Return the two words, prompting for them if they were not given."""
    if len(ends) == 2:
        return ends
    if ends:
        return _pair_of(" ".join(ends))
    typed, answers = TextFile("-").lines(), []
    for which in ("beginning", "ending"):
        print(f"Enter the {which} word", flush=True)
        if (numbered := next(typed, None)) is None:
            raise InputError(f"The input ended before the {which} word.")
        _, line = numbered
        answers.append(" ".join(words_of(line)))
    return answers


def _pair_of(line: str) -> tuple[str, str]:
    words = line.split()
    if len(words) != 2 or not "".join(words).isalpha():  # parsing costs more than a plain line's answer
        from wordladder.reading.puzzles import ladder_words

        words = ladder_words(line)
    if len(words) != 2:
        raise InputError(f"A ladder is asked for with two words, not {len(words)}: {quoted(line.strip())}.")
    start, end = words
    return start, end


def _answer_line(answer: LadderAnswer) -> str:
    match answer:
        case Ladder():
            return ladder_line(answer)
        case LadderCount():
            return str(answer.ladder_count)
        case LadderLength():
            return str(answer.length)
        case LadderHint(next_word=str(word), steps_left=int(steps)):
            return f"{word}, then {counted(steps, 'more step')}"
        case LadderHint(steps_left=0):
            return "No step is needed"
        case _:
            return NO_LADDER


def _verdict(check: LadderCheck) -> str:
    if not check.valid or check.par is None:
        where = f"step {check.bad_step}" if check.bad_step else "the start"
        return f"Not valid at {where}: {check.reason}"
    against = (
        f"{check.steps - check.par} over par ({check.par})" if check.steps > check.par else "which is par"
    )
    return f"Valid: {counted(check.steps, 'step')}, {against} in the lexicon {quoted(check.lexicon)}."
