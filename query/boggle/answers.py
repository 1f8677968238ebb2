"""Each view of a solved board as a record, which every front shows."""

from __future__ import annotations

from wordladder.query.boggle.solution import BoardHint, FoundWord, Solution
from wordladder.record import Record, attach_notes


class BoardScore(Record):
    score: int


BoardAnswer = Solution | BoardScore | BoardHint | FoundWord


def board_answer(solution: Solution, view: str | None, show: str | None = None) -> BoardAnswer:
    """`view` is score or hint, and `show` is a word. With neither, the answer is the whole solution."""
    answer: BoardAnswer = solution
    if view == "score":
        answer = BoardScore(solution.score)
    elif view == "hint":
        answer = solution.hint()
    elif show is not None:
        answer = solution.find(show)
    attach_notes(answer, solution.notes)
    return answer
