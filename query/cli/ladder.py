"""The commands ladder and check-ladder."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence

from wordladder import terminal
from wordladder.arguments import one_at_most
from wordladder.deadline import TimeLimit
from wordladder.errors import InputError
from wordladder.hints import TYPE_CHECKING, Any
from wordladder.messages import counted, quoted
from wordladder.query import options as asked
from wordladder.query.cli.common import Batch, Batched, Drawing, OpenedIndex, command, on_terminal
from wordladder.query.fitness import read_block
from wordladder.query.ladder import results
from wordladder.reading.fields import words_of
from wordladder.reading.file import TextFile
from wordladder.signatures import Words, argument, option

if TYPE_CHECKING:
    from wordladder.query.ladder.check import LadderCheck

NO_LADDER = "No word ladder found"


class LadderFlags(asked.LadderView, Drawing, Batched):
    ends: Words = argument("Asked for if not given.", "[START END]", default=(), kw_only=False)
    all: bool = option("Print every shortest ladder, alphabetically.")
    count: bool = option("Print how many shortest ladders there are.")
    length: bool = option("Print the number of words, 0 for no ladder.")
    hint: bool = option("Print the next word, and how many steps remain.")
    words: str | None = option("Use this list, and no index.", "WORD,WORD")


@command(LadderFlags, asked.LadderRules)
def ladder(flags: LadderFlags, **options: Any) -> int:
    """Print a shortest ladder between two words.

    $ wl-query ladder cod elk
    $ wl-query ladder cold warm --all --max-rarity 2
    $ wl-query ladder hit cog --words hot,dot,dog,lot,log,cog --length
    """
    view = one_at_most(all=flags.all, count=flags.count, length=flags.length, hint=flags.hint)
    for name, given in {"START END": flags.ends or None, "all": flags.all, "svg": flags.svg}.items():
        one_at_most(batch=flags.batch, **{name: given})
    one_at_most(words=flags.words, lexicon=options.get("lexicon"))
    results.check_view(flags, is_listed=flags.all, is_drawn=flags.svg is not None)
    flags.check_output("svg", ".svg")

    def show(ladders: results.Ladders) -> None:
        for answer in (
            results.every_answer(ladders, flags.limit)
            if flags.all
            else [results.ladder_answer(ladders, view)]
        ):
            if flags.json:
                terminal.print_json(answer)
            else:
                print(_answer_line(answer))

    def answer(solve: Callable[..., results.Ladders]) -> int:
        pair = () if flags.batch else _ask_for_ends(list(flags.ends))
        with TimeLimit(flags.timeout):  # The wait for the words is not counted.
            if flags.batch:
                options["block"] = read_block(options.get("block", ()))
                batch = Batch(flags.batch, flags.json)
                return batch.answer_each(lambda line: show(solve(*_pair_of(line), **options)))
            ladders = solve(*pair, **options)
            if flags.draw(lambda: ladders.svg(blank=flags.blank)):
                show(ladders)
        return 0 if ladders else 1

    if flags.words is not None:
        from wordladder.query.ladder.word_list import word_list_to_show

        return answer(word_list_to_show(flags.words).ladders)
    if flags.batch and flags.length and not flags.json:  # Lengths alone are quicker to find.
        with OpenedIndex(flags) as index:
            between = index.ladder_lengths(**options).between
            batch = Batch(flags.batch, json=False)
            return batch.answer_each(lambda line: sys.stdout.write(f"{between(*_pair_of(line))}\n"))
    options["compare"] = not flags.batch and on_terminal()
    with OpenedIndex(flags.replace(timeout=None)) as index:
        return answer(index.ladders)


class CheckFlags(Batched):
    words: Words = argument(
        "The words, with commas or spaces between them.", "WORD...", default=(), kw_only=False
    )


@command(CheckFlags, asked.CheckLadderOptions)
def check_ladder(flags: CheckFlags, **options: Any) -> int:
    """Name a ladder's first bad step, or compare it with par.

    $ wl-query check-ladder cold cord card ward warm
    $ wl-query check-ladder "hit -> hat -> mat" --json
    $ wl-query check-ladder cold cord card ward warm --start cold --end warm --max-rarity 2
    """
    one_at_most(batch=flags.batch, WORDS=flags.words or None)
    with OpenedIndex(flags) as index:

        def judge(given: Words) -> bool:
            check = index.check_ladder(given, **options)
            terminal.print_answer(check, flags.json, _verdict(check))
            return check.valid

        if flags.batch:
            options["block"] = read_block(options.get("block", ()))
            return Batch(flags.batch, flags.json).answer_each(judge, is_solved=True)
        return 0 if judge(flags.words) else 1


def ladder_line(ladder: results.Ladder) -> str:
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


def _answer_line(answer: results.LadderAnswer) -> str:
    match answer:
        case results.Ladder():
            return ladder_line(answer)
        case results.LadderCount():
            return str(answer.ladder_count)
        case results.LadderLength():
            return str(answer.length)
        case results.LadderHint(next_word=str(word), steps_left=int(steps)):
            return f"{word}, then {counted(steps, 'more step')}"
        case results.LadderHint(steps_left=0):
            return "No step is needed"
        case _:
            return NO_LADDER


def _verdict(check: LadderCheck) -> str:
    if not check.valid or check.par is None:
        where = f"step {check.bad_step}" if check.bad_step else "the start"
        return f"Not valid at {where}: {check.reason}"
    over = check.steps - check.par
    against = f"{over} over par ({check.par})" if over > 0 else "which is par"
    return f"Valid: {counted(check.steps, 'step')}, {against} in the lexicon {quoted(check.lexicon)}."
