from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

_Pair = tuple[int, int]
_Check = Callable[[], object]
_Answer = TypeVar("_Answer")

class _Batch(Protocol[_Answer]):
    def __call__(
        self,
        lines: tuple[object, ...],
        readings: str,
        size: _Pair,
        qu: bool,
        points: Sequence[int],
        through: _Pair | None,
        worths: tuple[Callable[[str, int], int], object, bool, int] | None = None,
        /,
    ) -> list[_Answer | None]:
        """Return soon with the answers for the first line or more, and None for one that is declined.

        `readings` has the letter, hole or wildcard that each code point stands for, or NUL for none.
        `size` is (0, 0) if none was given. `worths` is a function that gives a word's figures, as worth.h
        numbers them; a table from `new_worths`; whether to ask for points too; and how many
        words to show, or 0 for all.
        """

class Trie:
    """A list of words in C, with its searches. Any number of threads may use it at once.

    Long work calls `check` now and then, and ends with what that or a signal's handler raises.
    `points` are by a word's letters, and a word that is worth none does not count.
    A word is unresolved if the kernel could not soon tell where it lies: that is left to the caller.
    """

    def __init__(self, pages: tuple[str, ...], left_out: str, check: _Check, /) -> None:
        """Load `pages` from `word_pages`, less the page `left_out`. Damage is a ValueError."""

    def paths(
        self, tiles: list[str], size: _Pair, check: _Check, points: Sequence[int], through: _Pair | None, /
    ) -> tuple[list[str], list[str], bytes, list[int], list[str]]:
        """Return the words, their spellings, the arguments of `PackedPaths`, and the unresolved words."""

    def tally(self, tiles: list[str], size: _Pair, check: _Check, points: Sequence[int], /) -> _Pair | None:
        """Return the number of words and their score, or None if any is unresolved."""

    def heat(self, tiles: list[str], size: _Pair, check: _Check, /) -> tuple[list[int], list[str]]:
        """Return how many words can use each cell, and the unresolved words, which are not counted."""

    def new_worths(self) -> object:
        """Return an empty table, in which batches keep what they are told about each word."""

    scores: _Batch[int]
    word_lines: _Batch[str]  # each board's spellings, with spaces between
    json_lines: _Batch[str]  # each board's solution
