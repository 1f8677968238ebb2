"""Each view of the shortest ladders as a record, which every front shows."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from itertools import islice

from wordladder.options import require_range
from wordladder.query.ladder.ladder import Ladder
from wordladder.query.ladder.ladders import Ladders
from wordladder.record import Record, attach_notes


class NoLadder(Record):
    """It has the fields of a `Ladder`."""

    start: str
    end: str
    steps: None = None
    words: None = None


class LadderCount(Record):
    start: str
    end: str
    ladder_count: int


class LadderLength(Record):
    start: str
    end: str
    length: int  # 0 if there is no ladder


class LadderHint(Record):
    start: str
    end: str
    next_word: str | None  # None if there is no step to take
    steps_left: int | None  # None if there is no ladder


LadderAnswer = Ladder | NoLadder | LadderCount | LadderLength | LadderHint


def ladder_answer(ladders: Ladders, view: str | None) -> LadderAnswer:
    """`view` is count, length or hint, or None for the best ladder."""
    answer = _view(ladders, view)
    attach_notes(answer, ladders.notes)
    return answer


def every_answer(ladders: Ladders, limit: int | None) -> Iterator[LadderAnswer]:
    """Every ladder up to the limit, or else the one answer that there is none."""
    require_range("limit", limit, 1)
    if not ladders:
        return iter([ladder_answer(ladders, None)])
    return islice(ladders, None if limit is None else min(limit, sys.maxsize))


def _view(ladders: Ladders, view: str | None) -> LadderAnswer:
    ends = ladders.start, ladders.end
    if view == "count":
        return LadderCount(*ends, ladders.count)
    if view == "length":
        return LadderLength(*ends, ladders.length)
    if view == "hint":
        if hint := ladders.hint:
            return LadderHint(*ends, hint.next_word, hint.steps_left)
        return LadderHint(*ends, None, 0 if ladders else None)
    return ladders.best or NoLadder(*ends)
