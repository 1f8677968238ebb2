"""What every reader is given, and what it gives."""

from collections.abc import Iterable
from dataclasses import dataclass

from wordladder.errors import InputError

# A line number (0 if the form has none), the text that should be a word, and the count beside it or "".
Entry = tuple[int, str, str]
Entries = Iterable[Entry]


@dataclass(frozen=True)
class Reading:
    """The file being read, and what the user said about its layout."""

    name: str
    inner_name: str  # once it is unpacked: words.csv, for words.csv.gz or a zip that holds it
    split: bool = False
    column: int | None = None


class AmbiguousListError(InputError):
    """Nothing tells which of several words is meant."""
