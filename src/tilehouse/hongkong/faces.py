"""The 34 playing faces as numbers, which is how hands are counted.

0 to 26 are the characters, dots and bamboo, 27 to 30 the winds and 31 to 33 the dragons.
"""

from collections.abc import Iterable
from typing import Literal, get_args

from tilehouse.tiles import Tile
from tilehouse.tiles.sets import FLOWERS, PLAIN_FACES, SEASONS

Wind = Literal["E", "S", "W", "N"]
WINDS: tuple[Wind, ...] = get_args(Wind)
WIND_NAMES = dict(zip(WINDS, ("East", "South", "West", "North"), strict=True))

FACES = PLAIN_FACES
BONUS = (*FLOWERS, *SEASONS)
FACE = {tile: face for face, tile in enumerate((*FACES, *BONUS))}

HONOURS = 27
DRAGONS = 31
SUITS = (slice(0, 9), slice(9, 18), slice(18, 27), slice(27, 34))  # honours count as a fourth
TERMINALS = frozenset((0, 8, 9, 17, 18, 26))
ORPHANS = (*sorted(TERMINALS), *range(HONOURS, 34))


def count_faces(tiles: Iterable[Tile]) -> list[int]:
    counts = [0] * 34
    for tile in tiles:
        counts[FACE[tile]] += 1
    return counts


def in_order(tiles: Iterable[Tile]) -> tuple[Tile, ...]:
    return tuple(sorted(tiles, key=FACE.__getitem__))


def is_bonus(tile: Tile) -> bool:
    return FACE[tile] >= 34
