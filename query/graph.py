"""The word graph as a whole: its figures, one word's place in it, and its export."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache
from heapq import merge, nlargest
from itertools import chain, islice, starmap

from wordladder.arguments import needs, require_choice
from wordladder.db.stored import StoredLexicon
from wordladder.errors import InputError
from wordladder.lexicon import OBSCURE, Lexicon, NeighborSource
from wordladder.messages import counted, lexicon_named, note, option, quoted
from wordladder.query import fitness
from wordladder.query.ladder.results import Ladder
from wordladder.query.ladder.search import farther_pairs, layers
from wordladder.query.ladder.solve import narrowed, solve
from wordladder.query.options import ExportOptions, GraphOptions, LadderRules, StatsOptions, WordOptions
from wordladder.query.words import listed_word
from wordladder.records import Record

_HUBS = 10
_GRAPHML = """<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
  <key id="rarity" for="node" attr.name="rarity" attr.type="int"/>
  <graph edgedefault="undirected">"""
# Each format's first lines, its line for a word and its rarity, its line for an edge, and its last lines.
_FORMATS = {
    "csv": ("source,target", "", "{},{}", ""),
    "graphml": (
        _GRAPHML,
        '    <node id="{}"><data key="rarity">{}</data></node>',
        '    <edge source="{}" target="{}"/>',
        "  </graph>\n</graphml>",
    ),
    "dot": ("graph words {", '  "{}";', '  "{}" -- "{}";', "}"),
    "words": ("", "{}", "", ""),
}

Edges = Iterable[tuple[str, str]]
GraphRow = tuple[str, int, int, int]  # a word, its degree, the number of its component, and its rarity
Pair = tuple[int, str, str]  # the steps between two words, and those words


class Graph:
    """The word graph under some filters. It holds the words that pass them, and the steps among those."""

    def __init__(
        self, lexicon: StoredLexicon, options: GraphOptions, unfit: frozenset[str] = frozenset()
    ) -> None:
        letters, max_rarity, insert_delete = options.letters, options.max_rarity, options.insert_delete
        fitness.check_max_rarity(lexicon, max_rarity)
        if letters and insert_delete:
            note(f"{option('letters')} leaves one length, so {option('insert_delete')} adds no step.")
        self.lexicon, self.letters, self.max_rarity = lexicon, letters, max_rarity or OBSCURE
        self.insert_delete = insert_delete and not letters
        self.unfit, self.left_out = unfit, fitness.words_ruled_out(lexicon, self.max_rarity, unfit)
        self.drops_words = self.max_rarity < OBSCURE or bool(self.unfit)

    def stored_rows(self) -> list[GraphRow]:
        """Return the rows of its words in order, with the degrees and components of the whole lexicon."""
        rows = list(self.lexicon.words(self.letters))
        if self.drops_words:
            rows = [row for row in rows if row[-1] <= self.max_rarity and row[0] not in self.left_out]
        if not rows:
            of_length = f" of {counted(self.letters, 'letter')}" if self.letters else ""
            passing = " that passes the filters" if self.drops_words else ""
            about = "max_rarity" if self.max_rarity < OBSCURE else "letters"
            raise InputError(
                f"The {lexicon_named(self.lexicon.name)} has no word{of_length}{passing}.", about
            )
        return rows

    def edges(self) -> Edges:
        """Return each edge of the whole lexicon once, in order."""
        edges = self.lexicon.edges()
        return merge(edges, self.lexicon.edges("insert_delete_edges")) if self.insert_delete else edges

    def rows_and_neighbors(self) -> tuple[list[GraphRow], NeighborSource]:
        """Return the rows of its words in order, with their degrees and components here, and its steps."""
        rows = self.stored_rows()
        if not (self.drops_words or self.insert_delete):
            return rows, self.lexicon.neighbor_source()
        near: dict[str, list[str]] = {word: [] for word, *_ in rows}
        for word, other in self.edges():
            if word in near and other in near:
                near[word].append(other)
                near[other].append(word)
        neighbors = near.__getitem__
        components: dict[str, int] = {}
        for number, (word, *_) in enumerate(rows):
            if not near[word]:
                components[word] = number
            elif word not in components:
                components |= {other: number for layer in layers(word, neighbors) for other in layer}
        return [(word, len(near[word]), components[word], rarity) for word, *_, rarity in rows], neighbors


class Hub(Record):
    """A word with many neighbors."""

    word: str
    degree: int


class LengthStats(Record):
    """The figures of the words of one length.

    If steps add or drop letters, an edge counts under its shorter word, and a component under every length
    that it has a word of.
    """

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


def graph_stats(lexicon: StoredLexicon, options: StatsOptions) -> Stats:
    """Return a graph's figures. `diameter` adds the longest shortest ladders."""
    graph = Graph(lexicon, options)
    rows, neighbors = graph.rows_and_neighbors()
    by_length: defaultdict[int, list[GraphRow]] = defaultdict(list)
    components: defaultdict[int, list[str]] = defaultdict(list)
    for row in rows:
        word, _, component, _ = row
        by_length[len(word)].append(row)
        components[component].append(word)

    @cache  # Lengths may share a component.
    def farthest_pair(word: str, steps: int) -> Pair | None:
        return max(farther_pairs(word, neighbors, steps), default=None)

    def edge_count(words: Iterable[str]) -> int:
        return sum((len(word), word) < (len(other), other) for word in words for other in neighbors(word))

    def length_stats(letters: int) -> LengthStats:
        degrees = {word: degree for word, degree, _, _ in by_length[letters]}
        reached = [components[number] for number in dict.fromkeys(row[2] for row in by_length[letters])]
        longest = _longest_ladder(graph, reached, farthest_pair) if options.diameter else None
        hubs = nlargest(_HUBS, (word for word in degrees if degrees[word]), key=degrees.__getitem__)
        return LengthStats(
            letters=letters,
            word_count=len(degrees),
            edge_count=edge_count(degrees) if graph.insert_delete else sum(degrees.values()) // 2,
            component_count=len(reached),
            isolated_count=list(degrees.values()).count(0),
            largest_component_size=max(map(len, reached)),
            diameter=longest.steps if longest else None,
            longest_ladder=longest,
            hubs=tuple(Hub(graph.lexicon.spelling(word), degrees[word]) for word in hubs),
        )

    lengths = tuple(map(length_stats, sorted(by_length)))
    degrees = Counter(degree for _, degree, _, _ in rows)
    if max(degrees) > degrees.total():  # which would make a list of that length
        raise LookupError("a word has more neighbors than there are words")
    widest = max(lengths, key=lambda length: length.diameter or 0)
    hubs = sorted((hub for length in lengths for hub in length.hubs), key=lambda hub: (-hub.degree, hub.word))
    return Stats(
        lexicon=graph.lexicon.name,
        word_count=len(rows),
        edge_count=sum(length.edge_count for length in lengths),
        component_count=len(components),
        isolated_count=degrees[0],
        largest_component_size=max(length.largest_component_size for length in lengths),
        diameter=widest.diameter,
        longest_ladder=widest.longest_ladder,
        hubs=tuple(hubs[:_HUBS]),
        degrees=tuple(degrees[degree] for degree in range(max(degrees) + 1)),
        lengths=lengths,
    )


def _longest_ladder(
    graph: Graph, components: Iterable[list[str]], farthest_pair: Callable[[str, int], Pair | None]
) -> Ladder | None:
    by_size = sorted(components, key=len, reverse=True)
    largest, *_ = by_size
    steps, start, end = 0, largest[0], largest[0]
    for words in by_size:
        if len(words) - 1 > steps:
            steps, start, end = farthest_pair(words[0], steps) or (steps, start, end)
    options = LadderRules(max_rarity=graph.max_rarity, insert_delete=graph.insert_delete)
    return solve(graph.lexicon, start, end, options).best


class WordInfo(Record):
    """One word's place in the graph."""

    word: str
    lexicon: str
    rarity: int
    neighbors: tuple[str, ...]
    component_size: int
    farthest: tuple[str, ...]  # empty for a word with no neighbor
    farthest_steps: int


def describe_word(lexicon: Lexicon, options: WordOptions) -> WordInfo:
    """Return a listed word's neighbors, component and farthest words."""
    word = listed_word(lexicon, options.word, "word")
    neighbors, spell = lexicon.neighbor_source(), lexicon.spelling
    found = list(layers(word, neighbors))
    return WordInfo(
        word=spell(word),
        lexicon=lexicon.name,
        rarity=lexicon.rarity(word),
        neighbors=tuple(map(spell, neighbors(word))),
        component_size=sum(map(len, found)),
        farthest=tuple(map(spell, sorted(found[-1] - {word}))),
        farthest_steps=len(found) - 1,
    )


def export_lines(lexicon: StoredLexicon, options: ExportOptions) -> Iterator[list[str]]:
    """Write the graph, many lines at a time. No spelling holds a comma, a " or a <, so none is escaped."""
    require_choice("format", options.format, _FORMATS)
    head, node, edge, foot = _FORMATS[options.format]
    graph = Graph(lexicon, options, fitness.words_left_out(lexicon, options))
    around, radius = options.around, options.radius
    rarities: dict[str, int] = {}  # All the edges need no list of their words.
    if around is not None:
        rarities = _around(graph, listed_word(lexicon, around, "around"), 1 if radius is None else radius)
    elif radius is not None:
        raise needs("radius", "around")
    elif options.format != "csv" or graph.letters or graph.drops_words:
        rarities = {word: rarity for word, _, _, rarity in graph.stored_rows()}
    nodes = (node.format(lexicon.spelling(word), rarity) for word, rarity in rarities.items()) if node else ()
    edges = starmap(edge.format, _edges(graph, rarities, are_few=around is not None)) if edge else ()
    lines = chain(head.splitlines(), nodes, edges, foot.splitlines())
    return iter(lambda: list(islice(lines, 4096)), [])


def _around(graph: Graph, word: str, radius: int) -> dict[str, int]:
    """Return the words near one, with their rarities. No filter drops that word itself."""
    lexicon = graph.lexicon
    if graph.letters not in (None, len(word)):
        fault = f"{quoted(word)} has {counted(len(word), 'letter')}"
        raise InputError(f"{fault}, but {option('letters')} is {graph.letters}.", "letters")
    fitness.note_kept_unfit(lexicon, [word], graph.unfit)
    allows = fitness.rarity_test(lexicon, graph.max_rarity, graph.left_out)
    neighbors = narrowed(lexicon.neighbor_source(graph.insert_delete), (word, word), allows)
    near = zip(range(radius + 1), layers(word, neighbors), strict=False)
    return {other: lexicon.rarity(other) for other in sorted(w for _, layer in near for w in layer)}


def _edges(graph: Graph, words: Collection[str], are_few: bool) -> Edges:
    """Return the spellings of each edge among some words, or with none among all."""
    lexicon, edges = graph.lexicon, graph.edges()
    if are_few:
        neighbors = lexicon.neighbor_source(graph.insert_delete)
        edges = ((word, other) for word in words for other in neighbors(word) if word < other)
    if words:
        edges = ((word, other) for word, other in edges if word in words and other in words)
    if lexicon.has_respellings:
        edges = ((lexicon.spelling(word), lexicon.spelling(other)) for word, other in edges)
    return edges
