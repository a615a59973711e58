"""Building a game's state from its log, and keeping the latest ones to hand."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
from typing import Generic, TypeVar

import sqlalchemy as sa

from tilehouse.store import log
from tilehouse.store.recent import Recent

State = TypeVar("State")

_CACHED_GAMES = 1_000


@dataclass(frozen=True)
class Saved(Generic[State]):
    id: str
    sequence: int  # of the last entry in its log
    game: State


class Replayer(Generic[State]):
    """The cache is only a head start: every load still reads whatever has been added since."""

    def __init__(
        self,
        engine: sa.Engine,
        begin: Callable[[log.Record], State],
        evolve: Callable[[State, log.Record], State],
    ) -> None:
        self._begin = begin
        self._evolve = evolve
        self._cache: Recent[Saved[State]] = Recent(engine, _CACHED_GAMES)

    def load(self, connection: sa.Connection, game_id: str) -> Saved[State] | None:
        saved = self._cache.get(game_id)
        entries = log.read(connection, game_id, saved.sequence if saved else -1)
        if saved is None:
            if not entries:
                return None
            saved = Saved(game_id, 0, self._begin(entries.pop(0).events[0]))
        for entry in entries:
            saved = Saved(game_id, entry.sequence, reduce(self._evolve, entry.events, saved.game))
        self._cache.put(game_id, saved)
        return saved
