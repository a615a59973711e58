"""The one way that every change takes: receive it, judge it, commit it, and tell each guest."""

import asyncio
import time
from collections.abc import Callable
from functools import partial
from typing import Annotated, NamedTuple
from weakref import WeakValueDictionary

from anyio import CapacityLimiter, to_thread
from fastapi import Depends
from starlette.requests import HTTPConnection

from tilehouse.errors import TilehouseError
from tilehouse.server.context import Site
from tilehouse.server.parties.audience import Audience
from tilehouse.server.parties.commands import PartyCommand
from tilehouse.server.parties.judging import obey
from tilehouse.server.parties.live import LiveParty
from tilehouse.store.conflicts import TRIES, ConflictError, too_busy
from tilehouse.store.parties.parties import read, written
from tilehouse.store.recent import Recent
from tilehouse.store.tables import Table

_REMEMBERED_PARTIES = 2_000
_READERS = 4  # more would only fight for the interpreter

Judge = Callable[[LiveParty], object]


class _Snapshot(NamedTuple):
    """The party is JSON, so that each change gets a copy to spoil."""

    party: str
    table: Table
    seen_at: float


class Host:
    """Everything here is a cache or a socket. The facts are in the database."""

    def __init__(self, site: Site) -> None:
        self.site = site
        self.audiences: dict[str, Audience] = {}
        self.memory: Recent[_Snapshot] = Recent(site.engine, _REMEMBERED_PARTIES)
        self._readers = CapacityLimiter(_READERS)
        # The revision is the real lock: this only saves a process racing itself.
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def receive(self, party_id: str, profile: str, command: PartyCommand) -> LiveParty:
        """A guest's command, from a socket or a request."""
        self.site.limits.commands.spend(profile)
        return await self.change(party_id, partial(obey, profile=profile, request=command))

    async def change(self, party_id: str, judge: Judge, *, trust: float = 0) -> LiveParty:
        """`judge` changes the party or refuses, and is run again if it was wrong about the party.

        It first judges from memory, which a commit proves. A refusal is checked instead, and so is
        a finding that there is nothing to do, unless memory is newer than `trust` seconds.
        """
        async with self._turns.setdefault(party_id, asyncio.Lock()):
            for _ in range(TRIES):
                known = self.memory.get(party_id)
                live = self._recall(known) if known else await self._load(party_id)
                try:
                    await self._judge_and_commit(live, judge, known, trust)
                except ConflictError:
                    self.memory.drop(party_id)
                    continue
                if audience := self.audiences.get(party_id):
                    audience.tell(live)
                return live
        raise too_busy()

    async def _judge_and_commit(
        self, live: LiveParty, judge: Judge, known: _Snapshot | None, trust: float
    ) -> None:
        try:
            judge(live)
        except TilehouseError:
            await self._confirm(live, known)
            raise
        if live.changed:
            self._remember(await live.commit(), live)
            self.site.parties.announce(live.party.id)
        else:
            await self._confirm(live, known, trust)

    async def _confirm(self, live: LiveParty, known: _Snapshot | None, trust: float = 0) -> None:
        """That memory was right, or else `ConflictError`. Loading again would cost far more."""
        if not known or time.monotonic() - known.seen_at < trust:
            return
        party, is_latest = live.party, self.site.parties.is_latest
        # An import can replace a player's own game, and leave its party's revision as it was.
        if party.owner or not await to_thread.run_sync(is_latest, party, limiter=self._readers):
            raise ConflictError
        if self.memory.get(party.id) is not known:  # word of a change came meanwhile
            raise ConflictError
        self.memory.put(party.id, known._replace(seen_at=time.monotonic()))

    def _recall(self, known: _Snapshot) -> LiveParty:
        return LiveParty(self.site, read(known.party), known.table)

    async def _load(self, party_id: str) -> LiveParty:
        def load() -> LiveParty:
            return LiveParty.load(self.site, self.site.parties.load(party_id))

        live = await to_thread.run_sync(load, limiter=self._readers)
        self._remember(written(live.party, live.party.revision), live)
        return live

    def _remember(self, party: str, live: LiveParty) -> None:
        if live.table:
            self.memory.put(live.party.id, _Snapshot(party, live.table, time.monotonic()))
        else:
            self.memory.drop(live.party.id)


async def _host(request: HTTPConnection) -> Host:
    host: Host = request.app.state.host
    return host


ThisHost = Annotated[Host, Depends(_host)]
