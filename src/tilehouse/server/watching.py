"""Timing each request, for the log and the metrics."""

import logging
import time
from collections.abc import Callable
from http import HTTPMethod

from starlette.types import ASGIApp, Message, Receive, Scope, Send

# The method, the route's name, the status and the seconds.
Observer = Callable[[str, str, int, float], None]

_log = logging.getLogger(__name__)


class Watch:
    def __init__(self, app: ASGIApp, observers: list[Observer]) -> None:
        self._app, self._observers = app, observers

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        began, status = time.perf_counter(), 500

        async def note_status(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self._app(scope, receive, note_status)
        finally:
            # Nothing that the client wrote: it could be a secret, or of endless variety.
            method = scope["method"] if scope["method"] in HTTPMethod.__members__ else "OTHER"
            route = getattr(scope.get("route"), "name", "none")
            for observe in self._observers:
                observe(method, route, status, time.perf_counter() - began)


def log_request(method: str, route: str, status: int, seconds: float) -> None:
    facts = {"method": method, "route": route, "status": status, "ms": round(1000 * seconds, 1)}
    _log.info("request", extra={"facts": facts})
