"""What the routes share: the database, the worker, the clock, and who is asking."""

from asyncio import Lock
from collections.abc import AsyncIterator, Callable
from datetime import UTC, datetime
from functools import cached_property
from typing import Annotated, Any
from weakref import WeakValueDictionary

import sqlalchemy as sa
from anyio import CapacityLimiter
from fastapi import Depends
from starlette.requests import HTTPConnection

from tilehouse.errors import TilehouseError
from tilehouse.server.limits import Limits
from tilehouse.server.reach import Reach
from tilehouse.server.solitaire.workshop import Workshop
from tilehouse.server.watching import Observer
from tilehouse.server.worker import Worker
from tilehouse.store.database import site_id
from tilehouse.store.parties.committer import Committer
from tilehouse.store.parties.memory import Memory
from tilehouse.store.parties.parties import Parties
from tilehouse.store.profiles import find_profile
from tilehouse.store.recent import Recent
from tilehouse.store.solitaire.games import Games
from tilehouse.store.tables import Tables

Clock = Callable[[], datetime]

_WAITING_ON_WORKER = 16
_AT_TABLES = 4
_REMEMBERED_SENDERS = 8_000


def utc_now() -> datetime:
    return datetime.now(UTC)


class Site:
    def __init__(
        self,
        engine: sa.Engine,
        worker: Worker,
        bots: Worker,
        now: Clock = utc_now,
        reach: Reach | None = None,
    ) -> None:
        self.engine = engine
        self.worker = worker
        # Bots have a worker of their own, so that no table waits while the solver compiles.
        self.bots = bots
        self.now = now
        self.reach = reach or Reach()
        self.limits = Limits()
        self.observers: list[Observer] = []
        self.shares_database = engine.dialect.name == "postgresql"
        self.id = site_id(engine)
        self.parties = Parties(engine)
        self.party_memory = Memory(engine)
        # The profile and the party that a cookie and a table's code were last found to mean.
        self.senders: Recent[tuple[str, str]] = Recent(engine, _REMEMBERED_SENDERS)
        self.committer = Committer(engine)
        # By party. The revision is the real lock: this only saves a process racing itself.
        self._party_turns: WeakValueDictionary[str, Lock] = WeakValueDictionary()
        self.solitaire = Games(engine)
        self.workshop = Workshop()
        # Cookies ignore ports, so two Tilehouses on one host would overwrite a shared name.
        self.cookie = f"tilehouse_{self.id}"
        # Requests that wait for a worker have threads of their own, and never hold up moves.
        self.thinking = CapacityLimiter(_WAITING_ON_WORKER)
        self.waiting_for_bots = CapacityLimiter(_WAITING_ON_WORKER)
        # For friends' tables to read in. More would only fight for the interpreter.
        self.at_tables = CapacityLimiter(_AT_TABLES)

    # These two are imported late, so that a start does not wait for the games and NumPy.
    @cached_property
    def american(self) -> Tables[Any, Any, Any]:
        from tilehouse.store.american.tables import american_tables

        return american_tables(self.engine)

    @cached_property
    def hongkong(self) -> Tables[Any, Any, Any]:
        from tilehouse.store.hongkong.tables import hongkong_tables

        return hongkong_tables(self.engine)

    def tables_of(self, kind: str) -> Tables[Any, Any, Any]:
        return self.american if kind == "american" else self.hongkong

    def turn_at(self, party_id: str) -> Lock:
        return self._party_turns.setdefault(party_id, Lock())

    def stop_workers(self) -> None:
        self.worker.stop()
        self.bots.stop()
        self.workshop.worker.stop()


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


async def _in_the_queue(site: ThisSite, profile: Profile) -> AsyncIterator[None]:
    with site.limits.thinking.place_for(profile):
        yield


# For a route that gives a worker something long to think about.
QUEUED = [Depends(_in_the_queue)]
