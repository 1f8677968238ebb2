"""Reading `steps` and `letters`: a number, a range such as 3-8, or a list of those to take in turn."""

from collections.abc import Iterable
from itertools import islice

from wordladder.arguments import described, is_whole_number, must_be, require_range
from wordladder.errors import OptionError
from wordladder.messages import quoted

Turns = list[tuple[int, ...]]  # for each puzzle in turn, the numbers that will do

_MOST_TURNS = 10_000
_WIDEST_RANGE = 100
_MOST_DIGITS = 18


def read_turns(name: str, given: int | str | Iterable[int | str]) -> Turns:
    if isinstance(given, str):
        items: list[int | str] = list(given.split(","))
    elif isinstance(given, Iterable):
        items = list(islice(given, _MOST_TURNS + 1))
    else:
        items = [given]
    if not 1 <= len(items) <= _MOST_TURNS:
        raise must_be(name, f"a list of 1 to {_MOST_TURNS:,} numbers", described(given))
    return [_numbers(name, item, given) for item in items]


def numbers_named(turn: tuple[int, ...], noun: str) -> str:
    """`1 step`, `5 steps` or `3 to 8 steps`."""
    least, most = min(turn), max(turn)
    if least < most:
        return f"{least} to {most} {noun}s"
    return f"1 {noun}" if most == 1 else f"{most} {noun}s"


def _numbers(name: str, item: int | str, given: object) -> tuple[int, ...]:
    if not isinstance(item, str):
        if not is_whole_number(item):
            raise _unreadable(name, given)
        require_range(name, item, 1)
        return (int(item),)
    bounds = [bound.strip() for bound in item.replace("–", "-").split("-")]
    if len(bounds) > 2 or not all(bound.isdecimal() and len(bound) <= _MOST_DIGITS for bound in bounds):
        raise _unreadable(name, given)
    least, most = int(bounds[0]), int(bounds[-1])
    require_range(name, least, 1)
    if least > most:
        raise must_be(name, f"a range that rises, such as {most}-{least}", quoted(item))
    if most - least >= _WIDEST_RANGE:
        raise must_be(name, f"a range of at most {_WIDEST_RANGE} numbers", quoted(item))
    return tuple(range(least, most + 1))


def _unreadable(name: str, given: object) -> OptionError:
    shown = quoted(given) if isinstance(given, str) else described(given)
    return must_be(name, "a number from 1 up, a list such as 4,4,5 or a range such as 3-5", shown)
