"""The ASGI application: the page, and the JSON API."""

from __future__ import annotations

import mimetypes
import re
from collections.abc import Callable, Coroutine, Iterable
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request
from fastapi.middleware.cors import CORSMiddleware
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse, RedirectResponse, Response
from fastapi.routing import APIRoute
from fastapi.staticfiles import StaticFiles
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import Receive, Scope, Send

from wordladder import __version__
from wordladder.arguments import checked, require_seconds
from wordladder.query.publish.catalogue import require_language
from wordladder.query.web import limits, page_routes, print_routes, routes
from wordladder.query.web.handler import RequestHandler, Route
from wordladder.query.web.openapi import described
from wordladder.query.web.replies import HTML, refusal
from wordladder.query.web.security import BodyLimitMiddleware, SecurityMiddleware, read_hosts, read_origins
from wordladder.reading.fields import words_of
from wordladder.reading.file import StrPath

_STATIC = Path(__file__).with_name("static")
_GZIP_REFUSED = re.compile(r"gzip\s*;\s*q=0(\.0*)?\s*(,|$)", re.IGNORECASE)
_REFUSALS = {
    404: "There is no such route. /openapi.json lists them.",
    405: "This route takes another method.",
}


@checked
def create_app(
    db: StrPath | None = None,
    *,
    timeout: float = limits.SECONDS,
    allow_host: str | Iterable[str] = (),
    cors: str | Iterable[str] = (),
    language: str | None = None,
) -> FastAPI:
    """Return the app that `wl-query serve` runs, to mount in an app of your own.

    `db` is opened as `open_index` opens it. `timeout` is the seconds that a request may take. The app answers
    for loopback's names and those in `allow_host`, and to pages of its own origin and those in `cors`.
    `language` is that of its games, and of the sheets and pages that ask for no other.
    """
    require_seconds("timeout", timeout)
    require_language(language)
    hosts, origins = read_hosts(words_of(allow_host)), read_origins(words_of(cors))
    handler = RequestHandler(db, timeout, language)

    app = FastAPI(
        title="wordladder",
        summary="Word ladders and Boggle",
        version=__version__,
        docs_url=None,  # these two would fetch their scripts from another host
        redoc_url=None,
        exception_handlers={HTTPException: _refuse, Exception: _report_failure},
    )
    app.state.scheduler = handler.scheduler
    for route in routes.ROUTES:
        for method in ("GET", "POST") if route.file == HTML else ("GET",):
            _add(app, handler, route, f"/api/{route.name}", methods=[method], **described(route, method))
        _add(app, handler, route, f"/api/{route.name}", methods=["HEAD"], include_in_schema=False)
    for route in (*page_routes.ROUTES, *print_routes.ROUTES):
        _add(app, handler, route, f"/app/{route.name}", methods=["GET", "HEAD"], include_in_schema=False)
    _add_page(app)

    app.add_middleware(_GZipIfAccepted, minimum_size=4096, compresslevel=4)
    app.add_middleware(BodyLimitMiddleware)
    if origins:
        app.add_middleware(CORSMiddleware, allow_origins=origins, allow_methods=("GET", "HEAD", "POST"))
    app.add_middleware(SecurityMiddleware, hosts=hosts, origins=origins)
    return app


def _add(app: FastAPI, handler: RequestHandler, route: Route, path: str, **described: Any) -> None:
    async def endpoint(request: Request) -> Response:
        return await handler.answer(route, request)

    app.router.add_api_route(path, endpoint, route_class_override=_PlainRoute, **described)


class _PlainRoute(APIRoute):
    """A route whose endpoint reads the request itself, so FastAPI need not look for arguments each time."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        return self.endpoint


class _GZipIfAccepted(GZipMiddleware):
    """Starlette's compression, which alone would take `gzip;q=0` as a request for gzip."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        accepted = Headers(scope=scope).get("accept-encoding", "") if scope["type"] == "http" else ""
        respond = self.app if _GZIP_REFUSED.search(accepted) else super().__call__
        await respond(scope, receive, send)


def _add_page(app: FastAPI) -> None:
    mimetypes.add_type("text/javascript", ".js")  # Windows may say text/plain, which no browser will run

    async def page(request: Request) -> Response:
        return FileResponse(_STATIC / "index.html")

    async def docs(request: Request) -> Response:
        return RedirectResponse("./#api")

    app.add_route("/", page, include_in_schema=False)
    app.add_route("/docs", docs, include_in_schema=False)
    app.mount("/static", StaticFiles(directory=_STATIC))


async def _refuse(request: Request, error: HTTPException) -> Response:
    return refusal(error.status_code, _REFUSALS.get(error.status_code, error.detail), error.headers)


async def _report_failure(request: Request, error: Exception) -> Response:
    return refusal(500, "The server failed, through a fault of its own. Its log has the details.")
