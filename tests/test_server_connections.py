"""Clients that stall, or are too many, neither stop the server nor fill its log."""

import resource
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager, suppress

import httpx
import pytest

from tests.helpers import index_of

HALF_A_BODY = b"POST /api/sheet HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\n{"
WHOLE = b"GET /api/word?word=cat HTTP/1.1\r\nHost: localhost\r\n\r\n"
STALLED = [b"", b"GET / HTTP/1.1\r\nHo", HALF_A_BODY, WHOLE + b"GET"]
SERVER = """
import sys, time, wordladder
from wordladder.query.web import connections, server
connections.PATIENCE = float(sys.argv[1])
wordladder.Index.make_board = lambda index: time.sleep(2 * connections.PATIENCE) or []
server.serve(None, host="127.0.0.1", port=0, workers=1, timeout=60, on_ready=print)
"""


@contextmanager
def quiet_server(patience):
    """Give the address of a server with 256 files, and a way to connect. It must end quietly on SIGTERM."""
    index_of(["cat", "cot"]).close()
    process = subprocess.Popen(
        [sys.executable, "-uc", SERVER, str(patience)],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (256, 256)),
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


@pytest.mark.slow
def test_a_full_server_makes_room_and_ends_quietly():
    with quiet_server(patience=600) as (url, connect):
        for sent in STALLED * 100:
            connect(sent)
        assert httpx.get(url.join("/static/app/main.js"), trust_env=False, timeout=60).status_code == 200
