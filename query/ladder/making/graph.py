"""Small graphs in memory. Asking the index for every word's neighbors would take longer."""

from collections import defaultdict
from collections.abc import Iterable

from wordladder.deadline import check_deadline
from wordladder.lexicon import Lexicon
from wordladder.query.ladder.making.memory import BYTES_A_WORD, remembered

Graph = dict[str, list[str]]  # each word's neighbors, in no order


def graph_among(lexicon: Lexicon, words: frozenset[str]) -> Graph:
    """The graph of these words alone, which are of one length."""
    return remembered(lexicon, ("among", words), lambda: graph_of(words), size_of_graph)


def graph_of(words: Iterable[str]) -> Graph:
    graph: Graph = {word: [] for word in words}
    for place in range(len(next(iter(graph), ""))):
        check_deadline()
        alike = defaultdict(list)
        for word in graph:
            alike[word[:place] + word[place + 1 :]].append(word)
        for group in alike.values():
            if len(group) > 1:
                for word in group:
                    graph[word] += group
                    graph[word].remove(word)
    return graph


def size_of_graph(graph: Graph) -> int:
    return 2 * BYTES_A_WORD * len(graph)
