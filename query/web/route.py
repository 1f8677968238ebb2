"""A route, and how a request becomes one question of the index."""

from collections.abc import Callable
from dataclasses import dataclass
from time import monotonic

from fastapi import Request, Response
from starlette.requests import ClientDisconnect

from wordladder.arguments import must_be
from wordladder.deadline import check_deadline
from wordladder.errors import GaveUpError, WordladderError
from wordladder.query.api.base import question_on
from wordladder.query.index import Index
from wordladder.query.web.hearing import hear, heard
from wordladder.query.web.parameters import Asked, Parameters, read_body, read_query
from wordladder.query.web.replies import Answer, Replier, refusal
from wordladder.query.web.served import ServedIndex
from wordladder.query.web.turns import Turns
from wordladder.reading.file import StrPath


@dataclass(frozen=True)
class Route:
    """The docstring of `answer` describes it. `gives` is the type of its JSON, and `file` of any other."""

    answer: Callable[[Index, Asked], Answer]
    parameters: type[Parameters]
    example: str = ""
    gives: object = None
    file: str | None = None
    is_brief: bool = False  # whether it nearly always takes a moment

    @property
    def name(self) -> str:
        return self.answer.__name__.replace("_", "-")


class Answerer:
    """Answers every route of one app. A request's time starts when it arrives."""

    def __init__(self, db: StrPath | None, timeout: float) -> None:
        self.turns = Turns()
        self._served, self._timeout = ServedIndex(db, hear), timeout

    async def answer(self, route: Route, request: Request) -> Response:
        replier = Replier(request.headers)
        try:
            asked = await _read(route, request)
            seconds = asked.pop("timeout", self._timeout)
            if seconds > self._timeout:
                raise must_be("timeout", f"at most {self._timeout:g} seconds", f"{seconds:g}")
        except WordladderError as error:
            return replier.error(error)
        except ClientDisconnect:
            return refusal(400, "The body was cut short.")
        ends = monotonic() + seconds

        def work() -> Response:
            try:
                return self._ask(route, dict(asked), replier, ends)
            except WordladderError as error:
                if error.option == "timeout" and seconds == self._timeout:  # which its advice is to raise
                    return replier.error(self._out_of_time())
                return replier.error(error)

        if route.is_brief and (response := self.turns.at_once(work)):
            return response
        return await self.turns.take(work, request.is_disconnected)

    def _ask(self, route: Route, asked: Asked, replier: Replier, ends: float) -> Response:
        left = max(ends - monotonic(), 1e-9)  # it may have spent it all in waiting for a thread
        with self._served.borrowed() as index, heard() as notes, question_on(index, left):
            check_deadline()
            return replier.answer(route.answer(index, asked), notes)

    def _out_of_time(self) -> GaveUpError:
        limit = f"{self._timeout:g} s"
        return GaveUpError(f"Gave up after {limit}, this server's limit. Ask a smaller question.", "timeout")


async def _read(route: Route, request: Request) -> Asked:
    pairs = request.query_params.multi_items()
    if request.method != "POST":
        return read_query(route.parameters, pairs)
    read_query(Parameters, pairs)  # which refuses any
    return read_body(route.parameters, await request.body())
