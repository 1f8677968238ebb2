"""A lexicon that answers from the tables of an index."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from sys import intern

from wordladder.db.format import damaged
from wordladder.db.store import Store
from wordladder.errors import InputError
from wordladder.lexicon import OBSCURE, Lexicon, NeighborSource
from wordladder.normalize import MAX_LETTERS, Normalizer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    T = TypeVar("T")

_REMEMBERED = 1 << 17  # enough for a batch to seldom ask twice, in bounded memory


def _remember(read: Callable[[str], T]) -> Callable[[str], T]:
    """Like `lru_cache`, whose bookkeeping would take a third of a long batch."""

    class Memory(dict):  # type: ignore[type-arg]
        def __missing__(self, key: str) -> T:
            value = read(key)
            if len(key) <= MAX_LETTERS:
                if len(self) >= _REMEMBERED:
                    self.clear()
                self[intern(key)] = value
            return value

    return Memory().__getitem__


class _Entry:
    __slots__ = ("component", "rarity", "spelling")

    def __init__(self, spelling: str, rarity: int, component: int) -> None:
        self.spelling, self.rarity, self.component = spelling, rarity, component


class StoredLexicon(Lexicon):
    def __init__(self, store: Store, name: str, rating: str, normalizer: Normalizer) -> None:
        self._store = store
        self.name, self.normalizer, self.rated = name, normalizer, rating != "none"
        self._entry = _remember(self._read_entry)
        self._prefix = _remember(self._read_prefix)
        self._neighbors = _remember(self._read_neighbors)
        self._all_neighbors = _remember(self._read_all_neighbors)

    def has(self, word: str) -> bool:
        return self._entry(word) is not None

    def spelling(self, word: str) -> str:
        if word.isascii() and not self.normalizer.fold_accents:
            return word
        entry = self._entry(word)
        return entry.spelling if entry else word

    def rarity(self, word: str) -> int:
        entry = self._entry(word)
        return entry.rarity if entry else OBSCURE

    def may_connect(self, start: str, end: str) -> bool:
        first, last = self._entry(start), self._entry(end)
        return not first or not last or first.component == last.component

    def prefix(self, prefix: str) -> tuple[int, str] | None:
        return self._prefix(prefix)

    def neighbor_source(self, insert_delete: bool = False) -> NeighborSource:
        return self._all_neighbors if insert_delete else self._neighbors

    def words(self, letters: int | None = None) -> Iterator[tuple[str, int, int, int]]:
        """`(word, degree, component, rarity)` in order, for every word or those of one length."""
        return self._store.pages(
            "SELECT word, degree, component, rarity FROM words"
            f" WHERE lexicon = ? AND word > ? {'' if letters is None else f'AND length = {letters:d}'}"
            " ORDER BY word LIMIT 8192",
            self.name,
        )

    def every_word(self) -> list[str]:
        """In order. It is several times faster than `words`."""
        statement = "SELECT group_concat(word, ' ') FROM words WHERE lexicon = ?"
        ((joined,),) = self._store.rows(statement, self.name)
        return sorted(joined.split(" ")) if joined else []  # group_concat promises no order

    def letter_counts(self) -> dict[str, int]:
        """How often each letter occurs, commonest first."""
        statement = "SELECT letter, use_count FROM letters WHERE lexicon = ? ORDER BY use_count DESC, letter"
        return dict(self._store.rows(statement, self.name))

    def packed_prefixes(self) -> str:
        """Every prefix in order, each as its `is_word` digit and then its `next_letters`."""
        # They come in the order of the key that finds them: asking for it would double the time.
        statement = "SELECT group_concat(next_letters, is_word) FROM prefixes WHERE lexicon = ?"
        return "0" + (self._store.rows(statement, self.name)[0][0] or "")

    def _read_entry(self, word: str) -> _Entry | None:
        statement = "SELECT spelling, rarity, component FROM words WHERE lexicon = ? AND word = ?"
        return _Entry(*rows[0]) if (rows := self._store.rows(statement, self.name, word)) else None

    def _read_prefix(self, prefix: str) -> tuple[int, str] | None:
        statement = "SELECT is_word, next_letters FROM prefixes WHERE lexicon = ? AND prefix = ?"
        return rows[0] if (rows := self._store.rows(statement, self.name, prefix)) else None

    def _read_neighbors(self, word: str, table: str = "edges") -> tuple[str, ...]:
        statement = f"SELECT neighbor FROM {table} WHERE lexicon = ? AND word = ? ORDER BY neighbor"
        return tuple([intern(neighbor) for (neighbor,) in self._store.rows(statement, self.name, word)])

    def _read_all_neighbors(self, word: str) -> tuple[str, ...]:
        return tuple(sorted(self._neighbors(word) + self._read_neighbors(word, "insert_delete_edges")))


def stored_lexicons(store: Store) -> list[StoredLexicon]:
    """In the order they were built."""
    rows = store.rows("SELECT name, rating, locale, fold_accents FROM lexicons ORDER BY position")
    if not rows:
        raise damaged(store.path, "it has no lexicon")
    try:
        lexicons = [
            StoredLexicon(store, name, rating, Normalizer(locale, bool(fold_accents)))
            for name, rating, locale, fold_accents in rows
        ]
    except InputError:
        raise damaged(store.path, "a lexicon's language is unknown") from None
    for lexicon in lexicons:
        lexicon.others = [other for other in lexicons if other is not lexicon]
    return lexicons
