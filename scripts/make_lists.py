"""Make the word lists and ratings in data/ from Debian's scowl package (2020.12.07).

Run `apt-get install scowl`, then `python scripts/make_lists.py`.
"""

import re
import shutil
import sys
import unicodedata
from collections.abc import Iterable
from pathlib import Path

SCOWL = Path("/usr/share/dict/scowl")
NOTICE = Path("/usr/share/doc/scowl/copyright")
DATA = Path(__file__).resolve().parents[1] / "data"

EVERYDAY = ("english", "american")
EVERY = (*EVERYDAY, "british", "variant_1", "variant_2", "variant_3")
SIZES_BY_RARITY = {1: range(10, 21), 2: range(35, 41), 3: range(50, 61), 4: range(70, 71)}


def without_accents(entry: str) -> str:
    """Narrower than --fold-accents: a word with a letter such as ø keeps it, and is left out."""
    return "".join(c for c in unicodedata.normalize("NFD", entry) if not unicodedata.combining(c))


def smallest_sizes(categories: Iterable[str], largest: int) -> dict[str, int]:
    """Each word of these SCOWL categories, with the smallest size that lists it."""
    sizes: dict[str, int] = {}
    for category in categories:
        for path in SCOWL.glob(f"{category}-words.*"):
            size = int(path.suffix[1:])
            for entry in path.read_text("utf-8").split() if size <= largest else ():
                if re.fullmatch("[a-z]{2,}", word := without_accents(entry)):
                    sizes[word] = min(size, sizes.get(word, size))
    return sizes


def write(name: str, words: Iterable[str]) -> None:
    (DATA / name).write_text("".join(f"{word}\n" for word in sorted(words)), "ascii", newline="\n")


def main() -> None:
    if not SCOWL.is_dir():
        sys.exit(f"There is no {SCOWL}. Install Debian's scowl package.")
    everyday, every = smallest_sizes(EVERYDAY, 50), smallest_sizes(EVERY, 80)
    for length in {len(word) for word in everyday}:
        write(f"words.{length}", (word for word in everyday if len(word) == length))
    write("dictionary.txt", every)
    for rarity, sizes in SIZES_BY_RARITY.items():
        write(f"ratings/{rarity}.txt", (word for word, size in every.items() if size in sizes))
    shutil.copyfile(NOTICE, DATA / "COPYRIGHT")
    print(f"{len(everyday):,} everyday words, {len(every):,} in the dictionary")


if __name__ == "__main__":
    main()
