"""A progress bar on standard error, shown only on a terminal."""

from __future__ import annotations

import sys

from wordladder.terminal.console import printable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rich.progress import Progress


class ProgressBar:
    """Call it with what is being done, and how much is finished, from 0 to 1. It shows until that is 1."""

    def __init__(self) -> None:
        self._bar: Progress | None = None

    def __enter__(self) -> ProgressBar:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __call__(self, doing: str, done: float) -> None:
        if done >= 1:
            self.close()
        elif sys.stderr.isatty():
            self._bar = self._bar or _started()
            (task,) = self._bar.task_ids
            self._bar.update(task, description=printable(doing), completed=done)

    def close(self) -> None:
        if self._bar:
            self._bar.stop()
            self._bar = None


def _started() -> Progress:
    from rich import progress
    from rich.console import Console

    columns = (
        progress.BarColumn(bar_width=24),
        progress.TimeElapsedColumn(),
        progress.TextColumn("{task.description}", markup=False),
    )
    bar = progress.Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)
    bar.add_task("", total=1)
    bar.start()
    return bar
