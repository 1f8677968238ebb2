"""The words that count on a board, as either search gives them."""

from __future__ import annotations

from collections.abc import Callable, Mapping

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordladder.query.boggle.kernel.load import PackedPaths

Path = list[int]  # its cells


class Listing:
    """Three sequences side by side, in the order of the words. A path is the word's first."""

    def __init__(self, words: list[str], spellings: list[str], paths: list[Path] | PackedPaths) -> None:
        self.words, self.spellings, self.paths = words, spellings, paths

    @classmethod
    def of(cls, paths: Mapping[str, Path], spelling: Callable[[str], str]) -> Listing:
        """From each word's path, in any order."""
        words = sorted(paths)
        return cls(words, list(map(spelling, words)), [paths[word] for word in words])

    def paths_by_word(self) -> dict[str, Path]:
        """In order."""
        return {word: self.paths[number] for number, word in enumerate(self.words)}

    def number_of(self, word: str) -> int | None:
        """Its place in the three, if it is here."""
        from bisect import bisect_left

        number = bisect_left(self.words, word)
        return number if self.words[number : number + 1] == [word] else None
