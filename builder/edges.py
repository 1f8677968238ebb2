"""Finding the edges among words, a length at a time, by blanking a letter and not by comparing pairs.

Here a word goes by its number: its place in the list of all the words, which are sorted and unique.

For a large lexicon, a second process finds the edges that add or drop a letter, while the build does the
rest. That process runs this file alone in a bare interpreter, so this file imports only the standard library.
`multiprocessing` would fork a program that has threads, or else run its main module again. The words go in
and the edges come back as pickles. If the process cannot start, or dies, the build does the same work itself.
"""

from __future__ import annotations

import gc
import os
import pickle
import sys
from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import compress, count
from operator import ne
from subprocess import DEVNULL, PIPE, Popen

MAX_EDGES = 20_000_000  # about a hundred times what the shipped dictionary has
# With fewer words a second process saves no time. With more, its copy of them takes too much memory.
_SECOND_PROCESS_WORDS = range(20_000, 3_000_000)
_UNREACHED = 0

Neighbors = defaultdict[int, list[int]]  # of the words of one length that have any


class Edges:
    """Each word's neighbors, packed as four bytes each."""

    def __init__(self, words: list[str]) -> None:
        zeros = array("I", [0]) * len(words)
        self.words, self.starts, self.degrees, self.packed = words, zeros, zeros[:], array("I")

    def __len__(self) -> int:
        return len(self.packed) // 2  # each is held from both ends

    def add(self, neighbors: Neighbors) -> None:
        """Store all the neighbors of some words."""
        starts, degrees, packed = self.starts, self.degrees, self.packed
        for number, others in neighbors.items():
            starts[number], degrees[number] = len(packed), len(others)
            others.sort()
            packed.fromlist(others)

    def rows(self) -> Iterator[tuple[str, str]]:
        """Yield `(word, neighbor)` in order."""
        words, packed = self.words, self.packed
        for word, start, degree in zip(words, self.starts, self.degrees, strict=True):
            if degree:
                for other in packed[start : start + degree]:
                    yield word, words[other]

    def components(self) -> array[int]:
        """Return each word's component. They are numbered from 1, in the order of their first words."""
        starts, degrees, packed = self.starts, self.degrees, self.packed
        components = array("I", [_UNREACHED]) * len(degrees)
        component = 0
        for first, degree in enumerate(degrees):
            if components[first] == _UNREACHED:
                component += 1
                components[first] = component
                reached = [first] if degree else []
                for number in reached:
                    for other in packed[starts[number] : starts[number] + degrees[number]]:
                        if components[other] == _UNREACHED:
                            components[other] = component
                            reached.append(other)
        return components


def replace_edges(words: list[str]) -> Edges | None:
    """Return the edges between words that differ by one replaced letter, or None if there are too many."""
    edges, edge_count = Edges(words), 0
    for numbers, alike in _each_length(words):
        cliques: list[list[int]] = []
        for blanked in _without_each_place(alike):
            cliques += _cliques(numbers, blanked)
        edge_count += sum(size * (size - 1) // 2 for size in map(len, cliques))
        if edge_count > MAX_EDGES:
            return None
        edges.add(_neighbors_within(cliques))
    return edges


def insert_delete_edges(words: list[str]) -> Edges:
    """Return the edges between a word and one with a letter more."""
    edges = Edges(words)
    shorter: dict[str, int] = {}
    shorter_neighbors: Neighbors = defaultdict(list)
    for numbers, alike in _each_length(words):
        neighbors: Neighbors = defaultdict(list)
        is_shorter = frozenset(shorter).__contains__  # a set finds a miss much sooner than a dict
        for place, blanked in enumerate(_without_each_place(alike)):
            for at in _places_where(map(is_shorter, blanked)):
                word = alike[at]
                if word[place] != word[place + 1 : place + 2]:  # either of a double letter is one edge
                    number, other = numbers[at], shorter[blanked[at]]
                    neighbors[number].append(other)
                    shorter_neighbors[other].append(number)
        edges.add(shorter_neighbors)  # the next length is too long for them
        shorter, shorter_neighbors = dict(zip(alike, numbers, strict=True)), neighbors
    edges.add(shorter_neighbors)
    return edges


def _each_length(words: list[str]) -> Iterator[tuple[list[int], list[str]]]:
    """Yield the numbers and the words of each length, shortest first."""
    numbers_by_length: defaultdict[int, array[int]] = defaultdict(lambda: array("I"))
    for number, word in enumerate(words):
        numbers_by_length[len(word)].append(number)
    for _, numbers in sorted(numbers_by_length.items()):
        yield numbers.tolist(), list(map(words.__getitem__, numbers))


def _cliques(numbers: list[int], blanked: list[str]) -> Iterable[list[int]]:
    """Return the groups of words that are alike with one place blanked, and so are all neighbors."""
    first_by_blanked: dict[str, int] = {}
    firsts = list(map(first_by_blanked.setdefault, blanked, numbers))  # for each word, the first like it
    cliques: dict[int, list[int]] = {}
    for at in _places_where(map(ne, firsts, numbers)):
        first = firsts[at]
        if first not in cliques:
            cliques[first] = [first]
        cliques[first].append(numbers[at])
    return cliques.values()


def _neighbors_within(cliques: list[list[int]]) -> Neighbors:
    neighbors: Neighbors = defaultdict(list)
    for clique in cliques:
        for number in clique:
            others = neighbors[number]
            others.extend(clique)
            others.remove(number)
    return neighbors


def _places_where(values: Iterable[bool]) -> Iterator[int]:
    """Yield the places of the few true values, much faster than an `if` in a loop would."""
    return compress(count(), values)


def _without_each_place(words: list[str]) -> Iterator[list[str]]:
    """Yield words of one length without their first letter, then without their second, and so on.

    Deleting a column from one long text is several times faster than slicing each word.
    """
    length, text = len(words[0]), "\n".join(words)
    kind, encoding = ("B", "ascii") if text.isascii() else ("I", "utf-32-le")
    letters = array(kind, text.encode(encoding))
    for place in range(length):
        rest = letters[:]
        del rest[place :: length + 1]
        yield rest.tobytes().decode(encoding).split("\n")


@contextmanager
def finding_insert_delete_edges(words: list[str]) -> Iterator[Callable[[], Edges]]:
    """Start finding these edges, and give a function that waits for them. No process outlives the block."""
    process = _start_second_process() if len(words) in _SECOND_PROCESS_WORDS else None
    if process is None:
        yield lambda: insert_delete_edges(words)
        return
    requests, answers = process.stdin, process.stdout
    assert requests
    assert answers

    def result() -> Edges:
        edges = Edges(words)
        try:
            edges.starts, edges.degrees, edges.packed = pickle.load(answers)
        except (EOFError, pickle.UnpicklingError):  # it died
            return insert_delete_edges(words)
        return edges

    with process:
        try:
            with suppress(OSError), requests:
                pickle.dump("\n".join(words), requests)
            yield result
        finally:
            process.kill()


def _start_second_process() -> Popen[bytes] | None:
    # In a program that embeds or freezes Python, `sys.executable` is that program.
    program = os.path.basename(sys.executable or "").lower()
    if not program.startswith("python") or hasattr(sys, "frozen") or os.cpu_count() == 1:
        return None
    try:
        return Popen([sys.executable, "-I", "-S", __file__], stdin=PIPE, stdout=PIPE, stderr=DEVNULL)
    except OSError:
        return None


if __name__ == "__main__":
    gc.disable()  # it makes many objects and no cycles
    found = insert_delete_edges(pickle.load(sys.stdin.buffer).split("\n"))
    pickle.dump((found.starts, found.degrees, found.packed), sys.stdout.buffer)
