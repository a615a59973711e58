"""The four-player games, by the kind under which they are stored."""

from typing import Any

from tilehouse.american.engine import AMERICAN
from tilehouse.hongkong.engine import HONG_KONG
from tilehouse.store.american import tables as american
from tilehouse.store.hongkong import tables as hongkong
from tilehouse.store.tables import Records
from tilehouse.table.game import Game

GAMES: dict[str, Game[Any, Any, Any, Any, Any]] = {"american": AMERICAN, "hongkong": HONG_KONG}
RECORDS: dict[str, Records[Any, Any]] = {"american": american.RECORDS, "hongkong": hongkong.RECORDS}
