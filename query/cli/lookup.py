"""The commands define, word, stats and export."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence
from itertools import islice
from math import ceil
from textwrap import wrap
from typing import Any

from wordladder import terminal
from wordladder.columns import aligned
from wordladder.errors import InputError, UnknownWordError
from wordladder.lexicon import OBSCURE
from wordladder.messages import counted, printable, quoted, some_of
from wordladder.query.cli.common import Answering, Flags, OpenedIndex, command
from wordladder.query.cli.ladder import ladder_line
from wordladder.query.graph import LengthStats, Stats, WordInfo
from wordladder.query.options import ExportOptions, StatsOptions, WordOptions
from wordladder.query.words import Definition
from wordladder.reading.fields import words_of
from wordladder.signatures import Words, argument

_WIDEST = 100  # columns of a definition
_BAR, _MOST_BARS, _MOST_FARTHEST = 40, 30, 20


class DefineFlags(Answering):
    words: Words = argument("The words, with commas or spaces between them.", "WORD...", kw_only=False)


@command(DefineFlags, WordOptions)
def define(flags: DefineFlags, **options: Any) -> int:
    """Print what words mean.

    $ wl-query define hen
    $ wl-query define mice news --json
    """
    if not (words := words_of(flags.words)):
        raise InputError("There is no word to define. Give one or more, as in: hen mice")
    status = 0
    with OpenedIndex(flags) as index:
        for word in words:
            try:
                definition = index.define(word, **options)
            except UnknownWordError as error:  # the other words still get their answers
                terminal.error(error.message)
                status = error.status
            else:
                terminal.print_answer(definition, flags.json, *_definition_lines(definition))
    return status


@command(Answering, WordOptions)
def word(flags: Answering, **options: Any) -> None:
    """Describe a word's place in the graph.

    $ wl-query word chaos
    """
    with OpenedIndex(flags) as index:
        info = index.word(**options)
        terminal.print_answer(info, flags.json, *_word_lines(info))


@command(Answering, StatsOptions)
def stats(flags: Answering, **options: Any) -> None:
    """Print the figures of the word graph, by word length.

    $ wl-query stats
    $ wl-query stats --letters 5 --diameter
    """
    with OpenedIndex(flags) as index:
        figures = index.stats(**options)
        if flags.json:
            terminal.print_json(figures)
        else:
            print(*_stats_lines(figures), sep="\n")


@command(Flags, ExportOptions)
def export(flags: Flags, **options: Any) -> None:
    """Print the word graph for other tools, each edge once, or a plain list of its words.

    $ wl-query export --letters 5 --format graphml
    $ wl-query export --around cod --radius 2 --format dot
    $ wl-query export --format words --letters 4 --max-rarity 2 --clean
    """
    with OpenedIndex(flags) as index:
        lines = index.export(**options)
        while block := list(islice(lines, 4096)):
            print("\n".join(block))


def _definition_lines(definition: Definition) -> Iterator[str]:
    yield f"{definition.word}, a form of {definition.base}" if definition.base else definition.word
    if not definition.meanings:
        yield "  No meaning is recorded."
    width = max(20, min(terminal.size().columns, _WIDEST))
    for number, sense in enumerate(definition.meanings, 1):
        text = f"({sense.part_of_speech}) {sense.meaning}" if sense.part_of_speech else sense.meaning
        if sys.stdout.isatty():
            yield from wrap(text, width, initial_indent=f"  {number}. ", subsequent_indent=" " * 5)
        else:
            yield f"  {number}. {text}"
    if definition.clue:
        yield f"  Clue: {definition.clue}"
    if definition.age:
        yield f"  Age: {definition.age}"


def _word_lines(info: WordInfo) -> Iterator[str]:
    farthest = some_of(info.farthest, _MOST_FARTHEST, between=" ")
    facts = {
        "rarity": f"{info.rarity} of {OBSCURE}",
        "neighbors": " ".join(info.neighbors) or "none",
        "component": counted(info.component_size, "word"),
        "farthest": f"{farthest} ({counted(info.farthest_steps, 'step')})" if farthest else "none",
    }
    yield f"{info.word}, in the lexicon {quoted(info.lexicon)}"
    for name, fact in facts.items():
        yield from wrap(fact, 80, initial_indent=f"  {name:<11}", subsequent_indent=" " * 13)


def _stats_lines(stats: Stats) -> Iterator[str]:
    def row(name: object, of: Stats | LengthStats) -> list[str]:
        counts = of.word_count, of.edge_count, of.component_count, of.isolated_count
        numbers = [f"{n:,}" for n in (*counts, of.largest_component_size, of.diameter) if n is not None]
        return [str(name), *numbers, f"{of.hubs[0].word} ({of.hubs[0].degree})" if of.hubs else ""]

    names = ["letters", "words", "edges", "components", "isolated", "largest"]
    if stats.diameter is not None:
        names.append("diameter")
    rows = [[*names, "best connected"], *(row(length.letters, length) for length in stats.lengths)]
    if len(stats.lengths) > 1:
        rows.append(row("all", stats))
    yield from (f"The lexicon {printable(quoted(stats.lexicon))}", "")
    yield from aligned(rows, right=range(len(names)))
    if stats.hubs:
        hubs = ", ".join(f"{hub.word}\N{NO-BREAK SPACE}({hub.degree})" for hub in stats.hubs)
        yield ""
        yield from (line.replace("\N{NO-BREAK SPACE}", " ") for line in wrap(f"Best connected: {hubs}", 80))
    yield from ("", *_degree_chart(stats.degrees))
    if ladder := stats.longest_ladder:
        yield from ("", f"Longest shortest ladder, {counted(ladder.steps, 'step')}:", ladder_line(ladder))


def _degree_chart(degrees: Sequence[int]) -> list[str]:
    span = ceil(len(degrees) / _MOST_BARS)
    bars = {
        str(low) if span == 1 else f"{low}-{low + span - 1}": sum(degrees[low : low + span])
        for low in range(0, len(degrees), span)
    }
    most = max(bars.values())
    rows = [[name, f"{count:,}", "#" * ceil(count * _BAR / most)] for name, count in bars.items()]
    return aligned([["degree", "words", ""], *rows], right=(0, 1))
