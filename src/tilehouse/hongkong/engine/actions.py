"""What a player can do."""

from dataclasses import dataclass
from typing import Literal

from tilehouse.table.moves import DeclareMahjong as DeclareMahjong
from tilehouse.table.moves import Decline as Decline
from tilehouse.table.moves import Discard as Discard
from tilehouse.tiles import Tile


@dataclass(frozen=True)
class Chow:
    """Claim the live discard for the chow that begins with `low`."""

    low: Tile
    kind: Literal["chow"] = "chow"


@dataclass(frozen=True)
class Pung:
    kind: Literal["pung"] = "pung"


@dataclass(frozen=True)
class Kong:
    """Claimed, while a discard is live. On one's own turn, concealed or added."""

    tile: Tile
    kind: Literal["kong"] = "kong"


Action = Discard | Decline | Chow | Pung | Kong | DeclareMahjong
