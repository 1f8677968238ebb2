"""The senses and irregular forms of WordNet 3.0. `man 5 wndb` describes its files."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path("/usr/share/wordnet")

ANIMALS = "05"  # the topic noun.animal
FILE_NAMES = {"noun": "noun", "verb": "verb", "adjective": "adj", "adverb": "adv"}
PARTS_BY_KEY_DIGIT = {"1": "noun", "2": "verb", "3": "adjective", "4": "adverb", "5": "adjective"}


@dataclass(frozen=True)
class Synset:
    """A meaning, and the words that share it."""

    words: tuple[str, ...]
    gloss: str
    is_animal: bool
    usages: tuple[str, ...]  # the offsets of noun synsets such as "slang" and "ethnic slur"


@dataclass(frozen=True)
class Sense:
    """One meaning of one word."""

    part_of_speech: str
    number: int  # from 1, within the part of speech
    tag_count: int  # its uses in the texts that WordNet's makers tagged
    synset: Synset
    usages: frozenset[str]


def records(name: str) -> Iterator[str]:
    """Yield a file's lines, without the indented licence at its top."""
    return (line for line in (FOLDER / name).read_text("utf-8").splitlines() if not line.startswith(" "))


def licence() -> list[str]:
    """Return the notice that heads each of WordNet's files."""
    with (FOLDER / "data.adv").open(encoding="utf-8") as file:
        return [re.sub(r"^ +\d+ ", "", line).rstrip() for line in file if line.startswith(" ")]


def read_synsets(part_of_speech: str) -> dict[str, Synset]:
    synsets = {}
    for line in records(f"data.{FILE_NAMES[part_of_speech]}"):
        head, _, gloss = line.partition(" | ")
        offset, topic, _, word_count, *fields = head.split()
        spelled = fields[: 2 * int(word_count, 16) : 2]
        synsets[offset] = Synset(
            words=tuple(word.partition("(")[0] for word in spelled),  # as in galore(ip)
            gloss=gloss.strip(),
            is_animal=topic == ANIMALS,
            usages=tuple(re.findall(r" ;u (\d{8}) ", head)),
        )
    return synsets


def read_tag_counts() -> dict[tuple[str, str, int], int]:
    """Return how often each sense was tagged, by word, part of speech and sense number."""
    counts = {}
    for line in records("cntlist.rev"):
        key, number, count = line.split()
        word, _, place = key.partition("%")
        counts[word, PARTS_BY_KEY_DIGIT[place[0]], int(number)] = int(count)
    return counts


def read_senses() -> dict[str, list[Sense]]:
    """Return the senses of each single word in lower case, which leaves out `WA` and `Mars`."""
    synsets = {part: read_synsets(part) for part in FILE_NAMES}
    tag_counts = read_tag_counts()
    senses = defaultdict(list)
    for part, name in FILE_NAMES.items():
        for line in records(f"index.{name}"):
            word, _, sense_count, *fields = line.split()
            for number, offset in enumerate(fields[-int(sense_count) :], 1):
                synset = synsets[part][offset]
                if re.fullmatch("[a-z]{2,}", word) and word in synset.words:
                    usages = frozenset(synsets["noun"][usage].words[0] for usage in synset.usages)
                    tag_count = tag_counts.get((word, part, number), 0)
                    senses[word].append(Sense(part, number, tag_count, synset, usages))
    return dict(senses)


def irregular_forms() -> Iterator[tuple[str, str, str]]:
    """Yield each irregular form with a base and its part of speech.

    A form that only looks like one is its own base.
    """
    for part, name in FILE_NAMES.items():
        for line in records(f"{name}.exc"):
            form, *bases = line.split()
            for base in bases:
                yield form, base, part
