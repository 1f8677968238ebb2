"""Every puzzle of one kind, from the best to the dullest."""

from __future__ import annotations

from collections.abc import Iterator
from functools import reduce
from itertools import product
from operator import or_
from typing import NamedTuple

from wordladder.deadline import check_deadline
from wordladder.query.ladder.making.stock import BEST, GRADES
from wordladder.query.ladder.making.sweeps import Sweeps, Table
from wordladder.query.ladder.making.workshop import Pair, Shelf, Workshop


class Rank(NamedTuple):
    """How dull a puzzle may be. The least comes first."""

    disputed: bool
    grade: int  # of the worse end
    wear: int
    between: int  # 0 for plain words, 1 for any but plurals, 2 for any


class Ranked:
    """`rank` is the best that it may still have, and None once it has given every puzzle."""

    def __init__(self, shop: Workshop, shelf: Shelf, sweeps: Sweeps, steps: int) -> None:
        self._shop, self._shelf, self._sweeps, self._steps = shop, shelf, sweeps, steps
        self.rank: Rank | None = Rank(False, BEST, 0, 0)
        self._search = self._pairs()

    def next_pair(self) -> Pair | None:
        """A puzzle of its `rank`. None if there is no more of those, and then the rank has moved on."""
        return next(self._search, None)

    def _pairs(self) -> Iterator[Pair | None]:
        for disputed, grade in product((False, True) if self._shop.judges else (False,), GRADES):
            yield from self._least_worn_first(disputed, grade)
        self.rank = None

    def _least_worn_first(self, disputed: bool, grade: int) -> Iterator[Pair | None]:
        shop, stock = self._shop, self._shelf.stock
        starts, ends = shop.shuffled(self._shelf.starts_up_to(grade)), self._shelf.ends_up_to(grade)
        choices = [
            _Partners(self._sweeps, self._steps, ends, between, disputed)
            for between in (stock.plain, stock.singular, stock.allowed)
        ]
        # For each choice, the least wear that a puzzle of each start may have. It only grows.
        floors = [dict.fromkeys(starts, 0) for _ in choices]
        while any(floors):
            wear = min(min(floor.values()) for floor in floors if floor)
            for between, (partners, floor) in enumerate(zip(choices, floors, strict=True)):
                self.rank = Rank(disputed, grade, wear, between)
                yield None
                for start in [start for start in floor if floor[start] <= wear]:
                    if not (others := self._least_used(start, partners.of(start), grade)):
                        del floor[start]
                        continue
                    floor[start] = shop.uses[start] + shop.uses[others[0]]
                    if floor[start] <= wear:
                        yield start, shop.random.choice(others)

    def _least_used(self, start: str, ends: list[str], grade: int) -> list[str]:
        """Of the ends that this start can still have."""
        if not ends:
            return []
        check_deadline()
        shop, taken = self._shop, self._shop.taken[start]
        uses = {end: shop.uses[end] for end in ends if end not in taken}
        if shop.ends.theme is not None:
            uses = {end: uses[end] for end in uses if shop.ends.go_together(start, end, grade)}
        fewest = min(uses.values(), default=0)
        return [end for end in uses if uses[end] == fewest]


class _Partners:
    """The ends that each start makes a puzzle with, read from the sweeps when they are first needed."""

    def __init__(
        self, sweeps: Sweeps, steps: int, ends: frozenset[str], between: frozenset[str], disputed: bool
    ) -> None:
        self._sweeps, self._steps, self._ends = sweeps, steps, ends
        self._between, self._disputed = between, disputed
        self._tables: dict[int, tuple[Table, int]] = {}
        self._partners: dict[str, list[str]] = {}

    def of(self, start: str) -> list[str]:
        """In order."""
        if start not in self._partners:
            self._partners[start] = self._read(start)
        return self._partners[start]

    def _read(self, start: str) -> list[str]:
        if (place := self._sweeps.places.get(start)) is None:
            return []
        batch, number = place
        if batch not in self._tables:
            table = self._sweeps.puzzles(batch, self._steps, self._between, undisputed=not self._disputed)
            table = {end: bits for end, bits in table.items() if end in self._ends}
            self._tables[batch] = table, reduce(or_, table.values(), 0)
        table, with_any = self._tables[batch]
        bit = 1 << number
        return sorted(end for end, bits in table.items() if bits & bit) if with_any & bit else []
