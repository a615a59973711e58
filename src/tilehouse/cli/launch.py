"""Starting the server, or finding that it is running already."""

import threading
from dataclasses import replace

import sqlalchemy as sa

from tilehouse.cli import welcome
from tilehouse.cli.ports import check_running_copy
from tilehouse.games import wake_bots
from tilehouse.server.context import Site
from tilehouse.server.reach import Reach, listen, origin_at
from tilehouse.server.serving import Reporting, Server
from tilehouse.server.worker import Worker, stand_back
from tilehouse.store.database import name_of, open_database


def launch(
    host: str,
    port: int,
    database: str | sa.URL,
    *,
    browser: bool,
    reach: Reach,
    reporting: Reporting,
) -> None:
    site = Site(open_database(database), Worker(), Worker(wake_bots), experts=Worker(stand_back))
    reachable = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    listener = listen(host, port)
    port = listener.getsockname()[1] if listener else port
    site.reach = replace(reach, host=host, port=port)
    url, origins = f"{origin_at(reachable, port)}/", site.reach.origins()
    if listener is None:
        check_running_copy(reachable, port, site.id, origins)
        print(f"Tilehouse is already running at {url}", flush=True)
        welcome.invite(site.reach, origins)
        welcome.open_own_games(site, url, browser)
        site.engine.dispose()
        return

    server = Server(site, reporting)
    print(f"Tilehouse is at {url}", flush=True)
    welcome.invite(site.reach, origins)
    print(f"Games are saved in {name_of(database)}. Press Ctrl+C to stop.", flush=True)
    # The socket is listening already, so an early request simply waits.
    threading.Thread(target=welcome.open_own_games, args=[site, url, browser], daemon=True).start()
    server.serve_on(listener)
