"""From a request to its puzzles, turn by turn."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle, product
from math import lcm

from wordladder.arguments import wrong_item
from wordladder.db.lexicon import StoredLexicon
from wordladder.errors import About, ImpossibleError, InputError, OptionError
from wordladder.lexicon import FAMILIAR, OBSCURE
from wordladder.messages import counted, option, quoted
from wordladder.normalize import MAX_LETTERS
from wordladder.query.ladder.making.ends import Ends
from wordladder.query.ladder.making.finder import Finder
from wordladder.query.ladder.making.turns import Turns, numbers_named, read_turns
from wordladder.query.ladder.making.workshop import Pair, Workshop
from wordladder.query.ladder.results import Ladder
from wordladder.query.ladder.search import shortest_length
from wordladder.query.words import note_unrated, unfit_words
from wordladder.reading.fields import words_of

Numbers = int | str | Iterable[int | str]
Turn = tuple[tuple[int, ...], tuple[int, ...]]  # the letters and the steps that will do

_USUAL_STEPS = "3-8"


class LadderMaker:
    """It refuses a wrong request when it is made."""

    def __init__(
        self,
        shop: Workshop,
        letters: Numbers | None,
        steps: Numbers | None,
        max_rarity: int | None,
        skip: Iterable[tuple[str, str]],
        block: Sequence[str],
    ) -> None:
        self._shop, lexicon, ends = shop, shop.lexicon, shop.ends
        if not ends.fixed and ends.pool is None:
            _require_both(letters=letters, steps=steps)
        self._steps = _steps_of(lexicon, ends, steps)
        wanted = _letters_of(ends, letters)
        unfit = unfit_words(lexicon, block)
        ends.drop_unusable({number for turn in wanted for number in turn}, unfit)
        self._letters = wanted or [ends.letter_counts()]
        self._max_rarity = (max_rarity or FAMILIAR) if lexicon.rated else OBSCURE
        if not lexicon.rated and max_rarity is None:  # which has its own note
            note_unrated(lexicon)
        self._past = {frozenset(map(lexicon.normalizer.word, _pair(pair))) for pair in skip}
        self._has_skipped = False
        every_steps = frozenset(number for turn in self._steps for number in turn)
        self._finder = Finder(shop, every_steps, self._max_rarity, unfit)

    def puzzles(self, n: int | None) -> Iterator[Ladder]:
        """Each as its solution. A turn that has none left is passed over, and an error follows the last."""
        made: Counter[Turn] = Counter()
        spent: dict[Turn, int] = {}  # with how many each gave
        wanted = n or max(len(self._letters), len(self._steps))
        whole_round = lcm(len(self._letters), len(self._steps))
        missed_in_a_row = 0
        for _, letters, steps in zip(range(wanted), cycle(self._letters), cycle(self._steps), strict=False):
            turn = letters, steps
            if turn not in spent and (ends := self._next_ends(turn)):
                made[turn] += 1
                missed_in_a_row = 0
                yield self._finder.solution(ends)
            else:
                spent[turn] = made[turn]
                missed_in_a_row += 1
                if missed_in_a_row == whole_round:
                    break
        if spent:
            self._shop.ends.note_unused(self._shop.uses)
            raise ImpossibleError(self._shortage(spent))

    def _next_ends(self, turn: Turn) -> Pair | None:
        letters, steps = turn
        kinds = list(product((number for number in letters if number <= MAX_LETTERS), steps))
        while (ends := self._finder.next_ends(kinds)) and frozenset(ends) in self._past:
            self._has_skipped = True
        return ends

    def _shortage(self, made: dict[Turn, int]) -> str:
        shop, ends, found = self._shop, self._shop.ends, []
        for (letters, steps), count in made.items():
            kind = [numbers_named(letters, "letter")] if letters else []
            how_many = f"only {counted(count, 'puzzle')}" if count else "no puzzle"
            found.append(f"{how_many} of {' and '.join([*kind, numbers_named(steps, 'step')])}")
        applies = {
            option("start", shop.lexicon.spelling(ends.start or "")): ends.start is not None,
            option("end", shop.lexicon.spelling(ends.end or "")): ends.end is not None,
            option("theme", ends.theme): ends.theme is not None,
            option("ends"): ends.pool is not None and ends.theme is None,
            option("max_rarity", self._max_rarity): self._max_rarity < OBSCURE,
            option("unique"): shop.unique,
            option("skip"): self._has_skipped,
        }
        rules = [rule for rule, is_applied in applies.items() if is_applied]
        under = f" under {' and '.join(rules)}" if rules else ""
        return f"The lexicon {quoted(shop.lexicon.name)} has {', and '.join(found)}{under}."


def _require_both(**options: object) -> None:
    for name, value in options.items():
        if value is None:
            others = f"{option('start')}, {option('end')}, {option('theme')} or {option('ends')}"
            raise OptionError(f"Give {option(name)}, or else {others}.", name)


def _letters_of(ends: Ends, letters: Numbers | None) -> Turns:
    """Empty if the ends are to settle it."""
    turns = [] if letters is None else read_turns("letters", letters)
    for word, turn in product(ends.fixed, turns):
        if len(word) not in turn:
            raise InputError(
                f"{quoted(word)} has {counted(len(word), 'letter')}. Leave out {option('letters')}.",
                "letters",
            )
    return turns


def _steps_of(lexicon: StoredLexicon, ends: Ends, steps: Numbers | None) -> Turns:
    turns = read_turns("steps", _USUAL_STEPS if steps is None else steps)
    if ends.start is None or ends.end is None:
        return turns
    both = f"{quoted(lexicon.spelling(ends.start))} and {quoted(lexicon.spelling(ends.end))}"
    if len(ends.start) != len(ends.end):
        raise InputError(f"{both} differ in length.", "end")
    if ends.start == ends.end:
        raise InputError("A puzzle needs two different words.", "end")
    if not (length := shortest_length(ends.start, ends.end, lexicon.neighbor_source())):
        raise ImpossibleError(f"No ladder joins {both} in the lexicon {quoted(lexicon.name)}.")
    par = length - 1
    if steps is not None and not any(par in turn for turn in turns):
        raise ImpossibleError(f"The par of {both} is {par}: try {option('steps', par)}.")
    return [(par,)] if steps is None else [(par,) if par in turn else turn for turn in turns]


def _pair(given: object) -> list[str]:
    with About("skip"):
        if not isinstance(given, Iterable):
            raise wrong_item("A puzzle to skip is a pair of words", given)
        return words_of(given)
