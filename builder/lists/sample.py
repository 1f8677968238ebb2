"""A list's lines, a block at a time so that a long list is never split whole, and a sample of them."""

from collections.abc import Iterator
from itertools import chain, islice

from wordladder.reading.fields import without_comment
from wordladder.reading.table import Row, holds_nothing, read_rows

Line = tuple[int, str]  # its number and its text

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
    """The first lines that hold something, then some from all over, as a head may be unlike the rest."""
    head = list(islice(numbered_lines(text), _HEAD))
    head_height = max((number for number, _ in head), default=0)
    rest = filter(None, islice(_all_lines(text), head_height, None))
    chosen = islice(rest, 0, None, _stride(text.count("\n")))
    return [line for _, line in (*head, *numbered_lines("\n".join(chosen)))]


def sample_rows(lines: list[str], separator: str) -> list[Row]:
    """The same kind of sample, of a table's rows."""
    rows = read_rows(lines, separator)
    return [*islice(rows, _HEAD), *islice(rows, 0, None, _stride(len(lines)))]


def _stride(lines: int) -> int:
    return lines // SAMPLE + 1


def _all_lines(text: str) -> Iterator[str]:
    return chain.from_iterable(block.split("\n") for block in _blocks(text))


def _blocks(text: str) -> Iterator[str]:
    start = 0
    while (end := text.find("\n", start + _BLOCK)) >= 0:
        yield text[start:end]
        start = end + 1
    yield text[start:]
