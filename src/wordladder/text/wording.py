"""Small pieces of what is said to a user."""

from __future__ import annotations

from collections.abc import Sequence


def quoted(text: str) -> str:
    """A user's text for a message, cut short if it is long."""
    return f'"{text}"' if len(text) <= 70 else f'"{text[:60]}..."'


def counted(count: int, noun: str, plural: str = "") -> str:
    """A number with its noun: `1 word`, `2,000 words`."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def some_of(items: Sequence[str], most: int, between: str = ", ") -> str:
    """The first few of a list: `cat, cot and 1,200 more`."""
    shown = between.join(items[:most])
    return f"{shown} and {len(items) - most:,} more" if len(items) > most else shown
