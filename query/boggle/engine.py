"""The choice between the Python search and the C kernel, which give the same answers.

Loading the kernel reads the whole lexicon. So Python answers until its work adds up to the cost of loading,
and a wrong guess about doubles the time. Work is counted in tiles: the time that Python takes for one tile
of an ordinary board.
"""

from __future__ import annotations

import os
from _thread import allocate_lock
from _weakref import ref
from collections.abc import Iterable
from functools import cache

from wordladder.arguments import require_choice
from wordladder.db.stored import StoredLexicon
from wordladder.deadline import check_deadline
from wordladder.errors import InputError
from wordladder.lexicon import OBSCURE, Lexicon, prefixes_in_memory
from wordladder.query.boggle.board import WILDCARD, Board, Place
from wordladder.query.boggle.scoring import Rules
from wordladder.query.boggle.search import Listing, cells_by_word, first_paths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Literal

    from wordladder.query.boggle.kernel.load import Kernel
    from wordladder.query.boggle.read.reader import BoardReader
    from wordladder.query.boggle.threads import Lines, Threads

    View = Literal["scores", "word_lines", "json_lines"]  # what a batch gives for each board

_WORDS_LOADED_PER_TILE, _TILES_TO_START = 800, 40  # the cost of loading
_WILDCARD_WORK = 50  # times the square of their number
_LINE_WORK = 16  # for each board of a batch
_MOST_KEPT = 4  # kernels, for each lexicon
_SECONDS_PER_CHECK = 0.05  # of the deadline, while another thread loads

_WordFilter = tuple[int, frozenset[str]]  # the highest rarity, and the words that are left out


class ScoredListing(Listing):
    """A listing with each word's points. Its paths are the words' best."""

    def __init__(self, listing: Listing, rules: Rules, points: list[int] | None = None) -> None:
        """Add `points` to a listing. Without them, they go by length, and are worked out when first read."""
        super().__init__(listing.words, listing.spellings, listing.paths)
        self._rules, self._points = rules, points

    @property
    def points(self) -> list[int]:
        """What each word is worth, in the order of the words."""
        if self._points is None:
            self._points = list(map(self._rules.points, self.words))
        return self._points

    def points_by_word(self) -> dict[str, int]:
        """Return what each word is worth, in the order of the words."""
        return dict(zip(self.words, self.points, strict=True))


class Engine:
    """Finds the words of one game on boards, by whichever search is quicker."""

    def __init__(
        self, lexicon: StoredLexicon, rules: Rules, max_rarity: int, left_out: frozenset[str]
    ) -> None:
        self._lexicon, self._rules = lexicon, rules
        self._max_rarity, self._left_out = max_rarity, left_out
        self._readings = ""
        self._worths: object = None  # the kernel's table of what it has asked about each word
        self._points_by_letters = cache(rules.points_on_plain_tiles)

    def listing(self, board: Board, through: int | None = None) -> ScoredListing:
        """Return the words on a board that count, or those that can pass through a cell."""
        rules = self._rules
        rules.note_unused(board)
        ordinary = board.ordinary()
        if ordinary is None:
            return self._best_paths(board, None, through)
        listing = self._listing(ordinary, through, self._kernel(_work(ordinary)))
        if not rules.has_values:
            return ScoredListing(listing, rules)
        if board.special or WILDCARD in board.tiles or max(map(len, board.tiles)) > 1:
            return self._best_paths(board, listing.words, through)
        rules.require_values(board.tiles)  # and each letter has one, so a word's first path is as good as any
        return ScoredListing(listing, rules, list(map(self._points_by_letters, listing.words)))

    def listing_of(self, words: list[str], board: Board, through: int | None) -> ScoredListing:
        """Return the listing of some words that count, which takes no search for any others."""
        self._rules.note_unused(board)
        if board.special or self._rules.has_values:
            return self._best_paths(board, words, through)
        from wordladder.query.boggle.trace import Tracer

        paths = Tracer(board).first_paths(words, through)
        return ScoredListing(Listing.of(paths, self._lexicon.spelling), self._rules)

    def tally(self, board: Board) -> tuple[int, int]:
        """Return how many words on a board count, and what they are all worth."""
        if board.special or self._rules.has_values:
            points = self.listing(board).points
            return len(points), sum(points)
        return self._tally(board, self._rules.by_letters)

    def word_count(self, board: Board) -> int:
        """Return how many words count on an ordinary board."""
        word_count, _ = self._tally(board, self._rules.long_enough)
        return word_count

    def answer_lines(
        self, lines: Lines, view: View, reader: BoardReader, through: Place | None, top: int, threads: Threads
    ) -> Iterable[list[Any]]:
        """Return the answers to a batch's lines in lists, with None for a line that must be solved alone."""
        # Whoever requires the kernel is told of its absence even by a batch of one board.
        kernel = self._kernel(float("inf") if _setting() == "require" else _LINE_WORK * len(lines))
        if kernel is None:
            return [[None] * len(lines)]
        from wordladder.query.boggle.kernel.load import readings

        rules, lexicon, worths = self._rules, self._lexicon, None
        self._readings = self._readings or readings(
            lexicon.normalizer, lexicon.letter_counts(), rules.takes_tile
        )
        if rules.has_values or top:
            self._worths = self._worths or kernel.trie.new_worths()
            worths = self._figure, self._worths, rules.has_values, min(top, lexicon.word_count())
        points = rules.long_enough if rules.has_values else rules.by_letters
        answer = getattr(kernel.trie, view)
        settings = (self._readings, reader.size or (0, 0), reader.qu, points, through, worths)
        return threads.answers(lambda part: answer(part, *settings), lines)

    def _figure(self, word: str, figure: int) -> int:
        """Answer the kernel: figure 0 is a word's points, 1 those on a Qu tile, and 2 its commonness."""
        if figure == 2:
            return commonness(self._lexicon, word)
        return self._rules.points_on_plain_tiles(word, has_qu_tile=figure == 1)

    def counts(self, word: str) -> bool:
        """Return whether a listed word is long enough, common enough and not left out."""
        if len(word) < self._rules.min_letters or word in self._left_out:
            return False
        return self._max_rarity >= OBSCURE or self._lexicon.rarity(word) <= self._max_rarity

    def _tally(self, board: Board, by_letters: list[int]) -> tuple[int, int]:
        kernel = self._kernel(_work(board))
        if kernel and (tally := kernel.tally(board, by_letters)):
            return tally
        words = self._listing(board, None, kernel).words
        return len(words), sum(by_letters[len(word)] for word in words)

    def _best_paths(self, board: Board, words: Iterable[str] | None, through: int | None) -> ScoredListing:
        """Return the listing of those words that have a path. Without `words`, look for all that count."""
        from wordladder.query.boggle.best_path import PathFinder

        finder = PathFinder(board, self._rules)
        if words is None:
            words = filter(self.counts, finder.possible_words(self._lexicon.prefix_source()))
        best = {word: found for word in words if (found := finder.best_path(word, through))}
        listing = Listing.of({word: path for word, (_, path) in best.items()}, self._lexicon.spelling)
        return ScoredListing(listing, self._rules, [best[word][0] for word in listing.words])

    def _listing(self, board: Board, through: int | None, kernel: Kernel | None) -> Listing:
        if kernel:
            return kernel.listing(board, self._rules.long_enough, through, self._lexicon.spelling)
        paths = first_paths(board, self._lexicon.prefix_source(), through)
        return Listing.of({word: paths[word] for word in filter(self.counts, paths)}, self._lexicon.spelling)

    def _kernel(self, work: float) -> Kernel | None:
        """Return the C kernel, or None if loading it would cost more than it saves."""
        check_deadline()
        if _setting() == "off":
            return None
        lexicon = self._lexicon
        kernels = _caches.get(ref(lexicon)) or _caches.setdefault(
            ref(lexicon, _caches.pop), _KernelCache(lexicon)
        )
        return kernels.kernel(lexicon, (self._max_rarity, self._left_out), work)


def commonness(lexicon: Lexicon, word: str) -> int:
    """Return a number that ranks words of equal points: by rarity, and then by uses in a billion."""
    return (OBSCURE - lexicon.rarity(word)) * 2 * 10**9 + lexicon.frequency(word)


def heat_by_cell(board: Board, words: list[str]) -> list[int]:
    """Return how many of a board's words can use each cell, by any path."""
    ordinary = board.ordinary()
    if ordinary is None:
        from wordladder.query.boggle.best_path import PathFinder

        return _heat(board, map(PathFinder(board).cells_used, words))
    board = ordinary
    if set(board.tiles) == {WILDCARD}:  # one path winds through every tile, and a word fits anywhere along it
        return [len(words)] * len(board.tiles)
    if _is_kernel_usable():
        from contextlib import suppress

        from wordladder.query.boggle.kernel.load import Kernel

        with suppress(ValueError):  # the words of a damaged index may be refused
            return Kernel(["\n".join(words)]).heat(board)
    return _heat(board, cells_by_word(board, prefixes_in_memory(words)).values())


def _heat(board: Board, cells_of_each_word: Iterable[set[int]]) -> list[int]:
    heat = [0] * len(board.tiles)
    for cells in cells_of_each_word:
        for cell in cells:
            heat[cell] += 1
    return heat


class _KernelCache:
    """The kernels that were last loaded from one lexicon. It does not keep the lexicon alive."""

    def __init__(self, lexicon: StoredLexicon) -> None:
        self.lock = allocate_lock()  # held during a load
        self._load_cost = _TILES_TO_START + lexicon.word_count() / _WORDS_LOADED_PER_TILE
        self._work_done = 0.0  # by Python, since a load was last begun
        self._kernels: dict[_WordFilter, Kernel] = {}  # oldest first
        self._was_refused = False

    def kernel(self, lexicon: StoredLexicon, words: _WordFilter, work: float) -> Kernel | None:
        """Return a kernel that is already loaded, or load one if this work makes that worthwhile."""
        if kernel := self._kernels.get(words):
            return kernel
        self._work_done += work
        if self._work_done < self._load_cost or self._was_refused or not _is_kernel_usable():
            return None
        self._work_done = 0  # should this run out of time, the next small question is left to Python
        lock = self.lock
        while not lock.acquire(timeout=_SECONDS_PER_CHECK):
            check_deadline()
        try:
            return self._kernels.get(words) or self._load(lexicon, words)
        finally:
            lock.release()

    def _load(self, lexicon: StoredLexicon, words: _WordFilter) -> Kernel | None:
        from wordladder.query.boggle.kernel.load import Kernel

        max_rarity, left_out = words
        try:
            kernel = Kernel(lexicon.word_pages(max_rarity), left_out)
        except ValueError as error:
            _raise_if_required(error)
            self._was_refused = True
            return None
        if len(self._kernels) == _MOST_KEPT:
            del self._kernels[next(iter(self._kernels))]
        self._kernels[words] = kernel
        return kernel


_caches: dict[ref[StoredLexicon], _KernelCache] = {}  # importing WeakKeyDictionary would slow start-up


def _work(board: Board) -> int:
    return len(board.tiles) + _WILDCARD_WORK * board.tiles.count(WILDCARD) ** 2


def _setting() -> str:
    """Return the value of WL_KERNEL: auto, off or require."""
    chosen = os.environ.get("WL_KERNEL") or "auto"
    require_choice("WL_KERNEL", chosen, ("auto", "off", "require"))
    return chosen


def _is_kernel_usable() -> bool:
    """Return whether the kernel was compiled, and is not switched off."""
    if _setting() == "off":
        return False
    try:
        import wordladder.query.boggle.kernel._kernel  # noqa: F401
    except ImportError as error:
        _raise_if_required(error)
        return False
    return True


def _raise_if_required(error: Exception) -> None:
    if _setting() == "require":
        raise InputError(f"WL_KERNEL is require, but the kernel did not load: {error}.") from None


def _replace_locks() -> None:
    """Give a forked child new locks, since a thread that held one is not there to release it."""
    for kernels in list(_caches.values()):
        kernels.lock = allocate_lock()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_replace_locks)
