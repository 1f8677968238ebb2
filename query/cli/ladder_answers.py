"""What `wl-query ladder` prints."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from wordladder import terminal
from wordladder.arguments import require_one_at_most, require_range
from wordladder.deadline import TimeLimit
from wordladder.errors import InputError
from wordladder.messages import counted, quoted
from wordladder.query.api.ladders import LadderMethods
from wordladder.query.cli.asking import asking_part, on_terminal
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
from wordladder.query.ladder.solve import LadderOptions
from wordladder.reading.fields import split_words, words_of
from wordladder.reading.file import TextFile

NO_LADDER = "No word ladder found"


def answer_ladder(
    ends: Sequence[str],
    options: LadderOptions,
    *,
    view: str | None = None,
    limit: int | None = None,
    json: bool = False,
    svg: str | None = None,
    batch: str | None = None,
    encoding: str | None = None,
    words: str | None = None,
    db: str | None = None,
    timeout: float | None = None,
) -> int:
    require_one_at_most(batch=batch, **{"START END": ends or None})
    require_one_at_most(batch=batch, all=view == "all")
    require_one_at_most(batch=batch, svg=svg)
    require_one_at_most(words=words, lexicon=options.lexicon)
    require_range("limit", limit, 1)
    if limit and view != "all":
        raise InputError("--limit needs --all.")
    unfiltered = options == LadderOptions(lexicon=options.lexicon)
    if batch is not None and view == "length" and unfiltered and not json and words is None:
        from wordladder.query.cli.batch import Batch
        from wordladder.query.cli.length_batch import answer_lengths

        return answer_lengths(Batch(batch, encoding, json), pair_of, options.lexicon, db, timeout)

    def show(ladders: Ladders) -> None:
        for answer in every_answer(ladders, limit) if view == "all" else [ladder_answer(ladders, view)]:
            print_ladder_answer(answer, json)

    def answer(solve: Callable[[str, str], Ladders]) -> int:
        if batch is not None:
            from wordladder.query.cli.batch import Batch

            with TimeLimit(timeout):
                return Batch(batch, encoding, json).answer_each(lambda line: show(solve(*pair_of(line))))
        start, end = _ask_for_ends(ends)
        with TimeLimit(timeout):  # which leaves out the wait for the words
            ladders = solve(start, end)
            if svg is not None:
                from wordladder.files import save_picture

                save_picture(svg, ladders.svg())
            if svg != "-":
                show(ladders)
        return 0 if ladders else 1

    if words is not None:
        from wordladder.query.ladder.solve import word_list_to_show

        listed = word_list_to_show(words)
        return answer(lambda start, end: listed.ladders(start, end, options))
    with asking_part(LadderMethods, db, None, batch=batch is not None) as index:
        arguments = options.replace(compare=batch is None and on_terminal()).as_dict()
        return answer(lambda start, end: index.ladders(start, end, **arguments))


def print_ladder_answer(answer: LadderAnswer, json: bool) -> None:
    if json:
        terminal.print_json(answer)
    else:
        print(_line(answer))


def ladder_line(ladder: Ladder) -> str:
    """On a terminal, each changed letter is stressed."""
    if not terminal.wants_colour():
        return " -> ".join(ladder.words)
    shown = []
    for word, changed in zip(ladder.words, ladder.changed_letters(), strict=True):
        if changed:
            start, end = changed
            word = word[:start] + terminal.stress(word[start:end]) + word[end:]
        shown.append(word)
    return " -> ".join(shown)


def pair_of(line: str) -> tuple[str, str]:
    words = line.split()
    if not "".join(words).isalpha():  # a plain line is spared this, which costs more than its answer
        words = split_words(line)
    if len(words) != 2:
        raise InputError(f"A ladder is asked for with two words, not {len(words)}: {quoted(line.strip())}.")
    start, end = words
    return start, end


def _line(answer: LadderAnswer) -> str:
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


def _ask_for_ends(ends: Sequence[str]) -> Sequence[str]:
    """The two words, prompted for if they were not given."""
    if len(ends) == 2:
        return ends
    if ends:
        return pair_of(" ".join(ends))
    typed, answers = TextFile("-").lines(), []
    for which in ("beginning", "ending"):
        print(f"Enter the {which} word", flush=True)
        if (numbered := next(typed, None)) is None:
            raise InputError(f"The input ended before the {which} word.")
        _, line = numbered
        answers.append(" ".join(words_of(line)))
    return answers
