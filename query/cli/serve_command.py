"""serve."""

from functools import partial
from typing import Annotated

from typer import Option

from wordladder import terminal
from wordladder.arguments import require_range, require_seconds
from wordladder.query.cli import options
from wordladder.query.cli.asking import on_terminal
from wordladder.query.index import open_index
from wordladder.query.web.limits import SECONDS

_MOST_WORKERS = 64


def serve(
    host: Annotated[
        str, Option(metavar="ADDRESS", help="Listen here. 0.0.0.0 is every network.")
    ] = "127.0.0.1",
    port: Annotated[int, Option(metavar="N", help="The port, or 0 for any free one.")] = 8000,
    open_: Annotated[bool, Option("--open", help="Open the page in your browser.")] = False,
    workers: Annotated[int, Option(metavar="N", help="How many processes answer.")] = 1,
    allow_host: Annotated[
        list[str] | None, Option(metavar="NAME", help="Answer for this host name too. May be repeated.")
    ] = None,
    cors: Annotated[
        list[str] | None, Option(metavar="ORIGIN", help="Answer pages of this origin too. May be repeated.")
    ] = None,
    db: options.Db = None,
    timeout: Annotated[
        float, Option(metavar="SECONDS", help="The longest that a request may take.")
    ] = SECONDS,
) -> None:
    """Solve, play and print in a browser, and answer over HTTP in JSON.

    $ wl-query serve --open
    $ wl-query serve --port 0 --cors https://example.org
    """
    import socket
    import webbrowser
    from threading import Thread

    from wordladder.query.web import server
    from wordladder.query.web.app import create_app
    from wordladder.query.web.guard import read_hosts, read_origins

    require_range("port", port, 0, 65535)
    require_range("workers", workers, 1, _MOST_WORKERS)
    require_seconds("timeout", timeout)
    hosts, origins = read_hosts(allow_host or ()), read_origins(cors or ())

    with server.listen(host, port) as listener:
        # So that a missing index is built or reported once, before any worker starts.
        open_index(db, on_note=terminal.note).close()
        hosts.add(host)
        address = server.address_of(listener)
        if not server.is_loopback(listener):
            hosts |= {socket.gethostname(), f"{socket.gethostname().partition('.')[0]}.local"}
            terminal.note(
                "Warning: there is no login. Anyone who can reach this computer can use the server."
            )

        def announce() -> None:
            print(address, flush=True)
            if on_terminal():
                terminal.note("Open that address in a browser. Ctrl-C stops the server.")
            if open_:
                Thread(
                    target=webbrowser.open, args=[address], daemon=True
                ).start()  # some wait for the browser

        make_app = partial(create_app, db, timeout=timeout, allow_host=hosts, cors=origins)
        server.run(make_app, listener, workers, announce)
