"""The table of rules: what a word is worth, by its letters."""

from __future__ import annotations

from collections.abc import Callable

from wordladder.arguments import require_choice, require_range
from wordladder.normalize import MAX_LETTERS

# The letters of the shortest word, the points from there up to 8 letters, and the points of a longer word.
RULES: dict[str, tuple[int, tuple[int, ...], Callable[[int], int]]] = {
    "classic": (3, (1, 1, 2, 3, 5, 11), lambda letters: 11),
    "big": (4, (1, 2, 3, 5, 11), lambda letters: 11),
    "super-big": (4, (1, 2, 3, 5, 11), lambda letters: 2 * letters),
    "word-hunt": (3, (100, 400, 800, 1400, 1800, 2200), lambda letters: 400 * letters - 1000),
    "stanford": (4, (1, 2, 3, 4, 5), lambda letters: letters - 3),
}


class Rules:
    """A row of the table. A word shorter than its shortest is worth its lowest points, if it is allowed."""

    def __init__(self, name: str, min_letters: int | None) -> None:
        require_choice("rules", name, RULES)
        require_range("min_letters", min_letters, 1)
        shortest, listed, longer = RULES[name]
        self.min_letters = min_letters or shortest

        def worth(letters: int) -> int:
            if letters < self.min_letters:
                return 0
            extra = max(0, letters - shortest)
            return listed[extra] if extra < len(listed) else longer(letters)

        self.by_letters = [worth(letters) for letters in range(MAX_LETTERS + 1)]

    def points(self, word: str) -> int:
        """Return what a word is worth: 0 if it is too short."""
        return self.by_letters[len(word)]
