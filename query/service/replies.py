"""Answers and errors as text, with the options in their messages spelt for a program or left for the app."""

import json
import logging
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wordladder.deadline import check_deadline
from wordladder.errors import GaveUpError, IndexFileError, WordladderError
from wordladder.messages import Message, as_flag
from wordladder.query.service.questions import JSON, QUESTIONS, Answer, Document
from wordladder.query.service.wording import facts_of, in_parts
from wordladder.records import Frozen, Record

_PARAMETERS = {name for askable in QUESTIONS.values() for name in askable.parameters}


class Problem(Record):
    """An error. `option` is the parameter that it is about, if there is one."""

    error: str
    option: str | None


class Reply(NamedTuple):
    """What is sent back: a document, which is usually JSON, and the error if that is what it tells of."""

    document: Document
    error: WordladderError | None = None


def answer_reply(answer: Answer, notes: Sequence[Message], is_for_app: bool) -> Reply:
    """Return an answer with its notes. In a list, each item has them."""
    if isinstance(answer, Document) and not is_for_app:
        return Reply(answer)
    said: dict[str, object] = (
        {"notes": list(map(in_parts if is_for_app else _in_text, notes))} if notes else {}
    )
    if notes and is_for_app:
        said["facts"] = list(map(facts_of, notes))
    if isinstance(answer, Document):
        return Reply(_as_json({"text": answer.text, **said}))
    if isinstance(answer, Frozen | Mapping):
        return Reply(_as_json({**(_fields(answer) if isinstance(answer, Frozen) else answer), **said}))
    return Reply(_as_json([_fields(item) | said for item in answer]))


def error_reply(error: WordladderError, is_for_app: bool) -> Reply:
    """Return an error. The app is also told whether asking again might succeed."""
    if isinstance(error, IndexFileError):  # Its text names the file.
        logging.getLogger("wordladder").error("%s", error)
        error = IndexFileError("The index cannot be read. Whoever published it must build it again.")
    message, about = error.message, error.option and error.option.lower()
    problem = Problem(_in_text(message), about).as_dict()
    if is_for_app:
        problem |= {
            "parts": in_parts(message, about),
            "may_pass": isinstance(error, GaveUpError | IndexFileError),
        }
    return Reply(_as_json(problem), error)


def _as_json(value: object) -> Document:
    return Document(json.dumps(value, ensure_ascii=False, default=_fields), JSON)


def _fields(record: Frozen) -> dict[str, object]:
    """Return one level of `as_dict`, so that writing a long answer checks the deadline as it goes."""
    check_deadline()
    return {name: getattr(record, name) for name in record._fields}


def _in_text(message: Message) -> str:
    """Spell a message's options as parameters. Any that is no parameter is a flag of wl-build."""

    def spelt(name: str, value: str | None) -> str:
        if name.lower() not in _PARAMETERS:
            return as_flag(name, value)
        return f"`{name.lower()}`" if value is None else f"`{name.lower()}={value}`"

    return message.spelt(spelt)
