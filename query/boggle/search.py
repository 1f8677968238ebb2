"""The depth-first search of a board.

Four guards keep it from wasted or endless work.

- Each prefix is asked about once.
- No prefix grows longer than the board.
- A prefix with no wanted word under it is not visited again.
- On a board of few letters, or many wildcards, a prefix can have more paths than could ever be walked.
  Once it has been visited too often, the words under it are set aside as tangled, to be traced one by one.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable

from wordladder.deadline import check_deadline
from wordladder.query.boggle.board import HOLE, WILDCARD, Board, touching

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordladder.lexicon import PrefixSource

_VISITS_PER_TILE = 8  # to one prefix. An ordinary board makes far fewer
_VISITS_PER_LOOK = 64  # at the clock


class Prefix:
    __slots__ = ("is_wanted", "revisits", "steps", "text")

    def __init__(self, text: str, is_wanted: bool, steps: set[str]) -> None:
        self.text = text
        self.is_wanted = is_wanted  # whether it is a word, and more of its paths are wanted
        self.steps = steps  # the tiles that may lead on to a wanted word
        self.revisits = 0

    def next_letters(self) -> list[str]:
        """What a wildcard may be after it."""
        return [step for step in self.steps if len(step) == 1]


class WantedWords:
    def __init__(self, board: Board, source: PrefixSource) -> None:
        self._source, self._tiles = source, set(board.tiles)
        self._long_tiles = [tile for tile in self._tiles if len(tile) > 1]
        self._patience = _VISITS_PER_TILE * len(board.tiles)
        self._most_letters = board.most_letters
        self._prefixes: dict[str, Prefix] = {}
        self.tangled: list[str] = []
        self.empty_prefix = self._ask_about("")

    def visit(self, text: str) -> Prefix:
        """The prefix that a path has just spelt."""
        prefix = self._prefixes.get(text)
        if prefix is None:
            return self._ask_about(text)
        prefix.revisits += 1
        if prefix.revisits % _VISITS_PER_LOOK == 0:
            check_deadline()
        if prefix.revisits >= self._patience:
            self._set_aside(prefix)
        return prefix

    def _ask_about(self, text: str) -> Prefix:
        if len(self._prefixes) % _VISITS_PER_LOOK == 0:
            check_deadline()
        is_word, letters = self._source(text) or (0, "")
        if len(text) >= self._most_letters:
            letters = ""
        steps = set(letters) if WILDCARD in self._tiles else self._tiles.intersection(letters)
        for tile in self._long_tiles:
            if tile[0] in letters:
                steps.add(tile)
        self._prefixes[text] = prefix = Prefix(text, is_word == 1, steps)
        return prefix

    def _set_aside(self, prefix: Prefix) -> None:
        if prefix.is_wanted:
            self.tangled.append(prefix.text)
            prefix.is_wanted = False
        while prefix.steps:
            text = prefix.text + prefix.steps.pop()
            self._set_aside(self._prefixes.get(text) or self._ask_about(text))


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
