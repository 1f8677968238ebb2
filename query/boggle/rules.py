"""The table of rules: what a word is worth, by its letters."""

from __future__ import annotations

from collections.abc import Callable

from wordladder.errors import require_choice, require_range
from wordladder.normalize import MAX_LETTERS

# The letters of the shortest word, the points from there up to 8 letters, and the points of a longer word.
RULES: dict[str, tuple[int, tuple[int, ...], Callable[[int], int]]] = {
    "classic": (3, (1, 1, 2, 3, 5, 11), lambda letters: 11),
    "big": (4, (1, 2, 3, 5, 11), lambda letters: 11),
    "super-big": (4, (1, 2, 3, 5, 11), lambda letters: 2 * letters),
    "word-hunt": (3, (100, 400, 800, 1400, 1800, 2200), lambda letters: 400 * letters - 1000),
    "stanford": (4, (1, 2, 3, 4, 5), lambda letters: letters - 3),
}


def points_by_letters(rules: str, min_letters: int | None) -> tuple[int, ...]:
    """The points for 0 letters, 1 letter and so on: 0 if too short, else at least the table's lowest."""
    require_choice("--rules", rules, RULES)
    require_range("--min-letters", min_letters, 1)
    shortest, listed, longer = RULES[rules]
    points = [listed[0]] * shortest + [*listed, *map(longer, range(shortest + len(listed), MAX_LETTERS + 1))]
    return tuple(worth if letters >= (min_letters or shortest) else 0 for letters, worth in enumerate(points))
