"""Summing, suit by suit, every way in which a hand could be finished.

A way is weighed by the tiles that it lacks: for each, the copies unseen, times the chance of
getting any one, times the help that a claim gives. Arrays have two layers, for a player who will
claim (`CLAIMING`) and one who will not (`QUIET`). Row 0 is the hand as it is, and row `1 + rank`
the hand without one tile of that rank.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import comb
from typing import NamedTuple

import numpy as np

from tilehouse.hongkong.bots.arrays import Floats, Indexes
from tilehouse.hongkong.bots.style import Style
from tilehouse.hongkong.shapes import shapes

CLAIMING, QUIET = 0, 1

# What one suit, or several together, can give a hand: so many chows, pungs and pairs.
KINDS = [
    (chows, melds - chows, pair)
    for pair in (0, 1)
    for melds in range(5)
    for chows in range(melds + 1)
]
KIND = {kind: number for number, kind in enumerate(KINDS)}

# A use of one rank is its copies, and whether a pung and the pair are among them.
_USES = 20
_COPIES, _PUNG, _PAIR = np.arange(_USES) // 4, np.arange(_USES) // 2 % 2, np.arange(_USES) % 2
_LACKING = (_COPIES - np.arange(5)[:, None]).clip(min=0)  # [held, use]
_CHOICES = np.array([[[comb(n, k) for k in row] for n in range(5)] for row in _LACKING], float)

_FARTHEST = 6  # tiles lacking in one suit
_NEAR = 4  # up to this far, ways that lack one more than the nearest of their kind count too


class Weights(NamedTuple):
    """[layer, face, use]"""

    of_use: Floats
    without_one: Floats  # as a share of `of_use`


def weigh_uses(held: Indexes, unseen: Indexes, luck: float, style: Style) -> Weights:
    by_held = _helped(style.chow_help, style.pung_help) * luck**_LACKING
    fewer = np.maximum(held - 1, 0)
    now, then = (by_held[:, each] * _CHOICES[each, unseen] for each in (held, fewer))
    return Weights(now, np.divide(then, now, out=np.zeros_like(now), where=now > 0))


def suit_ways(held: tuple[int, ...], weights: Weights, suit: slice) -> Floats:
    """[layer, row, kind]"""
    uses, starts, kinds = _near_shapes(held)
    totals = np.zeros((2, 10, len(KINDS)))
    totals[:, :, kinds] = np.add.reduceat(_weighed(uses, weights, suit), starts, axis=2)
    return totals


def honour_ways(weights: Weights, suit: slice, melded: Sequence[int]) -> Floats:
    """[layer, row, shape], for the shapes that include the pungs already on the table."""
    ways = _weighed(_uses(7), weights, suit)
    if melded:
        ways *= shapes(7).pung_at[melded].all(axis=0)
    return ways


def together(one: Floats, other: Floats) -> Floats:
    """The ways of two suits at once, by kind."""
    left, right, starts = pairings()
    return np.add.reduceat(one[..., left] * other[..., right], starts, axis=-1)


def _weighed(uses: Indexes, weights: Weights, suit: slice) -> Floats:
    ways = np.empty((2, len(uses) + 1, uses.shape[1]))
    ways[:, 0] = weights.of_use[:, suit].reshape(2, -1).take(uses, axis=1).prod(axis=1)
    shares = weights.without_one[:, suit].reshape(2, -1).take(uses, axis=1)
    np.multiply(shares, ways[:, :1], out=ways[:, 1:])
    return ways


@cache
def _helped(chow_help: float, pung_help: float) -> Floats:
    """[layer, held, use]. Only the tile that completes a pung can be claimed for it."""
    for_pung = (_LACKING > 0) * _PUNG
    for_chows = np.minimum(_LACKING - for_pung, _COPIES - 3 * _PUNG - 2 * _PAIR).clip(min=0)
    claiming = pung_help**for_pung * chow_help**for_chows
    return np.stack([claiming, np.ones_like(claiming)])


@cache
def _uses(ranks: int) -> Indexes:
    """[rank, shape], as places in a suit's weights."""
    suit = shapes(ranks)
    uses = 4 * suit.copies + 2 * suit.pung_at + suit.pair_at
    return np.asarray(_USES * np.arange(ranks)[:, None] + uses, np.intp)


@cache
def shape_kinds() -> tuple[Indexes, Indexes]:
    """The kind of each shape, and where each kind starts."""
    suit = shapes(9)
    melds = (suit.chows + suit.pungs).astype(np.intp)
    kinds = 15 * suit.pairs + melds * (melds + 1) // 2 + suit.chows
    return kinds, np.searchsorted(kinds, np.arange(len(KINDS)))


@lru_cache(maxsize=512)
def _near_shapes(held: tuple[int, ...]) -> tuple[Indexes, Indexes, Indexes]:
    kinds, starts = shape_kinds()
    lacking = shapes(9).lacks(held)
    nearest = np.minimum.reduceat(lacking, starts)
    allowed = np.minimum(nearest + (nearest < _NEAR), _FARTHEST)
    kept = np.flatnonzero(lacking <= np.repeat(allowed, np.diff(starts, append=len(kinds))))
    present = np.flatnonzero(nearest <= allowed)
    return _uses(9).take(kept, axis=1), np.searchsorted(kinds[kept], present), present


@cache
def pairings() -> tuple[Indexes, Indexes, Indexes]:
    """Every two kinds that make a kind together, and where those for each kind start."""
    sums = sorted(
        (KIND[total], KIND[one], KIND[other])
        for one in KINDS
        for other in KINDS
        if (total := (one[0] + other[0], one[1] + other[1], one[2] + other[2])) in KIND
    )
    totals, left, right = np.array(sums).T
    return left, right, np.searchsorted(totals, np.arange(len(KINDS)))
