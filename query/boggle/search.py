"""The depth-first search of a board. Its guards against wasted and endless work are in wanted.py."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from wordladder.query.boggle.board import HOLE, WILDCARD, Board, touching
from wordladder.query.boggle.wanted import Prefix, WantedWords

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordladder.prefixes import PrefixSource

# Given a word and one of its paths, it tells whether it wants more paths of that word.
OnPath = Callable[[str, list[int]], bool]


def search(board: Board, wanted: WantedWords, on_path: OnPath) -> None:
    """Give `on_path` the paths of the wanted words, in row order."""
    tiles, around = list(board.tiles), touching(board.size)
    path: list[int] = []

    def extend(prefix: Prefix, cells: Iterable[int]) -> None:
        steps = prefix.steps
        for cell in cells:
            tile = tiles[cell]
            if tile in steps or tile == WILDCARD:
                tiles[cell] = HOLE  # no tile twice
                path.append(cell)
                for step in prefix.next_letters() if tile == WILDCARD else (tile,):
                    longer = wanted.visit(prefix.text + step)
                    if longer.is_wanted:
                        longer.is_wanted = on_path(longer.text, path)
                    if longer.steps:
                        extend(longer, around[cell])
                    if not (longer.steps or longer.is_wanted):
                        steps.discard(step)  # no word is left to find that way
                path.pop()
                tiles[cell] = tile

    extend(wanted.empty_prefix, range(len(tiles)))


def first_paths(board: Board, prefixes: PrefixSource, through: int | None = None) -> dict[str, list[int]]:
    """Each word on the board with its first path in row order, or its first that passes through a cell."""
    paths: dict[str, list[int]] = {}

    def keep_first(word: str, path: list[int]) -> bool:
        if through is None or through in path:
            paths[word] = path.copy()
        return word not in paths

    wanted = WantedWords(board, prefixes)
    search(board, wanted, keep_first)
    if wanted.tangled:
        from wordladder.query.boggle.trace import Tracer

        paths |= Tracer(board).first_paths(wanted.tangled, through)
    return paths
