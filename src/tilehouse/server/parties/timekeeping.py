"""Keeping each party that has a socket moving: who is here, what is due, and the bots' turns."""

import asyncio
import logging
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import TYPE_CHECKING

import sqlalchemy as sa
from anyio import to_thread

from tilehouse.errors import TilehouseError
from tilehouse.server.parties.audience import Audience, Listener
from tilehouse.server.parties.host import Host
from tilehouse.server.parties.live import LiveParty
from tilehouse.server.parties.pacing import Answer, BotsWantedError, Question, move_on
from tilehouse.server.parties.presence import call_roll, see_off
from tilehouse.server.worker import WorkerUnavailableError
from tilehouse.store.database import reason_of

if TYPE_CHECKING:
    from tilehouse.store.changes import Changes

# Word of another process's change may have been lost.
_TRUSTED_SECONDS = 2
_RETRY_SECONDS = 1
_PARTING_SECONDS = 3

_log = logging.getLogger(__name__)


class Timekeepers:
    def __init__(self, host: Host) -> None:
        self.host = host
        self._tasks: set[asyncio.Task[None]] = set()
        self._changes: Changes | None = None

    def open(self) -> None:
        """Begin to exchange word of changes with any other process on the database."""
        if (site := self.host.site).shares_database:
            from tilehouse.store.changes import Changes

            soon = asyncio.get_running_loop().call_soon_threadsafe
            self._changes = Changes(site.engine, lambda ids: soon(self._hear, ids))
            site.parties.announce = self._changes.announce
            self._changes.start()

    @contextmanager
    def attending(self, party_id: str, listener: Listener) -> Iterator[Audience]:
        audiences = self.host.audiences
        if (audience := audiences.get(party_id)) is None:
            audience = audiences[party_id] = Audience()
            task = asyncio.create_task(_Timekeeper(self.host, party_id, audience).run())
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        audience.listeners.add(listener)
        self._hear([party_id])
        try:
            yield audience
        finally:
            audience.listeners.remove(listener)
            audience.gone.add(listener.profile)
            audience.due.set()
            if not audience.listeners:
                del audiences[party_id]

    async def close(self) -> None:
        if self._tasks:  # time to note who has gone
            await asyncio.wait(self._tasks, timeout=_PARTING_SECONDS)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        if self._changes:
            self._changes.stop()

    def is_hearing(self) -> bool:
        return self._changes is not None and self._changes.listening

    def _hear(self, party_ids: list[str] | None) -> None:
        for party_id in self.host.audiences if party_ids is None else party_ids:
            self.host.memory.drop(party_id)
            if audience := self.host.audiences.get(party_id):
                audience.due.set()


class _Timekeeper:
    def __init__(self, host: Host, party_id: str, audience: Audience) -> None:
        self._site, self._audience = host.site, audience
        self._change = partial(host.change, party_id, trust=_TRUSTED_SECONDS)
        self._waking = True  # from sleep, a restart or a fault
        self._thinking: asyncio.Task[Answer] | None = None

    async def run(self) -> None:
        audience = self._audience
        try:
            while await audience.due.wait() and audience.listeners:
                audience.due.clear()
                if fault := await self._look_or_explain():
                    self._waking = True
                    audience.report(fault)
                    audience.look_in(_RETRY_SECONDS)
        finally:
            if self._thinking:
                self._thinking.cancel()
        if audience.is_private:
            return
        # If this fails, their leases still run out.
        with suppress(TilehouseError, sa.exc.SQLAlchemyError):
            await self._change(partial(see_off, gone=audience.gone))

    async def _look_or_explain(self) -> str | None:
        try:
            await self._look()
        except WorkerUnavailableError:
            return "bots_unavailable"
        except TilehouseError as error:
            return error.code
        except sa.exc.SQLAlchemyError as error:
            if self._audience.fault != "storage_failed":
                _log.error("The database failed: %s", reason_of(error))
            return "storage_failed"
        except Exception:
            if self._audience.fault != "table_failed":
                _log.exception("A table could not move on, and will be tried again.")
            return "table_failed"
        self._audience.fault = None
        return None

    async def _look(self) -> None:
        audience, answer = self._audience, None
        if self._thinking and self._thinking.done():
            thought, self._thinking = self._thinking, None
            answer = thought.result()
        gone, resuming, audience.resuming = {*audience.gone}, audience.resuming, False

        def do_what_is_due(live: LiveParty) -> None:
            call_roll(live, audience.presence.here, gone, waking=self._waking, resuming=resuming)
            # The roll is committed by itself, since a turn that needs the bots commits nothing.
            if not (live.changed or self._waking or audience.is_untold or self._thinking):
                move_on(live, audience.presence, answer)

        try:
            await self._change(do_what_is_due)
        except BotsWantedError as wanted:
            self._thinking = asyncio.create_task(self._think(wanted.question))
            self._thinking.add_done_callback(lambda _: audience.due.set())
        audience.gone -= gone
        self._waking = False
        if self._thinking:  # what is due must wait for them
            audience.look_in(_RETRY_SECONDS)

    async def _think(self, question: Question) -> Answer:
        game, state, levels = question
        worker = self._site.experts if "expert" in levels else self._site.bots
        ask = partial(worker.run, game.bots_turns, state, levels, secrets.token_hex(32))
        return Answer(
            question, await to_thread.run_sync(ask, limiter=self._site.waiting_for[worker])
        )
