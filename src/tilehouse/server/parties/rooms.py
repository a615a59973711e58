"""Keeping each watched table moving. A room holds sockets and no facts, so it can vanish."""

import asyncio
import json
import logging
import secrets
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import TYPE_CHECKING, Any

import sqlalchemy as sa
from anyio import to_thread

from tilehouse.errors import TilehouseError
from tilehouse.server.context import Site
from tilehouse.server.parties.games import adapter_for
from tilehouse.server.parties.pacing import Answer, Question
from tilehouse.server.parties.presence import see_off
from tilehouse.server.parties.sitting import Sitting
from tilehouse.server.parties.ticking import tick
from tilehouse.server.parties.views import UNTOLD, Version
from tilehouse.server.worker import WorkerUnavailableError
from tilehouse.store.conflicts import ConflictError, until_saved
from tilehouse.store.database import reason_of
from tilehouse.store.parties.model import Party

if TYPE_CHECKING:
    from tilehouse.store.changes import Changes

_RETRY_SECONDS = 1
_PARTING_SECONDS = 3

_log = logging.getLogger(__name__)


class Listener:
    """One socket. Each message is a whole view, so a slow reader needs only the latest."""

    def __init__(self, profile: str) -> None:
        self.profile = profile
        self.version = UNTOLD
        self.outbox: asyncio.Queue[str] = asyncio.Queue(1)

    def show(self, version: Version, view: str) -> None:
        if version != self.version:
            self.tell(version, f'{{"party":{view}}}')

    def has_been_told(self, version: Version) -> None:
        """In the answer to its own move, which overtakes any earlier view that is waiting."""
        if version > self.version:
            self.version = version
            if self.outbox.full():
                self.outbox.get_nowait()

    def tell(self, version: Version, message: str) -> None:
        if self.outbox.full():
            self.outbox.get_nowait()
        self.outbox.put_nowait(message)
        self.version = version


class Room:
    def __init__(self, site: Site, party: Party) -> None:
        self.listeners: set[Listener] = set()
        self.gone: set[str] = set()
        self.stirred = asyncio.Event()
        self._site, self._party_id, self._kind = site, party.id, party.kind
        self._waking = True
        self.doubtful = False
        self.fault: str | None = None
        self._thinking: asyncio.Task[Answer | None] | None = None

    async def run(self) -> None:
        try:
            while self.listeners:
                self.stirred.clear()
                sleep = await self._tick_or_explain()
                alarm = asyncio.get_running_loop().call_later(sleep, self.stirred.set)
                await self.stirred.wait()
                alarm.cancel()
        finally:
            if self._thinking:
                self._thinking.cancel()
        if self._site.shares_database:
            # If this fails, their leases still run out.
            with suppress(TilehouseError, sa.exc.SQLAlchemyError):
                await to_thread.run_sync(until_saved, self._see_off, limiter=self._site.at_tables)

    def _see_off(self) -> None:
        sitting = Sitting(self._site, self._site.parties.load(self._party_id))
        see_off(sitting, self.gone)
        sitting.commit()

    async def _tick_or_explain(self) -> float:
        try:
            async with self._site.turn_at(self._party_id):
                return await self._tick()
        except ConflictError:
            self.doubtful = True
            return 0
        except TilehouseError as error:
            fault = error.code
        except sa.exc.SQLAlchemyError as error:
            fault = "storage_failed"
            if fault != self.fault:
                _log.error("The database failed: %s", reason_of(error))
        except Exception:
            fault = "table_failed"
            if fault != self.fault:
                _log.exception("A table could not move on, and will be tried again.")
        self.fault, self._waking = fault, True
        for listener in self.listeners:
            listener.tell(UNTOLD, json.dumps({"fault": fault}))
        return _RETRY_SECONDS

    async def _tick(self) -> float:
        listeners, answer = list(self.listeners), None
        # Of a profile's tabs, the one that is furthest behind counts.
        listeners.sort(key=lambda each: each.version, reverse=True)
        told = {each.profile: each.version for each in listeners}
        if self._thinking and self._thinking.done():
            thought, self._thinking = self._thinking, None
            if (answer := thought.result()) is None:
                raise TilehouseError("bots_unavailable", "The bots did not answer.")
        doubtful, self.doubtful = self.doubtful, False
        how = {"waking": self._waking, "doubtful": doubtful}
        gone, self.gone = self.gone, set()
        try:
            seen = await tick(self._site, self._party_id, told, gone, answer, **how)
        except BaseException:
            self.gone |= gone
            raise
        self.fault, self._waking = None, False
        for listener in listeners:
            if news := seen.news.get(listener.profile):
                listener.show(*news)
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
        self._rooms: dict[str, Room] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._changes: Changes | None = None

    def open(self) -> None:
        """Begin to exchange word of changes with any other process on the database."""
        if self._site.shares_database:
            from tilehouse.store.changes import Changes

            soon = asyncio.get_running_loop().call_soon_threadsafe
            self._changes = Changes(self._site.engine, lambda ids: soon(self._hear, ids))
            self._site.parties.announce = self._changes.announce
            self._changes.start()

    @contextmanager
    def listening(self, party: Party, profile: str) -> Iterator[Listener]:
        if (room := self._rooms.get(party.id)) is None:
            room = self._rooms[party.id] = Room(self._site, party)
            self._start(room.run())
        listener = Listener(profile)
        room.listeners.add(listener)
        room.doubtful = True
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
        """A command has changed a table."""
        if room := self._rooms.get(party_id):
            room.stirred.set()

    async def close(self) -> None:
        if self._changes and self._tasks:  # time to tell the other processes who has gone
            await asyncio.wait(self._tasks, timeout=_PARTING_SECONDS)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        if self._changes:
            self._changes.stop()

    # The metrics' thread calls these, and so they copy before they count.
    def count_tables(self) -> int:
        return len(self._rooms)

    def count_sockets(self) -> int:
        return sum(len(room.listeners) for room in list(self._rooms.values()))

    def count_faults(self) -> int:
        return sum(room.fault is not None for room in list(self._rooms.values()))

    def is_hearing(self) -> bool:
        return self._changes is not None and self._changes.listening

    def _hear(self, party_ids: list[str] | None) -> None:
        for party_id in self._rooms if party_ids is None else party_ids:
            # Stale memory would cost the next command a commit that fails.
            self._site.party_memory.drop(party_id)
            if room := self._rooms.get(party_id):
                room.doubtful = True
                room.stirred.set()

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
