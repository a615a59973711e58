"""What the routes share: the database, the worker, the clock, and who is asking."""

from collections import defaultdict
from collections.abc import Callable
from datetime import UTC, datetime
from functools import cache
from typing import Annotated, Any, TypeVar

import sqlalchemy as sa
from anyio import CapacityLimiter, Semaphore, to_thread
from fastapi import Depends
from starlette.requests import HTTPConnection

from tilehouse.errors import TilehouseError
from tilehouse.games import GAMES
from tilehouse.server.limits import Limits
from tilehouse.server.reach import Reach
from tilehouse.server.sharing.switch import Switch
from tilehouse.server.watching import Observer
from tilehouse.server.worker import Worker, WorkerUnavailableError
from tilehouse.store.database import site_id
from tilehouse.store.parties.committer import Committer
from tilehouse.store.parties.parties import Parties
from tilehouse.store.profiles import find_profile
from tilehouse.store.solitaire.games import Games
from tilehouse.store.tables import Tables

Clock = Callable[[], datetime]
T = TypeVar("T")

_WAITING_ON_WORKER = 16


def utc_now() -> datetime:
    return datetime.now(UTC)


class Site:
    def __init__(
        self,
        engine: sa.Engine,
        workshop: Worker,
        bots: Worker,
        now: Clock = utc_now,
        reach: Reach | None = None,
        experts: Worker | None = None,
    ) -> None:
        self.engine = engine
        # For reviews, and for what a player brings, whose cost is not known. It holds up no bot.
        self.workshop = workshop
        self.bots = bots
        # For the expert and the coach, whose searches must hold up no other bot.
        self.experts = experts or bots
        self.now = now
        self.reach = reach or Reach()
        self.switch = Switch()
        self.limits = Limits()
        self.observers: list[Observer] = []
        self.shares_database = engine.dialect.name == "postgresql"
        self.id = site_id(engine)
        self.parties = Parties(engine)
        self.committer = Committer(engine)
        self.tables_of = cache(lambda kind: Tables(engine, GAMES[kind]))
        self.solitaire = Games(engine)
        self.reading_pictures = Semaphore(1)  # each reading takes most of a gigabyte
        # Cookies ignore ports, so two Tilehouses on one host would overwrite a shared name.
        self.cookie = f"tilehouse_{self.id}"
        # Requests that wait for a worker have threads of their own, and never hold up moves.
        self.waiting_for: dict[Worker, CapacityLimiter] = defaultdict(
            lambda: CapacityLimiter(_WAITING_ON_WORKER)
        )

    async def think(self, profile: str, work: Callable[[], T], worker: Worker | None = None) -> T:
        """Do work that waits for a worker, in the profile's share of its queue.

        With none named it is the coach's work, done by the experts' worker, and a refusal says so.
        """
        with self.limits.thinking.place_for(profile):
            try:
                return await to_thread.run_sync(
                    work, limiter=self.waiting_for[worker or self.experts]
                )
            except WorkerUnavailableError:
                if worker:
                    raise
                raise TilehouseError("bots_unavailable", "The coach did not answer.") from None

    def stop_workers(self) -> None:
        self.bots.stop()
        self.experts.stop()
        self.workshop.stop()


async def _site(request: HTTPConnection) -> Site:
    site: Site = request.app.state.site
    return site


ThisSite = Annotated[Site, Depends(_site)]


def profile_of(request: HTTPConnection, site: ThisSite) -> str:
    profile = find_profile(site.engine, request.cookies.get(site.cookie, ""))
    if profile is None:
        raise TilehouseError("no_profile", "There is no profile yet: POST /api/v1/profile first.")
    return profile


Profile = Annotated[str, Depends(profile_of)]


def own(things: Callable[[sa.Engine, str], object]) -> Any:
    """For a route to be given the cards, rules or the like of whoever is asking."""

    async def of_profile(site: ThisSite, profile: Profile) -> object:
        return things(site.engine, profile)

    return Depends(of_profile)
