"""The depth-first search of a board.

Four guards keep it from wasted or endless work.

- Each prefix is looked up once.
- No prefix grows longer than the board.
- A prefix with no wanted word under it is not visited again.
- On a board of few letters, or many wildcards, a prefix can have more paths than could ever be walked.
  Once it has been visited too often, the words under it are deferred, to be traced one by one.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping

from wordladder.deadline import check_deadline
from wordladder.hints import TYPE_CHECKING
from wordladder.query.boggle.board import HOLE, WILDCARD, Board, Path, touching

if TYPE_CHECKING:
    from wordladder.lexicon import PrefixSource
    from wordladder.query.boggle.kernel.load import PackedPaths

_VISITS_PER_TILE = 8  # to one prefix. An ordinary board makes far fewer
_VISITS_PER_CHECK = 64  # of the deadline


class Listing:
    """The words found on a board, in order, side by side with their spellings and first paths."""

    def __init__(self, words: list[str], spellings: list[str], paths: list[Path] | PackedPaths) -> None:
        self.words, self.spellings, self.paths = words, spellings, paths

    @classmethod
    def of(cls, paths: Mapping[str, Path], spelling: Callable[[str], str]) -> Listing:
        """Return the listing of some words' paths, which may come in any order."""
        words = sorted(paths)
        return cls(words, list(map(spelling, words)), [paths[word] for word in words])

    def paths_by_word(self) -> dict[str, Path]:
        """Return each word's path, in the order of the words."""
        return {word: self.paths[number] for number, word in enumerate(self.words)}

    def number_of(self, word: str) -> int | None:
        """Return a word's position in the listing, or None if it is not there."""
        from bisect import bisect_left

        number = bisect_left(self.words, word)
        return number if self.words[number : number + 1] == [word] else None


def first_paths(board: Board, prefixes: PrefixSource, through: int | None = None) -> dict[str, Path]:
    """Return each word on a board with its first path in row order, or its first through a cell."""
    paths: dict[str, Path] = {}

    def keep_first(word: str, path: Path) -> bool:
        if through is None or through in path:
            paths[word] = path.copy()
        return word not in paths

    if deferred := _search(board, prefixes, keep_first):
        from wordladder.query.boggle.trace import Tracer

        paths |= Tracer(board).first_paths(deferred, through)
    return paths


def cells_by_word(board: Board, prefixes: PrefixSource) -> dict[str, set[int]]:
    """Return the cells that each word on a board can use, by any path."""
    from wordladder.query.boggle.trace import Tracer

    used: dict[str, set[int]] = {}

    def keep_all(word: str, path: Path) -> bool:
        used.setdefault(word, set()).update(path)
        return True

    deferred, tracer = _search(board, prefixes, keep_all), Tracer(board)
    return used | {word: tracer.cells_used(word) for word in deferred}


class _Prefix:
    """The start of some words, and what is left to find under it."""

    __slots__ = ("is_wanted", "revisits", "steps")

    is_wanted: bool  # whether it is a word, and more of its paths are wanted
    steps: set[str]  # the tiles that may lead on to a wanted word
    revisits: int


def _search(board: Board, source: PrefixSource, on_path: Callable[[str, Path], bool]) -> list[str]:
    """Give `on_path` each word's paths in row order, until it returns False. Return the deferred words."""
    tiles, around, on_board = list(board.tiles), touching(board.size), set(board.tiles)
    steps_for = set if WILDCARD in on_board else on_board.intersection
    long_tiles = [tile for tile in on_board if len(tile) > 1]
    most_letters, most_revisits = board.most_letters, _VISITS_PER_TILE * len(tiles)
    prefixes: dict[str, _Prefix] = {}
    deferred: list[str] = []
    path: Path = []

    def look_up(text: str) -> _Prefix:
        if len(prefixes) % _VISITS_PER_CHECK == 0:
            check_deadline()
        is_word, letters = source(text) or (0, "")
        if len(text) >= most_letters:
            letters = ""
        prefix = prefixes[text] = _Prefix()
        prefix.is_wanted, prefix.steps, prefix.revisits = is_word == 1, steps_for(letters), 0
        for tile in long_tiles:
            if tile[0] in letters:
                prefix.steps.add(tile)
        return prefix

    def revisit(text: str) -> _Prefix:
        prefix = prefixes[text]
        prefix.revisits += 1
        if prefix.revisits % _VISITS_PER_CHECK == 0:
            check_deadline()
        if prefix.revisits >= most_revisits:
            defer(text)
        return prefix

    def defer(text: str) -> None:
        prefix = prefixes.get(text) or look_up(text)
        if prefix.is_wanted:
            deferred.append(text)
            prefix.is_wanted = False
        while prefix.steps:
            defer(text + prefix.steps.pop())

    def extend(text: str, steps: set[str], cells: Iterable[int]) -> None:
        for cell in cells:
            tile = tiles[cell]
            if tile in steps or tile == WILDCARD:
                tiles[cell] = HOLE  # no tile twice
                path.append(cell)
                for step in [step for step in steps if len(step) == 1] if tile == WILDCARD else (tile,):
                    longer = text + step
                    prefix = revisit(longer) if longer in prefixes else look_up(longer)
                    if prefix.is_wanted:
                        prefix.is_wanted = on_path(longer, path)
                    if prefix.steps:
                        extend(longer, prefix.steps, around[cell])
                    if not (prefix.steps or prefix.is_wanted):
                        steps.discard(step)  # no word is left to find that way
                path.pop()
                tiles[cell] = tile

    extend("", look_up("").steps, range(len(tiles)))
    return deferred
