"""The spelling pattern that a list teaches, such as `igh` or `dge`, and the words that would muddle it."""

import re
from collections import Counter
from collections.abc import Collection
from functools import cache

from wordladder.lexicon import Lexicon
from wordladder.shipped import read_words

_SHARE = (
    0.3  # of a list, for a pattern to be one of those that it teaches, as `ai` and `ay` are taught together
)


class Pattern:
    """What most of a list's words share, if anything. In English, it has a sound as well as letters."""

    def __init__(self, lexicon: Lexicon, words: Collection[str]) -> None:
        known = _sounds() if lexicon.is_english else {}
        runs = {
            word[at : at + size] for word in words for size in (2, 3, 4) for at in range(len(word) - size + 1)
        }
        having = {
            letters: {word for word in words if re.search(letters, word)}
            for letters in [*known, *sorted(map(re.escape, runs))]
        }
        fewest, left, taught = max(2, _SHARE * len(words)), set(words), []
        while having:
            # A pattern that schools teach counts for more than a run of letters that is shared by chance.
            best = max(
                having, key=lambda each: (len(having[each] & left) * (1.5 if each in known else 1), len(each))
            )
            if len(having[best] & left) < (fewest if best in known else max(fewest, len(words) // 2 + 1)):
                break
            taught.append(best)
            left -= having[best]
        self._taught = re.compile("|".join(taught)) if taught and 2 * len(left) < len(words) else None

        # For each pattern that the list has much of, its sounds by word, and those of them that the list has.
        self._sounds: list[tuple[re.Pattern[str], dict[str, int], set[int]]] = []
        for letters, sounds in known.items():
            if self._taught and len(having[letters]) >= fewest:
                counts = Counter(_sound(sounds, word, lexicon.base(word) or word) for word in having[letters])
                heard = {sound for sound, count in counts.items() if count >= _SHARE * max(counts.values())}
                self._sounds.append((re.compile(letters), sounds, heard))

    def is_missed_by(self, word: str) -> bool:
        """Return whether the list has a pattern, and this word has not."""
        return bool(self._taught and not self._taught.search(word))

    def is_muddled_by(self, word: str, base: str) -> bool:
        """Return whether a word has the pattern's letters with another sound, as `said` has for `rain`."""
        return any(
            letters.search(word) and _sound(sounds, word, base) not in heard
            for letters, sounds, heard in self._sounds
        )


def _sound(sounds: dict[str, int], word: str, base: str) -> int:
    return sounds.get(word) or sounds.get(base, 0)


@cache
def _sounds() -> dict[str, dict[str, int]]:
    """Return each pattern of English, with a number for each word in which it has not its usual sound."""
    patterns: dict[str, dict[str, int]] = {}
    for number, line in enumerate(read_words("patterns.tsv"), 1):
        letters, _, words = line.partition("\t")
        patterns.setdefault(letters, {}).update(dict.fromkeys(words.split(), number))
    return patterns
