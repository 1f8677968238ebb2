"""Answers and errors as text, with the options in their messages spelt for a program or left for the app."""

import json
import logging
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from wordladder.deadline import check_deadline
from wordladder.errors import GaveUpError, IndexFileError, WordladderError
from wordladder.messages import Message, as_flag
from wordladder.records import Frozen, Record

JSON, HTML, SVG = "application/json", "text/html", "image/svg+xml"

Names = Collection[str]  # of all the parameters
Part = str | dict[str, str | None]  # text, or an option with the value that is suggested for it

_ONE_WORD = ("start", "end", "word")  # A suggested word gets a button that fills in one of these options.


class Document(NamedTuple):
    """An answer that is a file. With `download`, a browser saves it under that name, and does not run it."""

    text: str
    media_type: str
    download: str | None = None


Answer = Frozen | Iterable[Frozen] | Mapping[str, object] | Document


class Problem(Record):
    """An error. `option` is the parameter that it is about, if there is one."""

    error: str
    option: str | None


class Reply(NamedTuple):
    """What is sent back: a document, which is usually JSON, and the error if that is what it tells of."""

    document: Document
    error: WordladderError | None = None


def answer_reply(answer: Answer, notes: Sequence[Message], is_for_app: bool, names: Names) -> Reply:
    """Return an answer with its notes. In a list, each item has them."""
    if isinstance(answer, Document) and not is_for_app:
        return Reply(answer)
    said = notes_for_app(notes) if is_for_app else {"notes": [_in_text(note, names) for note in notes]}
    said = said if notes else {}
    if isinstance(answer, Document):
        return Reply(_as_json({"text": answer.text, **said}))
    if isinstance(answer, Frozen | Mapping):
        return Reply(_as_json({**(_fields(answer) if isinstance(answer, Frozen) else answer), **said}))
    return Reply(_as_json([_fields(item) | said for item in answer]))


def error_reply(error: WordladderError, is_for_app: bool, names: Names) -> Reply:
    """Return an error. The app is also told whether asking again might succeed."""
    if isinstance(error, IndexFileError):  # Its text names the file.
        logging.getLogger("wordladder").error("%s", error)
        error = IndexFileError("The index cannot be read. Whoever published it must build it again.")
    message, about = error.message, error.option and error.option.lower()
    problem = Problem(_in_text(message, names), about).as_dict()
    if is_for_app:
        may_pass = isinstance(error, GaveUpError | IndexFileError)
        problem |= {"parts": _in_parts(message, about), "may_pass": may_pass}
    return Reply(_as_json(problem), error)


def _as_json(value: object) -> Document:
    return Document(json.dumps(value, ensure_ascii=False, default=_fields), JSON)


def _fields(record: Frozen) -> dict[str, object]:
    """Return one level of `as_dict`, so that writing a long answer checks the deadline as it goes."""
    check_deadline()
    return {name: getattr(record, name) for name in record._fields}


def _in_text(message: Message, names: Names) -> str:
    """Spell a message's options as parameters. Any that is no parameter is a flag of wl-build."""

    def spelt(name: str, value: str | None) -> str:
        if name.lower() not in names:
            return as_flag(name, value)
        return f"`{name.lower()}`" if value is None else f"`{name.lower()}={value}`"

    return message.spelt(spelt)


def notes_for_app(notes: Iterable[str]) -> dict[str, object]:
    """Return notes in parts, with the facts that the app needs to word them from its own catalogue."""
    messages = list(map(Message, notes))
    facts = [{**message.facts, "word": message.word} for message in messages]
    return {"notes": list(map(_in_parts, messages)), "facts": facts}


def _in_parts(message: Message, about: str | None = None) -> list[Part]:
    """Split a message into text and options, for the app to spell by their labels."""
    parts: list[Part] = []
    follows_a_button = False
    for part in message.parts:
        if isinstance(part, str):
            if not follows_a_button:  # Buttons need no commas between them.
                parts.append(part)
            continue
        name, value = part
        follows_a_button = not name and about in _ONE_WORD
        mention = {"option": name.lower() or about, "value": value}
        parts.append(mention if name or follows_a_button else value or "")
    return parts
