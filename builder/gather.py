"""From the files of a lexicon to its words, and what is known of each."""

import os
from collections.abc import Iterable
from heapq import merge
from itertools import groupby
from operator import itemgetter

from wordladder.builder.languages import language_of
from wordladder.builder.list_file import MAX_MEGABYTES, ListFile
from wordladder.builder.options import BuildOptions
from wordladder.builder.ratings import Counts, Rating, Usage, shipped_rating
from wordladder.builder.sources import storable
from wordladder.builder.wordset import WordSet
from wordladder.errors import InputError
from wordladder.lexicon import is_english
from wordladder.messages import counted, note, option, quoted
from wordladder.reading.file import TextFile, digest
from wordladder.reading.given import blocked_words
from wordladder.reading.glossary import read_glossary
from wordladder.shipped import columns_for

_MANY_CAPITALISED = 0.25  # a third of a German list's words are capitalised, and a tenth of most others'


class SharedFiles:
    """The language of a build, and the files that all its lexicons share, which are read once."""

    def __init__(self, options: BuildOptions) -> None:
        self.options, self.language = options, language_of(options.locale)
        self.normalizer, code = self.language.normalizer(options.fold_accents), self.language.code
        self.sources = [_source(path, role) for path, role in options.side_files()]
        files = [TextFile(path, options.encoding) for path in options.excluded]
        self.excluded = set(map(self.normalizer.word, blocked_words(files, MAX_MEGABYTES, code)))
        self.counts = Usage(self.language, self.normalizer) if options.rate else self._read_counts()
        glossary = None if options.meanings is None else TextFile(options.meanings, options.encoding)
        glosses = read_glossary(glossary, code) if glossary else []
        senses = ((self.normalizer.word(gloss.word), gloss.part_of_speech, gloss.text) for gloss in glosses)
        self.senses = sorted(dict.fromkeys(senses), key=itemgetter(0))  # Each word's keep the file's order.

    def _read_counts(self) -> Counts | None:
        if (path := self.options.frequencies) is None:
            return None
        file = ListFile(os.fspath(path), self.options.encoding, self.language.code)
        counts = Counts(file.counts(self.options.column, self.options.count_column), self.normalizer)
        if not counts.by_spelling:
            raise InputError(f"{path} has no counts. {option('frequencies')} takes lines such as: the 56271")
        return counts


class Gathered:
    """The words of one lexicon and all that is known of them, ready to be written."""

    def __init__(self, name: str, paths: list[str], shared: SharedFiles) -> None:
        self.name, self.normalizer = name, shared.normalizer
        self._shared, self._options = shared, shared.options
        self.sources = [_source(path, "list") for path in paths] + shared.sources
        self.found = found = WordSet(self.normalizer)
        self._read(paths)
        self._filter()
        self.is_english = is_english(self.normalizer.locale, found.spellings.keys())
        self._mention_names()
        found.choose_spellings((shared.counts or Counts(found.counted, self.normalizer)).of_spelling)
        self.rating = self._rate()
        self.respellings = {word: spelling for word, spelling in found.spellings.items() if word != spelling}
        self.words = words = found.take_words()
        bases = dict(zip(*columns_for(words, "bases.tsv", 2), strict=True)) if self.is_english else {}
        self.bases: list[str | None] = list(map(bases.get, words))
        self.meanings = self._meanings() if self.is_english or shared.senses else []

    def _read(self, paths: list[str]) -> None:
        for path in paths:
            file = ListFile(path, self._options.encoding, self.normalizer.locale)
            self.found.add(file, file.entries(self._options.split, self._options.column))
        if not self.found.spellings:
            fault = f"There are no words in {', '.join(paths)}."
            for first in self.found.skipped[:1]:
                fault += f" Every entry was skipped, such as {quoted(first.entry)} on line {first.line}: "
                fault += f"{first.reason}."
            raise InputError(fault)

    def _filter(self) -> None:
        name, found = self.name, self.found
        if self._options.excluded:
            dropped = found.remove(self._shared.excluded)
            note(f"{name}: {option('exclude')} dropped {counted(dropped, 'word')}.")
        if self._options.skip_names and found.names:
            nouns = " In this language, every noun is among them." * self._shared.language.capital_nouns
            note(f"{name}: {option('skip_names')} dropped {_some(found.names, 'name')}.{nouns}")
            found.remove(found.names)
        if not found.spellings:
            raise InputError(
                f"Every word of {quoted(name)} was dropped by {option('exclude')} or {option('skip_names')}."
            )

    def _mention_names(self) -> None:
        if not (names := self.found.names):
            return
        language, kept = self._shared.language, f"{self.name}: lower-cased and kept"
        has_many = len(names) >= _MANY_CAPITALISED * len(self.found.spellings)
        if language.capital_nouns or (has_many and not language.code and not self.is_english):
            note(f"{kept} {_some(names, 'capitalised word')}.")  # They are nouns too, as in German.
        else:
            note(f"{kept} {_some(names, 'name')}. {option('skip_names')} drops them.")

    def _rate(self) -> Rating:
        if self._options.rate and self.normalizer.locale is None and not self.is_english:
            raise InputError(
                f"{option('rate')} needs the language of {quoted(self.name)}, which is not English. "
                f"Name it, as in {option('locale', 'fr')}.",
                "locale",
            )
        if self._shared.counts:
            if (rating := self._shared.counts.rate(self.found.spellings)).rarities:
                return rating
            source = self._options.frequencies or "wordfreq"
            note(f"{self.name} is unrated: {source} counts none of its words.")
        elif self.is_english:
            return shipped_rating(self.found.spellings)
        return Rating("none", {}, {})

    def _meanings(self) -> list[tuple[str, int, str | None, str]]:
        """Return the rows of meanings in order. The user's take the place of the shipped ones."""
        defined = {*self.words, *filter(None, self.bases)}  # A form has its base's meanings, listed or not.
        senses: Iterable[tuple[str, str | None, str]] = ()
        if self.is_english:
            senses = zip(*columns_for(defined, "meanings.tsv", 3), strict=True)
        if own := {word for word, *_ in self._shared.senses}:
            kept = (sense for sense in senses if sense[0] not in own)
            senses = merge(kept, self._shared.senses, key=itemgetter(0))
        if unused := own - defined:
            note(
                f"{self.name}: {self._options.meanings} has meanings for {len(own) - len(unused):,} of "
                f"its words. Passed over {_some(unused, 'unlisted word')}."
            )
        return [
            (word, position, part_of_speech, meaning)
            for word, its_senses in groupby(senses, itemgetter(0))
            if word in defined
            for position, (_, part_of_speech, meaning) in enumerate(its_senses, 1)
        ]


def _source(path: str, role: str) -> tuple[str, str, str | None]:
    return path if path == "-" else storable(os.path.abspath(path)), role, digest(path)


def _some(words: set[str], noun: str) -> str:
    return f"{counted(len(words), noun)}, such as {quoted(min(words))}"
