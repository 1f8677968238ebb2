from random import Random

import networkx as nx
import pytest

from tests.helpers import index_of
from tests.obvious import graph_of, random_words
from wordladder import InputError


@pytest.mark.parametrize("seed", range(10))
def test_figures_agree_with_networkx(seed):
    words = random_words(Random(seed), "abcd", (2, 3, 4), share=0.12 + seed / 50)
    index, graph = index_of(words), graph_of(words)
    parts = [graph.subgraph(part) for part in nx.connected_components(graph)]
    stats = index.stats(diameter=True)
    assert (stats.word_count, stats.edge_count) == (len(graph), graph.size())
    assert (stats.component_count, stats.isolated_count) == (len(parts), nx.number_of_isolates(graph))
    assert (stats.largest_component_size, stats.diameter) == (
        max(map(len, parts)),
        max(map(nx.diameter, parts)),
    )
    assert list(stats.degrees) == nx.degree_histogram(graph)
    for word in words[::5]:
        info, steps = index.word(word), nx.shortest_path_length(graph, word)
        assert (info.neighbors, info.component_size) == (tuple(sorted(graph[word])), len(steps))
        assert set(info.farthest) == {other for other in steps if steps[other] == max(steps.values()) > 0}


def test_knuths_figures(published):
    stats = published("lists/sgb-words.txt").stats(letters=5, diameter=True)
    assert (stats.word_count, stats.edge_count, stats.component_count) == (5757, 14135, 853)
    assert (stats.isolated_count, stats.largest_component_size, stats.diameter) == (671, 4493, 29)


def test_networkx_reads_the_graphml_back(shipped):
    graph, stats = (
        nx.parse_graphml("\n".join(shipped.export(format="graphml", letters=4))),
        shipped.stats(letters=4),
    )
    assert (len(graph), graph.size()) == (stats.word_count, stats.edge_count) == (2308, 9960)
    assert graph.nodes["word"] == {"rarity": 1}


def test_export_around_a_word():
    index = index_of(["edge", "edgy", "eddy", "node"])
    assert list(index.export()) == ["source,target", "eddy,edgy", "edge,edgy"]
    dot = ["graph words {", '  "edge";', '  "edgy";', '  "edge" -- "edgy";', "}"]
    assert list(index.export(format="dot", around="EDGE", radius=1)) == dot
    for wrong in ({"radius": 1}, {"format": "gml"}, {"letters": 9}, {"around": "edge", "letters": 3}):
        with pytest.raises(InputError):
            index.export(**wrong)
