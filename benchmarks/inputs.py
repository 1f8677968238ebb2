"""Seeded inputs for the benchmark."""

import json
import tomllib
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from random import Random

_DICE = Path(__file__).resolve().parents[1] / "data" / "dice.toml"


def write(name: str, lines: Iterable[str]) -> Path:
    Path(name).write_text("".join(f"{line}\n" for line in lines))
    return Path(name)


def write_by_initial(folder: str, words: list[str]) -> None:
    """Write a file of words for each initial, as boggler wants its list."""
    Path(folder).mkdir()
    for initial, group in groupby(sorted(words), key=lambda word: word[0]):
        write(f"{folder}/words_{initial}.txt", group)


def made_up_words(words: list[str], count: int) -> list[str]:
    """Return made-up words in no order, each the head of one real word with the tail of another."""
    random, coined = Random(1), dict[str, None]()
    while len(coined) < count:
        head, tail = random.choices(words, k=2)
        coined[head[: len(head) // 2] + tail[len(tail) // 2 :]] = None
    return list(coined)


def words_and_edges(build_summary: str) -> int:
    (lexicon,) = json.loads(build_summary)["lexicons"]
    return int(lexicon["word_count"] + lexicon["edge_count"])


def letter_rows(words: list[str], side: int) -> Iterator[str]:
    """Yield the rows of a square board of letters as frequent as they are in the words."""
    random, letters = Random(1), "".join(words)
    return (" ".join(random.choices(letters, k=side)) for _ in range(side))


def pairs(words: list[str], count: int) -> Iterator[str]:
    random, five = Random(1), [word for word in words if len(word) == 5]
    return (" ".join(random.sample(five, 2)) for _ in range(count))


def rolled(count: int) -> Iterator[str]:
    """Yield 4x4 boards of the new dice, with q for Qu."""
    random, dice = Random(1), tomllib.loads(_DICE.read_text())["new"].replace("Qu", "Q").lower().split()
    return ("".join(map(random.choice, random.sample(dice, 16))) for _ in range(count))


def common(count: int) -> Iterator[str]:
    random = Random(1)
    return ("".join(random.choices("aeilnrstdegp", k=16)) for _ in range(count))
