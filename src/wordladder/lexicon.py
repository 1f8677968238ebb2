"""What the games need from a lexicon, wherever its words are kept."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from wordladder.normalize import Normalizer

EVERYDAY, OBSCURE = 1, 5  # the ends of the scale of rarity

NeighborSource = Callable[[str], Sequence[str]]


class Lexicon(ABC):
    """Every method takes normalised words."""

    name: str
    normalizer: Normalizer
    rated: bool
    others: Sequence[Lexicon] = ()  # the rest of its index

    @abstractmethod
    def has(self, word: str) -> bool: ...

    @abstractmethod
    def spelling(self, word: str) -> str: ...

    @abstractmethod
    def rarity(self, word: str) -> int: ...

    @abstractmethod
    def prefix(self, prefix: str) -> tuple[int, str] | None:
        """A `PrefixSource`."""

    @abstractmethod
    def neighbor_source(self, insert_delete: bool = False) -> NeighborSource:
        """A function from a listed word to the words one step away, in order."""

    def may_connect(self, start: str, end: str) -> bool:
        """False if it is known that no ladder of replaced letters joins these words."""
        return True
