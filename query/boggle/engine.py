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

from wordladder.arguments import require_choice
from wordladder.db.lexicon import StoredLexicon
from wordladder.deadline import check_deadline
from wordladder.errors import InputError
from wordladder.lexicon import OBSCURE, prefixes_in_memory
from wordladder.query.boggle.board import WILDCARD, Board, Place
from wordladder.query.boggle.scoring import Rules
from wordladder.query.boggle.search import Listing, cells_by_word, first_paths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Literal

    from wordladder.query.boggle.kernel.load import Kernel
    from wordladder.query.boggle.parse import BoardReader
    from wordladder.query.boggle.threads import Lines, Threads

    View = Literal["scores", "word_lines", "json_lines"]  # what a batch gives for each board

_WORDS_LOADED_PER_TILE, _TILES_TO_START = 800, 40  # the cost of loading
_WILDCARD_WORK = 50  # times the square of their number
_LINE_WORK = 16  # for each board of a batch
_MOST_KEPT = 4  # kernels, for each lexicon
_SECONDS_PER_CHECK = 0.05  # of the deadline, while another thread loads

_WordFilter = tuple[int, frozenset[str]]  # the highest rarity, and the words that are left out


class Engine:
    """Finds the words of one game on boards, by whichever search is quicker."""

    def __init__(
        self, lexicon: StoredLexicon, rules: Rules, max_rarity: int, left_out: frozenset[str]
    ) -> None:
        self._lexicon, self._rules = lexicon, rules
        self._max_rarity, self._left_out = max_rarity, left_out
        self._readings = ""

    def listing(self, board: Board, through: int | None = None) -> Listing:
        """Return the words on a board that count, or those that can pass through a cell."""
        return self._listing(board, through, self._kernel(_work(board)))

    def tally(self, board: Board) -> tuple[int, int]:
        """Return how many words on a board count, and what they are all worth."""
        kernel = self._kernel(_work(board))
        if kernel and (tally := kernel.tally(board, self._rules.by_letters)):
            return tally
        words = self._listing(board, None, kernel).words
        return len(words), sum(map(self._rules.points, words))

    def answer_lines(
        self, lines: Lines, view: View, reader: BoardReader, through: Place | None, threads: Threads
    ) -> Iterable[list[Any]]:
        """Return the answers to a batch's lines in lists, with None for a line that must be solved alone."""
        # Whoever requires the kernel is told of its absence even by a batch of one board.
        kernel = self._kernel(float("inf") if _setting() == "require" else _LINE_WORK * len(lines))
        if kernel is None:
            return [[None] * len(lines)]
        from wordladder.query.boggle.kernel.load import readings

        self._readings = self._readings or readings(self._lexicon.normalizer, self._lexicon.letter_counts())
        answer = getattr(kernel.trie, view)
        settings = (self._readings, reader.size or (0, 0), reader.qu, self._rules.by_letters, through)
        return threads.answers(lambda part: answer(part, *settings), lines)

    def counts(self, word: str) -> bool:
        """Return whether a listed word is long enough, common enough and not left out."""
        if len(word) < self._rules.min_letters or word in self._left_out:
            return False
        return self._max_rarity >= OBSCURE or self._lexicon.rarity(word) <= self._max_rarity

    def _listing(self, board: Board, through: int | None, kernel: Kernel | None) -> Listing:
        if kernel:
            return kernel.listing(board, self._rules.by_letters, through, self._lexicon.spelling)
        paths = first_paths(board, self._lexicon.prefix_source(), through)
        return Listing.of({word: paths[word] for word in filter(self.counts, paths)}, self._lexicon.spelling)

    def _kernel(self, work: float) -> Kernel | None:
        """Return the C kernel, or None if loading it would cost more than it saves."""
        check_deadline()
        if _setting() == "off":
            return None
        lexicon = self._lexicon
        cache = _caches.get(ref(lexicon)) or _caches.setdefault(
            ref(lexicon, _caches.pop), _KernelCache(lexicon)
        )
        return cache.kernel(lexicon, (self._max_rarity, self._left_out), work)


def heat_by_cell(board: Board, words: list[str]) -> list[int]:
    """Return how many of a board's words can use each cell, by any path."""
    if set(board.tiles) == {WILDCARD}:  # one path winds through every tile, and a word fits anywhere along it
        return [len(words)] * len(board.tiles)
    if _is_kernel_usable():
        from contextlib import suppress

        from wordladder.query.boggle.kernel.load import Kernel

        with suppress(ValueError):  # the words of a damaged index may be refused
            return Kernel(["\n".join(words)]).heat(board)
    heat = [0] * len(board.tiles)
    for cells in cells_by_word(board, prefixes_in_memory(words)).values():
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
    for cache in list(_caches.values()):
        cache.lock = allocate_lock()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_replace_locks)
