"""What was lately read from a database, kept to hand."""

from collections import OrderedDict
from threading import RLock
from typing import Generic, TypeVar

import sqlalchemy as sa

T = TypeVar("T")


class Recent(Generic[T]):
    def __init__(self, engine: sa.Engine, most: int) -> None:
        self._most = most
        self._kept: OrderedDict[str, T] = OrderedDict()
        self._lock = RLock()
        # A database that was lost may come back as an earlier copy of itself, such as a standby.
        sa.event.listen(engine, "invalidate", self._forget)

    def get(self, key: str) -> T | None:
        return self._kept.get(key)

    def put(self, key: str, value: T) -> None:
        with self._lock:
            self._kept[key] = value
            self._kept.move_to_end(key)
            if len(self._kept) > self._most:
                self._kept.popitem(last=False)

    def drop(self, key: str) -> None:
        with self._lock:
            self._kept.pop(key, None)

    def _forget(self, *_: object) -> None:
        with self._lock:
            self._kept.clear()
