"""Markdown and Anki's exports as plain text, with each line at its own number."""

import html
import re

from wordladder.reading.fields import without_fence

_TAG = re.compile(r"</?[a-zA-Z][^<>]*+>|\[sound:[^\[\]]*+\]")
_BREAK = re.compile(r"<(?:br|/div|/li)\b[^<>]*+>")
_BULLET_AND_TAB = re.compile(r"^( *[•·◦▪‣\uf000-\uf8ff])\t", re.MULTILINE)  # from a word processor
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
    separator = {"comma": ",", "semicolon": ";", "pipe": "|"}.get(
        re.split("[:\n]", settings.lower())[1], "\t"
    )
    header = separator.join([*["id"] * own, "front", "back"])
    notes = html.unescape(_TAG.sub("", _BREAK.sub(" ", notes)))
    return "\n".join([*settings.splitlines()[:-1], header, notes])


def _from_markdown(text: str) -> str:
    from markdown_it import MarkdownIt

    lines, prefix = [""] * (text.count("\n") + 2), ""
    for token in MarkdownIt().enable("table").parse(text):
        first = token.map[0] + (token.type == "fence") if token.map else 0
        if token.type in ("heading_open", "list_item_open"):
            prefix = "# " if token.type == "heading_open" else f"{token.info}{token.markup} "
        elif token.type == "inline":
            parts = (
                "\n" if "break" in part.type else _TAG.sub("", _BREAK.sub("  ", part.content))
                for part in token.children or ()
            )
            for number, line in enumerate(
                "".join(parts).replace("<!--", " # ").split("\n")[: len(lines) - first], first
            ):
                lines[number] += prefix + line
                prefix = ""
        elif token.type in ("th_open", "td_open"):
            prefix = "|"
        else:
            for number, line in enumerate(token.content.split("\n")[:-1] or [token.content], first):
                lines[number] += f"# {line}" if token.type == "html_block" else line
    return "\n".join(lines)
