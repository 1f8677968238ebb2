"""The words of one length that a puzzle may use, and how good each is for it."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable
from functools import cache, partial
from random import Random

from wordladder.db.stored import StoredLexicon
from wordladder.deadline import check_deadline
from wordladder.hints import T
from wordladder.lexicon import EVERYDAY, NeighborSource, WordRow
from wordladder.query.fitness import english_list
from wordladder.query.ladder.make.request import Criteria
from wordladder.query.ladder.solve import Rungs, best_ladder_in, narrowed

Graph = dict[str, list[str]]  # each word's neighbors, in no order

# How good an end a word makes. The best is a well-known base form that is neither dull nor grim.
BEST, DULL, LESS_KNOWN, FORM = GRADES = range(4)

_WELL_KNOWN = 1000  # uses in a billion words
_MOST_CACHED_WORDS = 120_000  # for each lexicon, at about 400 bytes each
_LEAST_CACHED_WORDS = 500  # what the smallest value counts for, since its key takes room too


class PuzzleWords:
    """The fit words of one length up to a rarity, sorted by how well they suit a puzzle.

    `allowed` is all of them, `singular` those that are not plurals, and `plain` the well-known singulars.
    """

    def __init__(self, criteria: Criteria, letters: int) -> None:
        lexicon = criteria.lexicon
        rows = lexicon.word_rows(letters, criteria.max_rarity)
        rows = [row for row in rows if row.word not in criteria.left_out]
        known, forms = _well_known(rows, lexicon.rated), _forms(rows, lexicon)
        dull, shunned = english_list(lexicon, "dull.txt"), english_list(lexicon, "shunned.txt")

        self.degrees = {row.word: row.degree for row in rows}
        self.allowed = frozenset(self.degrees)
        self.singular = self.allowed - {word for word in forms if word.endswith("s")}
        self.plain = (self.singular & known) - shunned
        self.grades = dict.fromkeys(self.allowed, LESS_KNOWN)
        self.grades |= dict.fromkeys(known, BEST)
        self.grades |= dict.fromkeys(known & (dull | shunned), DULL)
        self.grades |= dict.fromkeys(forms, FORM)


class Candidates:
    """The possible ends of one length for one request, and which of them its puzzles have used.

    A search goes from one of `starts`, which is a puzzle's end if only that is fixed, to a word of `grades`.
    """

    def __init__(self, criteria: Criteria, letters: int, random: Random) -> None:
        self.criteria, self.letters, self.random = criteria, letters, random
        self.words = cached(
            criteria.lexicon,
            ("words", letters, criteria.max_rarity, criteria.unfit),
            lambda: PuzzleWords(criteria, letters),
            lambda words: 2 * len(words.allowed) + len(criteria.unfit) // 2,
        )
        self.grades = self._grades()
        fixed = criteria.ends.fixed[:1] if self.grades else []
        self.starts = fixed or sorted(sorted(self.grades), key=self.grades.__getitem__)
        self.best_ends = frozenset(word for word, grade in self.grades.items() if grade == BEST)
        self.plain_graph = self.graph_among(self.words.plain.union(self.best_ends, fixed))
        # Read at most once, even if it is too large for the lexicon's cache.
        self.whole_graph = cache(partial(whole_graph, criteria.lexicon, letters))
        self.uses: Counter[str] = Counter()  # of each end that is not fixed
        self.scarce_steps: set[int] = set()  # at which most sampled pairs have had a short cut
        self.words_walked = 0  # by all its sampling
        neighbors = criteria.lexicon.neighbor_source()
        self._allowed_neighbors: NeighborSource = cache(
            lambda word: [*self.words.allowed.intersection(neighbors(word))]
        )
        self._paired: defaultdict[str, set[str]] = defaultdict(set)

    def graph_among(self, words: frozenset[str]) -> Graph:
        """Return the graph of these words alone, from the lexicon's cache if it is there."""
        return cached(self.criteria.lexicon, words, lambda: graph_of(words), len)

    def starts_up_to(self, grade: int) -> list[str]:
        """Return the words to search from that are of this grade or better."""
        fixed = self.criteria.ends.fixed
        return [word for word in self.starts if word in fixed or self.grades[word] <= grade]

    def partners(self, start: str, ends: Iterable[str], grade: int) -> list[str]:
        """Return those of the ends that suit this start, and have not been paired with it."""
        paired, go_together = self._paired[start], self.criteria.ends.go_together
        return [end for end in ends if end not in paired and go_together(start, end, twins_too=grade > BEST)]

    def solution(self, first: str, second: str, between: frozenset[str]) -> Rungs | None:
        """Return the solver's best ladder of allowed words, or None if a rung of it is not in `between`."""
        criteria, ends = self.criteria, self.criteria.ends.in_order(first, second)
        neighbors = self._allowed_neighbors
        if not self.words.allowed.issuperset(ends):
            neighbors = narrowed(criteria.lexicon.neighbor_source(), ends, self.words.allowed.__contains__)
        best = best_ladder_in(criteria.lexicon, *ends, neighbors, criteria.unfit)
        if not best:
            raise LookupError("the edges do not agree with the words")
        return best if between.issuperset(best[1:-1]) else None

    def take(self, first: str, second: str) -> None:
        """Record a puzzle, so that it does not come again."""
        self._paired[first].add(second)
        self._paired[second].add(first)
        self.uses.update(word for word in (first, second) if word not in self.criteria.ends.fixed)

    def shuffled(self, words: Iterable[str]) -> list[str]:
        """Return the words in an order that depends on the seed alone."""
        words = sorted(words)
        self.random.shuffle(words)
        return words

    def _grades(self) -> dict[str, int]:
        """Return the grade of each word that a search may end on. A chosen word is always of the best."""
        ends = self.criteria.ends
        if any(len(word) != self.letters for word in ends.fixed):
            return {}
        if len(ends.fixed) == 2:
            return {ends.fixed[1]: BEST}
        if ends.pool is None:
            return self.words.grades
        pool = [word for word in ends.pool if len(word) == self.letters]
        return {word: BEST for word in pool if ends.theme is None or word in self.words.allowed}


def _well_known(rows: list[WordRow], rated: bool) -> frozenset[str]:
    """Return the well-known words: by their use, or by their rarity in an index that has no counts."""
    if any(row.frequency for row in rows):
        return frozenset(row.word for row in rows if row.frequency >= _WELL_KNOWN)
    return frozenset(row.word for row in rows if row.rarity == EVERYDAY or not rated)


def _forms(rows: list[WordRow], lexicon: StoredLexicon) -> set[str]:
    """Return the inflected forms. Where the index knows no bases, a word plus -s is taken for a plural."""
    if forms := {row.word for row in rows if row.base}:
        return forms
    words = (row.word for row in rows if row.word.endswith("s") and not row.word.endswith("ss"))
    return {word for word in words if lexicon.has(word.removesuffix("s"))}


def whole_graph(lexicon: StoredLexicon, letters: int) -> Graph:
    """Return the graph of all the words of one length that have a neighbor, from the cache if it is there."""
    return cached(lexicon, ("graph", letters), lambda: graph_of(lexicon.every_word(letters)), len)


def graph_of(words: Iterable[str]) -> Graph:
    """Return the graph of words of one length, which is quicker than asking the index about each."""
    graph: Graph = {word: [] for word in words}
    for place in range(len(next(iter(graph), ""))):
        check_deadline()
        alike: defaultdict[str, list[str]] = defaultdict(list)
        for word, near in graph.items():
            earlier = alike[word[:place] + word[place + 1 :]]
            near += earlier
            for other in earlier:
                graph[other].append(word)
            earlier.append(word)
    return graph


def cached(lexicon: StoredLexicon, key: Hashable, make: Callable[[], T], size: Callable[[T], int]) -> T:
    """Return what `make` gives, and keep it with the lexicon, so that the next request is quick.

    The value must not be changed. Its `size` is counted in words, and a full cache is emptied.
    """
    known: dict[Hashable, tuple[T, int]] = lexicon.caches.get("ladders", {})
    if key in known:
        return known[key][0]
    value = make()
    entry = {key: (value, max(size(value), _LEAST_CACHED_WORDS))}
    for kept in (lexicon.caches.get("ladders", {}) | entry, entry):  # Threads may be reading the old one.
        if sum(words for _, words in kept.values()) <= _MOST_CACHED_WORDS:
            lexicon.caches["ladders"] = kept
            break
    return value
