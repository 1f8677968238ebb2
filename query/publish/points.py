"""How a sheet or a page explains its points: a table by length, and sentences for what that cannot say."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from wordladder.query.boggle.board import Board
from wordladder.query.boggle.scoring import Rules
from wordladder.query.publish.catalogue import Catalogue

_TABLE_LETTERS = 8  # the table goes at least this far
_MOST_LETTERS = 13  # and no further, so that it fits under a board


class PointsBand(NamedTuple):
    """One column of the table of points."""

    letters: str  # "5", "3–4" or "8+"
    points: str  # "2" or "18+"; where tiles have values, what is done to their sum, as in "+5" or "×1.5"


def points_bands(rules: Rules, catalogue: Catalogue) -> list[PointsBand]:
    """Return the table of points, with lengths that score alike joined, and the long ones as one.

    It is empty if a word's length makes no difference to the sum of its tiles.
    """
    points, percent, shortest = rules.table.added, rules.table.percent, rules.min_letters

    def shown(letters: int) -> str:
        if not rules.has_values:
            return str(points[letters])
        times = f"×{catalogue.number(percent[letters] / 100)}" if {*percent} != {100} else ""
        return times + (f"+{points[letters]}" if any(points) else "")

    def is_even_from(first: int) -> bool:
        rises = {after - before for before, after in pairwise(points[first:])}
        return len(rises) <= 1 and len({*percent[first:]}) == 1

    last = max(shortest, _TABLE_LETTERS)
    while last < _MOST_LETTERS and not is_even_from(last):
        last += 1
    firsts = [n for n in range(shortest, last + 1) if n == shortest or shown(n) != shown(n - 1)]
    bands = [
        PointsBand(str(first) if after == first + 1 else f"{first}–{after - 1}", shown(first))
        for first, after in pairwise(firsts)
    ]
    longest = firsts[-1]
    more = "" if shown(longest) == shown(len(points) - 1) else "…" if rules.has_values else "+"
    return [*bands, PointsBand(f"{longest}+", shown(longest) + more)] if shown(longest) else []


def tile_rules(rules: Rules, boards: Iterable[Board], catalogue: Catalogue) -> str:
    """Return the sentences that explain the values and special tiles of some boards, if they have any."""
    tiles = [tile for board in boards for tile in board.special or ()]
    has_table = bool(points_bands(rules, catalogue))
    sentences = {
        "rules.either": any(len(tile.choices) > 1 for tile in tiles),
        "rules.only_starts": any(tile.only_starts for tile in tiles),
        "rules.only_ends": any(tile.only_ends for tile in tiles),
        "rules.sum_and_table" if has_table else "rules.sum": rules.has_values,
        "rules.bonuses": rules.has_bonuses and any(tile.bonus for tile in tiles),
    }
    return " ".join(catalogue.text(key) for key, applies in sentences.items() if applies)
