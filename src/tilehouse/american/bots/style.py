"""What sets one level of bot apart from another: how it judges tiles."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from tilehouse.american.engine import View
from tilehouse.american.holding import Holding, unseen
from tilehouse.american.matching import COLUMN, NO_FIT, Matcher, count_tiles
from tilehouse.tiles import Tile
from tilehouse.tiles.stream import Stream

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]


class Style(ABC):
    """One bot's judgement of one view."""

    call_margin = 1.0  # a call must multiply the rack's worth by more than this
    spare_share = 0.7  # a tile is spare if the rack keeps this much of its worth without it
    challenges = False

    def __init__(self, matcher: Matcher, view: View, chance: Stream) -> None:
        self.matcher = matcher
        self.view = view
        self.chance = chance

    @cached_property
    def live(self) -> Ints:
        return np.array(unseen(self.view))

    @abstractmethod
    def worth(self, holding: Holding, without: Sequence[Tile | None]) -> Floats:
        """What the holding is worth without each of these tiles in turn; None keeps them all."""

    def risk(self, tiles: Sequence[Tile]) -> Floats:
        """What discarding each tile may cost, in the units of `worth`."""
        return np.zeros(len(tiles))

    def overlooks(self) -> bool:
        """Whether a call or an exchange goes unnoticed this time."""
        return False


def racks_without(holding: Holding, without: Sequence[Tile | None]) -> Ints:
    """A row of counts for each tile left out."""
    counts = np.tile(count_tiles(holding.rack), (len(without), 1))
    for row, tile in enumerate(without):
        if tile is not None:
            counts[row, COLUMN[tile]] -= 1
    return counts


def shortlist(matcher: Matcher, holding: Holding, live: Ints | None, most: int) -> Ints:
    """The rows of the nearest hands. With `live`, not those that lack a pair or single for good."""
    away = matcher.away(*holding)
    if live is not None:
        supply = (live + count_tiles(holding.rack))[:-1]
        scarce = (supply < matcher.matrices.singles.max(initial=0)).nonzero()[0]
        away[(matcher.matrices.singles[:, scarce] > supply[scarce]).any(axis=1)] = NO_FIT
    rows = away.argsort(kind="stable")[:most]
    return rows[away[rows] < NO_FIT]
