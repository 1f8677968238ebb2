"""Filling in the HTML templates, which escape every value that is not marked as our own."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from wordladder.query.publish.puzzle_set import PuzzleSet


def render(template: str, puzzle_set: PuzzleSet, title: str | None, **values: object) -> str:
    """Return a filled template. Without a title, it is named after its kinds of puzzle."""
    catalogue = puzzle_set.catalogue

    def text(key: str, /, **values: str | int) -> Markup:
        """Return a catalogue's text as HTML. All of it is escaped but the values that are markup."""
        return Markup().join(catalogue.parts(key, **values))

    first, *others = {puzzle.title for puzzle in puzzle_set.puzzles}
    usual = "title.spelling" if puzzle_set.spelling_words else "title.mixed" if others else first
    title = (title or "").strip() or catalogue.text(usual)
    html = _environment().get_template(template).render(title=title, catalogue=catalogue, text=text, **values)
    return html.encode(errors="replace").decode()  # a title typed in another encoding is not valid text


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
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    return environment
