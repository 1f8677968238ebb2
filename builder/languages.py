"""What a language needs, from data/languages.toml."""

from collections.abc import Mapping
from typing import NamedTuple
from unicodedata import normalize

from wordladder.arguments import must_be
from wordladder.messages import quoted
from wordladder.normalize import COMMON_RULES, Normalizer
from wordladder.shipped import read_toml


class Language(NamedTuple):
    """One language's entry in data/languages.toml, which explains the fields."""

    code: str | None
    keep: str = ""
    case: Mapping[str, str] = {}
    unmatched: str = ""
    capital_nouns: bool = False
    wordfreq: str | None = None

    def normalizer(self, fold_accents: bool) -> Normalizer:
        """Return a normalizer with the common rules and this language's."""
        own = {"case": dict(self.case), "match": dict.fromkeys(self.unmatched, "")}
        if fold_accents:
            own["match"] |= self._folding()
        rules = {step: common | own.get(step, {}) for step, common in COMMON_RULES.items()}
        return Normalizer(rules, self.code, fold_accents)

    def _folding(self) -> dict[str, str]:
        fold = read_toml("languages.toml")["fold"]
        marks = [chr(point) for first, last in fold["marks"] for point in range(first, last + 1)]
        rules: dict[str, str] = dict.fromkeys(marks, "") | fold["letters"]
        for letter in self.keep:  # with a further accent it is still that letter, as Vietnamese ấ is â
            composed = (normalize("NFC", letter + mark) for mark in marks)
            rules |= {accented: letter for accented in composed if len(accented) == 1}
        return rules | {letter: letter for letter in self.keep}


def language_of(locale: str | None) -> Language:
    """Return the language of a code such as `fr_CA.UTF-8`. An unknown one has only the common rules."""
    if locale is None:
        return Language(None)
    code = locale.lower().replace("-", "_").replace(".", "_").partition("_")[0]
    if len(code) != 2 or not (code.isascii() and code.isalpha()):
        raise must_be("locale", "a two-letter language code such as fr", quoted(locale))
    return Language(code, **read_toml("languages.toml")["languages"].get(code, {}))
