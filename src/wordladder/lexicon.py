"""What the games need from a lexicon, wherever its words are kept."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from itertools import groupby, islice

from wordladder.deadline import within_deadline
from wordladder.normalize import Normalizer
from wordladder.records import Record

EVERYDAY, OBSCURE = 1, 5  # the ends of the scale of rarity
FAMILIAR = 2  # the greatest rarity of a word that most people know

LADDER_WORDS, ALL_WORDS = "words", "dictionary"  # the default lexicons

NeighborSource = Callable[[str], Sequence[str]]

# Whether a prefix is a word, and the letters that can follow it. None if no word starts with it.
PrefixSource = Callable[[str], tuple[int, str] | None]


class Meaning(Record):
    """One sense of a word. A meaning from the user's own file may have no `part_of_speech`."""

    part_of_speech: str | None
    meaning: str


class WordRow:
    """What is known of one word. Thousands are made at once, which a Record would slow."""

    __slots__ = ("base", "component", "degree", "frequency", "rarity", "spelling", "word")

    def __init__(self, row: tuple[str, str, int, int, int, str | None, int]) -> None:
        self.word, self.spelling, self.degree, self.component, self.rarity, self.base, self.frequency = row


class Lexicon(ABC):
    """A set of words, with their neighbors and prefixes. Every method takes normalised words."""

    name: str
    normalizer: Normalizer
    row: Callable[[str], WordRow | None]  # None for a word that is not listed
    prefix: PrefixSource
    rated, has_meanings, has_respellings = False, False, True
    others: Sequence[Lexicon] = ()  # the rest of its index
    _english: bool | None = False

    @property
    def is_english(self) -> bool:
        """Whether it is known to be English, so that the English dice and block lists suit it."""
        return bool(self._english)

    @property
    def locale(self) -> str | None:
        """The code of its language, if that is known."""
        return self.normalizer.locale or ("en" if self.is_english else None)

    @abstractmethod
    def neighbor_source(self, insert_delete: bool = False) -> NeighborSource:
        """Return a function from a listed word to the words one step away, in order."""

    @abstractmethod
    def letter_counts(self) -> dict[str, int]:
        """Return how often each letter occurs, commonest first."""

    def has(self, word: str) -> bool:
        """Return whether the word is listed."""
        return self.row(word) is not None

    def spelling(self, word: str) -> str:
        """Return a word as it is shown."""
        return row.spelling if self.has_respellings and (row := self.row(word)) else word

    def rarity(self, word: str) -> int:
        """Return a word's rarity, from EVERYDAY to OBSCURE. An unlisted word is OBSCURE."""
        return row.rarity if (row := self.row(word)) else OBSCURE

    def is_familiar(self, word: str) -> bool:
        """Return whether most people know a word, by its rarity."""
        return self.rarity(word) <= FAMILIAR

    def base(self, word: str) -> str | None:
        """Return the word that this is mainly a form of, which need not be listed itself."""
        return row.base if (row := self.row(word)) else None

    def frequency(self, word: str) -> int:
        """Return a word's uses in a billion words, or 0 if that is unknown."""
        return row.frequency if (row := self.row(word)) else 0

    def may_connect(self, start: str, end: str) -> bool:
        """Return False if it is known that no ladder of replaced letters joins these words."""
        first, last = self.row(start), self.row(end)
        return not first or not last or first.component == last.component

    def meanings(self, word: str) -> tuple[Meaning, ...]:
        """Return a word's senses, commonest first."""
        return ()


def is_english(locale: str | None, words: Set[str]) -> bool:
    """Return whether no other language is named, and half of the words are in the shipped dictionary."""
    if locale not in (None, "en"):
        return False
    from wordladder.shipped import columns_for

    (dictionary,) = columns_for(words, "dictionary.txt", 1)
    half = (len(words) + 1) // 2
    known = islice(filter(words.__contains__, dictionary), half)  # no more need be found
    return len(list(known)) == half


def prefix_rows(words: list[str]) -> Iterator[tuple[str, int, str]]:
    """Yield `(prefix, is_word, next_letters)` in order, from the empty prefix on.

    `words` must be sorted and unique.
    """
    groups = {initial: list(group) for initial, group in groupby(words, key=lambda word: word[0])}
    yield "", 0, "".join(groups)
    for initial, group in groups.items():  # one initial at a time keeps the dictionary small
        next_letters = {initial: ""}
        for word in group:
            prefix = word[:-1] or initial  # no earlier word starts with the whole of this one
            while prefix not in next_letters:
                prefix = prefix[:-1]
            for letter in word[len(prefix) :]:
                next_letters[prefix] += letter
                prefix += letter
                next_letters[prefix] = ""
        listed = set(group)
        for prefix, letters in next_letters.items():
            yield prefix, 1 if prefix in listed else 0, letters


def prefixes_in_memory(words: Iterable[str]) -> PrefixSource:
    """Return a `PrefixSource` for a few words."""
    rows = within_deadline(prefix_rows(sorted(set(words) - {""})))
    return {prefix: (is_word, letters) for prefix, is_word, letters in rows}.get
