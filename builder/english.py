"""What the shipped data knows of English words."""

from collections import defaultdict
from collections.abc import Collection, Iterator

from wordladder import shipped
from wordladder.lexicon import EVERYDAY, OBSCURE

# For each word, its parts of speech and meanings, commonest first.
Meanings = dict[str, list[tuple[str | None, str]]]


def rarities() -> dict[str, int]:
    """A word that is left out is obscure."""
    return {
        word: rarity
        for rarity in range(EVERYDAY, OBSCURE)
        for word in shipped.read_words("ratings", f"{rarity}.txt")
    }


def frequencies() -> dict[str, int]:
    """Uses in a billion words."""
    return {word: int(uses) for word, uses in _rows("frequencies.tsv")}


def bases(words: Collection[str]) -> dict[str, str]:
    """Of those words that are forms of others."""
    return {form: base for form, base in _rows("bases.tsv") if form in words}


def meanings() -> Meanings:
    found: Meanings = defaultdict(list)
    for word, part_of_speech, meaning in _rows("meanings.tsv"):
        found[word].append((part_of_speech, meaning))
    return found


def _rows(name: str) -> Iterator[list[str]]:
    return (line.split("\t") for line in shipped.read_words(name))
