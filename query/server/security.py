"""Middleware that checks each request's host, origin and size, and adds headers to each response."""

from collections.abc import Mapping
from functools import lru_cache
from urllib.parse import urlsplit

from fastapi.responses import JSONResponse, Response
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wordladder.arguments import must_be
from wordladder.messages import quoted
from wordladder.query.options import ServerOptions
from wordladder.query.service.replies import Problem
from wordladder.reading.fields import words_of

_LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")
MOST_BYTES = 256 * 1024
TOO_LARGE = f"The request is too large: the limit is {MOST_BYTES // 1024} KB."

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "font-src data:; frame-ancestors 'self'; base-uri 'none'; form-action 'none'"
)
_HEADERS = {
    b"content-security-policy": POLICY.encode(),
    b"x-content-type-options": b"nosniff",
    b"referrer-policy": b"same-origin",
    b"cache-control": b"no-cache",  # the index may be rebuilt, and the package upgraded
}


def refusal(status: int, text: str, headers: Mapping[str, str] | None = None) -> Response:
    """Return the response for an error that is about no parameter."""
    return JSONResponse(Problem(text, None).as_dict(), status, headers)


@lru_cache(64)
def host_name(host: str) -> str:
    """Return a host without its port, brackets, capitals or last dot, or "" if it is no name."""
    if host.count(":") > 1 and not host.startswith("["):
        host = f"[{host}]"
    try:
        parts = urlsplit(f"//{host}")
    except ValueError:
        return ""
    return (parts.hostname or "").rstrip(".") if parts.netloc == host and "@" not in host else ""


def hosts_and_origins(options: ServerOptions) -> tuple[set[str], list[str]]:
    """Check and return the names to answer for, with loopback's, and the origins as a browser sends them."""
    hosts = words_of(options.allow_host)
    for host in hosts:
        if not host_name(host) or "*" in host:
            raise must_be("allow_host", "one host name, such as words.example.org", quoted(host))
    origins = [origin.lower().removesuffix("/") for origin in words_of(options.cors)]
    for origin in origins:
        scheme, _, host = origin.partition("://")
        if origin != "*" and not (scheme and host_name(host) and "*" not in host):
            raise must_be("cors", "an origin such as https://example.org, or *", quoted(origin))
    return {*_LOOPBACK_NAMES, *map(host_name, hosts)}, origins


class SecurityMiddleware:
    """Refuses other hosts' names and other origins' pages, and adds the security headers.

    A page on any site can make its visitor's browser ask this server, even under that site's own name.
    Starlette's TrustedHostMiddleware cannot refuse in JSON, or accept the address that a request came to.
    Its CORSMiddleware only hides an answer from another origin, after the work is done.
    """

    def __init__(self, app: ASGIApp, hosts: set[str], origins: list[str]) -> None:
        self._app, self._hosts, self._origins = app, hosts, origins

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = list((_HEADERS | dict(message.get("headers", ()))).items())
            await send(message)

        respond = self._refusal(scope) or self._app
        return await respond(scope, receive, send_with_headers)

    def _refusal(self, scope: Scope) -> Response | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "")
        if not self._is_own(host, scope):
            return refusal(400, f"This server does not answer for {quoted(host)}. --allow-host adds a name.")
        if not self._may_ask(headers):
            return refusal(403, "This server does not answer pages of other origins. --cors adds one.")
        if (stated := headers.get("content-length", "")).isdecimal() and float(stated) > MOST_BYTES:
            return refusal(413, TOO_LARGE)  # Starlette would refuse it too, but not in JSON.
        return None

    def _is_own(self, host: str, scope: Scope) -> bool:
        """Return whether the host is an allowed name, or the address that the request came to."""
        address, *_ = scope.get("server") or [None]
        name = host_name(host)
        return name in self._hosts or name == address

    def _may_ask(self, headers: Headers) -> bool:
        site, origin = headers.get("sec-fetch-site"), headers.get("origin")
        if site == "same-origin" or origin in self._origins or "*" in self._origins:
            return True
        if origin is not None:
            return origin.partition("://")[2] in (headers["host"], self._forwarded_host(headers))
        # With no origin, it is a program, a link that was followed, or something embedded in another site.
        return site in (None, "none") or headers.get("sec-fetch-dest") == "document"

    def _forwarded_host(self, headers: Headers) -> str | None:
        """Return the host that the browser asked the first proxy for, if that is an allowed name."""
        host = headers.get("x-forwarded-host", "").partition(",")[0].strip()
        return host if host_name(host) in self._hosts else None
