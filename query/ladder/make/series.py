"""A series of ladder puzzles: each of the size and difficulty that its turn asks for, and unlike the rest."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import count, cycle, product
from random import Random
from typing import NamedTuple

from wordladder.db.stored import StoredLexicon
from wordladder.errors import GaveUpError, ImpossibleError
from wordladder.lexicon import OBSCURE
from wordladder.messages import counted, option, quoted
from wordladder.normalize import MAX_LETTERS
from wordladder.query.ladder.difficulty import LadderGrader, search_order
from wordladder.query.ladder.doublets import shipped_caption
from wordladder.query.ladder.make.finder import DoubletSearch, PuzzleSearch, Size
from wordladder.query.ladder.make.request import Criteria
from wordladder.query.ladder.results import MadeLadder
from wordladder.query.ladder.solve import Rungs
from wordladder.query.options import MakeLadderOptions
from wordladder.ranges import Choices
from wordladder.shipped import DOUBLETS

_RUN = 4  # a solution repeats an earlier one if they share this many words in a row
# How many repeats are passed over before one is taken: the first time, and after that.
_MOST_REPEATS, _FEW_REPEATS = 300, 10
_MISSES_PER_SIZE = 8  # before trying another size


class _Wanted(NamedTuple):
    """The numbers that one puzzle may have. With no `difficulty`, any will do."""

    letters: Choices
    steps: Choices
    difficulty: Choices


class _Found(NamedTuple):
    """A puzzle, with its solution's normalised words."""

    puzzle: MadeLadder
    words: Rungs

    def suits(self, wanted: _Wanted) -> bool:
        is_graded_right = not wanted.difficulty or self.puzzle.difficulty in wanted.difficulty
        return is_graded_right and len(self.words[0]) in wanted.letters and self.puzzle.steps in wanted.steps


def make_ladders(
    lexicon: StoredLexicon, request: MakeLadderOptions, most_misgraded: int = 1500
) -> Iterator[MadeLadder]:
    """Check a request at once, and return a lazy iterator of its puzzles, each as its solution.

    If too few exist, an `ImpossibleError` follows the last. The search for a difficulty gives up
    after `most_misgraded` puzzles of others.
    """
    return _Series(Criteria(lexicon, request), Random(request.seed), most_misgraded).puzzles()


class _Series:
    """One request's puzzles. One that is found but does not suit its turn is kept for a later turn."""

    def __init__(self, criteria: Criteria, random: Random, most_misgraded: int) -> None:
        self._criteria, self._random, self._most_misgraded = criteria, random, most_misgraded
        self._search = (DoubletSearch if criteria.ends.theme == DOUBLETS else PuzzleSearch)(criteria, random)
        self._grader = LadderGrader(criteria.lexicon)
        self._skipped_ends = {frozenset((words[0], words[-1])) for words in criteria.skip}
        self._runs: set[tuple[str, ...]] = set()  # of the solutions so far, and of the skipped ones
        self._spare: list[_Found] = []  # of another size or difficulty
        self._repeats: list[_Found] = []  # which are used only when no other is found
        self._has_repeated: set[_Wanted] = set()
        self._is_first, self._has_skipped = True, False

    def puzzles(self) -> Iterator[MadeLadder]:
        """Yield the puzzles, up to the first turn that has none left. Skipping one would shift the rest."""
        criteria = self._criteria
        for words in criteria.skip:
            self._runs.update(_runs(words if len(words) > 2 else criteria.solution(*words)))
        made: Counter[_Wanted] = Counter()
        used: set[str] = set()
        lists = criteria.letters, criteria.steps, criteria.difficulty
        for number, wanted in zip(range(1, criteria.n + 1), map(_Wanted, *map(cycle, lists)), strict=False):
            if not (found := self._next(wanted)):
                criteria.ends.note_unused(used)
                where = f" So it stopped at puzzle {number:,}." if max(map(len, lists)) > 1 else ""
                raise ImpossibleError(self._shortage(wanted, made[wanted]) + where)
            made[wanted] += 1
            self._is_first = False
            used.update((found.words[0], found.words[-1]))
            self._runs.update(_runs(found.words))
            yield found.puzzle

    def _next(self, wanted: _Wanted) -> _Found | None:
        """Take the best puzzle that suits a turn, and repeats no earlier one unless all that are found do."""
        most_repeats = _FEW_REPEATS if wanted in self._has_repeated else _MOST_REPEATS
        for repeats, found in enumerate(self._suitable(wanted), 1):
            if self._runs.isdisjoint(_runs(found.words)):
                return found
            self._repeats.append(found)
            if repeats == most_repeats:
                break
        self._has_repeated.add(wanted)
        return _take_first(self._repeats, wanted)

    def _suitable(self, wanted: _Wanted) -> Iterator[_Found]:
        """Yield the puzzles that suit a turn, the spare ones first."""
        while found := _take_first(self._spare, wanted):
            yield found
        misgraded = 0
        for sizes in _sizes_to_try(wanted):
            for found in self._found(sizes, self._is_first or bool(wanted.difficulty)):
                if found.suits(wanted):
                    yield found
                    continue
                self._spare.append(found)
                misgraded += 1
                if misgraded < self._most_misgraded:
                    continue
                if any(repeat.suits(wanted) for repeat in self._repeats):
                    return
                raise GaveUpError(
                    f"Gave up after {misgraded:,} puzzles, none of difficulty {_span(wanted.difficulty)}. "
                    f"Allow other {option('letters')} or {option('steps')}.",
                    "difficulty",
                )

    def _found(self, sizes: list[Size], any_size: bool) -> Iterator[_Found]:
        """Yield the best puzzles left of these sizes, graded, without those in `skip`."""
        lexicon = self._criteria.lexicon
        for misses in count():
            if misses % _MISSES_PER_SIZE == 0:
                self._random.shuffle(sizes)
            if (words := self._search.take(sizes, any_size)) is None:
                return
            ends = words[0], words[-1]
            if frozenset(ends) in self._skipped_ends:
                self._has_skipped = True
                continue
            difficulty, caption = self._grader.difficulty(*ends), shipped_caption(lexicon, *ends)
            shown = tuple(map(lexicon.spelling, words))
            made = MadeLadder(shown[0], shown[-1], len(words) - 1, shown, difficulty, caption)
            yield _Found(made.replace(_normalizer=lexicon.normalizer), words)

    def _shortage(self, wanted: _Wanted, count: int) -> str:
        """Return the message that says how few puzzles a turn has, and under which options."""
        criteria, ends, (letters, steps, difficulty) = self._criteria, self._criteria.ends, wanted
        kind = [f"{_span(letters)} letter{'' if letters == (1,) else 's'}"] if letters else []
        kind.append(f"{_span(steps)} step{'' if steps == (1,) else 's'}")
        kind += [f"difficulty {_span(difficulty)}"] if difficulty else []
        how_many = f"only {counted(count, 'puzzle')}" if count else "no puzzle"
        applies = {
            option("start", criteria.lexicon.spelling(ends.start or "")): ends.start is not None,
            option("end", criteria.lexicon.spelling(ends.end or "")): ends.end is not None,
            option("theme", ends.theme): ends.theme is not None,
            option("ends"): ends.pool is not None and ends.theme is None,
            option("max_rarity", criteria.max_rarity): criteria.max_rarity < OBSCURE,
            option("unique"): criteria.unique,
            option("skip"): self._has_skipped,
        }
        applied = [name for name, is_applied in applies.items() if is_applied]
        under = f" under {' and '.join(applied)}" if applied else ""
        return f"The lexicon {quoted(criteria.lexicon.name)} has {how_many} of {' and '.join(kind)}{under}."


def _sizes_to_try(wanted: _Wanted) -> list[list[Size]]:
    """Return a turn's sizes in groups, first those in which its difficulty is soonest found."""
    groups: defaultdict[tuple[bool, ...], list[Size]] = defaultdict(list)
    for letters, steps in product(wanted.letters, wanted.steps):
        if letters <= MAX_LETTERS:
            order = search_order(letters, steps, wanted.difficulty) if wanted.difficulty else ()
            groups[order].append((letters, steps))
    return [groups[order] for order in sorted(groups)]


def _take_first(waiting: list[_Found], wanted: _Wanted) -> _Found | None:
    place = next((place for place, found in enumerate(waiting) if found.suits(wanted)), None)
    return None if place is None else waiting.pop(place)


def _runs(words: Sequence[str]) -> Iterator[tuple[str, ...]]:
    """Yield each run of words in a ladder, the same way round whichever way the ladder goes."""
    for first in range(len(words) - _RUN + 1):
        run = tuple(words[first : first + _RUN])
        yield min(run, run[::-1])


def _span(choices: Choices) -> str:
    least, most = min(choices), max(choices)
    return f"{least} to {most}" if least < most else str(most)
