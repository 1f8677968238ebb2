"""Running the app on uvicorn, in one process or in several that share a socket."""

import errno
import ipaddress
import multiprocessing
import signal
import socket
import sys
from collections.abc import Callable, Iterable
from contextvars import copy_context
from functools import partial
from threading import Thread
from types import FrameType

import uvicorn
from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from wordladder.arguments import require_range, require_seconds
from wordladder.errors import InputError
from wordladder.messages import note, option, quoted
from wordladder.query.index import open_index
from wordladder.query.publish.catalogue import require_language
from wordladder.query.web.app import create_app
from wordladder.query.web.connections import LimitedConnection, backlog
from wordladder.query.web.security import read_hosts, read_origins

_MOST_WORKERS = 64
# Python lets a busy thread run for 5 ms whenever another pauses, and a quick request pauses many times.
_THREAD_SWITCH_SECONDS = 0.001
_SECONDS_TO_FINISH = 2


def serve(
    db: str | None,
    *,
    host: str,
    port: int,
    workers: int,
    timeout: float,
    allow_host: Iterable[str] = (),
    cors: Iterable[str] = (),
    language: str | None = None,
    on_ready: Callable[[str], object],
) -> None:
    """Serve an index until SIGTERM, or until Ctrl-C, which is raised again once all has stopped.

    `on_ready` is called once, with the server's address, when requests will be answered.
    """
    require_range("port", port, 0, 65535)
    require_range("workers", workers, 1, _MOST_WORKERS)
    require_seconds("timeout", timeout)
    hosts, origins = read_hosts(allow_host) | {host}, read_origins(cors)
    require_language(language)

    with _listen(host, port) as listener:
        # A missing index is built or reported once, before any worker starts. Our caller gets the notes.
        caller = copy_context()
        open_index(db, on_note=lambda text: caller.run(note, text)).close()
        if not _is_loopback(listener):
            hosts |= {socket.gethostname(), f"{socket.gethostname().partition('.')[0]}.local"}
            note("Warning: there is no login. Anyone who can reach this computer can use the server.")
        make_app = partial(create_app, db, timeout=timeout, allow_host=hosts, cors=origins, language=language)
        _run(make_app, listener, workers, partial(on_ready, _address_of(listener)))


def _listen(host: str, port: int) -> socket.socket:
    """Return a listening socket. uvicorn's own `bind_socket` would log a failure and exit."""
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM, proto=socket.IPPROTO_TCP)
    except (OSError, UnicodeError):
        raise InputError(f"{quoted(host)} is no address or name of this computer.", "host") from None
    # Where a name has both, IPv4 is the one that every client tries.
    family, kind, protocol, _, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
    listener = socket.socket(family, kind, protocol)  # without the protocol, asyncio delays small writes
    if sys.platform != "win32":  # where it would let two servers share the port
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind(address)
        listener.listen()
    except OSError as error:
        listener.close()
        if error.errno == errno.EADDRINUSE:
            advice = f"Choose another with {option('port')}, or any free one with {option('port', 0)}."
            raise InputError(f"Port {port} is in use. {advice}", "port") from None
        raise InputError(f"Cannot listen on {host}, port {port}: {error.strerror}.", "host") from None
    return listener


def _address_of(listener: socket.socket) -> str:
    """Return the URL at which a browser on this computer finds the server."""
    host, port, *_ = listener.getsockname()
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _is_loopback(listener: socket.socket) -> bool:
    host, *_ = listener.getsockname()
    return ipaddress.ip_address(host).is_loopback


def _run(
    make_app: Callable[[], FastAPI], listener: socket.socket, workers: int, on_ready: Callable[[], object]
) -> None:
    config = uvicorn.Config(
        partial(_start_worker, make_app),
        factory=True,
        workers=workers,
        lifespan="off",
        http=LimitedConnection,
        backlog=backlog(),
        ws="none",
        log_level="error",
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=_SECONDS_TO_FINISH,
    )
    if workers == 1:
        signal.signal(signal.SIGTERM, lambda *_: None)  # uvicorn raises it again once it has stopped
        _Server(config, on_ready).run([listener])
    else:
        _Supervisor(config, listener, on_ready).run()


def _start_worker(make_app: Callable[[], FastAPI]) -> FastAPI:
    """Return the app for this process, which is to drop its long requests when it is told to stop."""
    app = make_app()
    sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
    stop_uvicorn = signal.getsignal(signal.SIGTERM)  # it has set its handlers by now
    assert callable(stop_uvicorn)

    def stop(number: int, frame: FrameType | None) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # a second Ctrl-C has nothing to force
        app.state.scheduler.stop()
        stop_uvicorn(number, frame)

    signal.signal(signal.SIGINT, stop)
    signal.signal(signal.SIGTERM, stop)
    Thread(target=_stop_with_supervisor, daemon=True).start()
    return app


def _stop_with_supervisor() -> None:
    """Stop this worker if its supervisor is killed. uvicorn would leave it holding the port."""
    if supervisor := multiprocessing.parent_process():
        supervisor.join()
        signal.raise_signal(signal.SIGTERM)


class _Server(uvicorn.Server):
    """uvicorn's server for one process, which says when it is ready."""

    def __init__(self, config: uvicorn.Config, on_ready: Callable[[], object]) -> None:
        super().__init__(config)
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._on_ready()


class _Supervisor(Multiprocess):
    """uvicorn's supervisor of several processes, which says when all are ready, and ends as one would."""

    def __init__(
        self, config: uvicorn.Config, listener: socket.socket, on_ready: Callable[[], object]
    ) -> None:
        super().__init__(config, [listener])
        self._on_ready = on_ready

    def run(self) -> None:
        try:
            super().run()  # which returns only if a worker cannot start
            raise ChildProcessError(errno.ECHILD, "a worker could not start", "The server has stopped")
        finally:
            self.terminate_all()
            self.join_all()

    def init_processes(self) -> None:
        # Workers inherit this. Ctrl-C reaches them all, and one still starting would print a traceback.
        usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
        super().init_processes()
        signal.signal(signal.SIGINT, usual)
        for worker in self.processes:
            while not worker.wait_until_ready(timeout=1):
                self.handle_signals()
                if worker.exitcode is not None:
                    self.should_exit.set()
                    return
        self._on_ready()

    def handle_int(self) -> None:
        raise KeyboardInterrupt

    def handle_term(self) -> None:
        sys.exit()

    handle_hup = handle_quit = handle_break = handle_term  # uvicorn would outlive its terminal
