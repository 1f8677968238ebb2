"""The matching rules of a language, from data/languages.toml."""

import os
import tomllib

from wordladder import shipped
from wordladder.normalize import COMMON_RULES, Normalizer
from wordladder.options import must_be
from wordladder.text.wording import quoted


def normalizer_for(locale: str | None, fold_accents: bool) -> Normalizer:
    """A language that the table lacks has the common rules alone."""
    code = None if locale is None else _language_code(locale)
    with open(os.path.join(shipped.FOLDER, "languages.toml"), "rb") as file:
        table = tomllib.load(file)
    language = table["languages"].get(code, {})
    rules = {step: common | language.get(step, {}) for step, common in COMMON_RULES.items()}
    if fold_accents:
        fold = table["fold"]
        rules["match"] |= {chr(mark): "" for first, last in fold["marks"] for mark in range(first, last + 1)}
        rules["match"] |= fold["letters"]
    return Normalizer(rules, code, fold_accents)


def _language_code(locale: str) -> str:
    code = locale.lower().replace("-", "_").replace(".", "_").partition("_")[0]
    if len(code) != 2 or not (code.isascii() and code.isalpha()):
        raise must_be("locale", "a two-letter language code such as tr", quoted(locale))
    return code
