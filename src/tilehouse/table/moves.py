"""The actions and facts that every four-player game has."""

from dataclasses import dataclass
from typing import Literal

from tilehouse.tiles import Tile


@dataclass(frozen=True)
class Discard:
    tile: Tile
    kind: Literal["discard"] = "discard"


@dataclass(frozen=True)
class Decline:
    """Let the live discard go."""

    kind: Literal["decline"] = "decline"


@dataclass(frozen=True)
class DeclareMahjong:
    kind: Literal["mahjong"] = "mahjong"


@dataclass(frozen=True)
class Discarded:
    seat: int
    tile: Tile
    kind: Literal["discarded"] = "discarded"


@dataclass(frozen=True)
class Thrown:
    seat: int
    tile: Tile
