"""Writing the graph for other tools. No spelling holds a comma, a " or a <, so none is escaped."""

from collections.abc import Iterable, Iterator

from wordladder.db.stored import StoredLexicon
from wordladder.deadline import check_deadline
from wordladder.errors import InputError
from wordladder.message import option
from wordladder.options import require_choice, require_range
from wordladder.query.graph.stats import no_words_of
from wordladder.query.ladder.search import levels
from wordladder.query.words.lookup import listed_word
from wordladder.text.wording import counted, quoted

Nodes = Iterable[tuple[str, int]]  # each word with its rarity
Edges = Iterable[tuple[str, str]]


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


_FORMATS = {"csv": _csv, "graphml": _graphml, "dot": _dot}


def export_lines(
    lexicon: StoredLexicon, format: str, letters: int | None, around: str | None, radius: int | None
) -> Iterator[str]:
    require_choice("format", format, _FORMATS)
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
            raise no_words_of(lexicon, letters)
    nodes = ((lexicon.spelling(word), rarity) for word, rarity in rarities.items())
    return _FORMATS[format](nodes, _edges(lexicon, rarities))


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
