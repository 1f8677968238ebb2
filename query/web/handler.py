"""Handling a request: reading its parameters, and asking the current index under a deadline."""

import logging
import os
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from threading import Lock
from time import monotonic

from fastapi import Request, Response
from starlette.requests import ClientDisconnect

from wordladder.arguments import must_be
from wordladder.db.locate import path_to_read, path_to_write
from wordladder.deadline import check_deadline
from wordladder.errors import GaveUpError, IndexFileError, WordladderError
from wordladder.messages import Message
from wordladder.query.index import Index
from wordladder.query.lexicons import Lexicons, open_lexicons
from wordladder.query.question import Question
from wordladder.query.web.parameters import Asked, Parameters, read_body, read_query
from wordladder.query.web.replies import Answer, Replier, refusal
from wordladder.query.web.scheduler import Scheduler
from wordladder.reading.file import StrPath

_log = logging.getLogger("wordladder")


@dataclass(frozen=True)
class ServedIndex:
    """The index as one request sees it, with the lexicons behind it and the server's settings."""

    index: Index
    lexicons: Lexicons
    timeout: float
    language: str | None


@dataclass(frozen=True)
class Route:
    """One route, which the docstring of `answer` describes.

    `gives` is the type of its JSON, and `file` the media type of any other answer.
    """

    answer: Callable[[ServedIndex, Asked], Answer]
    parameters: type[Parameters]
    example: str = ""
    gives: object = None
    file: str | None = None
    is_brief: bool = False  # whether it nearly always takes a moment

    @property
    def name(self) -> str:
        return self.answer.__name__.replace("_", "-")


class RequestHandler:
    """The handler of every route of one app. A request's time starts when it arrives."""

    def __init__(self, db: StrPath | None, timeout: float, language: str | None) -> None:
        self.scheduler = Scheduler()
        self._watcher, self._timeout, self._language = IndexWatcher(db), timeout, language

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

        if route.is_brief and (response := self.scheduler.at_once(work)):
            return response
        return await self.scheduler.take(work, request.is_disconnected)

    def _ask(self, route: Route, asked: Asked, replier: Replier, ends: float) -> Response:
        left = max(ends - monotonic(), 1e-9)  # it may have spent it all in waiting for a thread
        notes: list[Message] = []

        def add_note(note: Message) -> None:
            if note not in notes:
                notes.append(note)

        with self._watcher.current() as lexicons, Question(lexicons.connection, add_note, left):
            check_deadline()
            served = ServedIndex(Index(lexicons, add_note), lexicons, self._timeout, self._language)
            return replier.answer(route.answer(served, asked), notes)

    def _out_of_time(self) -> GaveUpError:
        limit = f"{self._timeout:g} s"
        return GaveUpError(f"Gave up after {limit}, this server's limit. Ask a smaller question.", "timeout")


async def _read(route: Route, request: Request) -> Asked:
    pairs = request.query_params.multi_items()
    if request.method != "POST":
        return read_query(route.parameters, pairs)
    read_query(Parameters, pairs)  # which refuses any
    return read_body(route.parameters, await request.body())


class IndexWatcher:
    """The open index, which is opened again whenever its file is rebuilt.

    Each request keeps the index that it began with. An old one is closed when its last request ends.
    """

    def __init__(self, db: StrPath | None) -> None:
        # Where the shipped lists serve, this is the file that a first wl-build would make.
        self._path = os.path.abspath(path_to_read(db) or path_to_write(db))
        self._version = self._version_now()
        self._index = open_lexicons(db, None)  # its notes name its file
        self._users: Counter[Lexicons] = Counter()
        self._lock = Lock()

    @contextmanager
    def current(self) -> Iterator[Lexicons]:
        version = self._version_now()
        with self._lock:
            if version != self._version:
                self._reopen()
            index = self._index
            self._users[index] += 1
        try:
            yield index
        finally:
            with self._lock:
                self._users[index] -= 1
                self._close_if_done(index)

    def _reopen(self) -> None:
        """Open the new file. One that is missing, half copied or no index leaves the old one serving."""
        version = self._version_now()
        if version == self._version:
            return
        self._version, old = version, self._index
        try:
            self._index = open_lexicons(self._path, None)
        except IndexFileError as error:
            _log.warning("%s The index that was open is still being served.", error)
        self._close_if_done(old)

    def _close_if_done(self, index: Lexicons) -> None:
        if index is not self._index and not self._users[index]:
            del self._users[index]
            index.connection.close()

    def _version_now(self) -> tuple[int, ...] | None:
        try:
            status = os.stat(self._path)
        except (OSError, ValueError):
            return None
        return status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns
