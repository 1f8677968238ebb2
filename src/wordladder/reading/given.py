"""The words that a user gives as text or in files, and every word of a block list."""

import json
import os
import re
from collections.abc import Iterable, Iterator
from unicodedata import category

from wordladder.arguments import wrong_item
from wordladder.deadline import check_deadline
from wordladder.messages import note
from wordladder.reading.file import TextFile

# A string is the words themselves, and a path is a file of them. A list may hold either.
GivenWords = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]

_MEGABYTES = 8


def given_texts(
    source: GivenWords, megabytes: int = _MEGABYTES, locale: str | None = None
) -> Iterator[tuple[str | None, str, str]]:
    """Yield the name, suffix and text of each file. Then the strings, as the lines of one unnamed text."""
    if isinstance(source, bytes) or not isinstance(source, (Iterable, os.PathLike)):
        raise wrong_item("Words are a string, a list or a Path", source)
    lines = []
    for item in [source] if isinstance(source, (str, os.PathLike)) else source:
        if isinstance(item, str):
            lines.append(item)
        elif isinstance(item, os.PathLike):
            file = item if isinstance(item, TextFile) else TextFile(item)
            text = file.read(megabytes, f"a list of your own may have {megabytes} MB", locale)
            yield file.name, file.suffix, text
        else:
            raise wrong_item("A word is a string", item)
    if lines:
        yield None, "", "\n".join(lines)


_SIGNS_IN_WORDS = "'’·\u00ad\u200b\u200c\u200d\u2060\ufeff"
_SIGNS_TO_SPACES = str.maketrans(dict.fromkeys(_SIGNS_IN_WORDS, " "))
# What follows a # is in doubt, and so is blocked, if it could be more cells of a table or more of JSON.
_CLEAR_COMMENT = re.compile(r'(?<!\S)#+ (?:[^\n\t",;|#]|[,;](?= ))*+$', re.MULTILINE)
_ESCAPES = re.compile(r"(?:\\u[0-9a-fA-F]{4}|\\[nrt])+")
_PIECE = re.compile(r"(?s:.){1,65536}\S*")


class _LettersOnly(dict[int, str]):
    """A table for `translate` that makes a space of all that cannot be part of a word."""

    def __missing__(self, point: int) -> str:
        sign = chr(point)
        is_kept = (category(sign)[0] in "LM" and sign != "\ufe0f") or sign in _SIGNS_IN_WORDS
        return self.setdefault(point, sign if is_kept else " ")


def blocked_words(source: GivenWords, megabytes: int = _MEGABYTES, locale: str | None = None) -> list[str]:
    """Return every run of letters in a block list, whatever its form. Only a `# comment` is left out."""
    words: list[str] = []
    for name, _, text in given_texts(source, megabytes, locale):
        found = _runs_of_letters(text)
        if name and not found:
            note(f"{name} holds no words, so it blocks nothing.")
        words += found
    return words


def _runs_of_letters(text: str) -> list[str]:
    """Return the runs of letters in a text. A word such as `col·la` comes both whole and in parts."""
    text = _CLEAR_COMMENT.sub("", "\n".join(text.splitlines()) if "#" in text else text)
    if _ESCAPES.search(text):
        text += "\n" + _ESCAPES.sub(lambda escapes: json.loads(f'"{escapes[0]}"'), text)
    letters_only, words = _LettersOnly(), []
    for piece in _PIECE.finditer(text):
        check_deadline()
        spaced = piece[0].translate(letters_only)
        words += spaced.translate(_SIGNS_TO_SPACES).split()
        words += [run.strip(_SIGNS_IN_WORDS) for run in spaced.split() if not run.isalpha()]
    return list(dict.fromkeys(filter(None, words)))
