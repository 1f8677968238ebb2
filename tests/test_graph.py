from pathlib import Path
from random import Random

import networkx as nx
import pytest

from tests.helpers import ROOT, index_of, run
from tests.obvious import graph_of, random_words
from wordladder import InputError
from wordladder.shipped import shipped_list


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


@pytest.mark.parametrize(("max_rarity", "insert_delete"), [(1, False), (2, True), (None, True)])
def test_a_filtered_graph_agrees_with_networkx(max_rarity, insert_delete):
    short = {word for n in (3, 4) for word in (ROOT / "data" / f"words.{n}").read_text().split()}
    index = index_of([*Random(1).sample(sorted(short), 330), "shit", "ship", "hit"], rate=True)
    rarities = dict(index.sql("SELECT word, rarity FROM words")) | dict.fromkeys(
        shipped_list("offensive.txt"), 5
    )
    words = [word for word in index.export(format="words") if rarities[word] <= (max_rarity or 5)]
    graph, filters = (
        graph_of(words, insert_delete),
        {"max_rarity": max_rarity, "insert_delete": insert_delete},
    )
    assert ("shit" in graph) == (max_rarity is None)
    assert nx.utils.edges_equal(
        nx.parse_graphml("\n".join(index.export(format="graphml", **filters))).edges, graph.edges
    )
    assert list(index.export(format="words", **filters)) == words

    stats, parts = index.stats(diameter=True, **filters), list(nx.connected_components(graph))
    diameters = [nx.diameter(graph.subgraph(part).copy()) for part in parts]
    assert (stats.word_count, stats.edge_count, stats.component_count) == (
        len(graph),
        graph.size(),
        len(parts),
    )
    assert (list(stats.degrees), stats.diameter) == (nx.degree_histogram(graph), max(diameters))
    assert nx.is_path(graph, stats.longest_ladder.words)
    for length in stats.lengths:
        reached = [place for place, part in enumerate(parts) if length.letters in map(len, part)]
        assert length.edge_count == sum(min(map(len, edge)) == length.letters for edge in graph.edges)
        assert length.component_count == len(reached)
        assert length.largest_component_size == max(len(parts[place]) for place in reached)
        assert length.diameter == max(diameters[place] for place in reached)


def test_a_word_list_for_a_client():
    index = index_of(["cold", "corm", "rape", "guns", "warm", "cat", "worm"], rate=True)
    Path("block.txt").write_text("gun\n")
    words = "wl-query export --format words --letters 4 --max-rarity 2"
    assert run(f"{words} --clean").stdout == "cold\nguns\nwarm\nworm\n"
    assert run(f"{words} --clean --block block.txt").stdout == "cold\nwarm\nworm\n"
    assert list(index.export(format="words", around="corm", radius=2, block="worm")) == ["corm"]
    assert list(index.export(format="words", around="corm", radius=2, max_rarity=2)) == [
        "corm",
        "warm",
        "worm",
    ]
    assert "adds no step" in index.stats(letters=4, insert_delete=True).notes[0]
    with pytest.raises(InputError, match="no word of 3 letters that passes the filters"):
        index.export(letters=3, block="cat")
