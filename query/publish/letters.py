"""How a lexicon's letters are shown in tiles, and typed in a browser."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from math import ceil
from string import ascii_lowercase
from unicodedata import normalize

from wordladder.lexicon import Lexicon
from wordladder.normalize import Normalizer, is_right_to_left
from wordladder.query.publish.catalogue import choose_catalogue

# The keyboards of other scripts, for a lexicon whose letters are not those of its catalogue's keyboard.
_KEYBOARDS = (
    "йцукенгшщзхъ фывапролджэ ячсмитьбю",
    "ερτυθιοπ ασδφγηξκλ ζχψωβνμ",
    "קראטוןםפ שדגכעיחלךף זסבהנמצתץ",
    "ضصثقفغعهخحج شسيبلاتنمكط ذءرىةوزظد",
)
_KEYS_IN_A_ROW = 12
_MOST_KEYS = 72  # beyond this, a phone's own keyboard serves better

# Where Unicode has the capitals, accents, ligatures, widths and invisible marks that matching takes away.
_TYPED_RANGES = (range(0x3000), range(0xFB00, 0x10000))
_HIRAGANA, _KATAKANA = range(0x3041, 0x3097), range(0x30A1, 0x30F7)
_OTHER_KANA = dict(zip(chain(_HIRAGANA, _KATAKANA), chain(_KATAKANA, _HIRAGANA), strict=True))


def direction(lexicon: Lexicon) -> str:
    """Return `rtl` or `ltr`, by the commonest letter of the lexicon."""
    commonest = next(iter(lexicon.letter_counts()), "a")
    return "rtl" if is_right_to_left(commonest) else "ltr"


def shown(lexicon: Lexicon, spelling: str) -> str:
    """Return a spelling as a pupil reads it, which is in capitals if its language's catalogue says so."""
    return "".join(map(lexicon.normalizer.face, spelling)) if choose_catalogue(lexicon).capitals else spelling


def face_table(normalizer: Normalizer, letters: Iterable[str]) -> dict[str, str]:
    """Return the face of each of these letters, where it differs from the letter."""
    return {letter: face for letter in sorted(letters) if (face := normalizer.face(letter)) != letter}


def possible_letters(lexicon: Lexicon) -> set[str]:
    """Return the letters that a tile may hold: the lexicon's, their accented forms, and a to z."""
    alphabet = {*lexicon.letter_counts(), *ascii_lowercase}
    small = filter(str.islower, map(chr, chain(*_TYPED_RANGES)))
    return alphabet | {letter for letter in small if alphabet.issuperset(lexicon.normalizer.word(letter))}


def matching(normalizer: Normalizer, alphabet: set[str]) -> dict[str, str]:
    """Return what each typed character stands for in an alphabet, where that is not itself.

    A character that the lexicon's own rules do not match is tried in its NFKC form, and then in the other
    kana. NFKC cannot come first, since it would break up letters of some alphabets, such as Thai `ำ`.
    """
    letters = "".join(sorted(alphabet))
    known = alphabet | set(normalize("NFD", letters))  # half-width kana have their marks typed apart

    def stands_for(character: str) -> str:
        if alphabet.issuperset(word := normalizer.word(character)):
            return word
        plain = normalize("NFKC", character)
        if plain.startswith(" "):  # an accent on its own, as a dead key shows it
            return character
        words = (normalizer.word(form) for form in (plain, plain.translate(_OTHER_KANA)) if form != character)
        return next(filter(known.issuperset, words), character)

    typed = chain(map(chr, chain(*_TYPED_RANGES, _OTHER_KANA)), letters.upper())
    return {character: word for character in typed if (word := stands_for(character)) != character}


def keyboard(lexicon: Lexicon, words: Iterable[str]) -> list[str]:
    """Return rows of keys that can type all these words, or no rows if that takes too many keys."""
    uses = Counter(chain.from_iterable(words))
    rows = _known_rows(lexicon, uses)
    others = sorted(uses.keys() - set(lexicon.normalizer.word("".join(rows))))
    if rows and len(others) == 1 and len(rows[0]) < _KEYS_IN_A_ROW:  # one key is not worth a row
        rows[0] += others[0]
    else:
        rows = [*_in_rows(others), *rows]
    return rows if sum(map(len, rows)) <= _MOST_KEYS else []


def _known_rows(lexicon: Lexicon, uses: Counter[str]) -> list[str]:
    """Return the rows of the first known keyboard that has most of the letters in use, if any."""
    normalizer = lexicon.normalizer
    for layout in (" ".join(choose_catalogue(lexicon).keyboard), *_KEYBOARDS):
        if 2 * sum(uses[key] for key in layout) > uses.total():
            # A key that only stands for another, such as a final form, is left out.
            return ["".join(key for key in row if normalizer.word(key) == key) for row in layout.split()]
    return []


def _in_rows(keys: Sequence[str]) -> list[str]:
    """Split keys into as few rows as will do, of even length."""
    if not keys:
        return []
    width = ceil(len(keys) / ceil(len(keys) / _KEYS_IN_A_ROW))
    return ["".join(keys[first : first + width]) for first in range(0, len(keys), width)]
