"""The depth-first search of a board. It asks about each prefix once."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from wordladder.deadline import check_deadline
from wordladder.prefixes import PrefixSource
from wordladder.query.boggle.board import HOLE, WILDCARD, Board, touching

_VISITS_PER_TILE = 8  # to one prefix. An ordinary board makes far fewer


class _Node:
    """What is left to look for under a prefix. Once nothing is, the search no longer goes there."""

    __slots__ = ("prefix", "steps", "visits", "wanted")

    def __init__(self, prefix: str, wanted: int, steps: set[str]) -> None:
        self.prefix = prefix
        self.wanted = wanted  # whether it is a word that more paths are wanted for
        self.steps = steps  # the tiles that lead on to such a word
        self.visits = 0


def search(board: Board, prefixes: PrefixSource, on_path: Callable[[str, list[int]], object]) -> list[str]:
    """Give `on_path` each word with its paths, in row order, until it answers true for that word.

    On a board of few letters, or many wildcards, a prefix can have more paths than could ever be walked.
    The words still wanted under such a prefix are returned, to be traced one by one.
    """
    tiles, around = list(board.tiles), touching(board.size)
    kinds = set(tiles)
    long_tiles = [tile for tile in kinds if len(tile) > 1]
    patience = _VISITS_PER_TILE * len(tiles) + 1
    nodes: dict[str, _Node] = {}
    path: list[int] = []
    tangled: list[str] = []

    def new_node(prefix: str) -> _Node:
        is_word, letters = prefixes(prefix) or (0, "")
        steps = set(letters) if WILDCARD in kinds else kinds.intersection(letters)
        for tile in long_tiles:
            if tile[0] in letters:
                steps.add(tile)
        nodes[prefix] = node = _Node(prefix, is_word, steps)
        return node

    def extend(node: _Node, cells: Iterable[int]) -> None:
        if not node.visits & 255:
            check_deadline()
        node.visits += 1
        if node.visits > patience:
            return give_up(node)
        steps = node.steps
        for cell in cells:
            tile = tiles[cell]
            if tile in steps or tile == WILDCARD:
                tiles[cell] = HOLE  # no tile twice
                path.append(cell)
                for step in [letter for letter in steps if len(letter) == 1] if tile == WILDCARD else (tile,):
                    longer = nodes.get(prefix := node.prefix + step) or new_node(prefix)
                    if longer.wanted and on_path(prefix, path):
                        longer.wanted = False
                    if longer.steps:
                        extend(longer, around[cell])
                    if not (longer.steps or longer.wanted):
                        steps.discard(step)
                tiles[path.pop()] = tile
        return None

    def give_up(node: _Node) -> None:
        check_deadline()
        if node.wanted:
            tangled.append(node.prefix)
            node.wanted = False
        while node.steps:
            give_up(nodes.get(prefix := node.prefix + node.steps.pop()) or new_node(prefix))

    extend(new_node(""), range(len(tiles)))
    return tangled


def first_paths(board: Board, prefixes: PrefixSource, through: int | None = None) -> dict[str, list[int]]:
    """Each word on the board with its first path in row order, or its first that passes through a cell."""
    paths: dict[str, list[int]] = {}

    def keep(word: str, path: list[int]) -> object:
        return (through is None or through in path) and paths.setdefault(word, path[:])

    if tangled := search(board, prefixes, keep):
        from wordladder.query.boggle.trace import Tracer

        tracer = Tracer(board)
        paths.update((word, path) for word in tangled if (path := tracer.first_path(word, through)))
    return paths


def cells_by_word(board: Board, prefixes: PrefixSource) -> dict[str, set[int]]:
    """The cells that each word can use, by any path."""
    used: dict[str, set[int]] = {}
    if tangled := search(board, prefixes, lambda word, path: used.setdefault(word, set()).update(path)):
        from wordladder.query.boggle.trace import Tracer

        tracer = Tracer(board)
        used.update((word, cells) for word in tangled if (cells := tracer.cells_used(word)))
    return used
