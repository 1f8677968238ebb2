"""Real servers on loopback, for the tests that need them."""

import os
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress

from tests.helpers import start, wait_for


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


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def listening(command, port, **popen):
    """Run another program from when it listens on its port, and then end it with its children."""

    def is_listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen(command, start_new_session=True, **popen) as process:
        try:
            wait_for(is_listening, process)
            yield
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
