"""Keeping each watched table moving. A room holds sockets and no facts, so it can vanish."""

import asyncio
import json
import logging
import secrets
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

import sqlalchemy as sa
from anyio import to_thread

from tilehouse.errors import TilehouseError
from tilehouse.server.context import Site
from tilehouse.server.parties.games import adapter_for
from tilehouse.server.parties.pacing import Answer, Question
from tilehouse.server.parties.ticking import tick
from tilehouse.server.parties.views import Version
from tilehouse.server.worker import WorkerUnavailableError
from tilehouse.store.conflicts import ConflictError
from tilehouse.store.parties.model import Party

_RETRY_SECONDS = 1
_UNTOLD: Version = (-1, -1)

_log = logging.getLogger(__name__)


class Listener:
    """One socket. Each message is a whole view, so a slow reader needs only the latest."""

    def __init__(self, profile: str) -> None:
        self.profile = profile
        self.version = _UNTOLD
        self.outbox: asyncio.Queue[str] = asyncio.Queue(1)

    def tell(self, version: Version, message: str) -> None:
        if self.outbox.full():
            self.outbox.get_nowait()
        self.outbox.put_nowait(message)
        self.version = version


class Room:
    def __init__(self, site: Site, party: Party, turns: asyncio.Lock) -> None:
        self._turns = turns
        self.listeners: set[Listener] = set()
        self.gone: set[str] = set()
        self.stirred = asyncio.Event()
        self._site, self._party_id, self._kind = site, party.id, party.kind
        self._waking = True
        self._fault: str | None = None
        self._thinking: asyncio.Task[Answer | None] | None = None

    async def run(self) -> None:
        try:
            while self.listeners:
                self.stirred.clear()
                sleep = await self._tick_or_explain()
                with suppress(TimeoutError):
                    async with asyncio.timeout(sleep):
                        await self.stirred.wait()
        finally:
            if self._thinking:
                self._thinking.cancel()

    async def _tick_or_explain(self) -> float:
        try:
            async with self._turns:
                return await self._tick()
        except ConflictError:
            return 0
        except TilehouseError as error:
            fault = error.code
        except sa.exc.SQLAlchemyError as error:
            fault = "storage_failed"
            if fault != self._fault:
                _log.error("The database failed: %s", getattr(error, "orig", error))
        except Exception:
            fault = "table_failed"
            if fault != self._fault:
                _log.exception("A table could not move on, and will be tried again.")
        self._fault, self._waking = fault, True
        for listener in self.listeners:
            listener.tell(_UNTOLD, json.dumps({"fault": fault}))
        return _RETRY_SECONDS

    async def _tick(self) -> float:
        listeners, gone, answer = list(self.listeners), set(self.gone), None
        # Of a profile's tabs, the one that is furthest behind counts.
        listeners.sort(key=lambda each: each.version, reverse=True)
        told = {each.profile: each.version for each in listeners}
        if self._thinking and self._thinking.done():
            thought, self._thinking = self._thinking, None
            if (answer := thought.result()) is None:
                raise TilehouseError("bots_unavailable", "The bots did not answer.")
        look = partial(tick, self._site, self._party_id, told, gone, answer, waking=self._waking)
        seen = await to_thread.run_sync(look, limiter=self._site.at_tables)
        self._fault, self._waking = None, False
        self.gone -= gone
        for listener in listeners:
            if (news := seen.news.get(listener.profile)) and news[0] != listener.version:
                listener.tell(*news)
        if seen.question and not self._thinking:
            self._thinking = asyncio.create_task(self._think(seen.question))
            self._thinking.add_done_callback(lambda _: self.stirred.set())
        return seen.sleep

    async def _think(self, question: Question) -> Answer | None:
        job, seed = adapter_for(self._kind).bots_turns, secrets.token_hex(32)
        ask = partial(self._site.bots.run, job, question.state, question.levels, seed)
        try:
            return Answer(
                question, await to_thread.run_sync(ask, limiter=self._site.waiting_for_bots)
            )
        except WorkerUnavailableError:
            return None


class Rooms:
    def __init__(self, site: Site) -> None:
        self._site = site
        # Rooms queue here and not for the thread, so a command waits behind one of them at most.
        self._turns = asyncio.Lock()
        self._rooms: dict[str, Room] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    @contextmanager
    def listening(self, party: Party, profile: str) -> Iterator[Listener]:
        if (room := self._rooms.get(party.id)) is None:
            room = self._rooms[party.id] = Room(self._site, party, self._turns)
            self._start(room.run())
        listener = Listener(profile)
        room.listeners.add(listener)
        room.stirred.set()
        try:
            yield listener
        finally:
            room.listeners.remove(listener)
            room.gone.add(profile)
            room.stirred.set()
            if not room.listeners:
                del self._rooms[party.id]

    def stir(self, party_id: str) -> None:
        """Say that a table has changed."""
        if room := self._rooms.get(party_id):
            room.stirred.set()

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
