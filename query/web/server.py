"""Running the app on uvicorn, in one process or in several that share a socket."""

import errno
import ipaddress
import multiprocessing
import signal
import socket
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection, wait
from threading import Thread
from types import FrameType

import uvicorn
from fastapi import FastAPI

from wordladder.arguments import require_range, require_seconds
from wordladder.errors import InputError
from wordladder.messages import note, option, quoted
from wordladder.query.index import open_index
from wordladder.query.web.app import create_app
from wordladder.query.web.guard import read_hosts, read_origins

MakeApp = Callable[[], FastAPI]

# Python lets a busy thread run for 5 ms whenever another pauses, and a quick request pauses many times.
_THREAD_SWITCH_SECONDS = 0.001
_SECONDS_TO_FINISH = 2
_MOST_WORKERS = 64


def serve(
    db: str | None,
    *,
    host: str,
    port: int,
    workers: int,
    timeout: float,
    allow_host: Iterable[str] = (),
    cors: Iterable[str] = (),
    on_ready: Callable[[str], object],
) -> None:
    """Run the server until it is stopped. `on_ready` is told its address once it answers."""
    require_range("port", port, 0, 65535)
    require_range("workers", workers, 1, _MOST_WORKERS)
    require_seconds("timeout", timeout)
    hosts, origins = read_hosts(allow_host) | {host}, read_origins(cors)
    with listen(host, port) as listener:
        notes: list[str] = []
        open_index(db, on_note=notes.append).close()  # a missing index is built or reported only once
        for text in notes:
            note(text)
        if not is_loopback(listener):
            hosts |= {socket.gethostname(), f"{socket.gethostname().partition('.')[0]}.local"}
            note("Warning: there is no login. Anyone who can reach this computer can use the server.")
        make_app = partial(create_app, db, timeout=timeout, allow_host=hosts, cors=origins)
        run(make_app, listener, workers, partial(on_ready, address_of(listener)))


def listen(host: str, port: int) -> socket.socket:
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


def address_of(listener: socket.socket) -> str:
    """Where a browser on this computer finds it."""
    host, port, *_ = listener.getsockname()
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def is_loopback(listener: socket.socket) -> bool:
    host, *_ = listener.getsockname()
    return ipaddress.ip_address(host).is_loopback


def run(make_app: MakeApp, listener: socket.socket, workers: int, on_ready: Callable[[], object]) -> None:
    """Until Ctrl-C, which is raised again once all has stopped, or until the process is told to end."""
    if workers == 1:
        _Server(make_app(), on_ready).run_until_stopped(listener)
    else:
        _run_workers(make_app, listener, workers, on_ready)


class _Server(uvicorn.Server):
    def __init__(self, app: FastAPI, on_ready: Callable[[], object]) -> None:
        super().__init__(
            uvicorn.Config(
                app,
                lifespan="off",
                ws="none",
                log_level="error",
                access_log=False,
                server_header=False,
                timeout_graceful_shutdown=_SECONDS_TO_FINISH,
            )
        )
        self._app, self._on_ready = app, on_ready
        self._was_interrupted = False

    def run_until_stopped(self, listener: socket.socket) -> None:
        sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
        self.run([listener])
        if self._was_interrupted:
            raise KeyboardInterrupt

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._on_ready()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """Long requests are dropped, so a second Ctrl-C has nothing to force."""
        self._app.state.turns.stop()
        self._was_interrupted |= sig == signal.SIGINT
        self.should_exit = True


def _run_workers(
    make_app: MakeApp, listener: socket.socket, count: int, on_ready: Callable[[], object]
) -> None:
    """Each says on a pipe that it is ready, and ends when that closes, even if this process was killed."""
    spawning = multiprocessing.get_context("spawn")
    pipes, workers = [], []
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    try:
        for _ in range(count):
            ours, theirs = spawning.Pipe()
            worker = spawning.Process(target=_work, args=(make_app, listener, theirs))
            _start_deaf_to_ctrl_c(worker)
            theirs.close()
            pipes.append(ours)
            workers.append(worker)
        with suppress(EOFError):
            for pipe in pipes:
                pipe.recv()
            on_ready()
            wait(pipes)
        raise ChildProcessError(errno.ECHILD, "one of its workers ended", "The server has stopped")
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        for pipe in pipes:
            pipe.close()
        for worker in workers:
            worker.join()


def _start_deaf_to_ctrl_c(worker: multiprocessing.process.BaseProcess) -> None:
    """A terminal sends it to every process, and one that is still starting would print a traceback."""
    usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        worker.start()
    finally:
        signal.signal(signal.SIGINT, usual)


def _work(make_app: MakeApp, listener: socket.socket, pipe: Connection) -> None:
    def say_ready() -> None:
        with suppress(OSError):  # it is no longer wanted
            pipe.send("ready")

    def stop_with_parent() -> None:
        wait([pipe])
        server.handle_exit(signal.SIGTERM, None)

    server = _Server(make_app(), say_ready)
    Thread(target=stop_with_parent, daemon=True).start()
    with suppress(KeyboardInterrupt):
        server.run_until_stopped(listener)
