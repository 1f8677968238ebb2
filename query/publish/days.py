"""The dates of daily puzzles."""

from collections.abc import Iterator
from datetime import date

from wordladder.arguments import must_be
from wordladder.errors import InputError
from wordladder.messages import option, quoted


def read_day(day: str | date, name: str = "daily") -> date:
    """Return the date that is given as text, such as `2027-01-04`, or as a date."""
    if isinstance(day, date):
        return date(day.year, day.month, day.day)  # a datetime is a date too
    try:
        return date.fromisoformat(day)
    except (TypeError, ValueError):
        raise must_be(name, "a date such as 2027-01-04", quoted(str(day))) from None


def days_from(first: date) -> Iterator[date]:
    """Yield a date, and each one after it."""
    yield from map(date.fromordinal, range(first.toordinal(), date.max.toordinal() + 1))
    raise InputError(f"The dates from {option('daily')} run past the year {date.max.year}.", "daily")
