"""What an open index keeps of the maker's work, so that the next puzzle is quick. It alters no answer."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from wordladder.lexicon import Lexicon

T = TypeVar("T")

BYTES_A_WORD = 200  # roughly, in a dictionary or a few sets
_MOST_BYTES = 48 << 20  # for each lexicon
_MOST_ENTRIES = 256

_kept: WeakKeyDictionary[Lexicon, dict[Hashable, tuple[Any, int]]] = WeakKeyDictionary()


def remembered(lexicon: Lexicon, key: Hashable, make: Callable[[], T], size_of: Callable[[T], int]) -> T:
    """What `make` gives, which must not be changed afterwards, nor hold on to the lexicon."""
    kept = _kept.get(lexicon, {})
    if key in kept:
        value: T
        value, _ = kept[key]
        return value
    value = make()
    if (size := size_of(value)) <= _MOST_BYTES:
        kept = _kept.get(lexicon, {})
        if len(kept) == _MOST_ENTRIES or size + sum(other for _, other in kept.values()) > _MOST_BYTES:
            kept = {}
        _kept[lexicon] = kept | {key: (value, size)}  # a new dictionary, since other threads read the old
    return value
