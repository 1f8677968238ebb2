"""Splitting typed or pasted text into words."""

from __future__ import annotations

from collections.abc import Iterable

from wordladder.arguments import wrong_item

SEPARATORS = ",;|\t，、；"
_ARROWS = ("-->", "->", "=>", ">", "→", "⇒", "⟶", "➔", "➜", "➡\ufe0f", "➡", " - ", " – ", " — ")
_CLOSING_QUOTE = {'"': '"', "'": "'", "`": "`", "“": "”", "‘": "’", "„": "“", "«": "»"}


def unquote(text: str) -> str:
    """The text without the spaces and paired quotes around it. A lone apostrophe stays."""
    text = text.strip()
    while len(text) > 1 and _CLOSING_QUOTE.get(text[0]) == text[-1]:
        text = text[1:-1].strip()
    return text


def unquote_whole(line: str) -> str:
    """A line without the one pair of quotes that is around all of it. `"a","b"` stays as it is."""
    return unquote(line) if line.count(line.strip()[:1]) == 2 else line


def split_words(text: str) -> list[str]:
    """The words of text such as `cat dog`, `["cat","dog"]` or `cat -> cot -> dog`."""
    text = text.strip()
    if text.startswith("[") and text.endswith("]"):
        text = text[1:-1]
    for separator in (*_ARROWS, *SEPARATORS):
        text = text.replace(separator, " ")
    words = [unquote(word) for word in text.split()]
    if words and words[0][:1] in _CLOSING_QUOTE:  # one pair of quotes around them all
        words = unquote(" ".join(words)).split()
    return [word for word in words if word]


def words_of(given: str | Iterable[str]) -> list[str]:
    """The words of one string, or of many."""
    words = []
    for text in [given] if isinstance(given, str) else given:
        if not isinstance(text, str):
            raise wrong_item("A word is a string", text)
        words += split_words(text)
    return words


def is_blank(line: str) -> bool:
    """Whether a line is empty, or an empty row of a spreadsheet."""
    return not line.strip().strip(SEPARATORS + " ")


def without_fence(text: str) -> str:
    """Text that was pasted as a Markdown code block, without its fences. Its lines keep their numbers."""
    if not text[:64].lstrip().startswith("```"):
        return text
    return "\n".join("" if line.lstrip().startswith("```") else line for line in text.splitlines())


def without_comment(line: str) -> str:
    """A line of a word list without its `#` comment."""
    if line.lstrip().startswith("#"):
        return ""
    return line.partition(" #")[0].partition("\t#")[0]
