"""Judging a rack as most players do: by how many tiles its nearest hands lack."""

from collections.abc import Sequence

import numpy as np

from tilehouse.american.bots.style import Floats, Ints, racks_without, shortlist
from tilehouse.american.holding import Holding
from tilehouse.american.matching import COLUMN, JOKER, Matcher
from tilehouse.tiles import Tile

_STEP = 5.0  # how many hands at one distance are as good as a single hand one tile nearer
# What is harder to get than a tile for an exposed pung, in tiles of extra distance.
_SINGLE = 0.35
_CONCEALED = 0.25
_SCARCE = 0.5


def nearness(
    matcher: Matcher,
    holding: Holding,
    without: Sequence[Tile | None],
    hands: int,
    live: Ints | None,
) -> Floats:
    """Each rack's worth over so many hands. Without `live`, all missing tiles look alike."""
    rows = shortlist(matcher, holding, live, hands)
    need = matcher.matrices.need[rows]
    for exposure in holding.exposures:
        need[:, COLUMN[exposure.tile]] -= exposure.size
    racks = racks_without(holding, without).astype(np.int8)
    held, jokers = racks[:, None, :JOKER], racks[:, JOKER:]
    missing = np.maximum(need - held, 0)
    missing_singles = np.maximum(matcher.matrices.singles[rows] - held, 0)
    singles = missing_singles.sum(axis=2)
    away = singles + np.maximum(missing.sum(axis=2) - singles - jokers, 0)
    if live is not None:
        left = live[:JOKER].astype(np.int8)
        gone = np.maximum(np.maximum(missing - left, 0).sum(axis=2) - jokers, 0)
        last_copies = ((missing > 0) & (missing >= left)).sum(axis=2)
        away = (
            away * (1 + _CONCEALED * matcher.matrices.concealed[rows])
            + _SINGLE * singles
            + _SCARCE * (gone + last_copies / 2)
        )
        away[(missing_singles > left).any(axis=2)] = np.inf
    worth: Floats = (_STEP**-away).sum(axis=1)
    return worth
