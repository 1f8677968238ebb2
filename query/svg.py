"""What the pictures share."""

from collections.abc import Iterable
from html import escape
from typing import NamedTuple

from wordladder.columns import width_of
from wordladder.hints import Any

INK, FAINT, PAPER, ACCENT, TINT, MARK = "#1f2933", "#b8c2cc", "#ffffff", "#0b6e99", "#dff1fa", "#d1410c"
BLACK, GREY = "#000000", "#e3e3e3"  # for what is printed in one ink
_NAMESPACE = "http://www.w3.org/2000/svg"
_TEXT = {"font_family": "DejaVu Sans, Verdana, sans-serif", "text_anchor": "middle", "fill": INK}


class Drawing(NamedTuple):
    """Elements that fill a rectangle from the origin, to be placed in a picture."""

    width: float
    height: float
    markup: str


def element(tag: str, *children: str, **attributes: str | float) -> str:
    """Write an SVG element. `_` in an attribute's name stands for `-`.

    `children` are markup, so text must go through `escape`.
    """
    written = "".join(
        f' {name.replace("_", "-")}="{escape(value) if isinstance(value, str) else round(value, 1)}"'
        for name, value in attributes.items()
    )
    return f"<{tag}{written}>{''.join(children)}</{tag}>" if children else f"<{tag}{written}/>"


def document(width: float, height: float, title: str, parts: Iterable[str]) -> str:
    """Write a whole SVG file, on a white ground."""
    lines = [element("title", escape(title)), element("rect", width=width, height=height, fill=PAPER), *parts]
    size: dict[str, Any] = {"width": width, "height": height, "viewBox": f"0 0 {width:.1f} {height:.1f}"}
    return element("svg", "\n".join(["", *lines, ""]), xmlns=_NAMESPACE, **size, **_TEXT) + "\n"


def captioned(drawing: Drawing, caption: str) -> str:
    """Write a whole SVG file of a drawing, with a line of text under it."""
    width = max(drawing.width, 9 * width_of(caption) + 32)
    placed = element("g", drawing.markup, transform=f"translate({(width - drawing.width) / 2} 0)")
    text = label(caption, width / 2, drawing.height + 4, 14)
    return document(width, drawing.height + 30, caption, [placed, text])


def label(text: str, x: float, y: float, size: float, **attributes: str | float) -> str:
    """Write text whose middle is at x, y."""
    return element("text", escape(text), x=x, y=y + 0.36 * size, font_size=size, **attributes)
