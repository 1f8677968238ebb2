"""A thread that does jobs in order, behind the code that makes them.

`ThreadPoolExecutor` would not do: it refuses all work once a program's main thread has ended.
"""

from collections.abc import Callable
from contextlib import suppress
from queue import Queue
from threading import Thread
from typing import Self

Job = Callable[[], object]


class Worker:
    """Leaving its block waits for the jobs. After a failure on either side, no more are started."""

    def __init__(self, backlog: int) -> None:
        self._jobs: Queue[Job | None] = Queue(backlog)
        self._failure: BaseException | None = None
        self._is_stopped = False
        self._thread = Thread(target=self._work, daemon=True)

    def __enter__(self) -> Self:
        with suppress(RuntimeError):  # where no thread is to be had, each job is done as it comes
            self._thread.start()
        return self

    def do(self, job: Job) -> None:
        """It waits only if the backlog is full, and raises the failure of any earlier job."""
        if self._failure:
            raise self._failure
        if self._thread.is_alive():
            self._jobs.put(job)
        else:
            job()

    def __exit__(self, _: object, failure: BaseException | None, __: object) -> None:
        try:
            if failure is None:
                self._jobs.join()
                if self._failure:
                    raise self._failure
        finally:  # also on Ctrl-C, so that no job outlives the block
            self._is_stopped = True
            if self._thread.is_alive():
                self._jobs.put(None)
                self._thread.join()

    def _work(self) -> None:
        while job := self._jobs.get():
            try:
                if not self._is_stopped:
                    job()
            except BaseException as failure:
                self._failure, self._is_stopped = failure, True
            self._jobs.task_done()
