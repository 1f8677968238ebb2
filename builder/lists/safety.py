"""A safety net for forms that no reader knows: a long file must not pass as a few words."""

import re
from contextlib import suppress
from itertools import islice, tee

from wordladder.builder.lists.columns import have_definitions
from wordladder.builder.lists.entry import AmbiguousListError, Entries, Reading
from wordladder.builder.lists.lines import read_lines
from wordladder.builder.lists.sample import SAMPLE, Line, numbered_lines
from wordladder.errors import InputError
from wordladder.messages import Listening, counted, option, quoted
from wordladder.normalize import Normalizer, is_letters
from wordladder.reading.fields import split_words

MANY_LINES, FEW_WORDS = 200, 10
_LETTERS = re.compile(r"[^\W\d_]+")
_COLUMNS_TO_TRY = range(1, 10)
_word = Normalizer().word


def checked_entries(entries: Entries, text: str, name: str) -> Entries:
    """The same entries, unless they are too few for the text that they came from."""
    entries, probe = tee(entries)
    words = _first_words(probe)
    if len(words) >= FEW_WORDS:
        return entries
    lines = list(islice(numbered_lines(text), SAMPLE))
    entries, probe = tee(entries)
    # All the words may also be on one long line.
    if len(lines) > MANY_LINES or any(len(_LETTERS.findall(entry)) > MANY_LINES for _, entry, _ in probe):
        raise _too_few(len(words), lines, name)
    return entries


def _first_words(entries: Entries) -> set[str]:
    """The different words among the entries, up to enough."""
    words: set[str] = set()
    for _, entry, _ in entries:
        if is_letters(word := _word(entry)):
            words.add(word)
            if len(words) == FEW_WORDS:
                break
    return words


def _too_few(words: int, lines: list[Line], name: str) -> AmbiguousListError:
    few = f"only {counted(words, 'different word')}" if words else "no words"
    middle = len(lines) // 2
    number, line = max(lines[max(0, middle - 1) : middle + 2], key=_length)
    return AmbiguousListError(
        f"{name} is long, but gave {few}, so its form was not understood. "
        f"Line {number} is {quoted(line.strip())}. {_advice([line for _, line in lines])}"
    )


def _length(line: Line) -> int:
    _, text = line
    return len(text)


def _advice(lines: list[str]) -> str:
    """The option that gets more words out of these lines, if one does."""
    text = "\n".join(lines)
    for column in _COLUMNS_TO_TRY:
        if _gives_words(text, Reading("", "", column=column)):
            return f"Try {option('column', column)}."
    rows = [split_words(line) for line in lines]
    if _gives_words(text, Reading("", "", split=True)) and not have_definitions(rows):
        return f"Try {option('split')}."
    return f"Save it with one word a line, or as a table, naming the column of words with {option('column')}."


def _gives_words(text: str, reading: Reading) -> bool:
    with Listening(None), suppress(InputError):
        return len(_first_words(read_lines(text, reading))) >= FEW_WORDS
    return False
