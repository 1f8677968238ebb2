"""What `wl-query ladder` prints."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice, pairwise

from wordladder import console
from wordladder.deadline import TimeLimit
from wordladder.errors import InputError, counted, quoted, require_one_at_most, require_range
from wordladder.fields import split_words, words_of
from wordladder.query.cli.shared import Batch, save_picture
from wordladder.query.index import open_index
from wordladder.query.ladder.ladders import Ladder, Ladders, changed_place
from wordladder.query.lookup import lexicon_flag

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

NO_LADDER = "No word ladder found"


def answer_ladder(
    ends: Sequence[str],
    *,
    view: str | None = None,
    limit: int | None = None,
    json: bool = False,
    svg: str | None = None,
    batch: str | None = None,
    encoding: str | None = None,
    words: str | None = None,
    db: str | None = None,
    lexicon: str | None = None,
    timeout: float | None = None,
    **filters: Any,
) -> int:
    require_one_at_most({"--batch": batch, "START END": ends or None})
    require_one_at_most({"--batch": batch, "--all": view == "all"})
    require_one_at_most({"--batch": batch, "--svg": svg})
    require_one_at_most({"--words": words, "--lexicon": lexicon})
    require_range("--limit", limit, 1)
    if limit and view != "all":
        raise InputError("--limit needs --all.")
    show = partial(_print_all, limit=limit) if view == "all" else _VIEWS[view]

    def answer(solve: Callable[..., Ladders], lexicons: Sequence[str] = ()) -> int:
        if batch is not None:
            with TimeLimit(timeout):
                return Batch(batch, encoding, json).answer_each(lambda line: show(solve(*_pair(line)), json))
        start, end = _ask_for_ends(ends)
        with TimeLimit(timeout):
            ladders = solve(start, end)
            if svg is not None:
                save_picture(svg, ladders.svg())
            if svg != "-":
                show(ladders, json)
            if not ladders and len(lexicons) > 1:
                _note_other_lexicon(partial(solve, start, end), lexicons)
        return 0 if ladders else 1

    if words is not None:
        from wordladder.query.ladder.word_list import WordList

        return answer(partial(WordList(words).ladders, **filters))
    with open_index(db, on_note=console.note) as index:
        return answer(partial(index.ladders, lexicon=lexicon, **filters), index.lexicons)


def ladder_line(words: Sequence[str]) -> str:
    """On a terminal, each changed letter is stressed."""
    if not console.wants_colour():
        return " -> ".join(words)
    shown = [words[0]]
    for before, word in pairwise(words):
        place = changed_place(before, word)
        shown.append(
            word if place is None else word[:place] + console.stress(word[place]) + word[place + 1 :]
        )
    return " -> ".join(shown)


def _print_ladder(ladders: Ladders, ladder: Ladder | None, json: bool) -> None:
    if json:
        console.print_json(ladder or _about(ladders, steps=None, words=None))
    else:
        print(ladder_line(ladder.words) if ladder else NO_LADDER)


def _print_best(ladders: Ladders, json: bool) -> None:
    _print_ladder(ladders, ladders.best, json)


def _print_all(ladders: Ladders, json: bool, limit: int | None) -> None:
    for ladder in islice(ladders, limit and min(limit, sys.maxsize)) if ladders else [None]:
        _print_ladder(ladders, ladder, json)


def _print_count(ladders: Ladders, json: bool) -> None:
    console.print_answer(_about(ladders, ladder_count=ladders.count) if json else str(ladders.count))


def _print_length(ladders: Ladders, json: bool) -> None:
    console.print_answer(_about(ladders, length=ladders.length) if json else str(ladders.length))


def _print_hint(ladders: Ladders, json: bool) -> None:
    hint = ladders.hint
    if json:
        nothing = {"next_word": None, "steps_left": 0 if ladders else None}
        console.print_json(_about(ladders, **(hint.as_dict() if hint else nothing)))
    elif hint:
        print(f"{hint.next_word}, then {counted(hint.steps_left, 'more step')}")
    else:
        print("No step is needed" if ladders else NO_LADDER)


_VIEWS: dict[str | None, Callable[[Ladders, bool], None]] = {
    None: _print_best,
    "count": _print_count,
    "length": _print_length,
    "hint": _print_hint,
}


def _about(ladders: Ladders, **values: object) -> dict[str, object]:
    return {"start": ladders.start, "end": ladders.end, **values}


def _pair(line: str) -> list[str]:
    if len(words := split_words(line)) != 2:
        raise InputError(f"A ladder is asked for with two words, not {len(words)}: {quoted(line.strip())}.")
    return words


def _ask_for_ends(ends: Sequence[str]) -> list[str]:
    """The two words, prompted for if they were not given."""
    if len(ends) == 2:
        return list(ends)
    if ends:
        return _pair(" ".join(ends))
    from wordladder.textfile import TextFile

    typed, answers = TextFile("-", note=console.note).lines(), []
    for which in ("beginning", "ending"):
        print(f"Enter the {which} word", flush=True)
        if (line := next(typed, None)) is None:
            raise InputError(f"The input ended before the {which} word.")
        answers.append(" ".join(words_of(line[1])))
    return answers


def _note_other_lexicon(solve: Callable[..., Ladders], lexicons: Sequence[str]) -> None:
    for name in lexicons:
        try:
            if ladders := solve(lexicon=name):
                steps = counted(ladders.length - 1, "step")
                return console.note(f"Another lexicon has a ladder of {steps}: try {lexicon_flag(name)}.")
        except InputError:  # it lacks one of the words
            pass
    return None
