"""Options such as `steps`, which take a number, a range such as 3-8, or a list of those to take in turn."""

import re
from collections.abc import Iterable
from itertools import islice

from wordladder.arguments import described, must_be, require_range
from wordladder.messages import quoted

Numbers = int | str | Iterable[int | str]
Choices = tuple[int, ...]  # the numbers that one puzzle may have

EASIEST, HARDEST = 1, 10

_LONGEST_LIST = 10_000
_WIDEST_RANGE = 100
_RANGE = re.compile(r"(\d{1,18})(?:\s*[-–]\s*(\d{1,18}))?")


def read_difficulty(given: Numbers | None) -> list[Choices]:
    """Return the grades that each turn allows. Without the option there is one turn, which names none."""
    if given is None:
        return [()]
    turns = read_numbers("difficulty", given)
    require_range("difficulty", max(map(max, turns)), EASIEST, HARDEST)
    return turns


def read_numbers(name: str, given: Numbers) -> list[Choices]:
    """Return the numbers that each item of an option allows: `4,5-6` gives `[(4,), (5, 6)]`."""
    if isinstance(given, str):
        items: list[object] = list(given.split(","))
    elif isinstance(given, Iterable) and not isinstance(given, bytes):
        items = list(islice(given, _LONGEST_LIST + 1))
    else:
        items = [given]
    if not 1 <= len(items) <= _LONGEST_LIST:
        raise must_be(name, f"a list of 1 to {_LONGEST_LIST:,} numbers", described(given))
    return [_numbers(name, item, given) for item in items]


def _numbers(name: str, item: object, given: object) -> Choices:
    if type(item) is int:
        least = most = item
    elif isinstance(item, str) and (found := _RANGE.fullmatch(item.strip())):
        least, most = int(found[1]), int(found[2] or found[1])
    else:
        wanted = "a number from 1 up, a list such as 4,4,5 or a range such as 3-5"
        raise must_be(name, wanted, described(given))
    require_range(name, least, 1)
    if least > most:
        raise must_be(name, f"a range that rises, such as {most}-{least}", quoted(str(item)))
    if most - least >= _WIDEST_RANGE:
        raise must_be(name, f"a range of at most {_WIDEST_RANGE} numbers", quoted(str(item)))
    return tuple(range(least, most + 1))
