"""Making ladder puzzles whose par is true, the best first.

`request` checks what was asked for, and `words` grades the words that a puzzle may use. `sample` usually
finds one of the best puzzles in a few small searches. When it fails, `exhaustive` takes over, which knows
every puzzle, and so also when none is left.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import cycle, product
from math import lcm
from random import Random

from wordladder.db.lexicon import StoredLexicon
from wordladder.errors import ImpossibleError
from wordladder.lexicon import OBSCURE
from wordladder.messages import counted, option, quoted
from wordladder.normalize import MAX_LETTERS
from wordladder.query.ladder.make.exhaustive import AllPairs, PuzzleQueue
from wordladder.query.ladder.make.request import Choices, Request, Rules
from wordladder.query.ladder.make.sample import FULL_BUDGET, SMALL_BUDGET, Budget, sample_puzzle
from wordladder.query.ladder.make.words import Candidates
from wordladder.query.ladder.results import Ladder
from wordladder.shipped import theme_names

__all__ = ["Request", "make_ladders", "theme_names"]

Size = tuple[int, int]  # a puzzle's letters and steps
Wanted = tuple[Choices, Choices]  # the letters and the steps that one puzzle may have

# How many sizes are sampled for a first puzzle, on the small budget and then on the full one.
_SIZES_ON_SMALL_BUDGET, _SIZES_ON_FULL_BUDGET = 24, 12


def make_ladders(lexicon: StoredLexicon, request: Request) -> Iterator[Ladder]:
    """Check a request at once, and return a lazy iterator of its puzzles, each as its solution.

    If too few exist, an `ImpossibleError` follows the last.
    """
    return _Maker(Rules(lexicon, request), Random(request.seed)).puzzles()


class _Maker:
    """One run of puzzles. It reads the words of a length, and searches them, only when they are needed."""

    def __init__(self, rules: Rules, random: Random) -> None:
        self._rules, self._random = rules, random
        self._candidates: dict[int, Candidates] = {}  # by letters
        self._pairs: dict[int, AllPairs] = {}  # by letters
        self._queues: dict[Size, PuzzleQueue] = {}
        self._sampling_failed: set[Size] = set()
        self._is_first, self._has_skipped = True, False

    def puzzles(self) -> Iterator[Ladder]:
        """Yield the puzzles, passing over any item of `letters` and `steps` that has none left."""
        rules = self._rules
        made: Counter[Wanted] = Counter()
        exhausted: dict[Wanted, int] = {}  # with how many each gave
        misses_in_a_row, period = 0, lcm(len(rules.letters), len(rules.steps))
        for _, letters, steps in zip(range(rules.n), cycle(rules.letters), cycle(rules.steps), strict=False):
            wanted = letters, steps
            if wanted not in exhausted and (puzzle := self._next_unskipped(letters, steps)):
                made[wanted] += 1
                misses_in_a_row = 0
                yield puzzle
            else:
                exhausted[wanted] = made[wanted]
                misses_in_a_row += 1
                if misses_in_a_row == period:
                    break
        if exhausted:
            rules.ends.note_unused([word for each in self._candidates.values() for word in each.uses])
            raise ImpossibleError(self._shortage(exhausted))

    def _next_unskipped(self, letters: Choices, steps: Choices) -> Ladder | None:
        """Return the best puzzle left that is not in `skip`. A skipped one still counts as using its ends."""
        sizes = list(product((number for number in letters if number <= MAX_LETTERS), steps))
        word = self._rules.lexicon.normalizer.word
        while puzzle := self._next(self._random.sample(sizes, len(sizes))):
            if {word(puzzle.start), word(puzzle.end)} not in self._rules.skip:
                return puzzle
            self._has_skipped = True
        return None

    def _next(self, sizes: list[Size]) -> Ladder | None:
        """Take one of the best puzzles left, of the first size if that has one.

        The first puzzle should come quickly, so it is of whichever size is easiest to find.
        """
        is_first, self._is_first = self._is_first, False
        if is_first and len(sizes) > 1:
            quick = self._sampled(sizes[:_SIZES_ON_SMALL_BUDGET], SMALL_BUDGET)
            puzzle = quick or self._sampled(sizes[:_SIZES_ON_FULL_BUDGET], FULL_BUDGET)
        else:
            puzzle = self._sampled(sizes[:1], FULL_BUDGET)
        return puzzle or self._best_of_all(sizes)

    def _sampled(self, sizes: list[Size], budget: Budget) -> Ladder | None:
        for letters, steps in sizes:
            if (letters, steps) in self._sampling_failed:
                continue
            if puzzle := sample_puzzle(self._candidates_of(letters), steps, budget):
                return puzzle
            if budget == FULL_BUDGET:
                self._sampling_failed.add((letters, steps))
        return None

    def _best_of_all(self, sizes: list[Size]) -> Ladder | None:
        queues = [self._queue_of(*size) for size in sizes]
        while ranks := {queue: rank for queue in queues if (rank := queue.rank)}:
            if puzzle := min(ranks, key=ranks.__getitem__).pop():
                return puzzle
        return None

    def _candidates_of(self, letters: int) -> Candidates:
        if letters not in self._candidates:
            self._candidates[letters] = Candidates(self._rules, letters, self._random)
        return self._candidates[letters]

    def _queue_of(self, letters: int, steps: int) -> PuzzleQueue:
        if letters not in self._pairs:
            self._pairs[letters] = AllPairs(self._candidates_of(letters))
        if (letters, steps) not in self._queues:
            self._queues[letters, steps] = PuzzleQueue(self._pairs[letters], steps)
        return self._queues[letters, steps]

    def _shortage(self, made: dict[Wanted, int]) -> str:
        """Return the message that says how few puzzles exist, and under which options."""
        rules, ends, found = self._rules, self._rules.ends, []
        for (letters, steps), count in made.items():
            size = [_named(letters, "letter")] if letters else []
            how_many = f"only {counted(count, 'puzzle')}" if count else "no puzzle"
            found.append(f"{how_many} of {' and '.join([*size, _named(steps, 'step')])}")
        applies = {
            option("start", rules.lexicon.spelling(ends.start or "")): ends.start is not None,
            option("end", rules.lexicon.spelling(ends.end or "")): ends.end is not None,
            option("theme", ends.theme): ends.theme is not None,
            option("ends"): ends.pool is not None and ends.theme is None,
            option("max_rarity", rules.max_rarity): rules.max_rarity < OBSCURE,
            option("unique"): rules.unique,
            option("skip"): self._has_skipped,
        }
        applied = [name for name, is_applied in applies.items() if is_applied]
        under = f" under {' and '.join(applied)}" if applied else ""
        return f"The lexicon {quoted(rules.lexicon.name)} has {', and '.join(found)}{under}."


def _named(choices: Choices, noun: str) -> str:
    """Return `1 step`, `5 steps` or `3 to 8 steps`."""
    least, most = min(choices), max(choices)
    if least < most:
        return f"{least} to {most} {noun}s"
    return f"1 {noun}" if most == 1 else f"{most} {noun}s"
