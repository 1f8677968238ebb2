"""What the shipped data knows of English words. Each function may tell of more words than it is asked."""

from collections.abc import Collection, Iterator

from wordladder.builder.ratings import Rating
from wordladder.lexicon import EVERYDAY, OBSCURE
from wordladder.shipped import columns_for


def rating(words: Collection[str]) -> Rating:
    """Return the shipped rarities and frequencies of these English words."""
    rarities: dict[str, int] = {}
    for rarity in range(EVERYDAY, OBSCURE):
        (rated,) = columns_for(words, f"ratings/{rarity}.txt", 1)
        rarities |= dict.fromkeys(rated, rarity)
    counted, uses = columns_for(words, "frequencies.tsv", 2)
    return Rating("shipped", rarities, dict(zip(counted, map(int, uses), strict=True)))


def bases(words: Collection[str]) -> dict[str, str]:
    """Return the base of each word that is a form of another."""
    return dict(zip(*columns_for(words, "bases.tsv", 2), strict=True))


def senses(words: Collection[str]) -> Iterator[tuple[str, str, str]]:
    """Return `(word, part_of_speech, meaning)` rows in order of word, the commonest sense first."""
    return zip(*columns_for(words, "meanings.tsv", 3), strict=True)
