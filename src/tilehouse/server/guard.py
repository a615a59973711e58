"""Checks on every request, and headers on every answer."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tilehouse.server.problems import problem

MAX_BODY_BYTES = 64_000
# The largest card file, and room for JSON's own marks.
MAX_CARD_BODY_BYTES = 1_200_000

_CARD_ROUTES = "/api/v1/american/cards"

_HEADERS = {
    # The browser itself then refuses to contact any third party.
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    def __init__(self, app: ASGIApp, build: str) -> None:
        self._app = app
        self._headers = _HEADERS | {"X-Tilehouse-Build": build}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(self._headers)
                headers.setdefault("Cache-Control", "no-store")
            await send(message)

        await (_refusal(scope) or self._app)(scope, receive, send_with_headers)


def _refusal(scope: Scope) -> Response | None:
    if scope["method"] in ("GET", "HEAD"):
        return None
    headers = Headers(scope=scope)
    if "origin" in headers and _host_of(headers["origin"]) != headers.get("host", "").lower():
        return problem(403, "foreign_origin", "Only Tilehouse's own pages may make changes.")
    # With the length declared, an oversized body is refused before any of it is read.
    if "transfer-encoding" in headers:
        return problem(411, "length_required", "A request must state its Content-Length.")
    most = MAX_CARD_BODY_BYTES if scope["path"].startswith(_CARD_ROUTES) else MAX_BODY_BYTES
    if int(headers.get("content-length", 0)) > most:
        return problem(413, "too_long", f"A request may be at most {most:,} bytes.")
    return None


def _host_of(origin: str) -> str | None:
    try:
        return urlsplit(origin).netloc.lower()
    except ValueError:
        return None
