"""Finding a lexicon's resizings in a second process, while this one does the rest.

`multiprocessing` would fork a program that has threads, or else run its main module again. This runs graph.py
alone in a bare interpreter. Wherever that cannot be done, the same work is done here.
"""

import os
import pickle
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from subprocess import DEVNULL, PIPE, Popen

from wordladder.builder import graph
from wordladder.builder.graph import Edges, Graph

# With fewer words it saves no time. With more, a second copy of them takes too much memory.
_WORTHWHILE = range(20_000, 3_000_000)


@contextmanager
def finding_resizings(of: Graph) -> Iterator[Callable[[], Edges]]:
    """Start on them, and give a function that waits for them. No process outlives the block."""
    process = _start() if len(of.words) in _WORTHWHILE else None
    if process is None:
        yield of.resizings
        return
    requests, answers = process.stdin, process.stdout
    assert requests
    assert answers

    def result() -> Edges:
        try:
            return Edges(of.words, *pickle.load(answers))
        except (EOFError, pickle.UnpicklingError):  # it died
            return of.resizings()

    with process:
        try:
            with suppress(OSError), requests:
                pickle.dump("\n".join(of.words), requests)
            yield result
        finally:
            process.kill()


def _start() -> Popen[bytes] | None:
    # In a program that embeds or freezes Python, `sys.executable` is that program.
    program = os.path.basename(sys.executable or "").lower()
    if not program.startswith("python") or hasattr(sys, "frozen") or os.cpu_count() == 1:
        return None
    try:
        return Popen([sys.executable, "-I", "-S", graph.__file__], stdin=PIPE, stdout=PIPE, stderr=DEVNULL)
    except OSError:
        return None
