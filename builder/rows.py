"""Writing a gathered lexicon's rows to each table."""

import json
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import repeat
from typing import NamedTuple

from wordladder.builder.gather import Gathered
from wordladder.builder.graph import MAX_EDGES, Edges, Graph, TooDenseError, finding_insert_delete_edges
from wordladder.builder.options import BuildOptions
from wordladder.db import schema
from wordladder.db.write import Writer
from wordladder.errors import InputError
from wordladder.lexicon import OBSCURE, prefix_rows
from wordladder.messages import quoted
from wordladder.normalize import Normalizer

Report = Callable[[str, float], None]  # is told what is being done, and what share is finished


class Size(NamedTuple):
    """The counts that a lexicon's row in `lexicons` records."""

    word_count: int
    edge_count: int
    component_count: int


def write_words(writer: Writer, name: str, lexicon: Gathered, report: Report) -> Size:
    """Write every table that grows with the words."""
    graph = Graph(lexicon.words)
    with finding_insert_delete_edges(graph) as insert_delete_edges:
        # In this order, SQLite has rows to store while the edges are being found.
        report(f"Writing the prefixes of {name}", 0)
        writer.insert(schema.meanings, name, lexicon.meanings)
        writer.insert(schema.prefixes, name, prefix_rows(lexicon.words))
        report(f"Finding the neighbors in {name}", 0.2)
        edges = _replace_edges(name, graph)
        components = edges.components()
        report(f"Writing the words of {name}", 0.5)
        writer.insert(schema.words, name, _word_rows(lexicon, edges.degrees, components))
        writer.insert(schema.edges, name, edges.rows())
        report(f"Writing the added and dropped letters of {name}", 0.8)
        writer.insert(schema.insert_delete_edges, name, insert_delete_edges().rows())
    writer.insert(schema.letters, name, sorted(Counter("".join(lexicon.words)).items()))
    return Size(len(lexicon.words), len(edges), max(components))


def _replace_edges(name: str, graph: Graph) -> Edges:
    try:
        return graph.replace_edges()
    except TooDenseError:
        raise InputError(
            f"The lexicon {quoted(name)} is too dense to store: the limit is {MAX_EDGES:,} edges. "
            "Leave out generated strings, or single characters."
        ) from None


def _word_rows(
    lexicon: Gathered, degrees: Iterable[int], components: Iterable[int]
) -> Iterable[tuple[object, ...]]:
    words = lexicon.words
    columns = (
        words,
        map(lexicon.respellings.get, words, words),
        map(len, words),
        degrees,
        components,
        map(lexicon.rating.rarities.get, words, repeat(OBSCURE)),
        lexicon.bases,
        map(lexicon.rating.frequencies.get, words, repeat(0)),
    )
    return zip(*columns, strict=True)


def write_description(
    writer: Writer,
    name: str,
    position: int,
    lexicon: Gathered,
    size: Size,
    normalizer: Normalizer,
    options: BuildOptions,
) -> None:
    """Write what the lexicon is, where it came from, and how its words are matched."""
    flags = {flag: getattr(options, flag) for flag in ("encoding", "split", "column", "skip_names", "rate")}
    row = (
        position,
        *size,
        lexicon.rating.source,
        normalizer.locale,
        int(normalizer.fold_accents),
        json.dumps(flags),
        int(lexicon.is_english),
        len(lexicon.meanings),
        len(lexicon.respellings),
    )
    writer.insert(schema.lexicons, name, [row])
    writer.insert(schema.sources, name, [(place, *source) for place, source in enumerate(lexicon.sources, 1)])
    rules = [
        (step, *rule) for step, replacements in normalizer.rules.items() for rule in replacements.items()
    ]
    writer.insert(schema.matching_rules, name, sorted(rules))
