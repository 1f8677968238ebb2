"""Tracing one word on a board. Sets of cells are the bits of a number, so a step moves them all at once."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from wordladder.deadline import check_deadline
from wordladder.query.boggle.board import HOLE, WILDCARD, Board


class Tracer:
    """Finds the paths of single words on one board, however many paths they have."""

    def __init__(self, board: Board) -> None:
        self._board, self._width = board, board.size[1]
        self._cells, self._most_letters = _cells_by_tile(board), board.most_letters
        self._all = (1 << len(board.tiles)) - 1
        self._not_first = int(("1" * (self._width - 1) + "0") * board.size[0], 2)  # column
        self._wild = self._cells.pop(WILDCARD, 0)
        self._open = self._all & ~self._cells.pop(HOLE, 0)
        self._longest = max(map(len, self._cells), default=1)

    def first_path(self, word: str, through: int | None = None) -> list[int] | None:
        """Return the first path in row order, or the first that passes through a cell."""
        if len(word) > self._most_letters:
            return None
        fits = [self._fits(word, place) for place in range(len(word))]
        free = self._walks(fits, self._all)
        target = 0 if through is None else 1 << through
        bound = self._walks(fits, target, free) if target else free
        usable = 0
        for cells in free:
            usable |= cells
        stuck = False  # looking ahead is slow, so it waits for a first dead end

        def extend(place: int, near: int, unused: int) -> list[int] | None:
            nonlocal stuck
            check_deadline()
            if place == len(word):
                return None if unused & target else []
            if not stuck or self._has_room(word[place:], near & unused, unused, target):
                for cell in members(near & unused & (bound if unused & target else free)[place]):
                    letters = len(self._board.tiles[cell])
                    rest = extend(place + letters, self.spread(1 << cell), unused ^ 1 << cell)
                    if rest is not None:
                        return [cell, *rest]
            stuck = True
            return None

        return extend(0, self._all, usable) if word and bound[0] else None

    def first_paths(self, words: Iterable[str], through: int | None = None) -> dict[str, list[int]]:
        """Return the first path of each word that has one."""
        return {word: path for word in words if (path := self.first_path(word, through))}

    def cells_used(self, word: str) -> set[int]:
        """Return the cells on any of the word's paths."""
        used = set(self.first_path(word) or ())
        for cell, tile in enumerate(self._board.tiles if used else ()):
            if cell not in used and (tile in word or tile == WILDCARD):
                used.update(self.first_path(word, cell) or ())
        return used

    def _fits(self, word: str, place: int) -> list[tuple[int, int]]:
        """Return the cells whose tile can stand at this place in the word, by the place that comes next."""
        ends = range(place + 1, min(len(word), place + self._longest) + 1)
        fits = {end: self._cells.get(word[place:end], 0) for end in ends}
        fits[place + 1] |= self._wild  # a wildcard is one letter
        return list(fits.items())

    def _walks(
        self, fits: list[list[tuple[int, int]]], goal: int, free: list[int] | None = None
    ) -> list[int]:
        """Return, for each place, the cells from which the rest could be spelt were tiles reusable.

        Given those as `free`, only the cells from which it could be spelt by way of the `goal`.
        """
        walks = [0] * len(fits)
        for place in reversed(range(len(fits))):
            walks[place] = free[place] & goal if free else 0
            for end, cells in fits[place]:
                walks[place] |= cells & (self.spread(walks[end]) if end < len(fits) else goal)
        return walks

    def _has_room(self, rest: str, near: int, unused: int, target: int) -> bool:
        """Return whether the unused tiles within reach hold the rest of the word, and any target cell."""
        reach = near
        for _ in rest[1:]:
            reach |= self.spread(reach) & unused
        supply: Counter[str] = Counter()
        for tile, cells in self._cells.items():
            for letter in tile:
                supply[letter] += (cells & reach).bit_count()
        lacking = (Counter(rest) - supply).total()
        return lacking <= (self._wild & reach).bit_count() and not target & unused & ~reach

    def spread(self, cells: int) -> int:
        """Return the cells that touch any of these."""
        beside = (cells << 1) & self._not_first | (cells & self._not_first) >> 1
        wide = cells | beside
        return (beside | wide << self._width | wide >> self._width) & self._open


def _cells_by_tile(board: Board) -> dict[str, int]:
    """Return the cells of each tile. The bits are set in bytes, as a number is copied at each change."""
    cells: defaultdict[str, bytearray] = defaultdict(lambda: bytearray(len(board.tiles) // 8 + 1))
    for cell, tile in enumerate(board.tiles):
        cells[tile][cell // 8] |= 1 << cell % 8
    return {tile: int.from_bytes(bits, "little") for tile, bits in cells.items()}


def members(cells: int) -> Iterator[int]:
    """Yield the cells of a set, in row order."""
    while cells:
        lowest = cells & -cells
        yield lowest.bit_length() - 1
        cells ^= lowest
