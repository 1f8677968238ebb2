"""The search for a word's best path, on a board with any kinds of tile.

Most words have few paths, and all are tried. Once a word has taken too many steps, as on a board of one
letter, a path goes on only if `_Bound` says that it may still beat the best. Sets of cells are bits.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from functools import reduce
from itertools import accumulate
from operator import mul

from wordladder.deadline import check_deadline
from wordladder.hints import TYPE_CHECKING
from wordladder.normalize import MAX_LETTERS, Normalizer, is_letters
from wordladder.query.boggle.board import WILDCARD, Board, Path, Place, tiles_of, touching
from wordladder.query.boggle.scoring import Rules, Worth
from wordladder.query.boggle.trace import Tracer, members
from wordladder.shipped import DEFAULT_RULES

if TYPE_CHECKING:
    from wordladder.lexicon import PrefixSource

_Step = tuple[int, str, Worth]  # a cell, the letters that it is read as, and its worth

_START = -1  # the cell before a path's first, which touches all
_UNBOUNDED_STEPS = 400  # for one word, and one more for each tile
_PLENTY = 4  # so many tiles of one kind are not told apart by the bound


def trace(board: Board, word: str) -> tuple[Place, ...] | None:
    """Return the places of a word's first path on any board, or None if it has none."""
    if not is_letters(word) or len(word) > MAX_LETTERS:
        return None
    if board.special:
        _, path = PathFinder(board).best_path(word) or (0, None)
    else:
        path = Tracer(board).first_path(word)
    return None if path is None else tuple(map(board.place, path))


class PathFinder:
    """Finds the best paths of single words on one board under some rules."""

    def __init__(self, board: Board, rules: Rules | None = None) -> None:
        """Prepare a board. Under the default rules a word's paths are all alike, so the first is the best."""
        rules = rules or Rules(DEFAULT_RULES, None, Normalizer())
        self.board, self.rules, self.tiles = board, rules, tiles_of(board)
        self.readings: list[list[_Step]] = [
            [(cell, letters, rules.worth(tile, letters)) for letters in tile.choices]
            for cell, tile in enumerate(self.tiles)
        ]
        self.everywhere = (1 << len(self.tiles)) - 1
        self.spread = Tracer(board).spread
        self.plentiful = _plentiful_cells(self.readings)
        self._around = touching(board.size)
        self._steps: dict[tuple[int, str], list[_Step]] = {}

    def best_path(self, word: str, through: int | None = None) -> tuple[int, Path] | None:
        """Return a word's most points and the first path in row order that gives them, if it has a path."""
        path: Path = []
        worths: list[Worth] = []
        best_points, best_path = -1, path.copy()
        steps_left, bound, aim = _UNBOUNDED_STEPS + len(self.tiles), None, 0

        def extend(rest: str, last: int) -> None:
            nonlocal best_points, best_path, steps_left, bound, aim
            if not rest:
                points = self.rules.points(word, worths)
                if points >= best_points + (path > best_path) and (through is None or through in path):
                    best_points, best_path = points, path.copy()
                return
            steps_left -= 1
            if steps_left < 0 and path:
                if bound is None:
                    bound = _Bound(self, word, through)
                    aim = bound.most_points()
                if not bound.may_reach(max(aim, best_points + (path > best_path)), rest, path, worths):
                    return
            for cell, letters, worth in self.steps(last, rest[0]):
                if cell not in path and (len(letters) == 1 or rest.startswith(letters)):
                    path.append(cell)
                    worths.append(worth)
                    extend(rest[len(letters) :], cell)
                    path.pop()
                    worths.pop()

        check_deadline()
        extend(word, _START)
        if best_points < aim:  # the bound is nearly always met, but here it was not
            aim = 0
            extend(word, _START)
        return (best_points, best_path) if best_path else None

    def cells_used(self, word: str) -> set[int]:
        """Return the cells on any of a word's paths."""
        used: set[int] = set()
        for cell, tile in enumerate(self.tiles):
            fits = cell not in used and any(text in word or text == WILDCARD for text in tile.choices)
            if fits and (found := self.best_path(word, cell)):
                used.update(found[1])
        return used

    def steps(self, last: int, letter: str) -> list[_Step]:
        """Return the readings that may follow a cell and start with a letter, in row order."""
        steps = self._steps.get((last, letter))
        if steps is None:
            steps = self._steps[last, letter] = [
                step
                for cell in self._followers(last)
                for step in self.readings[cell]
                if step[1][0] in (letter, WILDCARD)
            ]
        return steps

    def _followers(self, last: int) -> Iterable[int]:
        if last == _START:
            return range(len(self.tiles))
        if self.tiles[last].only_ends:
            return ()
        return [cell for cell in self._around[last] if not self.tiles[cell].only_starts]

    def possible_words(self, source: PrefixSource) -> list[str]:
        """Return all the words on the board, and a few that would need a tile twice.

        Each prefix is visited once, with all the cells that it can end on, so no board makes this long.
        """
        cells_of: dict[str, int] = {}
        for cell, tile in enumerate(self.tiles):
            for text in tile.choices:
                cells_of[text] = cells_of.get(text, 0) | 1 << cell
        wild, long_tiles = cells_of.get(WILDCARD, 0), [text for text in cells_of if len(text) > 1]
        starters = _as_set(cell for cell, tile in enumerate(self.tiles) if tile.only_starts)
        enders = _as_set(cell for cell, tile in enumerate(self.tiles) if tile.only_ends)
        # By length, each prefix with the cells that it can end on, and those that all its paths have used.
        layers: list[dict[str, tuple[int, int]]] = [{} for _ in range(2 * MAX_LETTERS)]
        layers[0][""], words = (0, 0), []
        for prefix, (ends, used) in (entry for layer in layers for entry in layer.items()):
            check_deadline()
            is_word, letters = source(prefix) or (0, "")
            if is_word:
                words.append(prefix)
            if not letters:
                continue
            used |= ends if ends.bit_count() == 1 else 0
            near = self.spread(ends & ~enders) & ~(starters | used) if prefix else self.everywhere
            for text in (*letters, *(text for text in long_tiles if text[0] in letters)):
                if cells := near & (cells_of.get(text, 0) | (wild if len(text) == 1 else 0)):
                    layer = layers[len(prefix) + len(text)]
                    other_ends, other_used = layer.get(prefix + text, (0, used))
                    layer[prefix + text] = cells | other_ends, used & other_used
        return words


def _plentiful_cells(readings: list[list[_Step]]) -> int:
    """Return the cells of the tiles that are common on the board, and that few cheaper ones could replace."""
    kinds = [tuple(step[1:] for step in steps) for steps in readings]
    counts = Counter(reading for kind in kinds for reading in kind)

    def is_plentiful(letters: str, worth: Worth) -> bool:
        value, factor = worth
        cheaper = (n for (text, (own, _)), n in counts.items() if text in (letters, WILDCARD) and own < value)
        return factor == 1 and counts[letters, worth] >= _PLENTY > sum(cheaper)

    plentiful = {reading for reading in counts if is_plentiful(*reading)}
    return _as_set(cell for cell, kind in enumerate(kinds) if plentiful.issuperset(kind))


class _Bound:
    """An upper bound on the points of one word's unfinished paths.

    It searches as if the `plentiful` tiles could be used twice. Paths that differ only in those are then the
    same, and few enough to remember. `_ceiling`, which ignores the layout, cuts that search short in turn.
    """

    def __init__(self, finder: PathFinder, word: str, through: int | None) -> None:
        self._finder, self._word = finder, word
        self._goal = 0 if through is None else 1 << through
        self._scarce = finder.everywhere & ~finder.plentiful | self._goal
        self._longest = max(len(step[1]) for steps in finder.readings for step in steps)
        self._plenty_values: Counter[str] = Counter()  # the most that a plentiful tile gives for each letter
        for _, text, (value, _) in (s for cell in members(finder.plentiful) for s in finder.readings[cell]):
            for letter in word if text == WILDCARD else text:
                self._plenty_values[letter] = max(self._plenty_values[letter], -(-value // len(text)))
        self._known: dict[tuple[int, int, int, Worth, bool], tuple[int, int]] = {}  # bounds on the points
        self._ceilings: dict[tuple[int, int], list[Worth]] = {}

    def most_points(self) -> int:
        """Return the bound for the whole word, which is found by bisection."""
        word, free = self._word, self._scarce
        least, most = 0, max(self._finder.rules.points(word, [worth]) for worth in self._ceiling(word, free))
        aim = most
        while least < most:
            if self._search(aim, word, _START, free, (0, 1), self._goal):
                least = aim
            else:
                most = aim - 1
            aim = (least + most + 1) // 2
        return least

    def may_reach(self, points: int, rest: str, path: Path, worths: list[Worth]) -> bool:
        """Return whether a path might go on to spell the rest of the word for at least so many points."""
        check_deadline()
        used = _as_set(path)
        room = self._reach(path[-1], len(rest), ~used)
        if room.bit_count() * self._longest < len(rest):
            return False
        worth = reduce(_joined, worths, (0, 1))
        return self._search(points, rest, path[-1], room & self._scarce, worth, self._goal & ~used)

    def _search(self, points: int, rest: str, last: int, free: int, worth: Worth, goal: int) -> bool:
        """Return whether the rest can be spelt for so many points, using only `free` scarce tiles."""
        score = self._finder.rules.points
        if not rest:
            return not goal and score(self._word, [worth]) >= points
        room = self._reach(last, len(rest), free | ~self._scarce)
        free &= room
        if goal & ~free or room.bit_count() * self._longest < len(rest):
            return False
        key = len(rest), last, free, worth, bool(goal)
        if key not in self._known:
            check_deadline()
            self._known[key] = -1, max(score(self._word, [worth, more]) for more in self._ceiling(rest, free))
        least, most = self._known[key]
        if not least < points <= most:
            return points <= least
        for cell, letters, more in self._finder.steps(last, rest[0]):
            bit = 1 << cell
            if bit & self._scarce & ~free or not (len(letters) == 1 or rest.startswith(letters)):
                continue
            after = rest[len(letters) :]
            if self._search(points, after, cell, free & ~bit, _joined(worth, more), goal & ~bit):
                self._known[key] = points, most
                return True
        self._known[key] = least, points - 1
        return False

    def _ceiling(self, rest: str, free: int) -> list[Worth]:
        """Return the most that the rest could be worth in any layout, for each number of word bonuses."""
        if (len(rest), free) not in self._ceilings:
            gains: list[int] = []  # over a plentiful tile
            bonus_gains: list[int] = []  # the same, for tiles with a word bonus
            factors: list[int] = []
            for cell in members(free):
                readings = [s[1:] for s in self._finder.readings[cell] if s[1] in rest or s[1] == WILDCARD]
                if readings:
                    gain = max(0, *(value - self._plenty_value(text) for text, (value, _) in readings))
                    factor = readings[0][1][1]
                    (bonus_gains if factor > 1 else gains).append(gain)
                    factors += [factor] if factor > 1 else []
            for numbers in (gains, bonus_gains, factors):
                numbers.sort(reverse=True)
            base = self._plenty_value(rest)
            self._ceilings[len(rest), free] = [
                (base + sum(bonus_gains[:count]) + sum(gains[: len(rest) - count]), factor)
                for count, factor in enumerate(accumulate(factors[: len(rest)], mul, initial=1))
            ]
        return self._ceilings[len(rest), free]

    def _plenty_value(self, letters: str) -> int:
        return sum(map(self._plenty_values.__getitem__, letters))

    def _reach(self, cell: int, steps: int, allowed: int) -> int:
        """Return the allowed cells that are within so many steps of a cell, by way of allowed cells."""
        if cell == _START:
            return self._finder.everywhere
        spread = self._finder.spread
        reach = fringe = spread(1 << cell) & allowed
        for _ in range(steps - 1):
            if not (fringe := spread(fringe) & allowed & ~reach):
                break
            reach |= fringe
        return reach


def _joined(first: Worth, second: Worth) -> Worth:
    """Return what two parts of a path are worth together."""
    return first[0] + second[0], first[1] * second[1]


def _as_set(cells: Iterable[int]) -> int:
    return sum(1 << cell for cell in cells)
