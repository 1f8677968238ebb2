"""Answers and errors as HTTP responses."""

import json
import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from fastapi.responses import Response

from wordladder.deadline import check_deadline
from wordladder.errors import GaveUpError, ImpossibleError, IndexFileError, WordladderError, message_of
from wordladder.messages import Message
from wordladder.query.web.wording import in_parts, in_text
from wordladder.records import Frozen, Record

JSON, HTML, SVG = "application/json", "text/html", "image/svg+xml"

# A sheet or a page carries its styles and script inside it, and may fetch nothing.
_FILE_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; "
    "frame-ancestors 'self'; base-uri 'none'; form-action 'none'"
)

_log = logging.getLogger("wordladder")


class Problem(Record):
    """An error. `option` is the parameter that it is about, if there is one."""

    error: str
    option: str | None


@dataclass(frozen=True)
class Document:
    """An answer that is a file. With `download`, a browser saves it under that name, and does not run it."""

    text: str
    media_type: str
    download: str | None = None


Answer = Frozen | Sequence[Frozen] | Mapping[str, object] | Document


class Replier:
    """Replies in the way that one request asked for."""

    def __init__(self, headers: Mapping[str, str]) -> None:
        # The page's own header. It gets only JSON, and messages in parts that it can make into buttons.
        self._is_page = "wordladder-page" in headers

    def answer(self, answer: Answer, notes: Sequence[Message]) -> Response:
        said = {"notes": list(map(in_parts if self._is_page else in_text, notes))} if notes else {}
        if isinstance(answer, Document):
            return self._json({"text": answer.text, **said}) if self._is_page else self._document(answer)
        if isinstance(answer, Sequence):
            return self._json([_fields(item) | said for item in answer])
        return self._json({**(_fields(answer) if isinstance(answer, Frozen) else answer), **said})

    def error(self, error: WordladderError) -> Response:
        if isinstance(error, IndexFileError):  # its text names the file
            _log.error("%s", error)
            return refusal(500, "The index cannot be read. Whoever runs this server must build it again.")
        message, about = message_of(error), error.option and error.option.lower()
        problem = Problem(in_text(message), about).as_dict()
        if self._is_page:
            problem["parts"] = in_parts(message, about)
        if isinstance(error, GaveUpError):
            return self._json(problem, 503)
        return self._json(problem, 422 if isinstance(error, ImpossibleError) else 400)

    def _document(self, document: Document) -> Response:
        headers = {"content-security-policy": _FILE_POLICY}
        if document.download:
            headers["content-disposition"] = f'attachment; filename="{document.download}"'
        return self._response(document.text, 200, document.media_type, headers)

    def _json(self, value: object, status: int = 200) -> Response:
        return self._response(json.dumps(value, ensure_ascii=False, default=_fields), status, JSON, {})

    def _response(self, text: str, status: int, media_type: str, headers: dict[str, str]) -> Response:
        body = text.encode(errors="backslashreplace")  # which is also how JSON writes a lone surrogate
        return Response(body, status, headers, media_type)


def _fields(record: Frozen) -> dict[str, object]:
    """Return one level of `as_dict`, so that writing a long answer checks the deadline as it goes."""
    check_deadline()
    return {name: getattr(record, name) for name in record._fields}


def refusal(status: int, text: str, headers: Mapping[str, str] | None = None) -> Response:
    """Return the response for an error that is about no parameter."""
    return Response(json.dumps(Problem(text, None).as_dict()), status, headers, JSON)
