"""The results of a ladder question: one ladder, all the shortest, and the views that the fronts show."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator, Sequence
from itertools import islice, pairwise

from wordladder.arguments import needs
from wordladder.deadline import Allowance, check_deadline
from wordladder.lexicon import Lexicon, NeighborSource
from wordladder.normalize import Normalizer, Span
from wordladder.query.ladder.search import Onward, shortest_ladders
from wordladder.query.options import LadderView
from wordladder.records import Record, attach_notes
from wordladder.signatures import checked


class Ladder(Record):
    """A ladder, from its `start` to its `end`. Its `words` are spelt as the list has them."""

    start: str
    end: str
    steps: int
    words: tuple[str, ...]

    _normalizer = Normalizer()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Ladder) and self.words == other.words  # a made one too

    def __hash__(self) -> int:
        return hash(self.words)

    def changed_letters(self) -> tuple[Span | None, ...]:
        """Return where each word's new letter starts and ends: None for the first, or a dropped one."""
        return None, *(self._normalizer.changed_letter(*step) for step in pairwise(self.words))


class MadeLadder(Ladder):
    """A puzzle from `Index.make_ladder`, as its solution."""

    difficulty: int  # from 1 to 10
    caption: str | None  # a doublet's


def ladder_of(spellings: Sequence[str], normalizer: Normalizer) -> Ladder:
    """Return the ladder of these spellings."""
    ladder = Ladder(spellings[0], spellings[-1], len(spellings) - 1, tuple(spellings))
    ladder._normalizer = normalizer
    return ladder


class Ladders:
    """Every shortest ladder from `start` to `end`. Iterating gives them in alphabetical order.

    It is false if there is none. It holds all that it needs, and so outlives its index.
    """

    notes: tuple[str, ...] = ()

    def __init__(
        self,
        lexicon: Lexicon,
        start: str,
        end: str,
        neighbors: NeighborSource | None,
        cost: Callable[[str], int],
    ) -> None:
        """Search for the ladders. `neighbors` is None if it is known that there is none."""
        self.start, self.end = lexicon.spelling(start), lexicon.spelling(end)
        self._start, self._end, self._normalizer = start, end, lexicon.normalizer
        self._onward = shortest_ladders(start, end, neighbors) if neighbors else {}
        self._spellings = {word: lexicon.spelling(word) for word in self._onward}
        self._best_words = _cheapest(start, self._onward, cost) if self._onward else []
        self._allowance = Allowance()

    def __bool__(self) -> bool:
        return bool(self._onward)

    def __eq__(self, other: object) -> bool:
        names = "start", "end", "_onward", "_best_words"
        return isinstance(other, Ladders) and all(vars(self)[name] == vars(other)[name] for name in names)

    def __hash__(self) -> int:
        return hash((self.start, self.end))

    def __repr__(self) -> str:
        return f"Ladders(start={self.start!r}, end={self.end!r}, length={self.length}, count={self.count})"

    def __iter__(self) -> Iterator[Ladder]:
        return self._allowance.over(self._every_ladder())

    @property
    def length(self) -> int:
        """The number of words in each ladder, 0 if there is none."""
        return len(self._best_words)

    @property
    def count(self) -> int:
        """The number of ladders, found without listing them."""
        ways: dict[str, int] = {}
        for word, onward in self._onward.items():
            ways[word] = 1 if word == self._end else sum(ways[other] for other in onward)
        return ways.get(self._start, 0)

    @property
    def best(self) -> Ladder | None:
        """The ladder with the fewest unfit words, then the least summed rarity, then the first in order."""
        if not self:
            return None
        best = self._ladder(self._best_words)
        attach_notes(best, self.notes)
        return best

    @property
    def hint(self) -> LadderHint | None:
        """The first step of the best ladder. None if there is no step to take."""
        if self.length < 2:
            return None
        _, next_word, *rest = self._best_words
        return LadderHint(self.start, self.end, self._spellings[next_word], len(rest))

    def partly_shown(self, count: int) -> tuple[str | None, ...] | None:
        """Return the best ladder, with None for each word between its ends but the first `count`.

        Every hint is then of one ladder. A new search from the last hint could find a longer or a rarer one.
        """
        if not (best := self.best):
            return None
        return tuple(None if count < step < best.steps else word for step, word in enumerate(best.words))

    @checked
    def svg(self, *, blank: bool = False) -> str:
        """Draw all the ladders as a layered graph, with the best one stressed.

        With `blank`, draw the puzzle instead: the two ends, with empty boxes between them.
        """
        from wordladder.query.ladder.picture import draw_blank_ladder, draw_ladders, draw_no_ladder

        if not self:
            return draw_no_ladder(self.start, self.end)
        if blank:
            return draw_blank_ladder(self._best_words, self._spellings, self._normalizer)
        with self._allowance.limit():
            return draw_ladders(self._onward, self._best_words, self.count, self._spellings, self._normalizer)

    def _every_ladder(self) -> Iterator[Ladder]:
        pending = [[self._start]] if self else []
        while pending:
            words = pending.pop()
            if words[-1] == self._end:
                check_deadline()
                yield self._ladder(words)
            pending += [[*words, word] for word in reversed(self._onward[words[-1]])]

    def _ladder(self, words: list[str]) -> Ladder:
        return ladder_of([self._spellings[word] for word in words], self._normalizer)


def words_to_choose_among(ladders: Ladders) -> list[str]:
    """Return the normalised words between the ends, if there is more than one ladder."""
    if len(ladders._onward) == ladders.length:
        return []
    _, *between, _ = ladders._onward
    return between


def _cheapest(start: str, onward: Onward, cost: Callable[[str], int]) -> list[str]:
    """Return the ladder whose words cost least in all, and of those the first alphabetically."""
    cost_to_end: dict[str, int] = {}
    for word, later in onward.items():
        cost_to_end[word] = cost(word) + min((cost_to_end[other] for other in later), default=0)
    words = [start]
    while later := onward[words[-1]]:
        words.append(min(later, key=cost_to_end.__getitem__))
    return words


class NoLadder(Record):
    """The answer when there is no ladder, with the fields of a `Ladder`."""

    start: str
    end: str
    steps: None = None
    words: None = None


class LadderCount(Record):
    """The number of shortest ladders between two words."""

    start: str
    end: str
    ladder_count: int


class LadderLength(Record):
    """The number of words in a shortest ladder."""

    start: str
    end: str
    length: int  # 0 if there is no ladder


class LadderHint(Record):
    """The next word of the best ladder, and the steps left after it."""

    start: str
    end: str
    next_word: str | None  # None if there is no step to take
    steps_left: int | None  # None if there is no ladder


LadderAnswer = Ladder | NoLadder | LadderCount | LadderLength | LadderHint


def check_view(options: LadderView, is_listed: bool, is_drawn: bool) -> None:
    """Refuse an option that has no effect unless the ladders are all listed, or are drawn."""
    if options.limit and not is_listed:
        raise needs("limit", "view", "all")
    if options.blank and not is_drawn:
        raise needs("blank", "view", "svg")


def ladder_answer(ladders: Ladders, view: str | None) -> LadderAnswer:
    """Return one view as a record: count, length or hint, or with None the best ladder."""
    ends = ladders.start, ladders.end
    if view == "count":
        answer: LadderAnswer = LadderCount(*ends, ladders.count)
    elif view == "length":
        answer = LadderLength(*ends, ladders.length)
    elif view == "hint":
        answer = ladders.hint or LadderHint(*ends, None, 0 if ladders else None)
    else:
        answer = ladders.best or NoLadder(*ends)
    attach_notes(answer, ladders.notes)
    return answer


def every_answer(ladders: Ladders, limit: int | None) -> Iterator[LadderAnswer]:
    """Yield every ladder up to the limit, or else the one answer that there is none."""
    if not ladders:
        return iter([ladder_answer(ladders, None)])
    return islice(ladders, None if limit is None else min(limit, sys.maxsize))
