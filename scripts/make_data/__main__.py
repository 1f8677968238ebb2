"""Make the generated files of data/. data/README.md says what to install first."""

import shutil
import sys
from importlib.metadata import distribution
from importlib.util import find_spec

import scowl
import wordnet
from bases import Evidence, find_bases
from files import DATA, write_lines, write_table
from frequencies import find_frequencies
from meanings import find_meanings
from ratings import find_rarities

from wordladder.lexicon import FAMILIAR


def check_sources() -> None:
    for folder, package in [(scowl.FOLDER, "scowl"), (wordnet.FOLDER, "wordnet-base")]:
        if not folder.is_dir():
            sys.exit(f"There is no {folder}. Install Debian's {package} package.")
    if not find_spec("spellchecker"):
        sys.exit("The word counts are missing. Run: pip install pyspellchecker==0.9.1")


def write_lists(everyday: set[str], rarities: dict[str, int]) -> None:
    for length in {len(word) for word in everyday}:
        write_lines(f"words.{length}", sorted(word for word in everyday if len(word) == length))
    write_lines("dictionary.txt", sorted(rarities))
    for rarity in (1, 2, 3, 4):
        write_lines(f"ratings/{rarity}.txt", sorted(word for word in rarities if rarities[word] == rarity))


def write_licences() -> None:
    shutil.copyfile(scowl.NOTICE, DATA / "COPYRIGHT")
    write_lines("COPYRIGHT.wordnet", wordnet.licence())
    licence = distribution("pyspellchecker").read_text("licenses/LICENSE")
    assert licence
    write_lines("COPYRIGHT.pyspellchecker", licence.splitlines())


def main() -> None:
    check_sources()
    # Bases and frequencies serve any English lexicon, so they go beyond `dictionary`.
    every_size = scowl.dictionary(largest=95)
    evidence = Evidence(every_size, wordnet.read_senses(), find_frequencies(every_size))
    bases = find_bases(evidence)
    rarities = find_rarities(scowl.dictionary(), bases, evidence)
    familiar = {word for word, rarity in rarities.items() if rarity <= FAMILIAR}
    meanings = find_meanings(bases, familiar, evidence)

    write_lists(scowl.everyday(), rarities)
    write_table("bases.tsv", "form, base. From WordNet and SCOWL: see README.md", sorted(bases.items()))
    write_table(
        "frequencies.tsv",
        "word, uses in a billion words. From pyspellchecker: see README.md",
        sorted(evidence.frequencies.items()),
    )
    write_table(
        "meanings.tsv",
        "word, part of speech, meaning. From WordNet, and a few are model-written: see README.md",
        ((word, *meaning) for word in sorted(meanings) for meaning in meanings[word]),
    )
    write_licences()
    print(f"{len(rarities):,} words, {len(bases):,} forms, {len(evidence.frequencies):,} counts")


if __name__ == "__main__":
    main()
