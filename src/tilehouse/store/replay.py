"""Building a game's state from its log, and keeping the latest ones to hand."""

from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
from threading import Lock
from typing import Generic, TypeVar

import sqlalchemy as sa

from tilehouse.store import log

State = TypeVar("State")

_CACHED_GAMES = 256


@dataclass(frozen=True)
class Saved(Generic[State]):
    id: str
    sequence: int  # of the last entry in its log
    game: State


class Replayer(Generic[State]):
    """The cache is only a head start: every load still reads whatever has been added since."""

    def __init__(
        self, begin: Callable[[log.Record], State], evolve: Callable[[State, log.Record], State]
    ) -> None:
        self._begin = begin
        self._evolve = evolve
        self._cache: OrderedDict[str, Saved[State]] = OrderedDict()
        self._lock = Lock()

    def load(self, connection: sa.Connection, game_id: str) -> Saved[State] | None:
        saved = self._cache.get(game_id)
        entries = log.read(connection, game_id, saved.sequence if saved else -1)
        if saved is None:
            if not entries:
                return None
            saved = Saved(game_id, 0, self._begin(entries.pop(0).events[0]))
        for entry in entries:
            saved = Saved(game_id, entry.sequence, reduce(self._evolve, entry.events, saved.game))
        with self._lock:
            self._cache[game_id] = saved
            self._cache.move_to_end(game_id)
            if len(self._cache) > _CACHED_GAMES:
                self._cache.popitem(last=False)
        return saved
