"""The ASGI application: the app's files, and a route for each question of the service."""

import mimetypes
from collections.abc import Awaitable, Callable, Coroutine
from pathlib import Path
from time import monotonic
from typing import Any

from fastapi import FastAPI, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.middleware.cors import CORSMiddleware
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse, RedirectResponse, Response
from fastapi.routing import APIRoute
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.requests import ClientDisconnect

from wordladder import __version__
from wordladder.deadline import TimeLimit
from wordladder.errors import GaveUpError
from wordladder.query.options import AppOptions
from wordladder.query.publish.catalogue import require_language
from wordladder.query.server import security
from wordladder.query.server.openapi import API, described
from wordladder.query.server.pacing import Pacer
from wordladder.query.server.watcher import IndexWatcher
from wordladder.query.service.ask import Asked, Service
from wordladder.query.service.replies import HTML, JSON, Reply
from wordladder.signatures import function_takes

_BROWSER = Path(__file__).parents[1] / "browser"
_AT_ONCE = 0.005  # the seconds for which a ladder may hold up the event loop
_STATUSES = {1: 422, 2: 400, 3: 500, 4: 503}  # by an error's exit status
_REFUSALS = {
    404: "There is no such route. /openapi.json lists them.",
    405: "This route takes another method.",
    413: security.TOO_LARGE,
}

# A sheet or a page carries its styles and script inside it, and may fetch nothing.
_FILE_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; "
    "frame-ancestors 'self'; base-uri 'none'; form-action 'none'"
)


@function_takes(AppOptions)
def create_app(options: AppOptions) -> FastAPI:
    """Return the app that `wl-query serve` runs, to mount in an app of your own.

    `db` is opened as `open_index` opens it. `timeout` is the seconds that a request may take. The app answers
    for loopback's names and those in `allow_host`, and to pages of its own origin and those in `cors`.
    `language` is that of its games, and of the sheets and pages that ask for no other.
    """
    require_language(options.language)
    hosts, origins = security.hosts_and_origins(options)
    watcher, service = IndexWatcher(options.db), Service(options.timeout, options.language)
    pacer = Pacer()

    def ask(asked: Asked, arrived: float) -> Reply:
        with pacer.pacing(), watcher.current() as lexicons:
            return service.ask(lexicons, asked, waited=monotonic() - arrived)

    def endpoint_of(name: str | None) -> Callable[[Request], Awaitable[Response]]:
        async def endpoint(request: Request) -> Response:
            is_posted = request.method == "POST"
            if is_posted and request.query_params:
                return security.refusal(400, "A POST takes its parameters in its body.")
            parameters = await request.body() if is_posted else request.query_params.multi_items()
            asked = Asked(name or request.path_params["name"], parameters, is_from_app=name is None)
            arrived = monotonic()
            if name == "ladder":  # Most take less time than the handover to a thread.
                with TimeLimit(_AT_ONCE):
                    reply = ask(asked, arrived)
                if not isinstance(reply.error, GaveUpError):
                    return _response(reply)
            return _response(await run_in_threadpool(ask, asked, arrived))

        return endpoint

    app = FastAPI(
        title="wordladder",
        summary="Word ladders and Boggle",
        version=__version__,
        docs_url=None,  # These two would fetch their scripts from another host.
        redoc_url=None,
        exception_handlers=dict.fromkeys((HTTPException, ClientDisconnect, Exception), _refuse),
    )
    app.state.pacer = pacer
    for name, route in API.items():
        for method in ("GET", "HEAD", "POST") if route.file == HTML else ("GET", "HEAD"):
            app.router.add_api_route(
                f"/api/{name}", endpoint_of(name), route_class_override=_PlainRoute, **described(name, method)
            )
    app.add_route("/app/{name}", endpoint_of(None), ["POST"], include_in_schema=False)
    _add_files(app)

    app.add_middleware(GZipMiddleware, minimum_size=4096, compresslevel=4)
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=security.MOST_BYTES)
    if origins:
        app.add_middleware(CORSMiddleware, allow_origins=origins, allow_methods=("GET", "HEAD", "POST"))
    app.add_middleware(security.SecurityMiddleware, hosts=hosts, origins=origins)
    return app


def _response(reply: Reply) -> Response:
    document, error = reply
    headers = {} if document.media_type == JSON else {"content-security-policy": _FILE_POLICY}
    if document.download:
        headers["content-disposition"] = f'attachment; filename="{document.download}"'
    body = document.text.encode(errors="backslashreplace")  # That is also how JSON writes a lone surrogate.
    return Response(body, _STATUSES[error.status] if error else 200, headers, document.media_type)


class _PlainRoute(APIRoute):
    """A route whose endpoint reads the request itself, so FastAPI need not look for arguments each time."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        return self.endpoint


def _add_files(app: FastAPI) -> None:
    mimetypes.add_type("text/javascript", ".js")  # Windows may say text/plain, which no browser will run

    async def page(request: Request) -> Response:
        return FileResponse(_BROWSER / "index.html")

    async def docs(request: Request) -> Response:
        return RedirectResponse("./#api")

    app.add_route("/", page, include_in_schema=False)
    app.add_route("/docs", docs, include_in_schema=False)
    app.mount("/static", StaticFiles(directory=_BROWSER))


async def _refuse(request: Request, error: Exception) -> Response:
    """Answer in JSON for a request that the service never answered."""
    if isinstance(error, HTTPException):
        text = _REFUSALS.get(error.status_code, error.detail)
        return security.refusal(error.status_code, text, error.headers)
    if isinstance(error, ClientDisconnect):
        return security.refusal(400, "The body was cut short.")
    return security.refusal(500, "The server failed, through a fault of its own. Its log has the details.")
