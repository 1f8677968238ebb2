"""Gathering the entries of a lexicon's lists into words."""

from wordladder.builder.lists.entry import Entries
from wordladder.builder.lists.read import ListFile
from wordladder.builder.sources import stated_length
from wordladder.normalize import MAX_LETTERS, Normalizer, is_letters
from wordladder.notes import note
from wordladder.record import Record
from wordladder.text.wording import counted, quoted

_SHOWN = 5


class Skipped(Record):
    file: str
    line: int
    entry: str
    reason: str


class WordSet:
    def __init__(self, normalizer: Normalizer) -> None:
        self.spellings: dict[str, str] = {}  # by word
        self.names: set[str] = set()  # the words that have appeared only capitalised
        self.skipped: list[Skipped] = []  # the first few
        self.skipped_count = 0
        self._normalizer = normalizer

    def add(self, file: ListFile, entries: Entries) -> None:
        spell, match, spellings = self._normalizer.spelling, self._normalizer.word, self.spellings
        length = stated_length(file.path)
        capitalised, plain, names, strays = [], [], [], []
        for line, entry, _ in entries:
            is_plain = entry.isascii() and entry.isalpha() and entry.islower()  # most need no work
            spelling = entry if is_plain else spell(entry)
            word = spelling if spelling.isascii() else match(spelling)
            if not (is_plain or is_letters(word)) or len(word) > MAX_LETTERS:
                self._skip(file, line, entry, word)
                continue
            known = spellings.get(word)
            if known is None or spelling < known:
                spellings[word] = spelling
            if is_plain or entry == entry.lower():
                plain.append(word)
            else:
                capitalised.append(word)
                if known is None:
                    names.append(word)
            if length and len(word) != length:
                strays.append((line, spelling))
        self.names.update(names)
        self.names.difference_update(plain or capitalised)  # a list with no lower case has no names
        if not plain and not capitalised:
            note(f"{file.name} holds no words.")
        if strays:
            line, spelling = strays[0]
            note(
                f"{file.name} has {counted(len(strays), 'word')} of another length than {length}, such as "
                f"{quoted(spelling)} on line {line or file.line_of(spelling)}. Each is kept under its own."
            )

    def remove(self, words: set[str]) -> int:
        """Drop these words, and tell how many there were."""
        present = words & self.spellings.keys()
        for word in present:
            del self.spellings[word]
        self.names -= present
        return len(present)

    def _skip(self, file: ListFile, line: int, entry: str, word: str) -> None:
        self.skipped_count += 1
        if len(self.skipped) < _SHOWN:
            reason = f"over {MAX_LETTERS} letters" if is_letters(word) else "not only letters"
            self.skipped.append(Skipped(file.name, line or file.line_of(entry), entry.strip()[:80], reason))
