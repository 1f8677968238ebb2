"""Making ladder puzzles whose par is true."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from random import Random

from wordladder.arguments import wrong_item
from wordladder.db.stored import StoredLexicon
from wordladder.deadline import check_deadline
from wordladder.errors import About, ImpossibleError
from wordladder.lexicon import OBSCURE, NeighborSource
from wordladder.message import option
from wordladder.query.ladder.farthest import farther_pairs
from wordladder.query.ladder.ladder import Ladder
from wordladder.query.ladder.ladders import Ladders
from wordladder.query.ladder.solve import narrowed
from wordladder.query.words.fit import polite_words
from wordladder.text.fields import words_of
from wordladder.text.wording import counted, quoted

_DEFAULT_RARITY = 2
_STARTS_AT_ONCE = 4096


def make_ladders(
    lexicon: StoredLexicon,
    *,
    letters: int,
    steps: int,
    n: int,
    seed: int | None,
    max_rarity: int | None,
    unique: bool,
    skip: Iterable[tuple[str, str]],
) -> Iterator[Ladder]:
    """Each puzzle as its solution. If fewer than `n` exist, an error follows the last."""
    most = (max_rarity or _DEFAULT_RARITY) if lexicon.rated else OBSCURE
    fit = _fit_words(lexicon, letters, steps, most)
    neighbors, is_fit = lexicon.neighbor_source(), set(fit).__contains__
    past = {frozenset(map(lexicon.normalizer.word, _pair(pair))) for pair in skip}
    made = 0
    for ends in _pairs(fit, steps, unique, neighbors, Random(seed)):
        if frozenset(ends) not in past:
            past.add(frozenset(ends))
            solutions = Ladders(lexicon, *ends, narrowed(neighbors, ends, is_fit), lexicon.rarity)
            assert solutions.best
            yield solutions.best
            if (made := made + 1) == n:
                return
    kind = f"of {counted(letters, 'letter')} and {counted(steps, 'step')}"
    applies = {
        option("max_rarity", most): most < OBSCURE,
        option("unique"): unique,
        option("skip"): len(past) > made,
    }
    rules = [rule for rule in applies if applies[rule]]
    found = f"only {counted(made, 'puzzle')}" if made else "no puzzle"
    under = f" under {' and '.join(rules)}" if rules else ""
    raise ImpossibleError(f"The lexicon {quoted(lexicon.name)} has {found} {kind}{under}.")


def _pair(given: object) -> list[str]:
    with About("skip"):
        if isinstance(given, str) or not isinstance(given, Iterable):
            raise wrong_item("A puzzle to skip is a pair of words", given)
        return words_of(given)


def _fit_words(lexicon: StoredLexicon, letters: int, steps: int, max_rarity: int) -> list[str]:
    """The words that a puzzle may show, in components that are large and wide enough for one."""
    components = defaultdict(list)
    for word, component in polite_words(lexicon, max_rarity, letters).items():
        components[component].append(word)
    return [
        word
        for words in components.values()
        if len(words) > steps and any(farther_pairs(words[0], lexicon.neighbor_source(), steps - 1))
        for word in words
    ]


def _pairs(
    fit: list[str], steps: int, unique: bool, neighbors: NeighborSource, random: Random
) -> Iterator[tuple[str, str]]:
    """Every pair that makes a puzzle, at random. No word ends a second one until each has ended one."""
    shuffled = random.sample(fit, len(fit))
    for first in range(0, len(fit), _STARTS_AT_ONCE):
        starts = shuffled[first : first + _STARTS_AT_ONCE]
        partners = _partners(starts, set(fit), steps, unique, neighbors)
        while ends := sorted(end for end, bits in partners.items() if bits):
            for end in random.sample(ends, len(ends)):
                check_deadline()
                bits = partners[end]
                place = random.choice([i for i, bit in enumerate(reversed(f"{bits:b}")) if bit == "1"])
                partners[end] ^= 1 << place
                yield starts[place], end


def _partners(
    starts: list[str], fit: set[str], steps: int, unique: bool, neighbors: NeighborSource
) -> dict[str, int]:
    """For each word, the starts that it makes a puzzle with, as the bits of a number.

    This is a search from all the starts at once, which is what shows quickly that no puzzle exists.
    """
    level = {word: 1 << place for place, word in enumerate(starts)}  # the starts exactly this far away
    # Those of them with a shortest ladder of fit words, and no other if it must be unique.
    good = level.copy()
    reached = defaultdict(int, level)
    for _ in range(steps):
        once: defaultdict[str, int] = defaultdict(int)
        twice: defaultdict[str, int] = defaultdict(int)
        through_good: defaultdict[str, int] = defaultdict(int)
        for word, bits in level.items():
            check_deadline()
            good_bits = good.get(word)
            for neighbor in neighbors(word):
                if unique:
                    twice[neighbor] |= once[neighbor] & bits
                once[neighbor] |= bits
                if good_bits and neighbor in fit:
                    through_good[neighbor] |= good_bits
        level = {word: new for word, bits in once.items() if (new := bits & ~reached[word])}
        for word, bits in level.items():
            reached[word] |= bits
        good = {w: kept for w, bits in through_good.items() if (kept := bits & level.get(w, 0) & ~twice[w])}
        if not good:
            break
    return good
