"""Long batches of ladder lengths."""

from itertools import product
from random import Random

import networkx as nx
import pytest

from tests.helpers import index_of, run
from tests.obvious import graph_of, random_words
from wordladder.query.ladder import lengths


@pytest.mark.parametrize("largest", [9, 999], ids=["some searched", "all tabled"])
def test_tables_agree_with_networkx(largest, monkeypatch):
    monkeypatch.setattr(lengths, "_SEARCHES_PER_TABLE", 5)
    monkeypatch.setattr(lengths, "_LARGEST_TABLE", largest)
    words = random_words(Random(3), "abcd", (4,), share=0.16)
    steps = dict(nx.shortest_path_length(graph_of(words)))
    finder = lengths.Lengths(index_of(words)._lexicons.choose("list"))
    for start, end in product(words, repeat=2):
        wanted = steps[start][end] + 1 if end in steps[start] else 0
        assert finder.between(start, end) == finder.between(start.upper(), end) == wanted
    assert finder._tables
    assert bool(finder._too_large) == (largest == 9)
    assert max(max(row.values()) for row in steps.values()) >= 8  # four binary digits


def test_a_batch_prints_the_same_with_tables_and_without(monkeypatch):
    monkeypatch.setattr(lengths, "_SEARCHES_PER_TABLE", 1)
    index_of(["cat", "cot", "cog", "dog", "act", "coat"])
    pairs = "cat dog\nCAT,cog\n\ncat act\ncat coat\ncat zzz\ncat\ndog -> dog\ndog cat\n"
    tabled, searched = (
        run(f"wl-query ladder --batch - --length {more}", pairs, 2) for more in ("", "--avoid act")
    )
    assert (tabled.stdout, tabled.stderr) == (searched.stdout, searched.stderr)
    assert tabled.stdout.split() == ["4", "3", "0", "?", "?", "?", "1", "4"]
