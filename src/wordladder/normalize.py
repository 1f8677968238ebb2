"""What a word is, and the one way to normalise it, for lists, boards and arguments alike."""

from __future__ import annotations

from unicodedata import category, normalize

from wordladder.options import must_be
from wordladder.text.wording import quoted

MAX_LETTERS = 64

_LIGATURES = {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st"}
_INVISIBLE = "\u00ad\u200b\u200e\u200f\u2060\ufeff"
# What text picks up on its way through web pages and PDFs.
_TIDY = {ord(old): new for old, new in (_LIGATURES | dict.fromkeys(_INVISIBLE, "")).items()}
# Final sigma is sigma. The joiners of Persian and Indic spelling are not letters.
_MATCH = str.maketrans("ς", "σ", "\u200c\u200d")
# Combining accents, and the letters whose stroke Unicode does not take apart.
_FOLD = str.maketrans("øłđħ", "oldh", "".join(map(chr, range(0x300, 0x370))))


class Normalizer:
    """Turns text into a `spelling`, which is shown, and a `word`, which is matched."""

    def __init__(self, locale: str | None = None, fold_accents: bool = False) -> None:
        self.locale = None if locale is None else _language(locale)
        self.fold_accents = fold_accents
        self._dotless_i = self.locale in ("tr", "az")

    def spelling(self, text: str) -> str:
        """The text in lower case, composed, without the space around it."""
        if not text.isascii():
            text = normalize("NFC", text.translate(_TIDY)).replace("İ", "i")
        if self._dotless_i:
            text = text.replace("I", "ı")
        text = text.strip().lower()
        return text if text.isascii() else normalize("NFC", text)

    def word(self, text: str) -> str:
        word = self.spelling(text)
        if word.isascii():
            return word
        if self.fold_accents:
            word = normalize("NFD", word).translate(_FOLD)
        return normalize("NFC", word.translate(_MATCH))


def is_letters(text: str) -> bool:
    """Whether normalised text is all letters. Marks count, as many scripts write vowels with them."""
    return text.isalpha() or (not text.isascii() and all(category(letter)[0] in "LM" for letter in text))


def _language(locale: str) -> str:
    language = locale.lower().replace("-", "_").replace(".", "_").partition("_")[0]
    if len(language) != 2 or not (language.isascii() and language.isalpha()):
        raise must_be("locale", "a two-letter language code such as tr", quoted(locale))
    return language
