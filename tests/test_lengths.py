"""Long batches of ladder lengths."""

from itertools import product
from random import Random

import networkx as nx
import pytest

from tests.helpers import index_of, run
from tests.obvious import graph_of, random_words
from wordladder.query.ladder import lengths

WORDS = random_words(Random(3), "abcd", (4,), share=0.16)
PAIRS = list(product(WORDS, repeat=2))


def batch_lengths(pairs, flags=""):
    text = "".join(f"{start} {end}\n" for start, end in pairs)
    return list(map(int, run(f"wl-query ladder --batch - --length {flags}", text).stdout.split()))


def networkx_lengths(words, pairs):
    steps = dict(nx.shortest_path_length(graph_of(words)))
    return [steps[start.lower()].get(end, -1) + 1 for start, end in pairs]


def calls_of(name, monkeypatch):
    """A list that gains the arguments of each call of something in the module."""
    calls, real = [], getattr(lengths, name)
    monkeypatch.setattr(lengths, name, lambda *arguments: calls.append(arguments) or real(*arguments))
    return calls


@pytest.mark.parametrize("largest", [9, 999], ids=["some searched", "all tabled"])
def test_tables_agree_with_networkx(largest, monkeypatch):
    monkeypatch.setattr(lengths, "_SEARCHES_PER_TABLE", 5)
    monkeypatch.setattr(lengths, "_LARGEST_TABLE", largest)
    tables, searched = calls_of("_Table", monkeypatch), calls_of("shortest_length", monkeypatch)
    index_of(WORDS)
    pairs = PAIRS + [(start.upper(), end) for start, end in PAIRS]
    wanted = networkx_lengths(WORDS, pairs)
    assert max(wanted) > 8  # four binary digits
    assert batch_lengths(pairs) == wanted
    assert tables
    assert (len(searched) > 5) == (largest == 9)


def test_a_long_batch_stops_searching(monkeypatch):
    searched = calls_of("shortest_length", monkeypatch)
    index_of(WORDS)
    batch_lengths(PAIRS * 2)
    assert len(searched) == 500


def test_a_filter_holds_all_through_a_long_batch(monkeypatch):
    monkeypatch.setattr(lengths, "_SEARCHES_PER_TABLE", 1)
    index_of(WORDS)
    avoided = next(nx.articulation_points(graph_of(WORDS)))
    pairs = [pair for pair in PAIRS[::5] if avoided not in pair]
    wanted = networkx_lengths([word for word in WORDS if word != avoided], pairs)
    assert batch_lengths(pairs, f"--avoid {avoided}") == wanted != networkx_lengths(WORDS, pairs)


def test_a_batch_prints_the_same_with_tables_and_without(monkeypatch):
    monkeypatch.setattr(lengths, "_SEARCHES_PER_TABLE", 1)
    index_of(["cat", "cot", "cog", "dog", "act", "coat"])
    pairs = "cat dog\nCAT,cog\n\ncat act\ncat coat\ncat zzz\ncat\ndog -> dog\ndog cat\n"
    tabled, searched = (
        run(f"wl-query ladder --batch - --length {more}", pairs, 2) for more in ("", "--avoid act")
    )
    assert (tabled.stdout, tabled.stderr) == (searched.stdout, searched.stderr)
    assert tabled.stdout.split() == ["4", "3", "0", "?", "?", "?", "1", "4"]
