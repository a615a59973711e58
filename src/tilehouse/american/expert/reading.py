"""What an opponent may be making, from their exposures and the tiles that they let go."""

from math import comb
from typing import Any

import numpy as np

from tilehouse._jit import part, routine
from tilehouse.american.matching import JOKER
from tilehouse.american.playout.judging import FITS, fit
from tilehouse.american.playout.records import Card
from tilehouse.table.arrays import Record

_JOKER_WAYS = 0.55  # how a place that a joker fills weighs against one way to hold a natural
_LET_GO = 0.12 ** np.arange(9.0)  # by the copies that they threw
_PASSED_BY = 0.55  # if another threw it lately, and they did not call it


def _ways() -> Any:
    """[copies unseen, copies needed, how many must be natural]: to hold all, and all but one."""
    found = np.full((9, 15, 4, 2), 1e-9)
    for unseen, size, singles, short in np.ndindex(found.shape):
        for held in range(max(singles - short, 0), size - short + 1):
            found[unseen, size, singles, short] += comb(unseen, held) * _JOKER_WAYS ** (
                size - short - held
            )
    return found


_WAYS = _ways()


@routine
def weight_of(game: Record, hand: Record, unseen: Any, seat: int) -> float:
    """In proportion to the chance that the seat is making a hand that its exposures fit."""
    weight = 1.0
    for nth in range(hand.count):
        tile = hand.tiles[nth, 0]
        size = hand.tiles[nth, 1] - game.exposed[seat, tile]
        if size:
            weight *= (
                _ways_for(hand, nth, size, unseen)[0] * _LET_GO[min(game.threw[seat, tile], 8)]
            )
            weight *= _PASSED_BY if size > 2 and game.before[seat] >> tile & 1 else 1.0
    return weight


@routine
def read(game: Record, card: Card, unseen: Any, seat: int, waits: Any) -> float:
    """Fill in each tile's share of the seat's waits. Returns their mean value, or 0 if dead."""
    fit(game, card, seat)
    fits, total, value = card.lacking[FITS], 1e-12, 0.0
    for row in range(len(fits)):
        if fits[row]:
            hand: Record = card.hands[row]
            whole = weight_of(game, hand, unseen, seat)
            for nth in range(hand.count):
                tile = hand.tiles[nth, 0]
                ways = _ways_for(hand, nth, hand.tiles[nth, 1] - game.exposed[seat, tile], unseen)
                weight = whole / ways[0] * ways[1]
                waits[tile] += weight
                total, value = total + weight, value + weight * hand.value
    for tile in range(JOKER):
        waits[tile] /= total
    return value / total if total > 1e-7 else 0.0


@part
def _ways_for(hand: Record, nth: int, size: int, unseen: Any) -> tuple[float, float]:
    ways = _WAYS[unseen[hand.tiles[nth, 0]], size, min(hand.tiles[nth, 2], 3)]
    return ways[0], ways[1]
