"""The word graph as a whole: its figures, one word's place in it, and its export."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from heapq import nlargest

from wordladder.arguments import require_choice, require_range
from wordladder.db.lexicon import StoredLexicon
from wordladder.deadline import check_deadline
from wordladder.errors import InputError
from wordladder.lexicon import Lexicon
from wordladder.messages import counted, option, quoted
from wordladder.query.ladder.results import Ladder
from wordladder.query.ladder.search import farther_pairs, levels
from wordladder.query.ladder.solve import LadderOptions, solve
from wordladder.query.words import listed_word
from wordladder.records import Record

_HUBS = 10

Nodes = Iterable[tuple[str, int]]  # each word with its rarity
Edges = Iterable[tuple[str, str]]


class Hub(Record):
    """A word with many neighbors."""

    word: str
    degree: int


class LengthStats(Record):
    """The figures of the words of one length."""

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
        raise _no_words_of(lexicon, letters)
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


class WordInfo(Record):
    """One word's place in the graph."""

    word: str
    lexicon: str
    rarity: int
    neighbors: tuple[str, ...]
    component_size: int
    farthest: tuple[str, ...]  # empty for a word with no neighbor
    farthest_steps: int


def describe_word(lexicon: Lexicon, text: str) -> WordInfo:
    word, neighbors, spell = listed_word(lexicon, text, "word"), lexicon.neighbor_source(), lexicon.spelling
    found = list(levels(word, neighbors))
    return WordInfo(
        word=spell(word),
        lexicon=lexicon.name,
        rarity=lexicon.rarity(word),
        neighbors=tuple(map(spell, neighbors(word))),
        component_size=sum(map(len, found)),
        farthest=tuple(map(spell, sorted(found[-1] - {word}))),
        farthest_steps=len(found) - 1,
    )


def export_lines(
    lexicon: StoredLexicon, format: str, letters: int | None, around: str | None, radius: int | None
) -> Iterator[str]:
    """Write the graph for other tools. No spelling holds a comma, a " or a <, so none is escaped."""
    writers = {"csv": _csv, "graphml": _graphml, "dot": _dot}
    require_choice("format", format, writers)
    require_range("radius", radius, 0)
    if around is not None:
        rarities = _around(
            lexicon, listed_word(lexicon, around, "around"), letters, 1 if radius is None else radius
        )
    elif radius is not None:
        raise InputError(f"{option('radius')} needs {option('around')}.", "radius")
    else:
        rarities = {word: rarity for word, *_, rarity in lexicon.words(letters)}
        if letters and not rarities:
            raise _no_words_of(lexicon, letters)
    nodes = ((lexicon.spelling(word), rarity) for word, rarity in rarities.items())
    return writers[format](nodes, _edges(lexicon, rarities))


def _around(lexicon: StoredLexicon, word: str, letters: int | None, radius: int) -> dict[str, int]:
    if letters not in (None, len(word)):
        raise InputError(
            f"{quoted(word)} has {counted(len(word), 'letter')}, but {option('letters')} is {letters}.",
            "letters",
        )
    near = zip(range(radius + 1), levels(word, lexicon.neighbor_source()), strict=False)
    return {other: lexicon.rarity(other) for other in sorted(w for _, level in near for w in level)}


def _edges(lexicon: StoredLexicon, words: dict[str, int]) -> Iterator[tuple[str, str]]:
    neighbors = lexicon.neighbor_source()
    for word in words:
        check_deadline()
        for other in neighbors(word):
            if word < other and other in words:
                yield lexicon.spelling(word), lexicon.spelling(other)


def _csv(_: Nodes, edges: Edges) -> Iterator[str]:
    yield "source,target"
    yield from map(",".join, edges)


def _graphml(nodes: Nodes, edges: Edges) -> Iterator[str]:
    yield '<?xml version="1.0" encoding="UTF-8"?>'
    yield '<graphml xmlns="http://graphml.graphdrawing.org/xmlns">'
    yield '  <key id="rarity" for="node" attr.name="rarity" attr.type="int"/>'
    yield '  <graph edgedefault="undirected">'
    yield from (f'    <node id="{word}"><data key="rarity">{rarity}</data></node>' for word, rarity in nodes)
    yield from (f'    <edge source="{source}" target="{target}"/>' for source, target in edges)
    yield "  </graph>"
    yield "</graphml>"


def _dot(nodes: Nodes, edges: Edges) -> Iterator[str]:
    yield "graph words {"
    yield from (f'  "{word}";' for word, _ in nodes)
    yield from (f'  "{source}" -- "{target}";' for source, target in edges)
    yield "}"


def _no_words_of(lexicon: StoredLexicon, letters: int) -> InputError:
    return InputError(
        f"The lexicon {quoted(lexicon.name)} has no word of {counted(letters, 'letter')}.", "letters"
    )
