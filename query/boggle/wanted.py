"""What a search of a board has left to look for. Four guards keep it from wasted or endless work.

- Each prefix is asked about once.
- No prefix grows longer than the board.
- A prefix with no wanted word under it is not visited again.
- On a board of few letters, or many wildcards, a prefix can have more paths than could ever be walked.
  Once it has been visited too often, the words under it are set aside as tangled, to be traced one by one.
"""

from __future__ import annotations

from wordladder.deadline import check_deadline
from wordladder.query.boggle.board import WILDCARD, Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordladder.prefixes import PrefixSource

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
