"""define."""

import sys
from collections.abc import Iterator
from shutil import get_terminal_size
from textwrap import wrap
from typing import Annotated

from typer import Argument

from wordladder import terminal
from wordladder.errors import InputError, UnknownWordError, message_of
from wordladder.query.cli import options
from wordladder.query.cli.asking import asking
from wordladder.query.words import Definition
from wordladder.reading.fields import words_of
from wordladder.typer_app import Json

_WIDEST = 100


def define(
    words: Annotated[list[str], Argument(metavar="WORD...")],
    db: options.Db = None,
    lexicon: options.Lexicon = None,
    json: Json = False,
    timeout: options.Timeout = None,
) -> int:
    """Print what words mean.

    $ wl-query define hen
    $ wl-query define mice news --json
    """
    if not (words := words_of(words)):
        raise InputError("There is no word to define. Give one or more, as in: hen mice")
    status = 0
    with asking(db, timeout) as index:
        for word in words:
            try:
                definition = index.define(word, lexicon=lexicon)
            except UnknownWordError as error:  # the other words still get their answers
                terminal.error(message_of(error))
                status = error.status
            else:
                terminal.print_answer(definition, json, *_definition_lines(definition))
    return status


def _definition_lines(definition: Definition) -> Iterator[str]:
    yield f"{definition.word}, a form of {definition.base}" if definition.base else definition.word
    if not definition.meanings:
        yield "  No meaning is recorded."
    width = max(20, min(get_terminal_size().columns, _WIDEST))
    for number, sense in enumerate(definition.meanings, 1):
        text = f"({sense.part_of_speech}) {sense.meaning}" if sense.part_of_speech else sense.meaning
        if sys.stdout.isatty():
            yield from wrap(text, width, initial_indent=f"  {number}. ", subsequent_indent=" " * 5)
        else:
            yield f"  {number}. {text}"
