"""How common each word is: by the shipped ratings, the user's own counts, or wordfreq."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import NamedTuple

from wordladder.builder.entries import Entries
from wordladder.builder.languages import Language
from wordladder.errors import InputError
from wordladder.lexicon import EVERYDAY, OBSCURE
from wordladder.messages import option, quoted
from wordladder.normalize import Normalizer
from wordladder.shipped import columns_for

BILLION = 10**9

# A word has the first rarity for which fewer than this share of the counted words are commoner.
_SHARES = {1: 0.10, 2: 0.35, 3: 0.65, 4: 1.0}
_WHOLE = re.compile(r"-?(\d+|[1-9]\d{0,2}([,.]\d{2,3})*[,.]\d{3})\.?")
_GREATEST = 1e100  # so that no sum of counts overflows
_LEAST_USES = (10_000, 2_000, 100)  # in a billion words, for rarity 1, 2 and 3 by wordfreq
_STRAIGHT = str.maketrans("’ʼ", "''")


class Rating(NamedTuple):
    """The rarity and frequency of a lexicon's words. A word that is left out is obscure."""

    source: str  # shipped, frequencies or none
    rarities: dict[str, int]
    frequencies: dict[str, int]  # uses in a billion words


def shipped_rating(words: Collection[str]) -> Rating:
    """Return the shipped rarities and frequencies of these English words, and perhaps of others."""
    rarities: dict[str, int] = {}
    for rarity in range(EVERYDAY, OBSCURE):
        (rated,) = columns_for(words, f"ratings/{rarity}.txt", 1)
        rarities |= dict.fromkeys(rated, rarity)
    counted, uses = columns_for(words, "frequencies.tsv", 2)
    return Rating("shipped", rarities, dict(zip(counted, map(int, uses), strict=True)))


class Counts:
    """The counts beside a file's entries. A rank comes as a negative count, so that more is commoner."""

    def __init__(self, entries: Entries, normalizer: Normalizer) -> None:
        cells = [(entry, re.sub(r"[^\d.,eE+-]", "", count)) for _, entry, count in entries if count]
        whole = all(_WHOLE.fullmatch(cell) for _, cell in cells if cell)  # so 1,200 and 1.200 are both 1200
        numbers = ((entry, _number(cell, whole)) for entry, cell in cells)
        self.by_spelling = _merged(((entry, n) for entry, n in numbers if n is not None), normalizer.spelling)
        self._by_word = _merged(self.by_spelling.items(), normalizer.match)

    def of_spelling(self, spelling: str) -> float:
        """Return a number by which to compare spellings."""
        return self.by_spelling.get(spelling, float("-inf"))

    def rate(self, words: Iterable[str]) -> Rating:
        """Rate words by their place among those that are counted. Equal counts give equal rarity."""
        counts = {word: self._by_word[word] for word in words if self._by_word.get(word)}
        rarity_of: dict[float, int] = {}
        for rank, count in enumerate(sorted(counts.values(), reverse=True)):
            if count not in rarity_of:
                rarity_of[count] = min(rarity for rarity in _SHARES if rank / len(counts) < _SHARES[rarity])
        total = sum(count for count in self._by_word.values() if count > 0)
        return Rating(
            "frequencies",
            {word: rarity_of[count] for word, count in counts.items()},
            {word: _frequency(count, total) for word, count in counts.items()},
        )


def _merged(counts: Iterable[tuple[str, float]], form_of: Callable[[str], str]) -> dict[str, float]:
    """Merge the texts of one form, with the sum of their counts or the best of their ranks."""
    merged: dict[str, float] = {}
    for text, count in counts:
        form = form_of(text)
        merged[form] = max(count, merged.get(form, count)) if count < 0 else merged.get(form, 0) + count
    return merged


def _frequency(count: float, total: float) -> int:
    """Return uses in a billion words. By Zipf's law, the word of rank R is one word in 10 R."""
    share = count / total if count > 0 else 0.1 / max(1, -count)
    return max(1, round(share * BILLION))


def _number(cell: str, whole: bool) -> float | None:
    *groups, last = re.split("[.,]", cell)
    is_decimal = groups and not whole and cell.count(cell[-len(last) - 1]) == 1
    try:
        number = float("".join(groups) + ("." if is_decimal else "") + last)
    except ValueError:
        return None
    return number if abs(number) < _GREATEST else None


class Usage:
    """The frequencies of a language's words from wordfreq, with the interface of `Counts`."""

    def __init__(self, language: Language, normalizer: Normalizer) -> None:
        try:
            import wordfreq
            from wordfreq.preprocess import preprocess_text
        except ImportError:
            raise InputError(
                f"{option('rate')} needs the extra wordladder[rate]. Install it with: pip install wordfreq",
                "rate",
            ) from None
        code = language.wordfreq or language.code or "en"
        if code not in wordfreq.available_languages():
            raise InputError(
                f"wordfreq has no counts for the language {quoted(code)}. Give your own with "
                f"{option('frequencies')}. It has: {' '.join(sorted(wordfreq.available_languages()))}.",
                "rate",
            )
        self._code, self._normalizer = language.code or code, normalizer
        self._preprocess: Callable[..., str] = preprocess_text
        self._by_spelling: dict[str, float] = wordfreq.get_frequency_dict(code)

    def of_spelling(self, spelling: str) -> float:
        """Return a number by which to compare spellings."""
        return self._by_spelling.get(self._as_counted(spelling), 0)

    def rate(self, spellings: Mapping[str, str]) -> Rating:
        """Rate words by their own frequency, so that a short list of common words is all familiar."""
        shares = self._by_spelling
        has_accents = 100 * sum(map(str.__ne__, spellings, spellings.values())) > len(spellings)
        if self._normalizer.fold_accents and not has_accents:
            shares = defaultdict(float)  # there `tete` stands for `tête`
            for spelling, share in self._by_spelling.items():
                shares[self._normalizer.word(spelling)] += share
        found = ((word, shares.get(self._as_counted(spelling))) for word, spelling in spellings.items())
        frequencies = {word: round(share * BILLION) for word, share in found if share}
        rarities = {word: 1 + sum(n < least for least in _LEAST_USES) for word, n in frequencies.items()}
        return Rating("frequencies", rarities, frequencies)

    def _as_counted(self, text: str) -> str:
        """Return a spelling in wordfreq's form, which has ss for ß and only the straight apostrophe."""
        return text if text.isascii() else self._preprocess(text, self._code).translate(_STRAIGHT)
