"""The text of errors and notes, and the delivery of notes.

A message names options by their Python names, and each front spells them its own way.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextvars import ContextVar

# Given an option's Python name and the value that is suggested for it, if any.
Spelling = Callable[[str, str | None], str]
Mention = tuple[str, str | None]  # the same two. A suggested word has an empty name

_OPEN, _VALUE, _CLOSE = "\ufdd0", "\ufdd1", "\ufdd2"  # Unicode keeps these for a program's own use
_NO_OPTIONS = ("", "#lexicon", "#advice")  # the names of mentions that are spelt as their values

# The rest of a message is advice, which the app gives only if it has a field for each option named.
ADVICE = f"{_OPEN}#advice{_CLOSE}"

_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


def option(name: str, value: object = None) -> str:
    """Mark an option, by its Python name, for the text of an error or a note."""
    return f"{_OPEN}{name}{_CLOSE}" if value is None else f"{_OPEN}{name}{_VALUE}{value}{_CLOSE}"


def suggested(word: str) -> str:
    """Mark a word that may have been meant, so that a front can offer it to be chosen."""
    return option("", word)


def lexicon_named(name: str = "") -> str:
    """Write `lexicon "words"`, marked so that the app can say `word list` instead."""
    return option("#lexicon", f"lexicon {quoted(name)}" if name else "lexicon")


def as_argument(name: str, value: str | None) -> str:
    """Spell an option as a Python program writes it."""
    if value is None:
        return f"`{name}`"
    return f"`{name}={value if value.isdecimal() else repr(value)}`"


def as_flag(name: str, value: str | None = None) -> str:
    """Spell an option as a shell takes it. A name such as BOARD is an argument, and has no dashes."""
    if name == "view" and value:  # Each view has a flag of its own.
        name, value = value, None
    flag = name
    if name.islower():
        flag = f"-{name}" if len(name) == 1 else f"--{name.replace('_', '-')}"
    if value is None:
        return flag
    from shlex import quote

    return f"{flag} {value if value.isalnum() else quote(value)}"


class Message(str):
    """A string that names options as Python does, and can be spelt again for another front."""

    marked: str  # as it was written, to be put in a longer message
    parts: list[str | Mention]  # its text and its mentions, in order
    word: str | None = None  # the one word of a user's list that it is about
    facts: Mapping[str, object] = {}  # its `kind` and its values, to word it in another language

    def __new__(cls, marked: str) -> Message:
        if isinstance(marked, Message):
            return marked
        parts = _parts(marked)
        message = super().__new__(cls, _spelt(parts, as_argument))
        message.marked, message.parts = marked, parts
        return message

    def spelt(self, spelling: Spelling) -> str:
        """Return the text as one front shows it."""
        return _spelt(self.parts, spelling)

    @property
    def options(self) -> dict[str, str | None]:
        """The options that it names, each with the value that it suggests."""
        return dict(part for part in self.parts if not isinstance(part, str) and part[0] not in _NO_OPTIONS)


def _parts(marked: str) -> list[str | Mention]:
    first, *pieces = marked.split(_OPEN)
    parts: list[str | Mention] = [first]
    for piece in pieces:
        mention, closed, rest = piece.partition(_CLOSE)
        name, has_value, value = mention.partition(_VALUE)
        parts += [(name, value if has_value else None), rest] if closed else [piece]
    return parts


def _spelt(parts: list[str | Mention], spelling: Spelling) -> str:
    def spelt(name: str, value: str | None) -> str:
        return (value or "") if name in _NO_OPTIONS else spelling(name, value)

    return "".join(part if isinstance(part, str) else spelt(*part) for part in parts)


Listener = Callable[[Message], object]


def note(text: str, word: str | None = None, **facts: object) -> None:
    """Say something beside the answer, perhaps about one word, to whoever is listening in this thread."""
    if listener := _listener.get():
        message = Message(text)
        message.word, message.facts = word or message.word, facts or message.facts
        listener(message)


class Listening:
    """A context manager that sends the notes made inside it to one listener, or with None to nobody."""

    def __init__(self, listener: Listener | None) -> None:
        self._listener = listener

    def __enter__(self) -> None:
        self._token = _listener.set(self._listener)

    def __exit__(self, *_: object) -> None:
        _listener.reset(self._token)


def quoted(text: str) -> str:
    """Quote a user's text for a message, cut short if it is long."""
    return f'"{text}"' if len(text) <= 70 else f'"{text[:60]}..."'


def counted(count: int, noun: str, plural: str = "") -> str:
    """Write a number with its noun: `1 word`, `2,000 words`."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def some_of(items: Sequence[str], most: int, between: str = ", ") -> str:
    """Write the first few of a list: `cat, cot and 1,200 more`."""
    shown = between.join(items[:most])
    return f"{shown} and {len(items) - most:,} more" if len(items) > most else shown


def printable(text: str) -> str:
    """Escape the control characters of a text, so that it cannot command a terminal or spoil an SVG file."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c in "\u00a0\u200c\u200d" else ascii(c)[1:-1] for c in text)
