"""The templates. They escape whatever they are given, unless it is marked as our own."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from wordladder.messages import counted
from wordladder.query.publish.puzzles import Edition


def render(template: str, edition: Edition, title: str | None, **values: object) -> str:
    title = (title or "").strip() or _usual_title(edition)
    html = _environment().get_template(template).render(title=title, **values)
    return html.encode(errors="replace").decode()  # a title typed in another encoding is not valid text


def _usual_title(edition: Edition) -> str:
    if edition.ladders and edition.boards:
        return "Word puzzles"
    return "Word ladders" if edition.ladders else "Boggle"


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["counted"] = counted
    return environment
