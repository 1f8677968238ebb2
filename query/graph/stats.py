"""The figures of the word graph, in all and for each word length."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from heapq import nlargest

from wordladder.db.stored import StoredLexicon
from wordladder.errors import InputError
from wordladder.query.ladder.farthest import farther_pairs
from wordladder.query.ladder.ladder import Ladder
from wordladder.query.ladder.options import LadderOptions
from wordladder.query.ladder.solve import solve
from wordladder.record import Record
from wordladder.text.wording import counted, quoted

_HUBS = 10


class Hub(Record):
    word: str
    degree: int


class LengthStats(Record):
    letters: int
    word_count: int
    edge_count: int
    component_count: int
    isolated_count: int
    largest_component_size: int
    diameter: int | None  # None unless asked for
    longest_ladder: Ladder | None
    hubs: tuple[Hub, ...]  # the best-connected words


class Stats(Record):
    """The figures of the word graph, in all and for each word length."""

    lexicon: str
    word_count: int
    edge_count: int
    component_count: int
    isolated_count: int
    largest_component_size: int
    diameter: int | None
    longest_ladder: Ladder | None
    hubs: tuple[Hub, ...]
    degrees: tuple[int, ...]  # how many words have 0 neighbors, 1 neighbor and so on
    lengths: tuple[LengthStats, ...]


def graph_stats(lexicon: StoredLexicon, letters: int | None, diameter: bool) -> Stats:
    by_length: defaultdict[int, list[tuple[str, int, int]]] = defaultdict(list)
    for word, degree, component, _ in lexicon.words(letters):
        by_length[len(word)].append((word, degree, component))
    if letters and not by_length:
        raise no_words_of(lexicon, letters)
    lengths = tuple(
        _length_stats(lexicon, length, rows, diameter) for length, rows in sorted(by_length.items())
    )
    degrees = Counter(degree for rows in by_length.values() for _, degree, _ in rows)
    if max(degrees) > degrees.total():  # which would make a list of that length
        raise LookupError("a word has more neighbors than there are words")
    widest = max(lengths, key=lambda length: length.diameter or 0)
    hubs = sorted((hub for length in lengths for hub in length.hubs), key=lambda hub: (-hub.degree, hub.word))
    return Stats(
        lexicon=lexicon.name,
        word_count=sum(length.word_count for length in lengths),
        edge_count=sum(length.edge_count for length in lengths),
        component_count=sum(length.component_count for length in lengths),
        isolated_count=degrees[0],
        largest_component_size=max(length.largest_component_size for length in lengths),
        diameter=widest.diameter,
        longest_ladder=widest.longest_ladder,
        hubs=tuple(hubs[:_HUBS]),
        degrees=tuple(degrees[degree] for degree in range(max(degrees) + 1)),
        lengths=lengths,
    )


def no_words_of(lexicon: StoredLexicon, letters: int) -> InputError:
    return InputError(
        f"The lexicon {quoted(lexicon.name)} has no word of {counted(letters, 'letter')}.", "letters"
    )


def _length_stats(
    lexicon: StoredLexicon, letters: int, rows: list[tuple[str, int, int]], diameter: bool
) -> LengthStats:
    components = defaultdict(list)
    for word, _, component in rows:
        components[component].append(word)
    longest = _longest_ladder(lexicon, components.values()) if diameter else None
    degrees = {word: degree for word, degree, _ in rows}
    hubs = nlargest(_HUBS, (word for word in degrees if degrees[word]), key=degrees.__getitem__)
    return LengthStats(
        letters=letters,
        word_count=len(rows),
        edge_count=sum(degrees.values()) // 2,
        component_count=len(components),
        isolated_count=list(degrees.values()).count(0),
        largest_component_size=max(map(len, components.values())),
        diameter=longest.steps if longest else None,
        longest_ladder=longest,
        hubs=tuple(Hub(lexicon.spelling(word), degrees[word]) for word in hubs),
    )


def _longest_ladder(lexicon: StoredLexicon, components: Iterable[list[str]]) -> Ladder | None:
    by_size = sorted(components, key=len, reverse=True)
    largest, *_ = by_size
    steps, start, end = 0, largest[0], largest[0]
    for words in by_size:
        if len(words) - 1 > steps:
            farther = farther_pairs(words[0], lexicon.neighbor_source(), steps)
            steps, start, end = max(farther, default=(steps, start, end))
    return solve(lexicon, start, end, LadderOptions()).best
