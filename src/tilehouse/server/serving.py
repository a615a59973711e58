"""Running the application under uvicorn."""

import asyncio
import gc
import signal
import socket
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, cast

import uvicorn
from fastapi import FastAPI
from starlette.types import ASGIApp

from tilehouse.server.app import create_app
from tilehouse.server.context import Site
from tilehouse.server.limits import MAX_SOCKET_BYTES
from tilehouse.server.logs import log_as_json
from tilehouse.server.reach import origin_at
from tilehouse.server.watching import Watch, log_request

# Longer than a turn takes to come round, so that a move needs no new connection.
_IDLE_SECONDS = 130
# Every table waits for a collection, and play leaves it nothing to find. The first figure is above
# a busy server's ebb and flow of objects, so that only real growth sets one off.
_COLLECTIONS = 100_000, 2, 40
# uvloop takes one connection from each listener in a turn of its loop, and a busy turn is long.
_ACCEPTED_AT_ONCE = 1 if sys.platform == "win32" else 16


@dataclass(frozen=True)
class Reporting:
    json_logs: bool = False
    metrics: tuple[str, int] | None = None  # the host and port


def _socket_protocol(**settings: Any) -> asyncio.Protocol:
    # Imported with the first socket, so that no start waits for it.
    from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

    return WebSocketsSansIOProtocol(**settings)


def configured(app: ASGIApp, proxies: Sequence[str], **more: Any) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        log_level="warning",
        timeout_keep_alive=_IDLE_SECONDS,
        proxy_headers=bool(proxies),
        forwarded_allow_ips=list(proxies),
        ws=cast(type[asyncio.Protocol], _socket_protocol),
        ws_ping_interval=60,  # a backstop only: tables have a pulse of their own
        ws_per_message_deflate=False,  # changes are too small to repay it
        ws_max_size=MAX_SOCKET_BYTES,
        **more,
    )


class Server(uvicorn.Server):
    def __init__(self, site: Site, reporting: Reporting) -> None:
        config = configured(
            _watched(create_app(site), reporting),
            site.reach.proxies,
            log_config=None if reporting.json_logs else uvicorn.config.LOGGING_CONFIG,
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)
        self._site = site

    def serve_on(self, listener: socket.socket) -> None:
        """Until it is stopped."""
        # Closing the terminal is a stop like any other, unless `nohup` has said to ignore it.
        if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) is signal.SIG_DFL:
            signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))
        gc.freeze()  # or each full collection would stop every table while it walks the libraries
        gc.set_threshold(*_COLLECTIONS)
        with suppress(KeyboardInterrupt):
            self.run([listener, *(listener.dup() for _ in range(_ACCEPTED_AT_ONCE - 1))])

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._site.stop_workers()  # first, or a request that waits for one would hold up the exit
        await super().shutdown(sockets)


def _watched(app: FastAPI, reporting: Reporting) -> FastAPI:
    observers = app.state.site.observers
    if reporting.json_logs:
        log_as_json()
        observers.append(log_request)
    if reporting.metrics:
        from tilehouse.server.metrics import Metrics

        metrics, (host, port) = Metrics(app.state.timekeepers), reporting.metrics
        print(f"Metrics are at {origin_at(host, metrics.serve(host, port))}/metrics", flush=True)
        observers.append(metrics.count_request)
    if observers:
        app.add_middleware(Watch, observers=observers)
    return app
