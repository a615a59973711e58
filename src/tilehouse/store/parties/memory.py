"""Each party and its table, as this process last saw them committed."""

import time
from typing import Any, NamedTuple

import sqlalchemy as sa

from tilehouse.store.recent import Recent
from tilehouse.store.tables import Table

_PARTIES = 2_000


class Snapshot(NamedTuple):
    """The two only ever change together. The party is JSON, so that each reader gets a copy."""

    revision: int
    party: str
    table: Table[Any] | None
    seen_at: float


class Memory(Recent[Snapshot]):
    def __init__(self, engine: sa.Engine) -> None:
        super().__init__(engine, _PARTIES)

    def note(self, party_id: str, revision: int, party: str, table: Table[Any] | None) -> None:
        """A slow read may finish after a later commit, and must not undo it."""
        with self._lock:
            if (known := self.get(party_id)) is None or known.revision <= revision:
                self.put(party_id, Snapshot(revision, party, table, time.monotonic()))

    def within(self, seconds: float, party_id: str) -> Snapshot | None:
        known = self.get(party_id)
        return known if known and time.monotonic() - known.seen_at < seconds else None
