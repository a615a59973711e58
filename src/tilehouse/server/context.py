"""What the routes share: the database, the worker, the clock, and who is asking."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import Annotated

import sqlalchemy as sa
from anyio import CapacityLimiter
from fastapi import Depends, Request

from tilehouse.errors import TilehouseError
from tilehouse.server.worker import Worker
from tilehouse.store.american.tables import american_tables
from tilehouse.store.database import site_id
from tilehouse.store.profiles import find_profile
from tilehouse.store.solitaire.games import Games

Clock = Callable[[], datetime]

_WAITING_ON_WORKER = 16


def utc_now() -> datetime:
    return datetime.now(UTC)


class Site:
    def __init__(
        self, engine: sa.Engine, worker: Worker, bots: Worker, now: Clock = utc_now
    ) -> None:
        self.engine = engine
        self.worker = worker
        # Bots have a worker of their own, so that no table waits while the solver compiles.
        self.bots = bots
        self.now = now
        self.id = site_id(engine)
        self.solitaire = Games(engine)
        self.american = american_tables(engine)
        # Cookies ignore ports, so two Tilehouses on one host would overwrite a shared name.
        self.cookie = f"tilehouse_{self.id}"
        # Requests that wait for a worker have threads of their own, and never hold up moves.
        self.thinking = CapacityLimiter(_WAITING_ON_WORKER)
        self.waiting_for_bots = CapacityLimiter(_WAITING_ON_WORKER)

    def stop_workers(self) -> None:
        self.worker.stop()
        self.bots.stop()


async def _site(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


ThisSite = Annotated[Site, Depends(_site)]


def _profile(request: Request, site: ThisSite) -> str:
    profile = find_profile(site.engine, request.cookies.get(site.cookie, ""))
    if profile is None:
        raise TilehouseError("no_profile", "There is no profile yet: POST /api/v1/profile first.")
    return profile


Profile = Annotated[str, Depends(_profile)]
