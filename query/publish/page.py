"""The page: the games and their puzzles in one HTML file."""

import gzip
import json
import re
from base64 import b64encode
from datetime import date
from pathlib import Path
from posixpath import dirname, join, normpath

from wordladder.arguments import must_be
from wordladder.messages import quoted
from wordladder.query.publish.game_data import game_data
from wordladder.query.publish.puzzles import Edition
from wordladder.query.publish.render import render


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
        styles=styles("base.css", "game.css", "ladder.css", "board.css", "page.css"),
        script=script("page/main.js"),
    )


_GAMES = Path(__file__).parents[1] / "web" / "static" / "games"

# The only forms that the modules use. A browser would refuse any other that was left in the script.
_IMPORT = re.compile(r'^import (\{[^}]*\}) from "([^"]+)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async function|function|class|const) (\w+))", re.MULTILINE)
_DOC_COMMENT = re.compile(r"^ */\*\*.*?\*/\n", re.MULTILINE | re.DOTALL)


def styles(*names: str) -> str:
    return "\n".join(map(_read, names))


def script(entry: str) -> str:
    """A module and all that it imports, each in a function of its own, after those that it needs."""
    wrapped: dict[str, str] = {}

    def add(name: str) -> None:
        def link(found: re.Match[str]) -> str:
            names, path = found.groups()
            needed = normpath(join(dirname(name), path))
            if needed not in wrapped:
                add(needed)
            return f'const {names} = modules["{needed}"];\n'

        source = _IMPORT.sub(link, _DOC_COMMENT.sub("", _read(name)))
        exports = ", ".join(exported for _, exported in _EXPORT.findall(source))
        body = _EXPORT.sub(r"\1", source)
        wrapped[name] = f'modules["{name}"] = (() => {{\n{body}return {{ {exports} }};\n}})();\n'

    add(entry)
    return "const modules = {};\n" + "".join(wrapped.values())


def _read(name: str) -> str:
    return (_GAMES / name).read_text(encoding="utf-8")
