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
from wordladder.query.boggle.board import HOLE, WILDCARD, Board, Path, touching

TYPE_CHECKING = False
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


class Prefix:
    """The start of some words, and what is left to find under it."""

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
    """The words still to be found on a board, as a trie that is read from a lexicon on demand."""

    def __init__(self, board: Board, source: PrefixSource) -> None:
        self._source, self._tiles = source, set(board.tiles)
        self._long_tiles = [tile for tile in self._tiles if len(tile) > 1]
        self._max_visits = _VISITS_PER_TILE * len(board.tiles)
        self._most_letters = board.most_letters
        self._prefixes: dict[str, Prefix] = {}
        self.deferred: list[str] = []
        self.empty_prefix = self._look_up("")

    def visit(self, text: str) -> Prefix:
        """The prefix that a path has just spelt."""
        prefix = self._prefixes.get(text)
        if prefix is None:
            return self._look_up(text)
        prefix.revisits += 1
        if prefix.revisits % _VISITS_PER_CHECK == 0:
            check_deadline()
        if prefix.revisits >= self._max_visits:
            self._defer(prefix)
        return prefix

    def _look_up(self, text: str) -> Prefix:
        if len(self._prefixes) % _VISITS_PER_CHECK == 0:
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

    def _defer(self, prefix: Prefix) -> None:
        if prefix.is_wanted:
            self.deferred.append(prefix.text)
            prefix.is_wanted = False
        while prefix.steps:
            text = prefix.text + prefix.steps.pop()
            self._defer(self._prefixes.get(text) or self._look_up(text))


def _search(board: Board, prefixes: PrefixSource, on_path: Callable[[str, Path], bool]) -> list[str]:
    """Give `on_path` each word's paths in row order, until it returns False. Return the deferred words."""
    wanted = WantedWords(board, prefixes)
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
    return wanted.deferred
