"""A lexicon that answers from the tables of an index."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, pairwise, starmap
from sys import intern

from wordladder.db.connection import Connection
from wordladder.db.format import SHORT, damaged, format_1_rules
from wordladder.forms import can_be
from wordladder.hints import Any, T
from wordladder.lexicon import FAMILIAR, OBSCURE, Lexicon, Meaning, NeighborSource, WordRow, is_english
from wordladder.normalize import MAX_LETTERS, STEPS, Normalizer, Rules

_CACHE_SIZE = 1 << 17  # enough for a batch to seldom ask twice, in bounded memory
_PAGE_WORDS = 200_000
_AFTER_EVERY_WORD = "\U0010ffff"


def _cache_of(read: Callable[[str], T]) -> dict[str, T]:
    """Return a bounded dictionary that reads each key that it lacks, and keeps none too long to be a word.

    `functools.lru_cache` would keep keys of any length, so long requests could fill a server's memory.
    """

    class Cache(dict):  # type: ignore[type-arg]
        def __missing__(self, key: str) -> T:
            value = read(key)
            if len(key) <= MAX_LETTERS:
                if len(self) >= _CACHE_SIZE:
                    self.clear()
                self[intern(key)] = value
            return value

    return Cache()


class StoredLexicon(Lexicon):
    """A lexicon that reads its rows from an index as they are needed, and caches them."""

    # The columns that format 1 lacks, in the tables `lexicons` and `words`.
    LATER_COLUMNS = "is_english, meaning_count, respelled_count"
    _BASE, _FREQUENCY = "base", "frequency"
    others: Sequence[StoredLexicon]

    def __init__(self, connection: Connection, row: Sequence[Any]) -> None:
        name, rating, locale, fold_accents, self._english, meaning_count, respelled_count = row
        self._connection, self.name = connection, name
        self.rating: str = rating  # where rarity came from
        self.rated = rating != "none"
        self.has_meanings, self.has_respellings = bool(meaning_count), bool(respelled_count)
        self.normalizer = Normalizer(self._rules(locale, bool(fold_accents)), locale, bool(fold_accents))
        columns = f"word, spelling, degree, component, rarity, {self._BASE}, {self._FREQUENCY}"
        self._select_rows = f"SELECT {columns} FROM words WHERE lexicon = ?"
        self._rows = _cache_of(self._read_row)
        self.row, self.prefix = self._rows.__getitem__, _cache_of(self._read_prefix).__getitem__
        self._neighbors = _cache_of(self._read_neighbors).__getitem__
        self._all_neighbors = _cache_of(self._read_all_neighbors).__getitem__
        self._familiar: dict[int, set[str]] = {}  # the words of each length that `word_rows` has read
        self.caches: dict[str, Any] = {}  # The games keep here what they have worked out from it.

    def is_familiar(self, word: str) -> bool:
        known = self._familiar.get(len(word))
        return super().is_familiar(word) if known is None else word in known

    def meanings(self, word: str) -> tuple[Meaning, ...]:
        """Return a word's senses. A form with none takes those of its base in its own part of speech."""
        if not self.has_meanings or not self.has(word):
            return ()
        own, base = self._read_meanings(word), self.base(word)
        if own or not base:
            return own
        return tuple(sense for sense in self._read_meanings(base) if can_be(word, base, sense.part_of_speech))

    def neighbor_source(self, insert_delete: bool = False) -> NeighborSource:
        return self._all_neighbors if insert_delete else self._neighbors

    def words(self, letters: int | None = None) -> Iterator[tuple[str, int, int, int]]:
        """Yield `(word, degree, component, rarity)` in order, for every word or those of one length."""
        return self._connection.pages(
            "SELECT word, degree, component, rarity FROM words"
            f" WHERE lexicon = ? AND word > ? {'' if letters is None else f'AND length = {letters:d}'}"
            " ORDER BY word LIMIT 8192",
            self.name,
        )

    def word_rows(self, letters: int, max_rarity: int = OBSCURE) -> list[WordRow]:
        """Return the words of one length, up to a rarity, in order."""
        statement = f"{self._select_rows} AND length = {letters:d} AND rarity <= {max_rarity:d}"
        if max_rarity < FAMILIAR:  # SQLite uses the index `familiar_words` only if it meets its very term
            statement += f" AND rarity <= {FAMILIAR}"
        rows = list(map(WordRow, self._connection.rows(f"{statement} ORDER BY word", self.name)))
        if len(self._rows) + len(rows) < _CACHE_SIZE:  # A maker goes on to look up many of them.
            self._rows.update((row.word, row) for row in rows)
            if max_rarity == FAMILIAR:
                self._familiar[letters] = {row.word for row in rows}
        return rows

    def ratings(self) -> Iterator[tuple[str, int, int]]:
        """Yield each rated word with its rarity and frequency. That is far quicker than asking about each."""
        columns = f"group_concat(word), group_concat(rarity), group_concat({self._FREQUENCY})"
        is_rated = f"rarity < {OBSCURE} OR {self._FREQUENCY} > 0"
        statement = f"SELECT {columns} FROM words WHERE lexicon = ? AND ({is_rated})"
        joined: list[str | None] = self._connection.rows(statement, self.name)[0]
        words, rarities, uses = (text.split(",") if text else [] for text in joined)
        return zip(words, map(int, rarities), map(int, uses), strict=True)

    def edges(self, table: str = "edges") -> Iterator[tuple[str, str]]:
        """Yield each edge of a table once, in order. That is far quicker than asking about each word."""
        statement = (
            f"SELECT word, group_concat(neighbor, ' ') FROM {table}"
            " WHERE lexicon = ? AND word > ? AND neighbor > word GROUP BY word ORDER BY word LIMIT 8192"
        )
        pages = self._connection.pages(statement, self.name)
        return ((word, other) for word, others in pages for other in sorted(others.split(" ")))

    def word_count(self) -> int:
        """Return how many words the lexicon has."""
        ((count,),) = self._connection.rows("SELECT word_count FROM lexicons WHERE name = ?", self.name)
        return int(count)

    def word_pages(self, max_rarity: int = OBSCURE) -> Iterator[str]:
        """Yield pages of the words up to a rarity, a line each, with a tab before any spelling of its own.

        The pages are in order, but not the lines of a page: group_concat promises none.
        """
        line = "word"
        if self.has_respellings:
            line = f"CASE WHEN {self._shown_as_it_is()} THEN word ELSE word || char(9) || spelling END"
        statement = f"SELECT group_concat({line}, char(10)) FROM words WHERE lexicon = ? AND word > ?"
        statement += " AND word <= ?" + (f" AND rarity <= {max_rarity:d}" if max_rarity < OBSCURE else "")
        for after, last in pairwise(chain([""], self._page_ends(), [_AFTER_EVERY_WORD])):
            ((page,),) = self._connection.rows(statement, self.name, after, last)
            if page:
                yield page

    def every_word(self, letters: int | None = None) -> list[str]:
        """Return all the words in order, or those of one length that have a neighbor. It beats `words`."""
        statement = "SELECT group_concat(word, ' ') FROM words WHERE lexicon = ?"
        statement += "" if letters is None else f" AND length = {letters:d} AND degree > 0"
        statement += f" AND length <= {SHORT}" if letters and letters <= SHORT else ""  # for `short_words`
        ((joined,),) = self._connection.rows(statement, self.name)
        return sorted(joined.split(" ")) if joined else []  # group_concat promises no order

    def letter_counts(self) -> dict[str, int]:
        """Return how often each letter occurs, commonest first."""
        statement = "SELECT letter, use_count FROM letters WHERE lexicon = ? ORDER BY use_count DESC, letter"
        return dict(self._connection.rows(statement, self.name))

    def _rules(self, locale: str | None, fold_accents: bool) -> Rules:
        """Return the matching rules that it was built with."""
        rules: Rules = {step: {} for step in STEPS}
        statement = "SELECT step, character, replacement FROM matching_rules WHERE lexicon = ?"
        for step, character, replacement in self._connection.rows(statement, self.name):
            is_text = isinstance(character, str) and isinstance(replacement, str)
            if step not in rules or not is_text or len(character) != 1:
                raise damaged(self._connection.path, "a matching rule is wrong")
            rules[step][character] = replacement
        return rules

    def _shown_as_it_is(self) -> str:
        """Return the SQL condition under which `spelling` gives the word itself."""
        return "spelling = word"

    def _page_ends(self) -> Iterator[str]:
        """Yield each full page's last word. A subquery with a LIMIT would make a page three times slower."""
        if self.word_count() > _PAGE_WORDS:
            statement = "SELECT word FROM words WHERE lexicon = ? AND word > ? ORDER BY word LIMIT 1 OFFSET "
            yield from (word for (word,) in self._connection.pages(f"{statement}{_PAGE_WORDS}", self.name))

    def _read_row(self, word: str) -> WordRow | None:
        rows = self._connection.rows(f"{self._select_rows} AND word = ?", self.name, word)
        return WordRow(rows[0]) if rows else None

    def _read_meanings(self, word: str) -> tuple[Meaning, ...]:
        statement = "SELECT part_of_speech, meaning FROM meanings WHERE lexicon = ? AND word = ?"
        rows = self._connection.rows(f"{statement} ORDER BY position", self.name, word)
        return tuple(starmap(Meaning, rows))

    def _read_prefix(self, prefix: str) -> tuple[int, str] | None:
        statement = "SELECT is_word, next_letters FROM prefixes WHERE lexicon = ? AND prefix = ?"
        return rows[0] if (rows := self._connection.rows(statement, self.name, prefix)) else None

    def _read_neighbors(self, word: str, table: str = "edges") -> tuple[str, ...]:
        statement = f"SELECT neighbor FROM {table} WHERE lexicon = ? AND word = ? ORDER BY neighbor"
        return tuple([intern(neighbor) for (neighbor,) in self._connection.rows(statement, self.name, word)])

    def _read_all_neighbors(self, word: str) -> tuple[str, ...]:
        return tuple(sorted(self._neighbors(word) + self._read_neighbors(word, "insert_delete_edges")))


class _Format1Lexicon(StoredLexicon):
    """A lexicon of a format 1 index, which has no bases, frequencies or meanings."""

    LATER_COLUMNS = "NULL, 0, 1"  # It may be English, has no meanings, and may have respellings.
    _BASE, _FREQUENCY = "NULL", "0"

    @property
    def is_english(self) -> bool:
        """Whether it is English. Format 1 does not say, but any rating except the user's own tells."""
        if self._english is None:
            if self.rating == "frequencies":
                self._english = is_english(self.normalizer.locale, set(self.every_word()))
            else:
                self._english = self.rating == "shipped" and self.normalizer.locale in (None, "en")
        return bool(self._english)

    def spelling(self, word: str) -> str:
        """Return how a word is shown. In format 1, only folding could make an ASCII word of other text."""
        return word if word.isascii() and not self.normalizer.fold_accents else super().spelling(word)

    def _shown_as_it_is(self) -> str:
        or_ascii = "" if self.normalizer.fold_accents else " OR length(CAST(word AS BLOB)) = length(word)"
        return super()._shown_as_it_is() + or_ascii

    def _rules(self, locale: str | None, fold_accents: bool) -> Rules:
        return format_1_rules(locale, fold_accents)


def stored_lexicons(connection: Connection) -> list[StoredLexicon]:
    """Return an index's lexicons, in the order they were built."""
    kind = _Format1Lexicon if connection.format_version == 1 else StoredLexicon
    columns = f"name, rating, locale, fold_accents, {kind.LATER_COLUMNS}"
    rows = connection.rows(f"SELECT {columns} FROM lexicons ORDER BY position")
    if not rows:
        raise damaged(connection.path, "it has no lexicon")
    lexicons = [kind(connection, row) for row in rows]
    for lexicon in lexicons:
        lexicon.others = [other for other in lexicons if other is not lexicon]
    return lexicons
