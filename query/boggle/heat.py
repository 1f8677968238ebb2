"""How many of a board's words can use each tile. It needs the words alone, and so no index."""

from __future__ import annotations

from contextlib import suppress

from wordladder.prefixes import prefixes_in_memory
from wordladder.query.boggle.board import WILDCARD, Board
from wordladder.query.boggle.kernel.load import Kernel
from wordladder.query.boggle.search import search
from wordladder.query.boggle.shelf import is_usable
from wordladder.query.boggle.trace import Tracer
from wordladder.query.boggle.wanted import WantedWords


def heat_by_cell(board: Board, words: list[str]) -> list[int]:
    """The words are normalised, and on the board. Each counts once for a cell, however many paths it has."""
    if set(board.tiles) == {WILDCARD}:  # one path winds through every tile, and a word fits anywhere along it
        return [len(words)] * len(board.tiles)
    if is_usable():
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
    tracer = Tracer(board)
    return used | {word: tracer.cells_used(word) for word in wanted.tangled}
