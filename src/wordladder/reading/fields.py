"""Splitting typed or pasted text into words."""

from collections.abc import Iterable

from wordladder.arguments import wrong_item

SEPARATORS = ",;|\t，、；"
HOLE_SIGNS, WILDCARD_SIGNS = "#._-", "*?"  # as they may be typed on a board
ARROWS = ("-->", "->", "=>", ">", "→", "⇒", "⟶", "➔", "➜", "➡\ufe0f", "➡", " - ", " – ", " — ")
_CLOSING_QUOTE = {'"': '"', "'": "'", "`": "`", "“": "”", "‘": "’", "„": "“", "«": "»"}
_FORMULA_SIGNS = tuple("=+-@\t\r")


def unquote(text: str) -> str:
    """Return the text without the spaces and paired quotes around it. A lone apostrophe stays."""
    text = text.strip()
    while len(text) > 1 and _CLOSING_QUOTE.get(text[0]) == text[-1]:
        text = text[1:-1].strip()
    return text


def unquote_whole(line: str) -> str:
    """Return a line without the pair of quotes that is around all of it. `"a","b"` stays as it is."""
    return unquote(line) if line.count(line.strip()[:1]) == 2 else line


def split_words(text: str) -> list[str]:
    """Return the words of text such as `cat dog`, `["cat","dog"]` or `cat -> cot -> dog`."""
    text = text.strip()
    if text.startswith("[") and text.endswith("]"):
        text = text[1:-1]
    for separator in (*ARROWS, *SEPARATORS):
        text = text.replace(separator, " ")
    words = [unquote(word) for word in text.split()]
    if words and words[0][:1] in _CLOSING_QUOTE:  # one pair of quotes around them all
        words = unquote(" ".join(words)).split()
    return [word for word in words if word]


def texts_of(given: str | Iterable[str]) -> list[str]:
    """Return one string, or many, as a list. Anything else among them is an error."""
    texts = [given] if isinstance(given, str) else list(given)
    for text in texts:
        if not isinstance(text, str):
            raise wrong_item("A word is a string", text)
    return texts


def words_of(given: str | Iterable[str]) -> list[str]:
    """Return the words of one string, or of many."""
    return [word for text in texts_of(given) for word in split_words(text)]


def is_blank(line: str) -> bool:
    """Return whether a line is empty, or an empty row of a spreadsheet."""
    return not line.strip().strip(SEPARATORS + " ")


def without_fence(text: str) -> str:
    """Return a Markdown code block without its fences. Its lines keep their numbers."""
    if not text[:64].lstrip().startswith("```"):
        return text
    return "\n".join("" if line.lstrip().startswith("```") else line for line in text.splitlines())


def without_comment(line: str) -> str:
    """Return a line without its `#` comment."""
    if line.lstrip().startswith("#"):
        return ""
    return line.partition(" #")[0].partition("\t#")[0]


def with_formula_guard(cell: str) -> str:
    """Return a cell with an apostrophe before it, if a spreadsheet would otherwise run it as a formula."""
    return f"'{cell}" if len(cell) > 1 and cell.startswith(_FORMULA_SIGNS) else cell


def without_formula_guard(cell: str) -> str:
    """Return a cell as it was before `with_formula_guard`."""
    return cell[1:] if cell and with_formula_guard(cell[1:]) == cell else cell
