"""Clients that stall neither stop the server nor fill its log."""

import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager, suppress

import httpx

from tests.helpers import index_of

HALF_A_BODY = b"POST /api/sheet HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\n{"
WHOLE = b"GET /api/word?word=cat HTTP/1.1\r\nHost: localhost\r\n\r\n"
STALLED = [b"", b"GET / HTTP/1.1\r\nHo", HALF_A_BODY, WHOLE + b"GET"]
SERVER = """
import sys, time, wordladder
from wordladder.query.server import listen
listen._PATIENCE = float(sys.argv[1])
wordladder.Index.make_board = lambda index: time.sleep(2 * listen._PATIENCE) or []
listen.serve(None, listen.ListenOptions(port=0, timeout=1.5), print)
"""


@contextmanager
def quiet_server(patience):
    """Give the address of a server, and a way to connect. It must end quietly on SIGTERM."""
    index_of(["cat", "cot"]).close()
    process = subprocess.Popen(
        [sys.executable, "-uc", SERVER, str(patience)],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )
    with process, ExitStack() as clients:

        def connect(sent):
            client = clients.enter_context(socket.create_connection(("127.0.0.1", url.port), timeout=60))
            client.sendall(sent)
            return client

        try:
            url = httpx.URL(process.stdout.readline().strip())
            yield url, connect
        finally:
            process.terminate()
        assert process.communicate(timeout=60) == ("", "")
        assert process.returncode == 0


def test_a_stalled_client_is_dropped_but_not_one_that_awaits_its_answer():
    with quiet_server(patience=0.4) as (url, connect):
        clients = list(map(connect, STALLED))
        assert httpx.get(url.join("/api/make-board"), trust_env=False, timeout=60).json() == []
        for client in clients:
            with suppress(ConnectionResetError):
                while client.recv(4096):  # which times out if the server keeps it
                    pass
