"""The choice between the Python search and the C kernel, which give the same answers.

Loading the kernel reads the whole lexicon. So Python answers until its work adds up to the cost of loading,
and a wrong guess about doubles the time. Work is counted in tiles: the time that Python takes for one tile
of an ordinary board.
"""

from __future__ import annotations

import os
from _thread import LockType, allocate_lock
from collections import Counter
from collections.abc import Iterable
from itertools import chain

from wordladder.arguments import require_choice
from wordladder.db.stored import StoredLexicon
from wordladder.deadline import check_deadline
from wordladder.errors import InputError
from wordladder.hints import TYPE_CHECKING
from wordladder.lexicon import prefixes_in_memory
from wordladder.query.boggle.board import WILDCARD, Board
from wordladder.query.boggle.search import cells_by_word

if TYPE_CHECKING:
    from wordladder.query.boggle.kernel.load import Kernel

_WORDS_LOADED_PER_TILE, _TILES_TO_START = 800, 40  # the cost of loading
_WILDCARD_WORK = 50  # times the square of their number
_LINE_WORK = 16  # for each board of a batch
_MOST_KEPT = 4  # kernels, for each lexicon
_SECONDS_PER_CHECK = 0.05  # of the deadline, while another thread loads

WordFilter = tuple[int, frozenset[str]]  # the highest rarity, and the words that are left out


def kernel_for(lexicon: StoredLexicon, words: WordFilter, work: float) -> Kernel | None:
    """Return the C kernel of some words, or None if loading it would cost more than it saves."""
    check_deadline()
    if _setting() == "off":
        return None
    if "kernels" not in lexicon.caches:
        lexicon.caches.setdefault("kernels", _KernelCache(lexicon))
    cache: _KernelCache = lexicon.caches["kernels"]
    return cache.kernel(words, work)


def board_work(board: Board) -> int:
    """Return the work of solving one board in Python."""
    return len(board.tiles) + _WILDCARD_WORK * board.tiles.count(WILDCARD) ** 2


def batch_work(line_count: int) -> float:
    """Return the work of a batch. Whoever requires the kernel is told of its absence even by one board."""
    return float("inf") if _setting() == "require" else _LINE_WORK * line_count


def heat_by_cell(board: Board, words: list[str]) -> list[int]:
    """Return how many of a board's words can use each cell, by any path."""
    ordinary = board.ordinary()
    if ordinary is None:
        from wordladder.query.boggle.best_path import PathFinder

        used: Iterable[set[int]] = map(PathFinder(board).cells_used, words)
    elif set(ordinary.tiles) == {WILDCARD}:  # One path winds through them all, and any word fits along it.
        return [len(words)] * len(board.tiles)
    elif _is_kernel_usable() and (kernel := _loaded(["\n".join(words)])):
        return kernel.heat(ordinary)
    else:
        used = cells_by_word(ordinary, prefixes_in_memory(words)).values()
    heat = Counter(chain.from_iterable(used))
    return [heat[cell] for cell in range(len(board.tiles))]


def _loaded(pages: Iterable[str], left_out: Iterable[str] = ()) -> Kernel | None:
    """Return the kernel of some words, or None if it refuses them, as it may those of a damaged index."""
    from wordladder.query.boggle.kernel.load import Kernel

    try:
        return Kernel(pages, left_out)
    except ValueError as error:
        _raise_if_required(error)
        return None


def _raise_if_required(error: Exception) -> None:
    if _setting() == "require":
        raise InputError(f"WL_KERNEL is require, but the kernel did not load: {error}.") from None


class _KernelCache:
    """The kernels that were last loaded from one lexicon."""

    def __init__(self, lexicon: StoredLexicon) -> None:
        self._lexicon = lexicon
        self._locks: dict[int, LockType] = {}  # by process, since a fork leaves a held lock held for ever
        self._load_cost = _TILES_TO_START + lexicon.word_count() / _WORDS_LOADED_PER_TILE
        self._work_done = 0.0  # by Python, since a load was last begun
        self._kernels: dict[WordFilter, Kernel] = {}  # oldest first
        self._was_refused = False

    def kernel(self, words: WordFilter, work: float) -> Kernel | None:
        """Return a kernel that is already loaded, or load one if this work makes that worthwhile."""
        if kernel := self._kernels.get(words):
            return kernel
        self._work_done += work
        if self._work_done < self._load_cost or self._was_refused or not _is_kernel_usable():
            return None
        self._work_done = 0  # should this run out of time, the next small question is left to Python
        lock = self._locks.setdefault(os.getpid(), allocate_lock())
        while not lock.acquire(timeout=_SECONDS_PER_CHECK):
            check_deadline()
        try:
            return self._kernels.get(words) or self._load(words)
        finally:
            lock.release()

    def _load(self, words: WordFilter) -> Kernel | None:
        max_rarity, left_out = words
        if kernel := _loaded(self._lexicon.word_pages(max_rarity), left_out):
            self._kernels = dict([*self._kernels.items(), (words, kernel)][-_MOST_KEPT:])
        self._was_refused = kernel is None
        return kernel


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
