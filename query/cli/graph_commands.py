"""word, stats and export."""

from collections.abc import Iterator, Sequence
from math import ceil
from textwrap import wrap
from typing import Annotated

from typer import Argument, Option

from wordladder import terminal
from wordladder.columns import aligned
from wordladder.lexicon import OBSCURE
from wordladder.messages import counted, quoted, some_of
from wordladder.query.cli import options
from wordladder.query.cli.asking import asking
from wordladder.query.cli.ladder_answers import ladder_line
from wordladder.query.graph import LengthStats, Stats, WordInfo
from wordladder.typer_app import Json

Letters = Annotated[int | None, Option(metavar="N", help="Only the words of N letters.")]

_BAR, _MOST_BARS, _MOST_FARTHEST = 40, 30, 20


def word(
    word: Annotated[str, Argument(metavar="WORD")],
    db: options.Db = None,
    lexicon: options.Lexicon = None,
    json: Json = False,
    timeout: options.Timeout = None,
) -> None:
    """Describe a word's place in the graph.

    $ wl-query word chaos
    """
    with asking(db, timeout) as index:
        info = index.word(word, lexicon=lexicon)
        terminal.print_answer(info, json, *_word_lines(info))


def stats(
    letters: Letters = None,
    diameter: Annotated[bool, Option("--diameter", help="Add the longest shortest ladder.")] = False,
    db: options.Db = None,
    lexicon: options.Lexicon = None,
    json: Json = False,
    timeout: options.Timeout = None,
) -> None:
    """Print the figures of the word graph, by word length.

    $ wl-query stats
    $ wl-query stats --letters 5 --diameter
    """
    with asking(db, timeout) as index:
        figures = index.stats(letters=letters, diameter=diameter, lexicon=lexicon)
        if json:
            terminal.print_json(figures)
        else:
            print(*_stats_lines(figures), sep="\n")


def export(
    format: Annotated[str, Option(metavar="NAME", help="csv, graphml or dot.")] = "csv",
    letters: Letters = None,
    around: Annotated[str | None, Option(metavar="WORD", help="Only the words near this one.")] = None,
    radius: Annotated[int | None, Option(metavar="K", help="How many steps is near. Default: 1.")] = None,
    db: options.Db = None,
    lexicon: options.Lexicon = None,
    timeout: options.Timeout = None,
) -> None:
    """Print the word graph for other tools, each edge once.

    $ wl-query export --letters 5 --format graphml
    $ wl-query export --around cod --radius 2 --format dot
    """
    with asking(db, timeout) as index:
        for line in index.export(
            format=format, letters=letters, around=around, radius=radius, lexicon=lexicon
        ):
            print(line)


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
        counts = (
            of.word_count,
            of.edge_count,
            of.component_count,
            of.isolated_count,
            of.largest_component_size,
        )
        numbers = [f"{number:,}" for number in (*counts, of.diameter) if number is not None]
        return [str(name), *numbers, f"{of.hubs[0].word} ({of.hubs[0].degree})" if of.hubs else ""]

    names = ["letters", "words", "edges", "components", "isolated", "largest"]
    if stats.diameter is not None:
        names.append("diameter")
    rows = [[*names, "best connected"], *(row(length.letters, length) for length in stats.lengths)]
    if len(stats.lengths) > 1:
        rows.append(row("all", stats))
    yield from (f"The lexicon {terminal.printable(quoted(stats.lexicon))}", "")
    yield from aligned(rows, right=range(len(names)))
    if stats.hubs:
        hubs = ", ".join(f"{hub.word}\N{NO-BREAK SPACE}({hub.degree})" for hub in stats.hubs)
        yield from (
            "",
            *(line.replace("\N{NO-BREAK SPACE}", " ") for line in wrap(f"Best connected: {hubs}", 80)),
        )
    yield from ("", *_degree_chart(stats.degrees))
    if ladder := stats.longest_ladder:
        yield from (
            "",
            f"Longest shortest ladder, {counted(ladder.steps, 'step')}:",
            ladder_line(ladder),
        )


def _degree_chart(degrees: Sequence[int]) -> list[str]:
    span = ceil(len(degrees) / _MOST_BARS)
    bars = {
        str(low) if span == 1 else f"{low}-{low + span - 1}": sum(degrees[low : low + span])
        for low in range(0, len(degrees), span)
    }
    rows = [
        [name, f"{count:,}", "#" * ceil(count * _BAR / max(bars.values()))] for name, count in bars.items()
    ]
    return aligned([["degree", "words", ""], *rows], right=(0, 1))
