"""Choosing up to three meanings for each word, commonest first."""

import sys
from collections import defaultdict
from typing import NamedTuple

import wordnet
from bases import Evidence, find_readings
from files import CORRECTIONS, read_table, read_words
from glosses import fit_definition, offensive_words
from wordnet import Sense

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


def own_meanings(senses: dict[str, list[Sense]]) -> dict[str, list[Meaning]]:
    """Return every fit meaning of each word that WordNet lists, or that has a written one."""
    everyday, dropped = everyday_senses(senses), listed_senses("dropped_senses.tsv", senses)
    meanings: dict[str, list[Meaning]] = defaultdict(list)
    for word, part_of_speech, text in read_table(CORRECTIONS / "written_meanings.tsv"):
        meanings[word].append(Meaning(part_of_speech, text))
    for word in senses.keys() - meanings.keys():
        # WordNet leaves many a slur unlabelled, so an offensive word has only the senses picked for it.
        others = [] if word in offensive_words() else commonest_first(senses[word])
        for sense in dict.fromkeys(everyday[word] + others):
            if sense not in dropped[word] and (definition := fit_definition(word, sense)):
                meanings[word].append(Meaning(sense.part_of_speech, definition))
    return dict(meanings)


def find_meanings(bases: dict[str, str], evidence: Evidence) -> dict[str, list[Meaning]]:
    """Return the lines of meanings.tsv. A form has none when its base's will do."""
    own = own_meanings(evidence.senses)
    readings = find_readings(evidence)

    def inherited(form: str, base: str) -> list[Meaning]:
        """Return the base's meanings that the form can have: `booked` has only the verbs of `book`."""
        parts = readings.get(form, {}).get(base, PARTS_IN_ORDER)
        return [meaning for meaning in own.get(base, []) if meaning.part_of_speech in parts]

    def of_form(form: str, base: str) -> list[Meaning]:
        from_base = inherited(form, base)
        # WordNet's `are`, a unit of area, and its `bigger` add nothing; its `saw` and `glasses` do.
        if form in own and base != "be" and "adjective" not in readings.get(form, {}).get(base, ()):
            return from_base[:1] + own[form] + from_base[1:]
        return from_base if set(from_base).isdisjoint(own.get(base, [])[:MOST_MEANINGS]) else []

    meanings = own | {form: of_form(form, base) for form, base in bases.items()}
    for form in readings.keys() - meanings.keys():
        # Such as `saws`: it has no base, because `saw` has one.
        meanings[form] = [meaning for base in sorted(readings[form]) for meaning in inherited(form, base)]
    return {word: list(dict.fromkeys(found))[:MOST_MEANINGS] for word, found in meanings.items() if found}
