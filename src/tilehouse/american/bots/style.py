"""What sets one level of bot apart from another: how it judges tiles."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from itertools import chain

import numpy as np

from tilehouse.american.bots.distance import AS_IT_IS, distances
from tilehouse.american.bots.needs import Small, needs_of, spread
from tilehouse.american.engine import View
from tilehouse.american.engine.judging import out_of_reach
from tilehouse.american.holding import Holding, unseen
from tilehouse.american.matching import COLUMN, Matcher
from tilehouse.table.arrays import Floats, Indexes
from tilehouse.tiles import Tile
from tilehouse.tiles.stream import Stream


class Style(ABC):
    """One bot's judgement of one view."""

    call_margin = 1.0  # a call must multiply the rack's worth by more than this
    spare_share = 0.7  # a tile is spare if the rack keeps this much of its worth without it
    gift = 0.93  # a pair or a flower helps whoever receives it, so it must be worse by this
    challenges = False

    def __init__(self, matcher: Matcher, view: View, chance: Stream) -> None:
        self.matcher = matcher
        self.needs = needs_of(matcher)
        self.view = view
        self.chance = chance

    @cached_property
    def live(self) -> Indexes:
        return np.array(unseen(self.view))

    def away(self, holding: Holding) -> Small:
        return distances(self.needs, spread(self.matcher, holding))

    def hands_open_to(self, seat: int) -> Indexes:
        """The rows of those that the seat's exposures and the tiles on show leave possible."""
        others = [player.exposures for player in self.view.players]
        own = others.pop(seat)
        gone = out_of_reach(self.view.discards, [*chain(*others)], own)
        return np.flatnonzero(self.matcher.possible(own, gone))

    def worth(self, holding: Holding, without: Sequence[Tile | None]) -> Floats:
        """What the holding is worth without each of these tiles in turn; None keeps them all."""
        return self.worths(holding)[[COLUMN[tile] if tile else AS_IT_IS for tile in without]]

    @abstractmethod
    def worths(self, holding: Holding) -> Floats:
        """Without a tile of each column that it holds, and then `AS_IT_IS`."""

    def merits(self, tiles: Sequence[Tile], worths: Floats) -> Floats:
        """Of discarding each tile, given what the rack would then be worth."""
        return worths

    def overlooks(self) -> bool:
        """Whether a call or an exchange goes unnoticed this time."""
        return False
