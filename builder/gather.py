"""From the files of a lexicon to its words and their rarities."""

import os
from dataclasses import dataclass
from functools import cached_property  # noqa: TID251

from wordladder.builder import english
from wordladder.builder.lists.entry import Entries
from wordladder.builder.lists.read import ListFile
from wordladder.builder.ratings import frequencies_by_count, ratings_by_count, read_counts
from wordladder.builder.sources import storable
from wordladder.builder.wordset import WordSet
from wordladder.errors import InputError
from wordladder.lexicon import is_english
from wordladder.message import option
from wordladder.normalize import Normalizer
from wordladder.notes import note
from wordladder.text.file import digest
from wordladder.text.wording import counted, quoted


@dataclass(frozen=True)
class Gathered:
    words: WordSet
    is_english: bool
    rating: str
    rarities: dict[str, int]
    frequencies: dict[str, int]
    bases: dict[str, str]
    meanings: english.Meanings
    sources: list[tuple[str, str, str | None]]  # path, role, digest


@dataclass(frozen=True)
class Gatherer:
    """Reads each lexicon of one build, with that build's options."""

    normalizer: Normalizer
    encoding: str | None
    split: bool
    column: int | None
    skip_names: bool
    exclude: list[str]
    frequencies: str | None

    def gather(self, name: str, paths: list[str]) -> Gathered:
        roles = [(path, "list") for path in paths] + [(path, "exclude") for path in self.exclude]
        roles += [(self.frequencies, "frequencies")] if self.frequencies else []
        sources = [(p if p == "-" else storable(os.path.abspath(p)), role, digest(p)) for p, role in roles]
        words = WordSet(self.normalizer)
        for path in paths:
            file = ListFile(path, self.encoding)
            words.add(file, file.entries(self.split, self.column))
        if not words.spellings:
            raise _no_words(paths, words)
        self._filter(name, words)
        in_english = is_english(self.normalizer.locale, words.spellings)
        bases = english.bases(words.spellings) if in_english else {}
        wanted = words.spellings.keys() | bases.values()
        known = english.meanings() if in_english else {}
        meanings = {word: senses for word, senses in known.items() if word in wanted}
        return Gathered(words, in_english, *self._rate(name, words, in_english), bases, meanings, sources)

    def _filter(self, name: str, words: WordSet) -> None:
        if self.exclude:
            note(f"{name}: {option('exclude')} dropped {counted(words.remove(self._excluded), 'word')}.")
        if words.names:
            names = f"{counted(len(words.names), 'name')}, such as {quoted(min(words.names))}"
            if self.skip_names:
                words.remove(words.names.copy())
                note(f"{name}: {option('skip_names')} dropped {names}.")
            else:
                note(f"{name}: lower-cased and kept {names}. {option('skip_names')} drops them.")
        if not words.spellings:
            raise InputError(
                f"Every word of {quoted(name)} was dropped by {option('exclude')} or {option('skip_names')}."
            )

    def _rate(
        self, name: str, words: WordSet, in_english: bool
    ) -> tuple[str, dict[str, int], dict[str, int]]:
        if self.frequencies:
            if rarities := ratings_by_count(words.spellings, self._counts):
                return "frequencies", rarities, frequencies_by_count(self._counts)
            note(f"{name} is unrated: {self.frequencies} counts none of its words.")
        elif in_english:
            return "shipped", english.rarities(), english.frequencies()
        return "none", {}, {}

    @cached_property
    def _excluded(self) -> set[str]:
        return {self.normalizer.word(entry) for path in self.exclude for _, entry, _ in self._side_list(path)}

    @cached_property
    def _counts(self) -> dict[str, float]:
        path = str(self.frequencies)
        return read_counts(path, self._side_list(path), self.normalizer)

    def _side_list(self, path: str) -> Entries:
        return ListFile(path, self.encoding).entries(self.split, self.column, if_unclear=True)


def _no_words(paths: list[str], words: WordSet) -> InputError:
    message = f"There are no words in {', '.join(paths)}."
    if words.skipped:
        first = words.skipped[0]
        message += (
            f" Every entry was skipped, such as {quoted(first.entry)} on line {first.line}: {first.reason}."
        )
    return InputError(message)
