"""When the kernel is worth loading, and the few that are kept for each lexicon."""

from __future__ import annotations

import os
from _thread import allocate_lock
from _weakref import ref
from collections.abc import Callable, Mapping

from wordladder.arguments import require_choice
from wordladder.db.lexicon import StoredLexicon
from wordladder.deadline import check_deadline
from wordladder.errors import InputError
from wordladder.lexicon import prefixes_in_memory
from wordladder.query.boggle.board import WILDCARD, Board
from wordladder.query.boggle.search import WantedWords, search

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordladder.query.boggle.kernel.load import Kernel, PackedPaths

# Work is counted in tiles: the time that the Python search takes for one tile of an ordinary board.
_WORDS_LOADED_PER_TILE, _TILES_TO_START = 800, 40
_MOST_KEPT = 4
_SECONDS_PER_LOOK = 0.05  # at the clock, while another thread loads

Choice = tuple[int, frozenset[str]]  # a kernel has the words up to a rarity, less some that are left out


def setting() -> str:
    """That of WL_KERNEL: auto, off or require."""
    chosen = os.environ.get("WL_KERNEL") or "auto"
    require_choice("WL_KERNEL", chosen, ("auto", "off", "require"))
    return chosen


def is_usable() -> bool:
    """False if it is switched off, or was not compiled."""
    if setting() == "off":
        return False
    try:
        import wordladder.query.boggle.kernel._kernel  # noqa: F401
    except ImportError as error:
        _do_without(error)
        return False
    return True


def kernel_for(lexicon: StoredLexicon, choice: Choice, work: float) -> Kernel | None:
    """None if the Python search should do this much work.

    It does until its work would add up to the cost of loading, so a wrong guess about doubles the time.
    """
    if setting() == "off":
        return None
    shelf = _shelves.get(ref(lexicon)) or _shelves.setdefault(ref(lexicon, _shelves.pop), _Shelf(lexicon))
    return shelf.kernel_for(lexicon, choice, work)


class _Shelf:
    """It does not keep its lexicon, so that both go with their index."""

    def __init__(self, lexicon: StoredLexicon) -> None:
        self.loading = allocate_lock()
        self._cost = _TILES_TO_START + lexicon.word_count() / _WORDS_LOADED_PER_TILE
        self._work_done = 0.0  # by Python, since a load was last begun
        self._kernels: dict[Choice, Kernel] = {}  # oldest first
        self._is_unloadable = False

    def kernel_for(self, lexicon: StoredLexicon, choice: Choice, work: float) -> Kernel | None:
        """One that is kept, or else a new one if this work makes it worth loading."""
        if kernel := self._kernels.get(choice):
            return kernel
        self._work_done += work
        if not self._is_worth_loading() or self._is_unloadable or not is_usable():
            return None
        self._work_done = 0  # should this run out of time, the next small question is left to Python
        loading = self.loading
        while not loading.acquire(timeout=_SECONDS_PER_LOOK):
            check_deadline()
        try:
            return self._kernels.get(choice) or self._load(lexicon, choice)
        finally:
            loading.release()

    def _is_worth_loading(self) -> bool:
        return self._work_done >= self._cost

    def _load(self, lexicon: StoredLexicon, choice: Choice) -> Kernel | None:
        from wordladder.query.boggle.kernel.load import Kernel

        max_rarity, left_out = choice
        try:
            kernel = Kernel(lexicon.word_pages(max_rarity), left_out)
        except ValueError as error:
            _do_without(error)
            self._is_unloadable = True
            return None
        if len(self._kernels) == _MOST_KEPT:
            del self._kernels[next(iter(self._kernels))]
        self._kernels[choice] = kernel
        return kernel


_shelves: dict[ref[StoredLexicon], _Shelf] = {}


def _do_without(error: Exception) -> None:
    if setting() == "require":
        raise InputError(f"WL_KERNEL is require, but the kernel did not load: {error}.") from None


def _forget_other_threads() -> None:
    """A thread that was loading at a fork is not in the child, and would never let go."""
    for shelf in list(_shelves.values()):
        shelf.loading = allocate_lock()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget_other_threads)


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


def heat_by_cell(board: Board, words: list[str]) -> list[int]:
    """The words are normalised, and on the board. Each counts once for a cell, however many paths it has."""
    if set(board.tiles) == {WILDCARD}:  # one path winds through every tile, and a word fits anywhere along it
        return [len(words)] * len(board.tiles)
    if is_usable():
        from contextlib import suppress

        from wordladder.query.boggle.kernel.load import Kernel

        with suppress(ValueError):  # the words of a damaged index may be refused
            return Kernel(["\n".join(words)]).heat(board)
    heat = [0] * len(board.tiles)
    for cells in _cells_by_word(board, words).values():
        for cell in cells:
            heat[cell] += 1
    return heat


def _cells_by_word(board: Board, words: list[str]) -> dict[str, set[int]]:
    """The cells that each word can use, by any path."""
    used: dict[str, set[int]] = {}

    def keep_all(word: str, path: list[int]) -> bool:
        used.setdefault(word, set()).update(path)
        return True

    wanted = WantedWords(board, prefixes_in_memory(words))
    search(board, wanted, keep_all)
    from wordladder.query.boggle.trace import Tracer

    tracer = Tracer(board)
    return used | {word: tracer.cells_used(word) for word in wanted.tangled}
