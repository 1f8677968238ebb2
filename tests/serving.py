"""A real server on loopback, for the tests that need one."""

from contextlib import contextmanager

from tests.helpers import start


@contextmanager
def serving(options="", **popen):
    """Gives the process, with the `address` that it printed."""
    with start(f"wl-query serve --port 0 {options}", **popen) as process:
        try:
            process.address = process.stdout.readline().strip()
            assert process.address.startswith("http://"), process.stderr.read()
            yield process
        finally:
            process.terminate()
