"""Starting the server, or finding the copy that is already running."""

import errno
import http.client
import json
import os
import socket
import threading
import webbrowser
from contextlib import suppress

import sqlalchemy as sa
import uvicorn

from tilehouse.american.thinking import wake_bots
from tilehouse.errors import TilehouseError
from tilehouse.server.app import create_app
from tilehouse.server.context import Site
from tilehouse.server.worker import Worker
from tilehouse.solitaire.solver import warm_up
from tilehouse.store.database import open_database

# On two cores, loading Numba at once would hold up the first board.
_FIRST_PAGE_SECONDS = 1


class _Server(uvicorn.Server):
    def __init__(self, site: Site) -> None:
        config = uvicorn.Config(create_app(site), log_level="warning", timeout_graceful_shutdown=3)
        super().__init__(config)
        self._site = site

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._site.stop_workers()  # first, or a request that waits for one would hold up the exit
        await super().shutdown(sockets)


def launch(host: str, port: int, database: str | sa.URL, *, browser: bool) -> None:
    site = Site(
        open_database(database), Worker(warm_up, delay=_FIRST_PAGE_SECONDS), Worker(wake_bots)
    )
    reachable = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    listener = _listen(host, port)
    if listener is None:
        if _site_at(reachable, port) != site.id:
            raise TilehouseError(
                "port_taken",
                f"Port {port} is taken by another program, or by a Tilehouse with other data. "
                f"Choose a different one, such as --port {port % 65535 + 1}.",
            )
        url = _url(reachable, port)
        print(f"Tilehouse is already running at {url}", flush=True)
        if browser:
            webbrowser.open(url)
        return

    server = _Server(site)
    url = _url(reachable, listener.getsockname()[1])
    print(f"Tilehouse is at {url}", flush=True)
    print(f"Games are saved in {site.engine.url.database}. Press Ctrl+C to stop.", flush=True)
    if browser:  # the socket is listening already, so an early request simply waits
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
    with suppress(KeyboardInterrupt):
        server.run([listener])


def _listen(host: str, port: int) -> socket.socket | None:
    """A listening socket, or None if the port is taken."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # With the protocol named, asyncio turns off Nagle's algorithm, which costs 40 ms a request.
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if os.name == "posix":  # on Windows this would let two servers share the port
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((host, port))
        listener.listen(128)
    except (OSError, TypeError, UnicodeError) as error:
        listener.close()
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            return None
        reason = getattr(error, "strerror", None) or error
        raise TilehouseError("bad_address", f"Cannot listen on {host}:{port}: {reason}.") from None
    return listener


def _site_at(host: str, port: int) -> str | None:
    connection = http.client.HTTPConnection(host, port, timeout=3)
    try:
        connection.request("GET", "/healthz")
        return str(json.loads(connection.getresponse().read(1_000))["site"])
    except (OSError, http.client.HTTPException, ValueError, LookupError, TypeError):
        return None
    finally:
        connection.close()


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
