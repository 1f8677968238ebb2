"""Building an index."""

from __future__ import annotations

import json
import os
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import repeat

from wordladder.arguments import checked, wrong_item
from wordladder.builder.gather import Gathered, Gatherer
from wordladder.builder.graph import Graph
from wordladder.builder.languages import normalizer_for
from wordladder.builder.sources import plan_sources
from wordladder.builder.wordset import Skipped
from wordladder.db import schema
from wordladder.db.locate import path_to_write
from wordladder.db.write import Writer, new_index, require_replaceable
from wordladder.errors import InputError
from wordladder.lexicon import OBSCURE
from wordladder.message import option
from wordladder.notes import Listening
from wordladder.options import require_one_at_most, require_range
from wordladder.prefixes import prefix_rows
from wordladder.record import Record
from wordladder.text.file import StrPath


class LexiconSummary(Record):
    name: str
    word_count: int
    edge_count: int
    component_count: int
    skipped_count: int
    skipped: tuple[Skipped, ...]  # the first few
    files: tuple[str, ...]


class BuildSummary(Record):
    """What a build read, skipped and wrote."""

    db: str
    lexicons: tuple[LexiconSummary, ...]
    passed_over: tuple[str, ...]
    notes: tuple[str, ...]


@checked
def build(
    sources: StrPath | Iterable[StrPath],
    db: StrPath | None = None,
    *,
    encoding: str | None = None,
    split: bool = False,
    column: int | None = None,
    skip_names: bool = False,
    exclude: StrPath | Iterable[StrPath] = (),
    frequencies: StrPath | None = None,
    locale: str | None = None,
    fold_accents: bool = False,
    force: bool = False,
    on_progress: Callable[[str, float], None] | None = None,
) -> BuildSummary:
    """Write an index of `sources`: folders, files or `NAME=PATH` strings. A failure leaves the old one."""
    require_one_at_most(split=split, column=column)
    require_range("column", column, 1)
    report = on_progress or (lambda doing, done: None)
    path, plan = path_to_write(db), plan_sources(_listed(sources))
    notes: list[str] = []
    gatherer = Gatherer(
        normalizer_for(locale, fold_accents),
        encoding,
        split,
        column,
        skip_names,
        exclude=[os.fspath(file) for file in _listed(exclude)],
        frequencies=None if frequencies is None else os.fspath(frequencies),
    )
    lists = [file for files in plan.files.values() for file in files]
    _require_apart(path, [*lists, *gatherer.exclude, *filter(None, [gatherer.frequencies])])
    require_replaceable(path, force)

    report("Reading the lists", 0)
    with Listening(notes.append):
        lexicons = {name: gatherer.gather(name, files) for name, files in plan.files.items()}
    options = json.dumps({"encoding": encoding, "split": split, "column": column, "skip_names": skip_names})
    normalizer, summaries = gatherer.normalizer, {}
    total, done = sum(len(lexicon.words.spellings) for lexicon in lexicons.values()), 0.0

    def advance(doing: str, words: float) -> None:
        nonlocal done
        report(doing, 0.1 + 0.9 * done / total)
        done += words

    with new_index(path) as writer:
        for name in sorted(lexicons):  # in key order, which keeps the file small
            lexicon = lexicons[name]
            counts = _write_lexicon(writer, name, lexicon, advance)
            position = list(lexicons).index(name) + 1
            row = (position, *counts, lexicon.rating, normalizer.locale, int(fold_accents), options)
            meaning_count = sum(map(len, lexicon.meanings.values()))
            respelled_count = sum(word != spelling for word, spelling in lexicon.words.spellings.items())
            writer.insert(
                schema.lexicons, name, [(*row, int(lexicon.is_english), meaning_count, respelled_count)]
            )
            rules = ((step, *rule) for step, rules in normalizer.rules.items() for rule in rules.items())
            writer.insert(schema.matching_rules, name, sorted(rules))
            skipped = lexicon.words.skipped_count, tuple(lexicon.words.skipped)
            summaries[name] = LexiconSummary(name, *counts, *skipped, tuple(plan.files[name]))
    return BuildSummary(
        path, tuple(summaries[name] for name in lexicons), tuple(plan.passed_over), tuple(notes)
    )


def _write_lexicon(
    writer: Writer, name: str, lexicon: Gathered, advance: Callable[[str, float], None]
) -> tuple[int, int, int]:
    """Write its rows, and give its numbers of words, edges and components."""
    # Made afresh, so that they lie in memory in the order they are walked in.
    words = "\n".join(sorted(lexicon.words.spellings)).split("\n")
    spelt = map(lexicon.words.spellings.get, words)
    rarities = map(lexicon.rarities.get, words, repeat(OBSCURE))
    frequencies = map(lexicon.frequencies.get, words, repeat(0))
    advance(f"Finding the neighbors in {name}", len(words) / 3)
    graph = Graph(name, words)
    components = graph.components()
    tables = {
        schema.sources: ((position, *source) for position, source in enumerate(lexicon.sources, 1)),
        schema.letters: sorted(Counter("".join(words)).items()),
        schema.words: zip(
            words,
            spelt,
            map(len, words),
            graph.degrees(),
            components,
            rarities,
            map(lexicon.bases.get, words),
            frequencies,
            strict=True,
        ),
        schema.meanings: (
            (word, position, *sense)
            for word in sorted(lexicon.meanings)
            for position, sense in enumerate(lexicon.meanings[word], 1)
        ),
        schema.edges: graph.edges(),
        schema.insert_delete_edges: graph.insert_delete_edges(),
        schema.prefixes: prefix_rows(words),
    }
    for table, rows in tables.items():
        advance(f"Writing the {table.name} of {name}", len(words) * 2 / 3 / len(tables))
        writer.insert(table, name, rows)
    return len(words), graph.edge_count, max(components)


def _listed(paths: StrPath | Iterable[StrPath]) -> list[StrPath]:
    listed = [paths] if isinstance(paths, (str, os.PathLike)) else list(paths)
    for path in listed:
        if not isinstance(path, (str, os.PathLike)):
            raise wrong_item("A list is named by its path", path)
    return listed


def _require_apart(db: str, inputs: list[str]) -> None:
    if os.path.realpath(db) in map(os.path.realpath, inputs):
        raise InputError(
            f"{db} is one of the files to read, so it cannot be the index. Choose another {option('db')}.",
            "db",
        )
    if inputs.count("-") > 1:
        raise InputError("Standard input can be read only once.")
