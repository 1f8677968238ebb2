"""How rare each word is: by the shipped ratings, or by the user's counts."""

import re
from collections.abc import Collection
from functools import cache

from wordladder import shipped
from wordladder.builder.lists.entry import Entries
from wordladder.errors import InputError
from wordladder.lexicon import EVERYDAY, OBSCURE
from wordladder.message import option
from wordladder.normalize import Normalizer

# A word has the first rarity for which fewer than this share of the counted words are commoner.
_SHARES = {1: 0.10, 2: 0.35, 3: 0.65, 4: 1.0}
_WHOLE = re.compile(r"-?(\d+|[1-9]\d{0,2}([,.]\d{2,3})*[,.]\d{3})\.?")


def shipped_ratings(words: Collection[str]) -> dict[str, int] | None:
    """None unless half of the words or more are in the shipped dictionary."""
    ratings = _shipped()
    return ratings if 2 * sum(map(ratings.__contains__, words)) >= len(words) else None


def ratings_by_count(words: Collection[str], counts: dict[str, float]) -> dict[str, int]:
    """Words with equal counts have equal rarity. A word with no count is left out, and so obscure."""
    ranked = sorted(((counts[word], word) for word in words if counts.get(word)), reverse=True)
    commoner: dict[float, int] = {}
    ratings = {}
    for rank, (count, word) in enumerate(ranked):
        share = commoner.setdefault(count, rank) / len(ranked)
        ratings[word] = next(rarity for rarity, limit in _SHARES.items() if share < limit)
    return ratings


def read_counts(name: str, entries: Entries, normalizer: Normalizer) -> dict[str, float]:
    """Each word's count. A rank comes as a negative count, so that more is commoner either way."""
    cells = [(word, re.sub(r"[^\d.,eE+-]", "", count)) for _, word, count in entries if count]
    whole = all(_WHOLE.fullmatch(cell) for _, cell in cells if cell)  # so 1,200 and 1.200 are both 1200
    counts: dict[str, float] = {}
    for entry, cell in cells:
        if (count := _number(cell, whole)) is not None:
            word = normalizer.word(entry)
            counts[word] = max(count, counts.get(word, count)) if count < 0 else counts.get(word, 0) + count
    if not counts:
        raise InputError(f"{name} has no counts. {option('frequencies')} takes lines such as: the 56271872")
    return counts


def _number(cell: str, whole: bool) -> float | None:
    *groups, last = re.split("[.,]", cell)
    is_decimal = groups and not whole and cell.count(cell[-len(last) - 1]) == 1
    try:
        return float("".join(groups) + ("." if is_decimal else "") + last)
    except ValueError:
        return None


@cache
def _shipped() -> dict[str, int]:
    ratings = dict.fromkeys(shipped.read_words("dictionary.txt"), OBSCURE)
    for rarity in range(EVERYDAY, OBSCURE):
        ratings.update(dict.fromkeys(shipped.read_words("ratings", f"{rarity}.txt"), rarity))
    return ratings
