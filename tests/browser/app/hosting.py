"""A plain file server on loopback, which sends no special headers and compresses nothing."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.requested.append(self.path.partition("?")[0])
        del self.headers["if-modified-since"]  # A test may publish a site that was written earlier.
        if not self.server.meddle(self):
            super().do_GET()

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def stop(self):
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        pass  # A browser hangs up when its page is closed.


@contextmanager
def hosting(folder, port=0):
    """Gives the server, with its `address` and the paths `requested`.

    Its `meddle` is given each request's handler first, and returns true if it has answered.
    """
    with _Server(("127.0.0.1", port), partial(_Handler, directory=folder)) as server:
        server.address, server.requested = f"http://127.0.0.1:{server.server_port}", []
        server.meddle = lambda handler: False
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
