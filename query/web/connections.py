"""The limits on a server's connections: how many are open, and how long each may keep it waiting.

uvicorn's own settings do not cover this. `timeout_keep_alive` starts only after an answer, and any byte ends
it. `limit_concurrency` answers 503 to a whole request, but lets silent connections use up the files.
"""

import asyncio
import sys
from functools import cache
from time import monotonic

from uvicorn.protocols.http.h11_impl import H11Protocol

PATIENCE = 15.0  # seconds for a client to send a whole request, or to read any of its answer
_PATIENCE_AT_SHUTDOWN = 1.0
_FILES_WANTED = 10_240  # the most that macOS allows


@cache
def file_limit() -> int:
    """Raise this process's limit of open files as far as is allowed and of use, and return it."""
    if sys.platform == "win32":
        return 512  # what `select` takes
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    limit = _FILES_WANTED if hard == resource.RLIM_INFINITY else min(hard, _FILES_WANTED)
    if 0 <= soft < limit:
        resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
    return limit


def most_connections() -> int:
    """Return how many may be open, leaving files for those being accepted and for what they ask for."""
    return file_limit() // 3


def backlog() -> int:
    """Return how many may wait to be accepted. asyncio opens up to three times as many before we see one."""
    return file_limit() // 8


class LimitedConnection(H11Protocol):
    """An HTTP connection that is dropped if its client stalls, or if the server needs the room."""

    _timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._wait_for_client()
        if len(self.connections) > most_connections():
            ours = (other for other in self.connections if isinstance(other, LimitedConnection))
            min(ours, key=LimitedConnection._claim_to_stay)._drop()  # this one, if all the others are busy

    def on_response_complete(self) -> None:
        self._wait_for_client()
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._timer:
            self._timer.cancel()
        super().connection_lost(exc)

    def shutdown(self) -> None:
        super().shutdown()
        self.loop.call_later(_PATIENCE_AT_SHUTDOWN, self._drop)  # or uvicorn would cancel it, noisily

    def _wait_for_client(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._waiting_since, self._unsent = monotonic(), self.transport.get_write_buffer_size()
        self._timer = self.loop.call_later(PATIENCE, self._drop_if_stalled)

    def _drop_if_stalled(self) -> None:
        is_reading = 0 < self.transport.get_write_buffer_size() < self._unsent
        if is_reading or self._is_being_answered():
            self._wait_for_client()
        else:
            self._drop()

    def _is_being_answered(self) -> bool:
        """Return whether a whole request has come, and the rest of its answer is up to the server."""
        cycle = self.cycle
        return bool(cycle and not (cycle.more_body or cycle.response_complete or self.flow.write_paused))

    def _claim_to_stay(self) -> tuple[bool, float]:
        return self._is_being_answered(), self._waiting_since

    def _drop(self) -> None:
        self.connections.discard(self)
        self.transport.abort()
