"""A list's lines, a block at a time so that a long list is never split whole, and a sample of them."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import TypeVar

from wordladder.text.fields import without_comment
from wordladder.text.table import holds_nothing

Line = tuple[int, str]  # its number and its text
Item = TypeVar("Item")

SAMPLE = 2000  # lines enough to tell a layout by
_HEAD = 20  # lines enough for a title and a header
_BLOCK = 1 << 16


def with_plain_line_ends(text: str) -> str:
    """The text with every kind of line end as a line feed, which is all that the readers know."""
    for line_end in ("\r\n", *"\r\v\f\x85\u2028\u2029"):
        text = text.replace(line_end, "\n")
    return text


def numbered_lines(text: str) -> Iterator[Line]:
    """The lines that hold something, without their comments."""
    for number, line in enumerate(_all_lines(text), 1):
        if line.isalpha():  # most do, and need no more work
            yield number, line
        elif not holds_nothing(line):
            yield number, line if line.lstrip().startswith("#") else without_comment(line)


def sample_lines(text: str) -> list[str]:
    """Some of the lines that hold something, without their comments."""
    return [line for _, line in spread(numbered_lines(text), text.count("\n"))]


def spread(items: Iterable[Item], about: int) -> list[Item]:
    """The first few of about so many items, then some from all over, as a head may be unlike the rest."""
    rest = iter(items)
    return [*islice(rest, _HEAD), *islice(rest, 0, None, about // SAMPLE + 1)]


def _all_lines(text: str) -> Iterator[str]:
    return chain.from_iterable(block.split("\n") for block in _blocks(text))


def _blocks(text: str) -> Iterator[str]:
    start = 0
    while (end := text.find("\n", start + _BLOCK)) >= 0:
        yield text[start:end]
        start = end + 1
    yield text[start:]
