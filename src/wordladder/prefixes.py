"""The prefixes of a set of words: the rows of the `prefixes` table, stored or in memory."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby

# Whether a prefix is a word, and the letters that can follow it. None if no word starts with it.
PrefixSource = Callable[[str], tuple[int, str] | None]


def prefix_rows(words: list[str]) -> Iterator[tuple[str, int, str]]:
    """`(prefix, is_word, next_letters)` in order, from the empty prefix on. `words` is sorted and unique."""
    groups = {initial: list(group) for initial, group in groupby(words, key=lambda word: word[0])}
    yield "", 0, "".join(groups)
    for initial, group in groups.items():  # one initial at a time keeps the dictionary small
        next_letters = {initial: ""}
        for word in group:
            prefix = word[:-1] or initial  # no earlier word starts with the whole of this one
            while prefix not in next_letters:
                prefix = prefix[:-1]
            for letter in word[len(prefix) :]:
                next_letters[prefix] += letter
                prefix += letter
                next_letters[prefix] = ""
        listed = set(group)
        for prefix, letters in next_letters.items():
            yield prefix, 1 if prefix in listed else 0, letters


def prefixes_in_memory(words: Iterable[str]) -> PrefixSource:
    rows = prefix_rows(sorted(set(words) - {""}))
    return {prefix: (is_word, letters) for prefix, is_word, letters in rows}.get
