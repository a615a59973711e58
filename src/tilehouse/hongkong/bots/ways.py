"""Summing, suit by suit, every way in which a hand of four melds and a pair could be finished.

A way is weighed by the tiles that it lacks: for each, the copies unseen, times the chance of
getting any one, times the help that a claim gives. Arrays have two layers, for a player who will
claim (`CLAIMING`) and one who will not (`QUIET`). Row 0 is the hand as it is, and row `1 + rank`
the hand without one tile of that rank.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import comb

import numpy as np

from tilehouse._jit import kernel, part
from tilehouse.hongkong.bots.kinds import KINDS, pairings, shape_kinds
from tilehouse.hongkong.bots.style import Style
from tilehouse.hongkong.bots.worth import QUIET
from tilehouse.hongkong.faces import HONOURS
from tilehouse.hongkong.melds import Meld
from tilehouse.hongkong.shapes import Small, shapes
from tilehouse.table.arrays import Floats, Indexes

AS_IT_IS = 34  # the place, after the faces', for the hand with nothing thrown

# A use of one rank is its copies, and whether a pung and the pair are among them.
_USES = 20
_COPIES, _PUNG, _PAIR = np.arange(_USES) // 4, np.arange(_USES) // 2 % 2, np.arange(_USES) % 2
_LACKING = (_COPIES - np.arange(5)[:, None]).clip(min=0)  # [held, use]
_CHOICES = np.array([[[comb(n, k) for k in row] for n in range(5)] for row in _LACKING], float)

_KINDS = len(KINDS)
_MELDS = np.array([chows + pungs for chows, pungs, _ in KINDS])
_TILES = 3 * _MELDS + 2 * np.array([pair for _, _, pair in KINDS])
_FARTHEST = 6  # tiles lacking in one suit
_NEAR = 4  # up to this far, ways that lack one more than the nearest of their kind count too


def melds_promise(
    held: Indexes,
    melds: Sequence[Meld],
    unseen: Indexes,
    luck: float,
    style: Style,
    honour_kind: Indexes,
    worth: Floats,
) -> Floats:
    """For each face held, with one thrown, and then `AS_IT_IS`. `worth_with` gives `worth`."""
    melded = sum(1 << face for face in {meld.face for meld in melds})
    weights = np.empty((34, _USES, 4))
    _weigh_uses(held, melded, unseen, luck, _helped(style.chow_help, style.pung_help), weights)
    ways, lacks = np.zeros((4, 10, 2, max(_KINDS, worth.shape[1]))), np.empty(2**15, np.int8)
    _sum_suits(held, 4 - len(melds), melded, weights, *_shapes(), honour_kind, lacks, ways)
    promise, scratch = np.zeros(AS_IT_IS + 1), np.zeros((20, 2 * _KINDS))
    _combine(held, melded, ways, *pairings(), worth, style.quiet_help, scratch, promise)
    return promise


@lru_cache(maxsize=16)
def _helped(chow_help: float, pung_help: float) -> Floats:
    """[held, use]. Only the tile that completes a pung can be claimed for it."""
    for_pung = (_LACKING > 0) * _PUNG
    for_chows = np.minimum(_LACKING - for_pung, _COPIES - 3 * _PUNG - 2 * _PAIR).clip(min=0)
    return np.asarray(pung_help**for_pung * chow_help**for_chows)


@cache
def _shapes() -> tuple[Small, Small, Small, Indexes]:
    """The uses by [shape, rank] in a suit and in honours; what a suit's lack; and their kinds."""
    suit, honours = (
        np.ascontiguousarray((4 * each.copies + 2 * each.pung_at + each.pair_at).T)
        for each in (shapes(9), shapes(7))
    )
    lacking = np.ascontiguousarray(shapes(9).lacking)
    return suit, honours, lacking, np.append(shape_kinds()[1], len(suit))


@kernel
def _weigh_uses(
    held: Indexes, melded: int, unseen: Indexes, luck: float, helped: Floats, weights: Floats
) -> None:
    """[face, use]: the weight in each layer, and then the share of it left with a tile fewer."""
    for face in range(34):
        # An honour pung on the table counts as held, with one to spare: the fourth is of no use.
        own = 4 if face >= HONOURS and melded >> face & 1 else held[face]
        fewer = max(own - 1, 0)
        for use in range(_USES):
            its, lacking = weights[face, use], _LACKING[own, use]
            now = _CHOICES[own, unseen[face], use]
            share = _CHOICES[fewer, unseen[face], use] / now if now else 0.0
            share *= luck if _LACKING[fewer, use] > lacking else 1.0
            for _ in range(lacking):
                now *= luck
            its[0], its[1] = now * helped[own, use], now
            its[2], its[3] = share * helped[fewer, use] / helped[own, use], share


@kernel
def _sum_suits(
    held: Indexes,
    melds: int,
    melded: int,
    weights: Floats,
    suit_uses: Small,
    honour_uses: Small,
    lacking: Small,
    starts: Indexes,
    honour_kind: Indexes,
    lacks: Small,
    ways: Floats,
) -> None:
    """[suit, row, layer, kind], for a hand that needs so many more melds."""
    for suit in range(3):
        first, tiles = 9 * suit, 0
        for rank in range(9):
            tiles += held[first + rank]
        for kind in range(_KINDS):
            if _MELDS[kind] > melds or _TILES[kind] - tiles > _FARTHEST:
                continue
            start, own = starts[kind], lacks[starts[kind] : starts[kind + 1]]
            for shape in range(len(own)):
                own[shape] = 0
            for rank in range(9):
                of_rank = lacking[rank, held[first + rank], start:]
                for shape in range(len(own)):
                    own[shape] += of_rank[shape]
            nearest = own[0]
            for shape in range(len(own)):
                nearest = min(nearest, own[shape])
            allowed = min(nearest + (nearest < _NEAR), _FARTHEST)
            for shape in range(len(own)):
                if own[shape] <= allowed:
                    _add_way(suit_uses[start + shape], first, held, weights, ways[suit], kind)
    for shape in range(len(honour_uses)):
        pungs = 0
        for rank in range(7):
            pungs |= (honour_uses[shape, rank] >> 1 & 1) << rank
        if not melded >> HONOURS & ~pungs:
            _add_way(honour_uses[shape], HONOURS, held, weights, ways[3], honour_kind[shape])


@part
def _add_way(
    uses: Small, first: int, held: Indexes, weights: Floats, ways: Floats, kind: int
) -> None:
    claiming = quiet = 1.0
    for rank in range(len(uses)):
        claiming *= weights[first + rank, uses[rank], 0]
        quiet *= weights[first + rank, uses[rank], 1]
    ways[0, 0, kind] += claiming
    ways[0, 1, kind] += quiet
    for rank in range(len(uses)):
        if held[first + rank]:
            ways[1 + rank, 0, kind] += claiming * weights[first + rank, uses[rank], 2]
            ways[1 + rank, 1, kind] += quiet * weights[first + rank, uses[rank], 3]


@kernel
def _combine(
    held: Indexes,
    melded: int,
    ways: Floats,
    left: Indexes,
    right: Indexes,
    starts: Indexes,
    worth: Floats,
    quiet_help: float,
    scratch: Floats,
    promise: Floats,
) -> None:
    two, every = scratch[16], scratch[17]
    for layer in range(2):
        # What each kind of suit tiles would be worth, with the honours of each row.
        for row in range(8):
            if row == 0 or held[HONOURS + row - 1]:
                beside = scratch[8 * layer + row]
                for honours in range(worth.shape[1]):
                    weight = ways[3, row, layer, honours]
                    if weight:
                        for kind in range(2 * _KINDS):
                            beside[kind] += weight * worth[layer, honours, kind]
        for place in range(AS_IT_IS + 1):
            if place < AS_IT_IS and not held[place]:
                continue
            own, row = place // 9, (place % 9 + 1) * (place < AS_IT_IS)
            first, second = ways[0, row * (own == 0), layer], ways[1, row * (own == 1), layer]
            _together(first, second, left, right, starts, two)
            _together(two, ways[2, row * (own == 2), layer], left, right, starts, every)
            beside, total = scratch[8 * layer + row * (own == 3)], 0.0
            for kind in range(_KINDS):
                one_suit = 0.0
                for suit in range(3):
                    if not melded & (1 << HONOURS) - 1 & ~(511 << 9 * suit):
                        one_suit += ways[suit, row * (own == suit), layer, kind]
                one_suit = one_suit if kind else min(one_suit, 1)
                total += beside[kind] * max(every[kind] - one_suit, 0)
                total += beside[_KINDS + kind] * one_suit
            promise[place] += total * (quiet_help if layer == QUIET else 1)


@part
def _together(
    one: Floats, other: Floats, left: Indexes, right: Indexes, starts: Indexes, both: Floats
) -> None:
    """The ways of two suits at once, by kind."""
    for kind in range(_KINDS):
        total = 0.0
        for at in range(starts[kind], starts[kind + 1] if kind + 1 < _KINDS else len(left)):
            total += one[left[at]] * other[right[at]]
        both[kind] = total
