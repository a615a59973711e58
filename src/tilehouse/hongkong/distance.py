"""Shanten: how far a hand is from complete. -1 is complete, and 0 is waiting.

Each suit has a table of what it lacks to make 0 to 4 melds, with or without the pair. A row is
worked out when it is first needed, so nothing waits for a whole table.
"""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tilehouse.hongkong.checking import check_tiles
from tilehouse.hongkong.faces import FACES, ORPHANS, SUITS, count_faces
from tilehouse.hongkong.melds import Meld, melded_tiles
from tilehouse.hongkong.shapes import shapes
from tilehouse.tiles import Tile

Row = tuple[int, ...]  # tiles lacking for 0 to 4 melds, and then for the same with the pair

NEVER = 99
_NONE = (0,) * 34
_WAITING_OR_DRAWN = (13, 14)


class Shanten(NamedTuple):
    """A form that the hand cannot take, having declared a meld, is `None`."""

    standard: int
    seven_pairs: int | None
    thirteen_orphans: int | None


def shanten(tiles: Iterable[Tile], melds: Sequence[Meld] = ()) -> Shanten:
    """For concealed tiles, before or after a draw. Their number tells how many melds are out."""
    return shanten_of(*_counted(tuple(tiles), melds))


def useful_tiles(
    tiles: Iterable[Tile], melds: Sequence[Meld] = (), *, seven_pairs: bool = True
) -> list[Tile]:
    """The tiles that would bring a hand nearer, before its draw, in its nearest form."""
    held, melded = _counted(tuple(tiles), melds, sizes=(13,))

    def nearest() -> int:
        standard, pairs, orphans = shanten_of(held, melded)
        forms = (standard, pairs if seven_pairs else None, orphans)
        return min(form for form in forms if form is not None)

    before, useful = nearest(), []
    for face, tile in enumerate(FACES):
        if held[face] + melded[face] < 4:
            held[face] += 1
            if nearest() < before:
                useful.append(tile)
            held[face] -= 1
    return useful


def shanten_of(held: Sequence[int], melded: Sequence[int] = _NONE) -> Shanten:
    standard = standard_shanten(held, melded)
    if sum(held) < 13:
        return Shanten(standard, None, None)
    return Shanten(standard, seven_pairs_shanten(held), orphans_shanten(held))


def standard_shanten(held: Sequence[int], melded: Sequence[int] = _NONE) -> int:
    held, melded = tuple(held), tuple(melded)
    first, second, third, honours = [_row(held[suit], melded[suit]) for suit in SUITS]
    return _both(_both(first, second), _both(third, honours))[5 + sum(held) // 3] - 1


def seven_pairs_shanten(held: Sequence[int]) -> int:
    kinds = 34 - held.count(0)
    return 6 - (kinds - held.count(1)) + max(0, 7 - kinds)


def orphans_shanten(held: Sequence[int]) -> int:
    copies = [held[face] for face in ORPHANS]
    return copies.count(0) - (max(copies) > 1)


def _counted(
    tiles: Sequence[Tile], melds: Sequence[Meld], sizes: Sequence[int] = _WAITING_OR_DRAWN
) -> tuple[list[int], list[int]]:
    check_tiles(tiles, melds, sizes, unlisted_melds=True)
    return count_faces(tiles), count_faces(melded_tiles(melds))


@lru_cache(maxsize=100_000)
def _row(held: tuple[int, ...], melded: tuple[int, ...]) -> Row:
    suit = shapes(len(held))
    lacking = suit.lacks(held)
    for rank, gone in enumerate(melded):
        if gone:
            lacking[suit.copies[rank] > 4 - gone] = NEVER
    return tuple(np.minimum.reduceat(lacking, _starts(len(held))).tolist())


@cache
def _starts(ranks: int) -> NDArray[np.intp]:
    suit = shapes(ranks)
    return np.searchsorted(5 * suit.pairs + suit.chows + suit.pungs, np.arange(10))


@lru_cache(maxsize=100_000)
def _both(one: Row, other: Row) -> Row:
    """The row of two suits taken together."""
    return tuple(
        min(
            one[5 * here + melds] + other[5 * (pair - here) + total - melds]
            for here in range(pair + 1)
            for melds in range(total + 1)
        )
        for pair in (0, 1)
        for total in range(5)
    )
