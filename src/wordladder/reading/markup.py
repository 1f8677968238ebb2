"""Markdown and Anki's exports as plain text, with each line at its own number."""

import html
import re

from wordladder.reading.fields import without_fence

_TAG = re.compile(r"</?[a-zA-Z][^<>]*+>|\[sound:[^\[\]]*+\]")
_BREAK = re.compile(r"<(?:br|/div|/li)\b[^<>]*+>")
_BULLET_AND_TAB = re.compile(r"^( *[•·◦▪‣\uf000-\uf8ff])\t", re.MULTILINE)  # from a word processor
_ANKI_SEPARATORS = {"separator:comma": ",", "separator:semicolon": ";", "separator:pipe": "|"}
_ANKI_SETTINGS = re.compile(r"(?:#(?:separator|html|\w+ column|columns|tags|deck|notetype):.*\n)+")


def plain_text(text: str, suffix: str) -> str:
    """Return the text that a reader would see, with line feeds. Headings and hidden text become comments."""
    for line_end in ("\r\n", *"\r\v\f\x85\u2028\u2029"):
        text = text.replace(line_end, "\n")
    if "\t" in text:
        text = _BULLET_AND_TAB.sub(r"\1 ", text)
    if settings := _ANKI_SETTINGS.match(text):
        return _from_anki(settings[0], text[settings.end() :])
    return _from_markdown(text) if suffix in (".md", ".markdown") else without_fence(text)


def _from_anki(settings: str, notes: str) -> str:
    """Return the notes under a header that names their first field, after any columns of Anki's own."""
    own = len(re.findall("#(?:guid|notetype|deck) column", settings))
    separator = next((sign for name, sign in _ANKI_SEPARATORS.items() if name in settings.lower()), "\t")
    header = separator.join([*["id"] * own, "front", "back"])
    notes = html.unescape(_without_tags(notes))
    return "\n".join([*settings.splitlines()[:-1], header, notes])


def _from_markdown(text: str) -> str:
    from markdown_it import MarkdownIt

    lines, prefix = [""] * (text.count("\n") + 2), ""
    for token in MarkdownIt().enable("table").parse(text):
        if token.type in ("heading_open", "list_item_open", "th_open", "td_open"):
            prefix = {"h": "# ", "l": f"{token.info}{token.markup} ", "t": "|"}[token.type[0]]
            continue
        parts = ("\n" if "break" in part.type else part.content for part in token.children or [token])
        seen = _without_tags("".join(parts)) if token.children else token.content
        first = token.map[0] + (token.type == "fence") if token.map else 0
        for number, line in zip(range(first, len(lines)), seen.splitlines(), strict=False):
            lines[number] += ("# " if token.type == "html_block" else prefix) + line.replace("<!--", " # ")
            prefix = ""
        if token.type == "inline":  # An empty cell keeps its place.
            lines[first], prefix = lines[first] + prefix, ""
    return "\n".join(lines)


def _without_tags(text: str) -> str:
    return _TAG.sub("", _BREAK.sub("  ", text))
