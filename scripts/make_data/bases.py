"""Finding the word that each form is a form of: `mice` of `mouse`, but `news` of nothing."""

from collections.abc import Iterator
from dataclasses import dataclass

import wordnet
from files import CORRECTIONS, read_lines, read_words
from inflection import regular_forms, with_ending, with_s
from wordnet import Sense

SELDOM = 100  # uses in a billion words: too few to judge by
FEW_TAGS = 4  # likewise, of WordNet's tag counts
PLURAL_SHARE = 0.05  # an -ing word with this many plurals is a noun: `building`
OUTGROWN = 4  # a word with its own senses, used this many times more than its base, has left the base behind
SIZE_GAP = 25  # a word is no form of one that SCOWL lists this much later: `lens` and `len`


@dataclass(frozen=True)
class Evidence:
    """The facts that the sources give of each word."""

    sizes: dict[str, int]
    senses: dict[str, list[Sense]]
    frequencies: dict[str, int]

    def own_parts(self, word: str) -> set[str]:
        """Return the parts of speech under which WordNet lists this very word."""
        return {sense.part_of_speech for sense in self.senses.get(word, [])}

    def parts_of_speech(self, word: str) -> set[str]:
        """Return WordNet's parts of speech, and those that the word's forms in SCOWL suggest."""
        parts = self.own_parts(word)
        if not parts and len(word) > 2 and not word.endswith("s"):
            parts.add("noun")
        if self.has_endings(word, "ed", "ing") and len(word) > 2:
            parts.add("verb")
        if self.has_endings(word, "er", "est") and "verb" not in parts:
            parts.add("adjective")
        return parts

    def has_endings(self, word: str, *endings: str) -> bool:
        return all(any(form in self.sizes for form in with_ending(word, ending)) for ending in endings)

    def tag_count(self, word: str, parts: set[str]) -> int:
        return sum(sense.tag_count for sense in self.senses.get(word, []) if sense.part_of_speech in parts)

    def stands_alone(self, form: str, base: str, parts: set[str]) -> bool:
        """Return whether `form` is mainly a word in its own right."""
        if self.sizes[base] - self.sizes[form] > SIZE_GAP and self.frequencies.get(form):
            return True
        if form not in self.senses or form.endswith("s"):
            return False
        uses = self.frequencies.get(form, 0)
        if base in self.frequencies and uses > OUTGROWN * self.frequencies[base]:
            return True
        if parts == {"adjective"}:
            # WordNet lists `bigger` as an adjective too. Only `number` and `cleaner` are something else.
            return bool(self.own_parts(form) & {"noun", "verb"})
        if form.endswith("ing") and self.frequencies.get(form + "s", 0) > max(SELDOM, PLURAL_SHARE * uses):
            return True
        return self.tag_count(form, self.own_parts(form)) > max(FEW_TAGS, self.tag_count(base, parts))


def possible_forms(evidence: Evidence) -> Iterator[tuple[str, str, str]]:
    """Yield each form, base and part of speech that spelling allows."""
    yield from wordnet.irregular_forms()
    for base in evidence.sizes:
        for part in evidence.parts_of_speech(base):
            for form in regular_forms(base, part):
                if part != "adjective" or evidence.has_endings(base, "er", "est"):
                    yield form, base, part
        if len(base) > 2 and base + "s" in with_s(base) and base + "s" not in evidence.senses:
            yield base + "s", base, "noun"


def find_readings(evidence: Evidence) -> dict[str, dict[str, set[str]]]:
    """Return, for each word, those that it could be a form of, and as which parts of speech."""
    readings: dict[str, dict[str, set[str]]] = {}
    for form, base, part in possible_forms(evidence):
        if form in evidence.sizes and base in evidence.sizes and form != base:
            readings.setdefault(form, {}).setdefault(base, set()).add(part)
    return readings


def find_bases(evidence: Evidence) -> dict[str, str]:
    """Return the base of each word that is mainly a form of another. No base has a base itself."""
    bases = {}
    for form, parts in find_readings(evidence).items():
        *_, base = min(
            (-evidence.tag_count(base, parts[base]), evidence.sizes[base], -len(base), base) for base in parts
        )
        if not evidence.stands_alone(form, base, parts[base]):
            bases[form] = base
    for word in read_words(CORRECTIONS / "not_forms.txt"):
        bases.pop(word, None)
    for line in read_lines(CORRECTIONS / "forms.txt"):
        base, *forms = line.split()
        bases.update(dict.fromkeys(forms, base))
    return without_chains(bases)


def without_chains(bases: dict[str, str]) -> dict[str, str]:
    """Return the bases with each chain followed to its end.

    `beatings` goes on through `beating` to `beat`. `saws` is no form of `see`, so it has no base.
    """
    direct = {form: base for form, base in bases.items() if base not in bases}
    through_ing = {
        form: direct[base] for form, base in bases.items() if base.endswith("ing") and base in direct
    }
    return direct | through_ing
