"""The word graph. Neighbors are found by blanking one letter, never by comparing pairs."""

from array import array
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, compress, groupby, repeat
from operator import is_not

from wordladder.errors import InputError
from wordladder.text.wording import quoted

MAX_EDGES = 20_000_000  # about a hundred times what the shipped dictionary has


class Graph:
    """Holds cliques, not edges: the words that are alike with one place blanked are all neighbors."""

    def __init__(self, name: str, words: list[str]) -> None:
        """`words` is sorted and unique."""
        self.edge_count = 0
        self._name, self._words = name, words
        self._cliques: defaultdict[str, list[list[str]]] = defaultdict(list)
        self._resized: defaultdict[str, list[str]] = defaultdict(list)
        shorter: set[str] = set()
        for _, group in groupby(sorted(words, key=len), key=len):
            alike = list(group)
            for place, blanked in enumerate(_without_each_place(alike)):
                self._add_cliques(alike, blanked)
                for at in compress(range(len(alike)), map(shorter.__contains__, blanked)):
                    word, rest = alike[at], blanked[at]
                    if word[place] != word[place + 1 : place + 2]:  # either of a double letter is one edge
                        self._resized[word].append(rest)
                        self._resized[rest].append(word)
            shorter = set(alike)

    def degrees(self) -> Iterator[int]:
        """Of the words, in order."""
        return (
            sum(map(len, found)) - len(found) if found else 0 for found in map(self._cliques.get, self._words)
        )

    def edges(self) -> Iterator[tuple[str, str]]:
        for word in filter(self._cliques.__contains__, self._words):
            for neighbor in sorted(chain.from_iterable(self._cliques[word])):
                if neighbor is not word:
                    yield word, neighbor

    def insert_delete_edges(self) -> Iterator[tuple[str, str]]:
        linked = filter(self._resized.__contains__, self._words)
        return chain.from_iterable(zip(repeat(word), sorted(self._resized[word])) for word in linked)

    def components(self) -> list[int]:
        """Of the words, in order. They are numbered from 1, in the order of their first words."""
        found: dict[str, int] = {}
        components, count = [], 0
        for first in self._words:
            if (component := found.get(first)) is None:
                component = count = count + 1
                reached = [first] if first in self._cliques else []
                for word in reached:
                    for clique in self._cliques[word]:
                        for neighbor in clique:
                            if neighbor not in found:
                                found[neighbor] = count
                                reached.append(neighbor)
            components.append(component)
        return components

    def _add_cliques(self, words: list[str], blanked: list[str]) -> None:
        firsts = list(map(dict[str, str]().setdefault, blanked, words))  # the first word that each is like
        cliques: dict[str, list[str]] = {}
        for at in compress(range(len(words)), map(is_not, firsts, words)):
            first, word = firsts[at], words[at]
            if (clique := cliques.get(first)) is None:
                clique = cliques[first] = [first]
                self._cliques[first].append(clique)
            self.edge_count += len(clique)
            clique.append(word)
            self._cliques[word].append(clique)
        if self.edge_count > MAX_EDGES:
            raise InputError(
                f"The lexicon {quoted(self._name)} is too dense to store: the limit is {MAX_EDGES:,} edges. "
                "Leave out generated strings, or single characters."
            )


def _without_each_place(words: list[str]) -> Iterator[list[str]]:
    """Words of one length without their first letter, then without their second, and so on.

    Deleting a column from one long text is several times faster than slicing each word.
    """
    length, text = len(words[0]), "\n".join(words)
    kind, encoding = ("B", "ascii") if text.isascii() else ("I", "utf-32-le")
    letters = array(kind, text.encode(encoding))
    for place in range(length):
        rest = letters[:]
        del rest[place :: length + 1]
        yield rest.tobytes().decode(encoding).split("\n")
