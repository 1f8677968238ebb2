"""How common each word is in a language at large, by the optional wordfreq package."""

from collections import defaultdict
from collections.abc import Callable, Mapping

from wordladder.builder.counts import BILLION, Rating
from wordladder.builder.languages import Language
from wordladder.errors import InputError
from wordladder.message import option
from wordladder.normalize import Normalizer
from wordladder.text.wording import quoted

# A word has the first rarity for which it has this many uses in a billion words.
_LEAST_USES = {1: 10_000, 2: 2_000, 3: 100, 4: 0}
_STRAIGHT = str.maketrans("’ʼ", "''")


class Usage:
    """It answers as `Counts` does."""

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
        """A number by which to compare spellings."""
        return self._by_spelling.get(self._as_counted(spelling), 0)

    def rate(self, spellings: Mapping[str, str]) -> Rating:
        """By each word's own frequency, so that a short list of common words is all familiar."""
        shares = self._by_spelling
        if self._normalizer.fold_accents and not _has_accents(spellings):
            shares = defaultdict(float)  # there `tete` stands for `tête`
            for spelling, share in self._by_spelling.items():
                shares[self._normalizer.word(spelling)] += share
        found = ((word, shares.get(self._as_counted(spelling))) for word, spelling in spellings.items())
        frequencies = {word: round(share * BILLION) for word, share in found if share}
        return Rating("frequencies", {word: _rarity(uses) for word, uses in frequencies.items()}, frequencies)

    def _as_counted(self, text: str) -> str:
        """wordfreq has its own normal form: with ss for ß, and only the straight apostrophe."""
        return text if text.isascii() else self._preprocess(text, self._code).translate(_STRAIGHT)


def _has_accents(spellings: Mapping[str, str]) -> bool:
    """Whether the list writes them, but for a stray or two."""
    return 100 * sum(word != spelling for word, spelling in spellings.items()) > len(spellings)


def _rarity(uses: int) -> int:
    return min(rarity for rarity, least in _LEAST_USES.items() if uses >= least)
