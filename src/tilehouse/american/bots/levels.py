"""The three levels."""

from collections.abc import Sequence

import numpy as np

from tilehouse.american.bots.danger import expected_payout
from tilehouse.american.bots.distance import nearness
from tilehouse.american.bots.style import Floats, Style
from tilehouse.american.bots.valuation import outlook, prospects
from tilehouse.american.holding import Holding
from tilehouse.american.matching import COLUMN
from tilehouse.tiles import Tile


class Beginner(Style):
    """Counts missing tiles but not dead ones, misjudges close choices, and misses things."""

    hands = 2
    spare_share = 0.4

    def worth(self, holding: Holding, without: Sequence[Tile | None]) -> Floats:
        worth = nearness(self.matcher, holding, without, self.hands, None)
        if self.view.amendable is not None:
            return worth  # or it would amend back and forth
        return np.array([each * (1 - self.chance.below(40) / 100) for each in worth])

    def overlooks(self) -> bool:
        return self.chance.below(4) == 0


class Casual(Style):
    """Plays for the nearest hands whose tiles are still live."""

    hands = 4  # about as many as a person keeps in mind
    call_margin = 1.3

    def worth(self, holding: Holding, without: Sequence[Tile | None]) -> Floats:
        return nearness(self.matcher, holding, without, self.hands, self.live)


class Strong(Style):
    """Plays for expected points, and defends."""

    spare_share = 0.8
    challenges = True
    caution = 0.7  # what dealing in costs, in multiples of the winning line's value

    def worth(self, holding: Holding, without: Sequence[Tile | None]) -> Floats:
        view, wait = self.view, 4
        if view.live_discard and view.seat is not None and holding.rack == view.rack:
            wait = (view.seat - view.live_discard.seat) % 4  # a call would cost this draw
        return prospects(self.matcher, holding, without, outlook(view, self.live, wait)).worth

    def risk(self, tiles: Sequence[Tile]) -> Floats:
        payout = expected_payout(self.matcher, self.view, self.live)
        return self.caution * payout[[COLUMN[tile] for tile in tiles]]


STYLES: dict[str, type[Style]] = {"beginner": Beginner, "casual": Casual, "strong": Strong}
