"""How rare each word is: by the user's counts."""

import re
from collections.abc import Collection

from wordladder.builder.lists.entry import Entries
from wordladder.errors import InputError
from wordladder.message import option
from wordladder.normalize import Normalizer

# A word has the first rarity for which fewer than this share of the counted words are commoner.
_SHARES = {1: 0.10, 2: 0.35, 3: 0.65, 4: 1.0}
BILLION = 10**9
_WHOLE = re.compile(r"-?(\d+|[1-9]\d{0,2}([,.]\d{2,3})*[,.]\d{3})\.?")


def ratings_by_count(words: Collection[str], counts: dict[str, float]) -> dict[str, int]:
    """Words with equal counts have equal rarity. A word with no count is left out, and so obscure."""
    ranked = sorted(((counts[word], word) for word in words if counts.get(word)), reverse=True)
    commoner: dict[float, int] = {}
    ratings = {}
    for rank, (count, word) in enumerate(ranked):
        share = commoner.setdefault(count, rank) / len(ranked)
        ratings[word] = next(rarity for rarity, limit in _SHARES.items() if share < limit)
    return ratings


def frequencies_by_count(counts: dict[str, float]) -> dict[str, int]:
    """Uses in a billion words. By Zipf's law, the word of rank R is about one in 10 R."""
    total = sum(count for count in counts.values() if count > 0)
    shares = {
        word: count / total if count > 0 else 0.1 / max(1, -count) for word, count in counts.items() if count
    }
    return {word: max(1, round(share * BILLION)) for word, share in shares.items()}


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
        number = float("".join(groups) + ("." if is_decimal else "") + last)
    except ValueError:
        return None
    return number if abs(number) < 1e100 else None  # so that no sum overflows
