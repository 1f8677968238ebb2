"""The yardstick for a batch of ladders: `python networkx_ladders.py LIST < PAIRS` prints their lengths."""

import sys
from collections import defaultdict
from itertools import combinations
from pathlib import Path

import networkx as nx


def main() -> None:
    words = [word for word in Path(sys.argv[1]).read_text().split() if len(word) == 5]
    alike = defaultdict(list)
    for word in words:
        for place in range(5):
            alike[f"{word[:place]}_{word[place + 1 :]}"].append(word)
    graph = nx.Graph()
    graph.add_nodes_from(words)
    graph.add_edges_from(pair for group in alike.values() for pair in combinations(group, 2))
    for line in sys.stdin:
        try:
            print(len(nx.bidirectional_shortest_path(graph, *line.split())))
        except nx.NetworkXNoPath:
            print(0)


if __name__ == "__main__":
    main()
