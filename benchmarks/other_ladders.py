"""The yardsticks for a batch of ladders: `python other_ladders.py LIBRARY LIST < PAIRS` prints lengths."""

import sys
from collections import defaultdict
from collections.abc import Callable
from itertools import combinations
from pathlib import Path

Edges = list[tuple[int, int]]
Length = Callable[[int, int], int]


def by_networkx(word_count: int, edges: Edges) -> Length:
    import networkx as nx

    graph = nx.Graph()
    graph.add_nodes_from(range(word_count))
    graph.add_edges_from(edges)

    def length(start: int, end: int) -> int:
        try:
            return len(nx.bidirectional_shortest_path(graph, start, end))
        except nx.NetworkXNoPath:
            return 0

    return length


def by_networkit(word_count: int, edges: Edges) -> Length:
    import networkit as nk

    graph = nk.Graph(word_count)
    for edge in edges:
        graph.addEdge(*edge)
    labels = nk.distance.PrunedLandmarkLabeling(graph)
    labels.run()

    def length(start: int, end: int) -> int:
        steps: int = labels.query(start, end)
        return steps + 1 if steps < word_count else 0

    return length


def main() -> None:
    library, path = sys.argv[1:]
    words = [word for word in Path(path).read_text().split() if len(word) == 5]
    numbers = {word: number for number, word in enumerate(words)}
    alike = defaultdict(list)
    for word, number in numbers.items():
        for place in range(5):
            alike[f"{word[:place]}_{word[place + 1 :]}"].append(number)
    edges = [pair for group in alike.values() for pair in combinations(group, 2)]
    length = {"networkx": by_networkx, "networkit": by_networkit}[library](len(words), edges)
    for line in sys.stdin:
        start, end = line.split()
        print(length(numbers[start], numbers[end]))


if __name__ == "__main__":
    main()
