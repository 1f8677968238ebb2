"""Filling in the HTML templates, which escape every value that is not marked as our own."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from wordladder.messages import counted
from wordladder.query.publish.puzzles import PuzzleSet


def render(template: str, puzzle_set: PuzzleSet, title: str | None, **values: object) -> str:
    """Return a filled template. Without a title, it is named after its kinds of puzzle."""
    title = (title or "").strip() or _usual_title(puzzle_set)
    html = _environment().get_template(template).render(title=title, **values)
    return html.encode(errors="replace").decode()  # a title typed in another encoding is not valid text


def _usual_title(puzzle_set: PuzzleSet) -> str:
    if puzzle_set.spelling_words:
        return "Spelling puzzles"
    if puzzle_set.ladders and puzzle_set.boards:
        return "Word puzzles"
    return "Word ladders" if puzzle_set.ladders else "Boggle"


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
