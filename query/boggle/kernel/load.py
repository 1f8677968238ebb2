"""The C code, loaded with a list of words. The stubborn words that it leaves over are traced here."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Iterable, Sequence

from wordladder.deadline import check_deadline
from wordladder.normalize import MAX_LETTERS, is_letters
from wordladder.query.boggle.board import Board
from wordladder.query.boggle.engine import Listing, Path
from wordladder.query.boggle.trace import Tracer


class Kernel:
    def __init__(self, pages: Iterable[str], left_out: Iterable[str] = ()) -> None:
        """`pages` are as `word_pages` gives them."""
        from wordladder.query.boggle.kernel._kernel import Trie

        could_be_words = (word for word in left_out if 0 < len(word) <= MAX_LETTERS and is_letters(word))
        self.trie = Trie(tuple(pages), "\n".join(could_be_words), check_deadline)

    def listing(
        self, board: Board, points: Sequence[int], through: int | None, spelling: Callable[[str], str]
    ) -> Listing:
        """The words that are worth any `points`, which go by their letters."""
        place = None if through is None else board.place(through)
        words, spellings, packed, starts, stubborn = self.trie.paths(
            list(board.tiles), board.size, check_deadline, points, place
        )
        listing = Listing(words, spellings, PackedPaths(packed, starts))
        if stubborn and (traced := Tracer(board).first_paths(stubborn, through)):
            return Listing.of(listing.paths_by_word() | traced, spelling)
        return listing

    def tally(self, board: Board, points: Sequence[int]) -> tuple[int, int] | None:
        """The number of words that are worth any `points`, and their score. None if any is stubborn."""
        return self.trie.tally(list(board.tiles), board.size, check_deadline, points)

    def heat(self, board: Board) -> list[int]:
        """How many words can use each cell."""
        heat, stubborn = self.trie.heat(list(board.tiles), board.size, check_deadline)
        if stubborn:
            for cells in map(Tracer(board).cells_used, stubborn):
                for cell in cells:
                    heat[cell] += 1
        return heat


class PackedPaths:
    """Most answers show no path, so none is unpacked until it is asked for."""

    def __init__(self, packed: bytes, starts: list[int]) -> None:
        """At each start is a number of cells, and then the cells."""
        self._numbers, self._starts = array("I", packed), starts

    def __getitem__(self, number: int) -> Path:
        start = self._starts[number]
        return self._numbers[start + 1 : start + 1 + self._numbers[start]].tolist()
