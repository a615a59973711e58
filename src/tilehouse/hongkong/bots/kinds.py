"""What one suit, or several together, can give a hand: so many chows, pungs and pairs."""

from functools import cache

import numpy as np

from tilehouse.hongkong.shapes import shapes
from tilehouse.table.arrays import Indexes

KINDS = [
    (chows, melds - chows, pair)
    for pair in (0, 1)
    for melds in range(5)
    for chows in range(melds + 1)
]
KIND = {kind: number for number, kind in enumerate(KINDS)}


@cache
def shape_kinds() -> tuple[Indexes, Indexes]:
    """The kind of each shape, and where each kind starts."""
    suit = shapes(9)
    melds = (suit.chows + suit.pungs).astype(np.intp)
    kinds = 15 * suit.pairs + melds * (melds + 1) // 2 + suit.chows
    return kinds, np.searchsorted(kinds, np.arange(len(KINDS)))


@cache
def pairings() -> tuple[Indexes, Indexes, Indexes]:
    """Every two kinds that make a kind together, and where those for each kind start."""
    sums = sorted(
        (KIND[total], KIND[one], KIND[other])
        for one in KINDS
        for other in KINDS
        if (total := (one[0] + other[0], one[1] + other[1], one[2] + other[2])) in KIND
    )
    totals, left, right = np.array(sums).T.copy()
    return left, right, np.searchsorted(totals, np.arange(len(KINDS)))
