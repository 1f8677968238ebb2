"""What the pictures share."""

from collections.abc import Iterable
from html import escape

INK, FAINT, PAPER, ACCENT, TINT, MARK = "#1f2933", "#b8c2cc", "#ffffff", "#0b6e99", "#dff1fa", "#d1410c"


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
    picture = element(
        "svg",
        "\n" + "\n".join(lines) + "\n",
        xmlns="http://www.w3.org/2000/svg",
        width=width,
        height=height,
        viewBox=f"0 0 {width:.1f} {height:.1f}",
        font_family="DejaVu Sans, Verdana, sans-serif",
        text_anchor="middle",
        fill=INK,
    )
    return picture + "\n"


def label(text: str, x: float, y: float, size: float, **attributes: str | float) -> str:
    """Write text whose middle is at x, y."""
    return element("text", escape(text), x=x, y=y + 0.36 * size, font_size=size, **attributes)
