"""The word graph. Neighbors are found by blanking one letter, never by comparing pairs."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain, compress, groupby, repeat

from wordladder.errors import InputError, quoted

MAX_EDGES = 20_000_000  # over a hundred times what the shipped dictionary has


class Graph:
    """Holds cliques, not edges: the words that are alike with one place blanked are all neighbors."""

    def __init__(self, name: str, words: list[str]) -> None:
        """`words` is sorted and unique."""
        self.edge_count = 0
        self._name, self._words = name, words
        self._cliques: defaultdict[str, list[list[str]]] = defaultdict(list)
        self._resized: defaultdict[str, list[str]] = defaultdict(list)
        shorter: set[str] = set()
        for length, group in groupby(sorted(words, key=len), key=len):
            alike = list(group)
            for place in range(length):
                blanked = [word[:place] + word[place + 1 :] for word in alike]
                self._add_cliques(alike, blanked)
                for word, rest in compress(
                    zip(alike, blanked, strict=True), map(shorter.__contains__, blanked)
                ):
                    if word[place] != word[place + 1 : place + 2]:  # either of a double letter is one edge
                        self._resized[word].append(rest)
                        self._resized[rest].append(word)
            shorter = set(alike)

    def degree(self, word: str) -> int:
        cliques = self._cliques.get(word)
        return sum(map(len, cliques)) - len(cliques) if cliques else 0

    def edges(self) -> Iterator[tuple[str, str]]:
        for word in filter(self._cliques.__contains__, self._words):
            for neighbor in sorted(chain.from_iterable(self._cliques[word])):
                if neighbor != word:
                    yield word, neighbor

    def insert_delete_edges(self) -> Iterator[tuple[str, str]]:
        for word in filter(self._resized.__contains__, self._words):
            yield from zip(repeat(word), sorted(self._resized[word]))

    def components(self) -> dict[str, int]:
        """Each word's component. They are numbered from 1, in the order of their first words."""
        components: dict[str, int] = {}
        count = 0
        for first in self._words:
            if first in components:
                continue
            components[first] = count = count + 1
            reached = [first]
            for word in reached:
                for clique in self._cliques.get(word, ()):
                    for neighbor in clique:
                        if neighbor not in components:
                            components[neighbor] = count
                            reached.append(neighbor)
        return components

    def _add_cliques(self, words: list[str], blanked: list[str]) -> None:
        sizes = {rest: size for rest, size in Counter(blanked).items() if size > 1}
        self.edge_count += sum(size * (size - 1) // 2 for size in sizes.values())
        if self.edge_count > MAX_EDGES:
            raise InputError(
                f"The lexicon {quoted(self._name)} is too dense to store: the limit is {MAX_EDGES:,} edges. "
                "Leave out generated strings, or single characters."
            )
        cliques: dict[str, list[str]] = {rest: [] for rest in sizes}
        for word, rest in compress(zip(words, blanked, strict=True), map(sizes.__contains__, blanked)):
            cliques[rest].append(word)
            self._cliques[word].append(cliques[rest])
