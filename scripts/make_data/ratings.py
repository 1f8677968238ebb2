"""Each word's rarity: SCOWL's size, corrected by how often the word is used."""

from collections import Counter

from bases import Evidence
from files import CORRECTIONS, read_words
from inflection import regular_forms

LARGEST_SIZES = {1: 20, 2: 40, 3: 60, 4: 70, 5: 80}
FAMILIAR, UNFAMILIAR = 2, 3  # the rarities on either side of the line

# In uses in a billion words.
STAYS_FAMILIAR = 100  # a word together with its forms
BECOMES_FAMILIAR = 600
LENDS_TO_FORMS = 300  # the regular forms of a word this common are familiar, counted or not


def rarity_by_size(size: int) -> int:
    return min(rarity for rarity, largest in LARGEST_SIZES.items() if size <= largest)


def find_rarities(sizes: dict[str, int], bases: dict[str, str], evidence: Evidence) -> dict[str, int]:
    """Return the rarity of each word in `sizes`."""
    frequencies = evidence.frequencies
    family_frequencies: Counter[str] = Counter()
    for word, frequency in frequencies.items():
        family_frequencies[bases.get(word, word)] += frequency
    familiar = read_words(CORRECTIONS / "familiar.txt")
    unfamiliar = read_words(CORRECTIONS / "unfamiliar.txt") | read_words(CORRECTIONS / "unused_forms.txt")
    inflated = read_words(CORRECTIONS / "inflated.txt")

    def keeps_its_size(word: str) -> bool:
        # Films seldom say `hyphen` or `syllable`, so SCOWL's commonest words are not held to the counts.
        return word in inflated or rarity_by_size(sizes[word]) == 1

    def is_familiar(word: str) -> bool:
        if word in familiar or word in unfamiliar:
            return word in familiar
        if word in bases:
            return is_familiar_form(word, bases[word])
        if rarity_by_size(sizes[word]) <= FAMILIAR:
            return keeps_its_size(word) or family_frequencies[word] >= STAYS_FAMILIAR
        is_plain_word = rarity_by_size(sizes[word]) == UNFAMILIAR and word in evidence.senses
        return is_plain_word and frequencies.get(word, 0) >= BECOMES_FAMILIAR

    def is_familiar_form(form: str, base: str) -> bool:
        if base not in sizes or not is_familiar(base):
            return False
        if sizes[form] > max(sizes[base], LARGEST_SIZES[FAMILIAR]):
            return frequencies.get(form, 0) >= BECOMES_FAMILIAR
        is_regular = any(form in regular_forms(base, part) for part in evidence.own_parts(base))
        is_common = base in familiar or family_frequencies[base] >= LENDS_TO_FORMS
        return form in frequencies or (is_regular and is_common)

    def rarity(word: str) -> int:
        by_size = rarity_by_size(sizes[word])
        return min(by_size, FAMILIAR) if is_familiar(word) else max(by_size, UNFAMILIAR)

    return {word: rarity(word) for word in sizes}
