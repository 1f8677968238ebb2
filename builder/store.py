"""Storing a gathered lexicon in the tables of a new index."""

import json
from collections import Counter
from collections.abc import Callable
from itertools import repeat

from wordladder.builder.edges import MAX_EDGES, finding_insert_delete_edges, replace_edges
from wordladder.builder.gather import Gathered
from wordladder.builder.options import BuildOptions
from wordladder.db import schema
from wordladder.db.write import Writer
from wordladder.errors import InputError
from wordladder.lexicon import OBSCURE, prefix_rows
from wordladder.messages import quoted

Report = Callable[[str, float], None]  # is told what is being done, and what share is finished
Size = tuple[int, int, int]  # how many words, edges and components


def store_words(writer: Writer, lexicon: Gathered, report: Report) -> Size:
    """Write every table that grows with the words."""
    name, words = lexicon.name, lexicon.words
    with finding_insert_delete_edges(words) as insert_delete_edges:
        # In this order, SQLite has rows to store while the edges are being found.
        report(f"Writing the prefixes of {name}", 0)
        writer.insert(schema.meanings, name, lexicon.meanings)
        writer.insert(schema.prefixes, name, prefix_rows(words))
        report(f"Finding the neighbors in {name}", 0.2)
        if (edges := replace_edges(words)) is None:
            raise InputError(
                f"The lexicon {quoted(name)} is too dense to store: the limit is {MAX_EDGES:,} edges. "
                "Leave out generated strings, or single characters."
            )
        components = edges.components()
        report(f"Writing the words of {name}", 0.5)
        spellings = map(lexicon.respellings.get, words, words)
        rarities = map(lexicon.rating.rarities.get, words, repeat(OBSCURE))
        uses = map(lexicon.rating.frequencies.get, words, repeat(0))
        columns = words, spellings, map(len, words), edges.degrees, components, rarities, lexicon.bases, uses
        writer.insert(schema.words, name, zip(*columns, strict=True))
        writer.insert(schema.edges, name, edges.rows())
        report(f"Writing the added and dropped letters of {name}", 0.8)
        writer.insert(schema.insert_delete_edges, name, insert_delete_edges().rows())
    writer.insert(schema.letters, name, sorted(Counter("".join(words)).items()))
    return len(words), len(edges), max(components)


def store_description(
    writer: Writer, lexicon: Gathered, position: int, size: Size, options: BuildOptions
) -> None:
    """Write what the lexicon is, where it came from, and how its words are matched."""
    name, normalizer = lexicon.name, lexicon.normalizer
    flags = {flag: getattr(options, flag) for flag in ("encoding", "split", "column", "skip_names", "rate")}
    reading = normalizer.locale, int(normalizer.fold_accents), json.dumps(flags)
    contents = int(lexicon.is_english), len(lexicon.meanings), len(lexicon.respellings)
    writer.insert(schema.lexicons, name, [(position, *size, lexicon.rating.source, *reading, *contents)])
    writer.insert(schema.sources, name, [(place, *source) for place, source in enumerate(lexicon.sources, 1)])
    rules = [(step, *rule) for step, table in normalizer.rules.items() for rule in table.items()]
    writer.insert(schema.matching_rules, name, sorted(rules))
