"""Telling the other processes on a PostgreSQL database which parties have changed.

A notification is only a hint to look: it holds ids and no facts, and one that is lost delays a
table until its next look. It is sent after the commit and not within it, because PostgreSQL makes
transactions that notify commit one at a time, across the whole cluster.
"""

import logging
import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import Any, cast

import psycopg
import sqlalchemy as sa

from tilehouse.store.database import reason_of

CHANNEL = "tilehouse"

_IDS_AT_ONCE = 200  # of 33 bytes each, and a payload must be shorter than 8,000
_GATHERING_SECONDS = 0.04
_RETRY_SECONDS = 0.5
_FAULTS = (psycopg.Error, sa.exc.SQLAlchemyError)

_log = logging.getLogger(__name__)


class Changes:
    """`hear` is called from a thread with the ids, or with None when any may have been missed."""

    def __init__(self, engine: sa.Engine, hear: Callable[[list[str] | None], object]) -> None:
        self.listening = False
        self._engine, self._hear = engine, hear
        self._name = secrets.token_hex(8)
        self._unsent: set[str] = set()
        self._wanted, self._stopping = threading.Event(), threading.Event()
        self._threads = [
            threading.Thread(target=work, daemon=True) for work in (self._listen, self._send)
        ]

    def start(self) -> None:
        for thread in self._threads:
            thread.start()

    def announce(self, party_id: str) -> None:
        self._unsent.add(party_id)
        self._wanted.set()

    def stop(self) -> None:
        self._stopping.set()
        self._wanted.set()
        for thread in self._threads:
            thread.join(1)
        self._hear = lambda ids: None  # a thread may still be waiting for a lost database

    def _listen(self) -> None:
        while not self._stopping.is_set():
            try:
                with self._own_connection() as connection:
                    connection.execute(f"LISTEN {CHANNEL}")
                    self.listening = True
                    self._hear(None)  # nothing is kept for a session that was not listening
                    while not self._stopping.is_set():
                        for note in connection.notifies(timeout=0.2):
                            sender, _, ids = note.payload.partition(" ")
                            if sender != self._name:
                                self._hear(ids.split())
            except _FAULTS as error:
                if self.listening:
                    self.listening = False
                    _log.warning("The database has stopped reporting changes: %s", reason_of(error))
                    self._hear(None)
                self._stopping.wait(_RETRY_SECONDS)

    def _send(self) -> None:
        while not self._stopping.is_set():
            try:
                with self._own_connection() as connection:
                    while self._unsent or not self._stopping.is_set():
                        self._wanted.wait()
                        self._wanted.clear()
                        self._send_all(connection)
                        self._stopping.wait(_GATHERING_SECONDS)
            except _FAULTS:
                self._stopping.wait(_RETRY_SECONDS)

    def _send_all(self, connection: psycopg.Connection[Any]) -> None:
        while ids := [self._unsent.pop() for _ in range(min(len(self._unsent), _IDS_AT_ONCE))]:
            try:
                payload = " ".join([self._name, *ids])
                connection.execute("SELECT pg_notify(%s, %s)", [CHANNEL, payload])
            except psycopg.Error:
                self._unsent.update(ids)
                self._wanted.set()
                raise

    @contextmanager
    def _own_connection(self) -> Iterator[psycopg.Connection[Any]]:
        """Made as the pool's are, but never lent to anything else."""
        pooled = self._engine.raw_connection()
        connection = cast("psycopg.Connection[Any]", pooled.driver_connection)
        pooled.detach()
        with closing(connection):
            yield connection
