"""The words of SCOWL 2020.12.07. Its lists come in sizes, from 10 (the commonest words) to 95."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

from files import CORRECTIONS, read_words

FOLDER = Path("/usr/share/dict/scowl")
NOTICE = Path("/usr/share/doc/scowl/copyright")

EVERYDAY_SPELLINGS = ("english", "american")
EVERY_SPELLING = (*EVERYDAY_SPELLINGS, "british", "variant_1", "variant_2", "variant_3")
CLIPPED_SIZE = 50  # so a clipped word is familiar only if its count says so


def without_accents(entry: str) -> str:
    """Return an entry without its accents.

    This is narrower than --fold-accents: a word with a letter such as ø keeps it, and is left out.
    """
    return "".join(c for c in unicodedata.normalize("NFD", entry) if not unicodedata.combining(c))


def entries(spellings: Iterable[str], kind: str, largest: int) -> Iterator[tuple[str, int]]:
    """Yield each entry of these lists, with its list's size."""
    for spelling in spellings:
        for path in FOLDER.glob(f"{spelling}-{kind}.*"):
            size = int(path.suffix.removeprefix("."))
            if size <= largest:
                for entry in path.read_text("utf-8").split():
                    yield without_accents(entry), size


def smallest_sizes(spellings: Iterable[str], largest: int) -> dict[str, int]:
    """Return each word of these spellings, with the smallest size that lists it."""
    sizes: dict[str, int] = {}
    for word, size in entries(spellings, "words", largest):
        if re.fullmatch("[a-z]{2,}", word):
            sizes[word] = min(size, sizes.get(word, size))
    return sizes


def everyday() -> set[str]:
    """Return the `words` lexicon."""
    return set(smallest_sizes(EVERYDAY_SPELLINGS, 50))


def dictionary(largest: int = 80) -> dict[str, int]:
    """Return the `dictionary` lexicon, with each word's size."""
    sizes = smallest_sizes(EVERY_SPELLING, largest)
    for word in read_words(CORRECTIONS / "clipped.txt"):
        sizes[word] = min(CLIPPED_SIZE, sizes.get(word, CLIPPED_SIZE))
    for word in read_words(CORRECTIONS / "abbreviations.txt"):
        del sizes[word]
    return sizes


def names() -> set[str]:
    """Return the better-known names of people and places, in lower case."""
    kinds = ("upper", "proper-names")
    return {name.lower() for kind in kinds for name, _ in entries(EVERY_SPELLING, kind, 70)}
