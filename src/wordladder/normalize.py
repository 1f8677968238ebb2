"""What a word is, and the one way to normalise it, for lists, boards and arguments alike."""

from unicodedata import bidirectional, category, combining, is_normalized, normalize

MAX_LETTERS = 64

Span = tuple[int, int]  # a start and an end in a spelling, as a slice takes them

# For each step, the characters that it replaces. `tidy` and `case` come before lower-casing, and make the
# spelling. `match` makes the word from that.
Rules = dict[str, dict[str, str]]
STEPS = ("tidy", "case", "match")

_LIGATURES = {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st"}
_DIGRAPHS = {"ĳ": "ij", "Ĳ": "IJ", "ŀ": "l·", "Ŀ": "L·"}  # Dutch and Catalan, as one code point
_FINALS = {"ς": "σ", "ך": "כ", "ם": "מ", "ן": "נ", "ף": "פ", "ץ": "צ"}  # Greek and Hebrew
_UNMATCHED = dict.fromkeys("·\u200c\u200d", "")  # Catalan's middle dot; Persian and Indic joiners
_INVISIBLE = dict.fromkeys("\u00ad\u200b\u200e\u200f\u2060\ufeff", "")  # picked up from web pages and PDFs
_DOTTED_CIRCLE = "◌"  # what a vowel sign sits on, when it is alone

# The rules of every language. Those of one language are in data/languages.toml.
COMMON_RULES: Rules = {
    "tidy": _LIGATURES | _DIGRAPHS | _INVISIBLE,
    "case": {"İ": "i"},
    "match": _FINALS | _UNMATCHED,
}


class _Folding(dict[int, str]):
    """A table for `translate`. A letter with no rule of its own is taken apart for those of its parts."""

    def __init__(self, rules: dict[int, str]) -> None:
        super().__init__(rules)
        self._rules = rules

    def __missing__(self, point: int) -> str:
        folded = self[point] = normalize("NFD", chr(point)).translate(self._rules)
        return folded


class Normalizer:
    """Turns text into a `spelling`, which is shown, and a `word`, which is matched."""

    def __init__(
        self, rules: Rules = COMMON_RULES, locale: str | None = None, fold_accents: bool = False
    ) -> None:
        self.rules, self.locale, self.fold_accents = rules, locale, fold_accents
        self._tidy, self._case, match = (str.maketrans(rules[step]) for step in STEPS)
        self._match = _Folding(match) if fold_accents else match
        self._ruled = frozenset(character for step in STEPS for character in rules[step])
        self._changes_ascii = any(map(str.isascii, self._ruled))

    def spelling(self, text: str) -> str:
        """Return the text in lower case, composed, without the space around it."""
        if text.isascii() and not self._changes_ascii:
            return text.strip().lower()
        text = normalize("NFC", text.translate(self._tidy)).translate(self._case)
        return normalize("NFC", text.strip().lower())

    def word(self, text: str) -> str:
        """Return the form of the text that is matched."""
        return self.match(self.spelling(text))

    def match(self, spelling: str) -> str:
        """Return the word of a spelling."""
        if spelling.isascii() and not self._changes_ascii:
            return spelling
        return normalize("NFC", spelling.translate(self._match))

    def face(self, letters: str) -> str:
        """Return what a tile shows: a capital first, if the language has one that means the same letter."""
        first, rest = letters[0], letters[1:]
        if category(first).startswith("M"):
            return _DOTTED_CIRCLE + letters
        for capital in (first.title(), "İ"):  # Python does not know Turkish i's
            if len(capital) == 1 and self.word(capital) == self.word(first):
                return capital + rest
        return letters

    def faces(self, word: str, spelling: str) -> list[str]:
        """Return a face for each letter, with the spelling's accents if they keep the letters in step."""
        return list(map(self.face, spelling if len(spelling) == len(word) else word))

    def changed_letter(self, before: str, after: str) -> Span | None:
        """Find the letter that a step brought in the spelling `after`, or None if the step dropped one.

        It is found in the words, since spellings also differ in what is shown but not matched.
        """
        old, new = self.word(before), self.word(after)
        if len(new) < len(old):
            return None
        place = next((place for place, letter in enumerate(old) if letter != new[place]), len(old))
        start = next((at for at in range(len(after)) if len(self.word(after[: at + 1])) > place), None)
        if start is None:
            return None
        end = start + 1
        while end < len(after) and combining(after[end]) and not self.word(after[end]):
            end += 1  # an accent that is not matched belongs to its letter
        return start, end

    def is_plain(self, text: str) -> bool:
        """Test quickly whether the text is letters, and is its own spelling and word. Most entries are."""
        if not (text.isalpha() and text.islower()):
            return False
        if text.isascii():
            return True
        return not self.fold_accents and self._ruled.isdisjoint(text) and is_normalized("NFC", text)


def is_letters(text: str) -> bool:
    """Return whether normalised text is all letters. Marks count, as many scripts write vowels so."""
    return text.isalpha() or (not text.isascii() and all(category(letter)[0] in "LM" for letter in text))


def letters_apart(one: str, other: str) -> int:
    """Count the places at which two words of one length differ."""
    return sum(map(str.__ne__, one, other))


def is_right_to_left(word: str) -> bool:
    """Return whether a word is in a script that is written from right to left."""
    return bidirectional(word[0]) in ("R", "AL")
