"""Gathering the entries of a lexicon's lists into words."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from unicodedata import category

from wordladder.builder.entries import Entries, Entry
from wordladder.builder.list_file import ListFile
from wordladder.builder.sources import stated_length
from wordladder.messages import counted, note, option, quoted
from wordladder.normalize import MAX_LETTERS, Normalizer, is_letters
from wordladder.records import Record

_SHOWN = 5
# A capital marks no name in a list with this share of its words in capitals, or this share capitalised.
_IN_CAPITALS, _CAPITALISED = 0.75, 0.9


class Skipped(Record):
    """An entry that is no word, with its place and the reason."""

    file: str
    line: int
    entry: str
    reason: str


class WordSet:
    """The words of one lexicon, as its lists are read."""

    def __init__(self, normalizer: Normalizer) -> None:
        self.spellings: dict[str, str] = {}  # by word
        self.rivals: defaultdict[str, set[str]] = defaultdict(set)  # the spellings of a word that has several
        self.counted: list[Entry] = []  # when folding, the entries whose counts can choose among rivals
        self.names: set[str] = set()  # the words that have appeared only capitalised
        self.skipped: list[Skipped] = []  # the first few
        self.skipped_count = 0
        self.warnings: list[str] = []  # to be said before any other note
        self._normalizer = normalizer

    def add(self, file: ListFile, entries: Entries) -> None:
        """Take in the words of one list."""
        normalizer, spellings = self._normalizer, self.spellings
        length = stated_length(file.path)
        lower_case, capitalised, names, strays, skipped = [], [], [], [], []
        upper_case_count = skipped_count = 0
        for line, entry, count in entries:
            if is_plain := normalizer.is_plain(entry):
                word = spelling = entry
            else:
                spelling = normalizer.spelling(entry)
                word = normalizer.match(spelling)
            if len(word) > MAX_LETTERS or not (is_plain or _is_a_word(word, spelling)):
                skipped_count += 1
                if skipped_count <= _SHOWN:
                    skipped.append(_skipped(file, line, entry, word))
                continue
            if is_plain or entry == entry.lower():
                lower_case.append(word)
            else:
                capitalised.append(word)
                if entry.isupper():
                    upper_case_count += 1
                if word not in spellings:
                    names.append(word)
            known = spellings.setdefault(word, spelling)
            if known != spelling:
                self.rivals[word] |= {known, spelling}
            if count and normalizer.fold_accents:
                self.counted.append((line, entry, count))
            if length and len(word) != length:
                strays.append((line, spelling))
        word_count = len(lower_case) + len(capitalised)
        self.names.update(names)
        if self.names:
            self.names.difference_update(lower_case)
        if _is_in_capitals(upper_case_count, word_count) or len(capitalised) >= _CAPITALISED * word_count:
            self.names.difference_update(capitalised)
        self._report_skipped(file, skipped, skipped_count, word_count)
        if strays:
            line, spelling = strays[0]
            note(
                f"{file.name} has {counted(len(strays), 'word')} of another length than {length}, such as "
                f"{quoted(spelling)} on line {line}. Each is kept under its own."
            )

    def remove(self, words: Iterable[str]) -> int:
        """Drop these words, and tell how many there were."""
        present = self.spellings.keys() & words
        for word in present:
            del self.spellings[word]
            self.rivals.pop(word, None)
        self.names -= present
        return len(present)

    def choose_spellings(self, count_of: Callable[[str], float]) -> None:
        """Of a word's spellings, show the commonest, or else the first by code point."""
        for word, rivals in self.rivals.items():
            self.spellings[word] = max(sorted(rivals), key=count_of)

    def take_words(self) -> list[str]:
        """Return the words in order, which leaves the set empty.

        They are made afresh, so that they lie in memory in the order they will be walked in.
        """
        text = "\n".join(sorted(self.spellings))
        self.spellings.clear()
        self.names.clear()
        self.counted.clear()
        return text.split("\n")

    def _report_skipped(self, file: ListFile, first_few: list[Skipped], count: int, word_count: int) -> None:
        self.skipped = [*self.skipped, *first_few][:_SHOWN]
        self.skipped_count += count
        if not word_count:
            note(f"{file.name} holds no words.")
        if count > word_count:
            first = first_few[0]
            self.warnings.append(
                f"MOST ENTRIES WERE SKIPPED in {file.name}: {count:,} of {count + word_count:,}, such as "
                f"{quoted(first.entry)} on line {first.line} ({first.reason}). "
                f"If it is a table, name the column of its words with {option('column')}."
            )


def _is_in_capitals(upper_case_count: int, word_count: int) -> bool:
    """Return whether a list is in capitals. One stray in lower case does not count against it."""
    has_one_stray = upper_case_count > 1 and upper_case_count == word_count - 1
    return has_one_stray or upper_case_count >= _IN_CAPITALS * word_count


def _is_a_word(word: str, spelling: str) -> bool:
    """Return whether an entry is a word. A sign such as an apostrophe must be between letters."""
    if word == spelling:
        return is_letters(word)
    return is_letters(word) and not any(category(end).startswith("P") for end in (spelling[0], spelling[-1]))


def _skipped(file: ListFile, line: int, entry: str, word: str) -> Skipped:
    is_too_long = is_letters(word) and len(word) > MAX_LETTERS
    reason = f"over {MAX_LETTERS} letters" if is_too_long else "not only letters"
    return Skipped(file.name, line, entry.strip()[:80], reason)
