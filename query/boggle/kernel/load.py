"""Loading the optional C kernel with a lexicon's prefixes."""

from __future__ import annotations

import os
from collections.abc import Sequence
from string import ascii_lowercase
from weakref import WeakKeyDictionary

from wordladder.db.stored import StoredLexicon
from wordladder.errors import InputError
from wordladder.lexicon import OBSCURE
from wordladder.options import require_choice
from wordladder.prefixes import prefix_rows
from wordladder.query.boggle.board import Size
from wordladder.query.boggle.reading.row import HOLES
from wordladder.query.words.fit import polite_words

DECLINED = -1

_ALPHABET = 32
_CODE_POINTS = 0x1100  # from Hangul on, two letters side by side may normalise to one


class Kernel:
    def __init__(self, lexicon: StoredLexicon, max_rarity: int) -> None:
        from wordladder.query.boggle.kernel._kernel import Trie

        letters = [c for c in lexicon.letter_counts() if c.isalpha() and ord(c) < _CODE_POINTS]
        alphabet = sorted(list(dict.fromkeys([*letters, *ascii_lowercase]))[:_ALPHABET])
        codes = {letter: code for code, letter in enumerate(alphabet)} | dict.fromkeys(HOLES, _ALPHABET)
        typed = {*codes, *"".join(alphabet).upper()}
        known = {ord(c): codes.get(lexicon.normalizer.word(c), _ALPHABET + 1) for c in typed}
        self._codes = bytes(known.get(point, _ALPHABET + 1) for point in range(_CODE_POINTS))
        if max_rarity == OBSCURE:
            packed = lexicon.packed_prefixes()
        else:
            rows = prefix_rows(list(polite_words(lexicon, max_rarity)))
            packed = "".join(f"{is_word}{next_letters}" for _, is_word, next_letters in rows)
        self._trie = Trie(packed, "".join(alphabet))

    def scores(
        self, lines: Sequence[object], points: Sequence[int], size: Size | None, qu: bool
    ) -> list[int]:
        """Those of the first line or more: it returns early from a long job. Other threads run meanwhile."""
        return self._trie.score(lines, self._codes, points, *(size or (0, 0)), qu)


_loaded: WeakKeyDictionary[StoredLexicon, dict[int, Kernel]] = WeakKeyDictionary()


def kernel_for(lexicon: StoredLexicon, max_rarity: int) -> Kernel | None:
    """None if it was not compiled, is switched off, or cannot hold the lexicon."""
    setting = os.environ.get("WL_KERNEL") or "auto"
    require_choice("WL_KERNEL", setting, ("auto", "off", "require"))
    if setting == "off":
        return None
    kernels = _loaded.setdefault(lexicon, {})
    if max_rarity not in kernels:
        try:
            kernels[max_rarity] = Kernel(lexicon, max_rarity)
        except (ImportError, ValueError) as error:
            if setting == "require":
                raise InputError(f"WL_KERNEL is require, but the kernel did not load: {error}.") from None
    return kernels.get(max_rarity)
