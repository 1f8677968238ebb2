"""From the files of a lexicon to its words, and what is known of each."""

import os
from dataclasses import dataclass

from wordladder.builder import english
from wordladder.builder.languages import language_of
from wordladder.builder.list_file import MAX_MEGABYTES, ListFile
from wordladder.builder.meanings import Glossary, MeaningRow, meaning_rows, read_meanings
from wordladder.builder.options import BuildOptions
from wordladder.builder.ratings import Counts, Rating, Usage
from wordladder.builder.sources import storable
from wordladder.builder.wordset import Skipped, WordSet
from wordladder.errors import InputError
from wordladder.lexicon import is_english
from wordladder.messages import counted, note, option, quoted
from wordladder.normalize import Normalizer
from wordladder.reading.file import TextFile, digest
from wordladder.reading.given import blocked_words

_MANY_CAPITALISED = 0.25  # a third of a German list's words are capitalised, and a tenth of most others'


@dataclass(frozen=True)
class Gathered:
    """The words of one lexicon and all that is known of them, ready to be written."""

    name: str
    normalizer: Normalizer
    words: list[str]  # in order
    respellings: dict[str, str]  # the spellings that differ from their words
    is_english: bool
    rating: Rating
    bases: list[str | None]  # of each word
    meanings: list[MeaningRow]
    sources: list[tuple[str, str, str | None]]  # path, role, digest
    skipped: tuple[Skipped, ...]
    skipped_count: int
    warnings: list[str]


class Gatherer:
    """A reader of the lexicons of one build, which reads the files that they share once."""

    def __init__(self, options: BuildOptions) -> None:
        self._options = options
        self._language = language_of(options.locale)
        self._normalizer = self._language.normalizer(options.fold_accents)
        self._side_sources = [_source(path, role) for path, role in options.side_files()]
        excluded = blocked_words(
            [TextFile(path, options.encoding) for path in options.excluded],
            MAX_MEGABYTES,
            self._language.code,
        )
        self._excluded = set(map(self._normalizer.word, excluded))
        self._counts = self._read_counts()
        self._glossary: Glossary = {}
        if options.meanings is not None:
            self._glossary = read_meanings(TextFile(options.meanings, options.encoding), self._normalizer)

    def gather(self, name: str, paths: list[str]) -> Gathered:
        """Read the lists of one lexicon."""
        sources = [_source(path, "list") for path in paths] + self._side_sources
        found = self._read(paths)
        self._filter(name, found)
        listed = found.spellings.keys()
        in_english = is_english(self._normalizer.locale, listed)
        self._mention_names(name, found, in_english)
        found.choose_spellings((self._counts or Counts(found.counted, self._normalizer)).of_spelling)
        rating = self._rate(name, found.spellings, in_english)
        respellings = {word: spelling for word, spelling in found.spellings.items() if word != spelling}
        words = found.take_words()
        bases = list(map((english.bases(words) if in_english else {}).get, words))
        return Gathered(
            name=name,
            normalizer=self._normalizer,
            words=words,
            respellings=respellings,
            rating=rating,
            meanings=self._meanings(name, words, bases, in_english),
            is_english=in_english,
            bases=bases,
            sources=sources,
            skipped=tuple(found.skipped),
            skipped_count=found.skipped_count,
            warnings=found.warnings,
        )

    def _read(self, paths: list[str]) -> WordSet:
        found = WordSet(self._normalizer)
        for path in paths:
            file = ListFile(path, self._options.encoding, self._language.code)
            found.add(file, file.entries(self._options.split, self._options.column))
        if not found.spellings:
            raise _no_words(paths, found)
        return found

    def _filter(self, name: str, found: WordSet) -> None:
        if self._options.excluded:
            note(f"{name}: {option('exclude')} dropped {counted(found.remove(self._excluded), 'word')}.")
        if self._options.skip_names and found.names:
            nouns = " In this language, every noun is among them." if self._language.capital_nouns else ""
            note(f"{name}: {option('skip_names')} dropped {_some(found.names, 'name')}.{nouns}")
            found.remove(found.names)
        if not found.spellings:
            raise InputError(
                f"Every word of {quoted(name)} was dropped by {option('exclude')} or {option('skip_names')}."
            )

    def _mention_names(self, name: str, found: WordSet, in_english: bool) -> None:
        if not found.names:
            return
        is_unknown = self._language.code is None and not in_english
        has_many = len(found.names) >= _MANY_CAPITALISED * len(found.spellings)
        if self._language.capital_nouns or (is_unknown and has_many):  # they are nouns too, as in German
            note(f"{name}: lower-cased and kept {_some(found.names, 'capitalised word')}.")
        else:
            names = _some(found.names, "name")
            note(f"{name}: lower-cased and kept {names}. {option('skip_names')} drops them.")

    def _rate(self, name: str, spellings: dict[str, str], in_english: bool) -> Rating:
        if self._options.rate and self._language.code is None and not in_english:
            raise InputError(
                f"{option('rate')} needs the language of {quoted(name)}, which is not English. "
                f"Name it, as in {option('locale', 'fr')}.",
                "locale",
            )
        if self._counts:
            if (rating := self._counts.rate(spellings)).rarities:
                return rating
            note(f"{name} is unrated: {self._options.frequencies or 'wordfreq'} counts none of its words.")
        elif in_english:
            return english.rating(spellings)
        return Rating("none", {}, {})

    def _meanings(
        self, name: str, words: list[str], bases: list[str | None], in_english: bool
    ) -> list[MeaningRow]:
        if not (in_english or self._glossary):
            return []
        defined = {*words, *filter(None, bases)}  # a form has the meanings of its base, listed or not
        if unused := {word for word in self._glossary if word not in defined}:
            note(
                f"{name}: {self._options.meanings} has meanings for {len(self._glossary) - len(unused):,} of "
                f"its words. Passed over {_some(unused, 'unlisted word')}."
            )
        return meaning_rows(defined, self._glossary, in_english)

    def _read_counts(self) -> Counts | Usage | None:
        if self._options.rate:
            return Usage(self._language, self._normalizer)
        if (path := self._options.frequencies) is None:
            return None
        file = ListFile(os.fspath(path), self._options.encoding, self._language.code)
        counts = Counts(file.counts(self._options.column, self._options.count_column), self._normalizer)
        if not counts.by_spelling:
            raise InputError(
                f"{path} has no counts. {option('frequencies')} takes lines such as: the 56271872"
            )
        return counts


def _source(path: str, role: str) -> tuple[str, str, str | None]:
    return path if path == "-" else storable(os.path.abspath(path)), role, digest(path)


def _some(words: set[str], noun: str) -> str:
    return f"{counted(len(words), noun)}, such as {quoted(min(words))}"


def _no_words(paths: list[str], words: WordSet) -> InputError:
    message = f"There are no words in {', '.join(paths)}."
    if words.skipped:
        first = words.skipped[0]
        message += (
            f" Every entry was skipped, such as {quoted(first.entry)} on line {first.line}: {first.reason}."
        )
    return InputError(message)
