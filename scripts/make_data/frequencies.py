"""Finding how often each word is used, by the counts of film subtitles that come with pyspellchecker."""

import gzip
import json
import re
from collections.abc import Iterator
from importlib.resources import files

import scowl
from files import CORRECTIONS, read_words

UNCOUNTED = 50  # what pyspellchecker gives to a word that it took from a word list, not from the subtitles
ONCE_IN_A_MILLION = 1000
OBSCURE_SIZE = 50  # from here up, a word that is also a name owes its count to the name

# pyspellchecker leaves British spellings out, so they take the count of the American.
AMERICAN_SPELLINGS = [
    ("our", "or"),
    ("is(?=e|ing|a)", "iz"),
    ("ys(?=e|ing)", "yz"),
    ("(?<=[bt])re(?=s?$)", "er"),
    ("ll(?=ed|ing|er|or|ous)", "l"),
    ("ence", "ense"),
    ("ogue", "og"),
    ("[ao]e", "e"),
    ("oul", "ol"),
    ("ough", "ow"),
    ("que", "ck"),
    ("mme", "m"),
    ("sce", "ske"),
    ("^py", "pa"),
    ("^mou", "mu"),
    ("^aero", "air"),
    ("inium", "inum"),
    ("ellery", "elry"),
    ("osy", "ozy"),
]


def read_uses_in_a_billion() -> dict[str, int]:
    counts = json.loads(gzip.decompress((files("spellchecker") / "resources/en.json.gz").read_bytes()))
    total = sum(counts.values())
    return {word: round(count * 1e9 / total) for word, count in counts.items() if count > UNCOUNTED}


def american_spellings(word: str) -> Iterator[str]:
    for british, american in AMERICAN_SPELLINGS:
        if re.search(british, word):
            yield re.sub(british, american, word)


def find_frequencies(sizes: dict[str, int]) -> dict[str, int]:
    """Return the uses in a billion words, for each of these words whose count is known and can be trusted."""
    uses = dict.fromkeys(read_words(CORRECTIONS / "uncounted.txt"), ONCE_IN_A_MILLION)
    uses |= read_uses_in_a_billion()
    for word in scowl.smallest_sizes(["british"], 80):
        uses[word] = max(uses.get(spelling, 0) for spelling in [word, *american_spellings(word)])
    names = {name for name in scowl.names() if sizes.get(name, 0) >= OBSCURE_SIZE}
    inflated = names - read_words(CORRECTIONS / "familiar.txt")
    inflated |= read_words(CORRECTIONS / "inflated.txt") | read_words(CORRECTIONS / "unfamiliar.txt")
    return {word: uses[word] for word in sizes if uses.get(word) and word not in inflated}
