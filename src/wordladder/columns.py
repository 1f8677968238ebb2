"""Lining text up in columns."""

from collections.abc import Collection, Sequence


def width_of(text: str) -> int:
    """Return how many cells of a terminal the text takes."""
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def padded(text: str, width: int, right: bool = False) -> str:
    """Return text with spaces up to a width: after it, or with `right` before it."""
    space = " " * (width - width_of(text))
    return space + text if right else text + space


def aligned(rows: Sequence[Sequence[str]], right: Collection[int] = (), gap: str = "  ") -> list[str]:
    """Lay rows of equal length out as lines. The columns in `right` are set flush right."""
    widths = [max(map(width_of, column)) for column in zip(*rows, strict=True)]
    are_right = [column in right for column in range(len(widths))]
    return [gap.join(map(padded, row, widths, are_right)).rstrip() for row in rows]
