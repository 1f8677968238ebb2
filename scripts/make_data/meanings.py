"""Choosing up to three meanings for each word, commonest first."""

import sys
from collections import defaultdict
from collections.abc import Set
from typing import NamedTuple

import wordnet
from bases import Evidence, find_readings
from files import CORRECTIONS, read_table, read_words
from glosses import fit_definition, offensive_words
from wordnet import Sense

from wordladder.forms import can_be, regular_ending

MOST_MEANINGS = 3
PARTS_IN_ORDER = list(wordnet.FILE_NAMES)


class Meaning(NamedTuple):
    part_of_speech: str
    text: str


def commonest_first(senses: list[Sense]) -> list[Sense]:
    """Sort senses by tag count. Untagged senses take turns among the parts of speech, in WordNet's order."""
    return sorted(senses, key=lambda s: (-s.tag_count, s.number, PARTS_IN_ORDER.index(s.part_of_speech)))


def listed_senses(name: str, senses: dict[str, list[Sense]]) -> dict[str, list[Sense]]:
    """Return the senses that a correction list names, each by a piece of its gloss."""
    listed = defaultdict(list)
    for word, piece in read_table(CORRECTIONS / name):
        sense = next((sense for sense in senses[word] if piece in sense.synset.gloss), None)
        if sense is None:
            sys.exit(f"{name}: no gloss of {word} has '{piece}'.")
        listed[word].append(sense)
    return listed


def everyday_senses(senses: dict[str, list[Sense]]) -> dict[str, list[Sense]]:
    """Return the senses that the correction lists put first."""
    everyday = listed_senses("first_senses.tsv", senses)
    for word in read_words(CORRECTIONS / "animals.txt"):
        everyday[word].append(next(sense for sense in senses[word] if sense.synset.is_animal))
    return everyday


def written_meanings() -> dict[str, list[Meaning]]:
    """Return the meanings that stand in place of WordNet's."""
    written = defaultdict(list)
    for word, part_of_speech, text in read_table(CORRECTIONS / "written_meanings.tsv"):
        written[word].append(Meaning(part_of_speech, text))
    return written


def own_meanings(senses: dict[str, list[Sense]]) -> dict[str, list[Meaning]]:
    """Return every fit meaning of each word that WordNet lists, or that has a written one."""
    everyday, dropped = everyday_senses(senses), listed_senses("dropped_senses.tsv", senses)
    meanings = defaultdict(list, written_meanings())
    # These have only the senses picked for them: WordNet leaves many a slur unlabelled.
    picked_only = offensive_words() | meanings.keys()
    for word in senses:
        others = [] if word in picked_only else commonest_first(senses[word])
        for sense in dict.fromkeys(everyday[word] + others):
            if sense not in dropped[word] and (definition := fit_definition(word, sense)):
                meanings[word].append(Meaning(sense.part_of_speech, definition))
    return dict(meanings)


def shortlist(meanings: list[Meaning], needed: Set[str]) -> list[Meaning]:
    """Return the commonest meanings, making room for the first of each needed part of speech."""
    firsts = {meaning.part_of_speech: meaning for meaning in reversed(meanings)}
    wanted = meanings[:1] + [firsts[part] for part in PARTS_IN_ORDER if part in needed and part in firsts]
    return sorted(list(dict.fromkeys(wanted + meanings))[:MOST_MEANINGS], key=meanings.index)


def find_meanings(bases: dict[str, str], familiar: set[str], evidence: Evidence) -> dict[str, list[Meaning]]:
    """Return the lines of meanings.tsv. A form has none when those that it takes from its base will do."""
    own, written = own_meanings(evidence.senses), written_meanings()
    readings = find_readings(evidence)

    needed = defaultdict(set)  # `hosted` needs `host` to keep a verb, but `hosts` can do without
    for form in familiar & bases.keys():
        parts = [part for part in PARTS_IN_ORDER if can_be(form, bases[form], part)]
        if regular_ending(form, bases[form]) != "s":
            needed[bases[form]].add(parts[0])
    kept = {word: shortlist(meanings, needed[word]) for word, meanings in own.items()}

    def inherited(form: str, base: str) -> list[Meaning]:
        """Return the base's meanings that the form can have: `booked` has only the verbs of `book`."""
        parts = readings.get(form, {}).get(base) or {p for p in PARTS_IN_ORDER if can_be(form, base, p)}
        return [meaning for meaning in own.get(base, []) if meaning.part_of_speech in parts]

    def of_form(form: str, base: str) -> list[Meaning]:
        possible = inherited(form, base)
        taken = [m for m in kept.get(base, []) if m in possible and can_be(form, base, m.part_of_speech)]
        from_base = taken or possible
        if form in written:
            return own[form] + from_base
        # WordNet's `are`, a unit of area, and its `bigger` add nothing; its `saw` and `glasses` do.
        if form in own and base != "be" and "adjective" not in readings.get(form, {}).get(base, ()):
            return from_base[:1] + own[form] + from_base[1:]
        return [] if taken else possible

    meanings = kept | {form: of_form(form, base) for form, base in bases.items()}
    for form in readings.keys() - meanings.keys():
        # Such as `saws`: it has no base, because `saw` has one.
        meanings[form] = [meaning for base in sorted(readings[form]) for meaning in inherited(form, base)]
    return {word: list(dict.fromkeys(found))[:MOST_MEANINGS] for word, found in meanings.items() if found}
