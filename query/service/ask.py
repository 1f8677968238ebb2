"""The service: reading a question's parameters, and asking an index within the limits."""

import json
from collections.abc import Iterable
from contextlib import suppress
from math import isfinite
from typing import Any, NamedTuple

from wordladder.arguments import must_be
from wordladder.deadline import check_deadline
from wordladder.errors import GaveUpError, InputError, WordladderError
from wordladder.messages import option, quoted
from wordladder.query.index import Index
from wordladder.query.opening import Lexicons
from wordladder.query.options import Timed
from wordladder.query.question import Question
from wordladder.query.service.questions import LIMITS, QUESTIONS, Askable, Served
from wordladder.query.service.replies import Reply, answer_reply, error_reply
from wordladder.signatures import REQUIRED

Values = dict[str, Any]

_NAMES = {name for askable in QUESTIONS.values() for name in askable.parameters}
_SWITCHES = {"true": True, "false": False, "1": True, "0": False}


class Asked(NamedTuple):
    """A question as it came: with a JSON object of its parameters, or with the pairs of an address."""

    name: str
    parameters: str | bytes | Iterable[tuple[str, str]]
    is_from_app: bool = False  # The app may give any value as text, and gets only JSON.


class Service(NamedTuple):
    """The settings under which every question is answered."""

    timeout: float  # the most seconds that one may take
    language: str | None = None  # of games, and of sheets and pages that ask for no other

    def ask(self, lexicons: Lexicons, asked: Asked, waited: float = 0) -> Reply:
        """Return the answer with its notes, or else the error. The timeout includes the seconds `waited`."""
        seconds = self.timeout
        try:
            if asked.name not in QUESTIONS:
                raise InputError(f"There is no question {quoted(asked.name)}.")
            askable = QUESTIONS[asked.name]
            values = _read(askable, asked)
            seconds = Timed(timeout=values.pop("timeout", None)).timeout or self.timeout
            if seconds > self.timeout:
                raise must_be("timeout", f"at most {self.timeout:g} seconds", f"{seconds:g}")
            if "language" in askable.parameters:
                values.setdefault("language", self.language)
            with Question(lexicons.connection, None, max(seconds - waited, 1e-9)) as question:
                check_deadline()
                served = Served(Index(lexicons, question.add_note, LIMITS), lexicons, *self)
                return answer_reply(askable.ask(served, values), question.notes, asked.is_from_app, _NAMES)
        except WordladderError as error:
            if isinstance(error, GaveUpError) and error.option == "timeout" and seconds == self.timeout:
                # The usual error advises a longer timeout, which the service does not allow.
                fault = f"Gave up at the limit of {seconds:g} s. Ask a smaller question."
                error = GaveUpError(fault, "timeout")
            return error_reply(error, asked.is_from_app, _NAMES)


def _read(askable: Askable, asked: Asked) -> Values:
    """Return the parameters, once their names are known to be right. Their records check their values."""
    values: Values = {}
    if isinstance(asked.parameters, str | bytes):
        values = _json_object(asked.parameters)
        texts = [(name, text) for name, text in values.items() if asked.is_from_app and isinstance(text, str)]
    else:
        texts = list(asked.parameters)
    for name in [*values, *dict(texts)]:
        if name not in askable.parameters:
            known = ", ".join(askable.parameters)
            raise InputError(f"There is no parameter {quoted(name)}. This route takes: {known}.", name)
    values |= _from_texts(askable, texts)
    for name, declared in askable.parameters.items():
        if declared.default is REQUIRED and name not in values:
            raise InputError(f"{option(name)} is missing.", name)
    return values


def _json_object(text: str | bytes) -> Values:
    with suppress(ValueError, RecursionError):
        if isinstance(values := json.loads(text), dict):
            return values
    raise InputError("The body must be a JSON object of the parameters.")


def _from_texts(askable: Askable, pairs: Iterable[tuple[str, str]]) -> Values:
    """Return the values that some texts stand for. A list repeats its name, and a dictionary is JSON."""
    values: Values = {}
    for name, text in pairs:
        kind = askable.parameters[name].plain_type
        if kind == list[str]:
            values.setdefault(name, []).append(text)
        elif name in values:
            raise InputError(f"{option(name)} is given twice.", name)
        else:
            values[name] = _from_text(kind, text, name)
    return values


def _from_text(kind: Any, text: str, name: str) -> object:
    """Return a text's value. One that has none of this type stays as it is, for its record to refuse."""
    try:
        value = _SWITCHES[text.lower()] if kind is bool else json.loads(text) if kind is dict else kind(text)
    except (KeyError, ValueError, RecursionError):
        if kind is dict:
            raise must_be(name, "JSON", quoted(text)) from None
        return text
    return text if kind is float and not isfinite(value) else value
