"""Chows, pungs and kongs."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from tilehouse.errors import InvalidInputError
from tilehouse.hongkong.faces import FACE, FACES, HONOURS, in_order
from tilehouse.tiles import Tile, format_hand

MeldKind = Literal["chow", "pung", "kong"]


@dataclass(frozen=True)
class Meld:
    """A meld on the table. Only a kong can be declared and yet be `concealed`."""

    tiles: tuple[Tile, ...]
    concealed: bool = False

    @property
    def kind(self) -> MeldKind:
        if len(self.tiles) == 4:
            return "kong"
        return "pung" if self.tiles[0] == self.tiles[1] else "chow"

    @property
    def face(self) -> int:
        """Of its lowest tile."""
        return min(map(FACE.__getitem__, self.tiles))


def chow_from(face: int) -> tuple[Tile, ...]:
    return FACES[face : face + 3]


def starts_chow(face: int) -> bool:
    return 0 <= face < HONOURS and face % 9 < 7


def _partners(tile: Tile) -> list[tuple[int, Tile, Tile]]:
    lows = filter(starts_chow, range(FACE[tile] - 2, FACE[tile] + 1))
    others = ((low, [each for each in chow_from(low) if each is not tile]) for low in lows)
    return [(low, one, other) for low, (one, other) in others]


# For each chow that holds a tile: its lowest face, and its other two tiles.
CHOW_PARTNERS = {tile: _partners(tile) for tile in FACE}


def melded_tiles(melds: Iterable[Meld]) -> list[Tile]:
    return [tile for meld in melds for tile in meld.tiles]


def check_meld(meld: Meld) -> None:
    tiles, written = meld.tiles, format_hand(meld.tiles)

    def fault(code: str, why: str) -> InvalidInputError:
        return InvalidInputError(code, f"{written or 'Nothing'} is no meld: {why}.", tiles=written)

    if len(tiles) not in (3, 4):
        raise fault("meld_size", "a chow or a pung is three tiles, and a kong is four")
    if any(tile not in FACES for tile in tiles):
        raise fault("meld_of_bonus", "flowers, seasons and jokers are never melded")
    if len(set(tiles)) > 1:
        if len(tiles) == 4:
            raise fault("kong_not_alike", "a kong is four of one tile")
        if any(FACE[tile] >= HONOURS for tile in tiles):
            raise fault("chow_of_honours", "winds and dragons make no chow")
        if not starts_chow(meld.face) or in_order(tiles) != chow_from(meld.face):
            raise fault("chow_not_a_run", "a chow is three in a row in one suit, never wrapping")
