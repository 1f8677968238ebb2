"""The spelling pattern that a list teaches, such as `igh` or `dge`, and the words that would muddle it."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection
from fnmatch import translate
from functools import cache

from wordladder.lexicon import Lexicon
from wordladder.shipped import read_words

_SHARE = 0.3  # of a list, which is enough for each of two patterns taught together, such as ai and ay
_TAUGHT = 1.5  # A pattern that schools teach counts for so much more than letters that are shared by chance.


class Pattern:
    """What most of a list's words share, if anything. In English, it has a sound as well as letters."""

    def __init__(self, lexicon: Lexicon, words: Collection[str]) -> None:
        known = _other_sounds() if lexicon.is_english else {}
        having = {letters: {word for word in words if re.search(letters, word)} for letters in known}
        having = {letters: own for letters, own in having.items() if len(own) >= max(2, _SHARE * len(words))}
        for run, count in sorted(Counter(run for word in words for run in _runs(word)).items()):
            if count > max(1, len(words) / 2):
                having.setdefault(run, {word for word in words if run in word})
        left, shared = set(words), []
        weights = {letters: len(own) * _TAUGHT ** (letters in known) for letters, own in having.items()}
        for letters in sorted(having, key=lambda each: (-weights[each], -len(each))):
            if len(having[letters] & left) >= _SHARE * len(words):
                shared.append(letters)
                left -= having[letters]
        self._shared = re.compile("|".join(shared)) if 2 * len(left) < len(words) else None
        self._heard: dict[str, set[int]] = {}  # the sounds that each pattern has in the list
        for letters in having.keys() & known.keys() if self._shared else ():
            counts = Counter(_sound(letters, word, lexicon.base(word) or word) for word in having[letters])
            self._heard[letters] = {each for each in counts if counts[each] >= _SHARE * max(counts.values())}

    def is_missed_by(self, word: str) -> bool:
        """Return whether the list has a pattern, and this word has not."""
        return bool(self._shared and not self._shared.search(word))

    def is_muddled_by(self, word: str, base: str) -> bool:
        """Return whether a word has the pattern's letters with another sound, as `said` has for `rain`."""
        return any(
            re.search(letters, word) and _sound(letters, word, base) not in heard
            for letters, heard in self._heard.items()
        )


def _runs(word: str) -> set[str]:
    return {word[start : start + size] for size in (2, 3, 4) for start in range(len(word) - size + 1)}


def _sound(letters: str, word: str, base: str) -> int:
    """Return a number for the sound that a pattern has in a word. The usual sound's is 0."""
    sounds = enumerate(_other_sounds()[letters], 1)
    return next((number for number, words in sounds if words.match(word) or words.match(base)), 0)


@cache
def _other_sounds() -> dict[str, list[re.Pattern[str]]]:
    """Return each pattern of English, with the words for each of its sounds but the usual one."""
    patterns: defaultdict[str, list[re.Pattern[str]]] = defaultdict(list)
    for letters, *sounds in (line.split("\t") for line in read_words("patterns.tsv")):
        patterns[letters] += (re.compile("|".join(map(translate, words.split()))) for words in sounds)
    return patterns
