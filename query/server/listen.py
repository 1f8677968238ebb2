"""Running the app on Hypercorn, in one process or in several that share a socket."""

import asyncio
import errno
import ipaddress
import logging
import multiprocessing
import signal
import socket
import sys
from collections.abc import Callable
from contextvars import copy_context
from functools import partial
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from typing import Any

import hypercorn.asyncio

from wordladder.errors import InputError
from wordladder.messages import note, option, quoted
from wordladder.query.index import open_index
from wordladder.query.options import ListenOptions
from wordladder.query.publish.catalogue import require_language
from wordladder.query.server.app import create_app
from wordladder.query.server.security import hosts_and_origins
from wordladder.query.service.questions import LONGEST_WAIT

_PATIENCE = 5  # seconds that a client may be idle, or take over its request
# Python lets a busy thread run for 5 ms whenever another pauses, and a quick request pauses many times.
_THREAD_SWITCH_SECONDS = 0.001


def serve(db: str | None, options: ListenOptions, on_ready: Callable[[str], object]) -> None:
    """Serve an index until SIGTERM, or until Ctrl-C, which is raised again once all has stopped.

    `on_ready` is called once, with the server's address, when requests will be answered.
    """
    hosts, origins = hosts_and_origins(options)
    require_language(options.language)
    with _listen(options.host, options.port) as listener:
        # A missing index is built or reported once, before any worker starts. Our caller gets the notes.
        caller = copy_context()
        open_index(db, on_note=lambda text: caller.run(note, text)).close()
        hosts.add(options.host)
        if not _is_loopback(listener):
            hosts |= {socket.gethostname(), f"{socket.gethostname().partition('.')[0]}.local"}
            note("Warning: there is no login. Anyone who can reach this computer can use the server.")
        settings: dict[str, Any] = {"db": db, "timeout": options.timeout, "language": options.language}
        work = partial(_work, listener, **settings, allow_host=hosts, cors=origins)
        ready = partial(on_ready, _address_of(listener))
        if options.workers == 1:
            work(on_ready=ready)
        else:
            _supervise(work, options.workers, ready)


def _listen(host: str, port: int) -> socket.socket:
    """Return a listening socket."""
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise InputError(f"{quoted(host)} is no address or name of this computer.", "host") from None
    # Where a name has both, IPv4 is the one that every client tries.
    family, *_, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
    try:
        return socket.create_server(address, family=family, dualstack_ipv6=host == "::")
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            advice = f"Choose another with {option('port')}, or any free one with {option('port', 0)}."
            raise InputError(f"Port {port} is in use. {advice}", "port") from None
        raise InputError(f"Cannot listen on {host}: {error.strerror}.", "host") from None


def _address_of(listener: socket.socket) -> str:
    """Return the URL at which a browser on this computer finds the server."""
    host, port, *_ = listener.getsockname()
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _is_loopback(listener: socket.socket) -> bool:
    return ipaddress.ip_address(listener.getsockname()[0]).is_loopback


def _work(listener: socket.socket, on_ready: Callable[[], object] = lambda: None, **settings: Any) -> None:
    """Answer requests in this process, until it is told to stop or its supervisor is gone."""
    app: Any = create_app(**settings)
    config = hypercorn.Config.from_mapping(
        bind=[f"fd://{listener.dup().detach()}"],
        keep_alive_timeout=_PATIENCE,
        keep_alive_max_requests=sys.maxsize,
        # Hypercorn also takes a client to have left if its answer takes this long.
        read_timeout=min(settings["timeout"], LONGEST_WAIT) + _PATIENCE,
        h11_max_incomplete_size=64 * 1024,
        graceful_timeout=1,
        include_server_header=False,
        loglevel="ERROR",
    )
    signals: list[int] = []
    supervisor = multiprocessing.parent_process()

    async def until_stopped() -> None:
        while not signals and (supervisor is None or supervisor.is_alive()):
            await asyncio.sleep(0.1)
        app.state.pacer.is_stopping = True
        logging.getLogger("asyncio").disabled = True  # It would report each stalled client that is cut off.

    for number in (signal.SIGTERM,) if supervisor else (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda number, _: signals.append(number))
    sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
    on_ready()
    asyncio.run(hypercorn.asyncio.serve(app, config, shutdown_trigger=until_stopped))
    if signal.SIGINT in signals:
        raise KeyboardInterrupt


def _supervise(work: Callable[[], None], count: int, on_ready: Callable[[], object]) -> None:
    """Keep so many workers running. Hypercorn's own supervisor stops them all if one is killed."""

    def started() -> BaseProcess:
        worker = multiprocessing.get_context("spawn").Process(target=work)
        # Ctrl-C reaches every worker, which inherits this.
        usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
        worker.start()
        signal.signal(signal.SIGINT, usual)
        return worker

    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    workers = [started() for _ in range(count)]
    try:
        on_ready()
        while True:
            wait([worker.sentinel for worker in workers])
            if any(worker.exitcode == 1 for worker in workers):
                raise ChildProcessError(errno.ECHILD, "a worker could not start", "The server has stopped")
            workers = [worker if worker.is_alive() else started() for worker in workers]
    finally:
        for worker in workers:
            worker.terminate()
