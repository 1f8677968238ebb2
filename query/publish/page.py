"""The page: the games and their puzzles in one HTML file."""

import gzip
import json
from base64 import b64encode
from datetime import date

from wordladder.options import must_be
from wordladder.query.publish import bundle
from wordladder.query.publish.game_data import game_data
from wordladder.query.publish.puzzles import Edition
from wordladder.query.publish.render import render
from wordladder.text.wording import quoted


def read_day(day: str | date) -> date:
    """A day as `2027-01-04`, or as a date."""
    if isinstance(day, date):
        return date(day.year, day.month, day.day)  # a datetime is a date too
    try:
        return date.fromisoformat(day)
    except (TypeError, ValueError):
        raise must_be("daily", "a date such as 2027-01-04", quoted(str(day))) from None


def write_page(edition: Edition, title: str | None, daily: date | None) -> str:
    data = json.dumps(game_data(edition), ensure_ascii=False, separators=(",", ":"))
    return render(
        "page.html",
        edition,
        title,
        daily=daily,
        # Beside being small, this keeps answers out of sight, and users' text from ending its element.
        puzzles=b64encode(gzip.compress(data.encode(), mtime=0)).decode(),
        styles=bundle.styles("base.css", "game.css", "ladder.css", "board.css", "page.css"),
        script=bundle.script("page/main.js"),
    )
