"""The Python side of the C kernel. It traces any words that the C code leaves unresolved."""

from array import array
from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from string import ascii_lowercase

from wordladder.deadline import check_deadline
from wordladder.normalize import MAX_LETTERS, Normalizer, is_letters
from wordladder.query.boggle.board import SYMBOLS, Board, Path
from wordladder.query.boggle.search import Listing
from wordladder.query.boggle.trace import Tracer

_CODE_POINTS = 0x1100  # from Hangul on, two letters side by side may normalise to one


class Kernel:
    """The C searches, loaded with a list of words."""

    def __init__(self, pages: Iterable[str], left_out: Iterable[str] = ()) -> None:
        """Load the words of `pages`, as `word_pages` gives them, except those that are left out."""
        from wordladder.query.boggle.kernel._kernel import Trie

        could_be_words = (word for word in left_out if 0 < len(word) <= MAX_LETTERS and is_letters(word))
        self.trie = Trie(tuple(pages), "\n".join(could_be_words), check_deadline)

    def listing(
        self, board: Board, points: Sequence[int], through: int | None, spelling: Callable[[str], str]
    ) -> Listing:
        """Return the words that are worth any `points`, which go by their letters."""
        place = None if through is None else board.place(through)
        words, spellings, packed, starts, unresolved = self.trie.paths(
            list(board.tiles), board.size, check_deadline, points, place
        )
        listing = Listing(words, spellings, PackedPaths(packed, starts))
        if unresolved and (traced := Tracer(board).first_paths(unresolved, through)):
            return Listing.of(listing.paths_by_word() | traced, spelling)
        return listing

    def tally(self, board: Board, points: Sequence[int]) -> tuple[int, int] | None:
        """Return how many words are worth any `points`, and their score, or None if any is unresolved."""
        return self.trie.tally(list(board.tiles), board.size, check_deadline, points)

    def heat(self, board: Board) -> list[int]:
        """Return how many words can use each cell."""
        heat, unresolved = self.trie.heat(list(board.tiles), board.size, check_deadline)
        for cell in chain.from_iterable(map(Tracer(board).cells_used, unresolved)) if unresolved else ():
            heat[cell] += 1
        return heat

    @staticmethod
    def readings(normalizer: Normalizer, alphabet: Iterable[str], is_taken: Callable[[str], bool]) -> str:
        """Return the tile that each character is alone, by code point. NUL leaves its line to Python."""
        letters = "".join(alphabet) + ascii_lowercase
        tiles = ["\0"] * _CODE_POINTS
        for typed in {*letters, *letters.upper(), *SYMBOLS}:
            if ord(typed) < _CODE_POINTS:
                read = normalizer.word(typed)
                if read in SYMBOLS or (typed.isalpha() and read.isalpha() and len(read) == 1):
                    tile = SYMBOLS.get(read, read)
                    tiles[ord(typed)] = tile if is_taken(tile) else "\0"
        return "".join(tiles)


class PackedPaths:
    """Paths that are unpacked only on demand, since most answers show none."""

    def __init__(self, packed: bytes, starts: list[int]) -> None:
        """Wrap an array that holds, at each start, a number of cells and then the cells."""
        self._numbers, self._starts = array("I", packed), starts

    def __getitem__(self, number: int) -> Path:
        start = self._starts[number]
        return self._numbers[start + 1 : start + 1 + self._numbers[start]].tolist()
