"""A hand's promise: every way to a legal win, weighed by its chance and by what it would pay."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from tilehouse.hongkong.bots.odd_hands import orphans_promise, pairs_promise
from tilehouse.hongkong.bots.style import Style
from tilehouse.hongkong.bots.ways import AS_IT_IS, melds_promise
from tilehouse.hongkong.bots.worth import Prospects, honour_kinds, worth_with
from tilehouse.hongkong.distance import orphans_shanten, seven_pairs_shanten, standard_shanten
from tilehouse.hongkong.faces import FACE, FACES, count_faces
from tilehouse.hongkong.melds import Meld, melded_tiles
from tilehouse.hongkong.sight import Sight
from tilehouse.table.arrays import Floats, Indexes
from tilehouse.tiles import Tile

_PATIENCE = 6  # draws beyond about this many count for less, since another player may win first
_NOTHING_THROWN = np.arange(AS_IT_IS + 1) == AS_IT_IS


class Valuation:
    def __init__(self, sight: Sight, style: Style) -> None:
        self.sight = sight
        self.style = style
        self.prospects = Prospects.of(sight, style.greed)
        draws = sight.view.wall.left / 4 + 0.25
        self.luck = style.reach * draws / (draws + _PATIENCE) / sum(sight.unseen, 1)

    @cached_property
    def unseen(self) -> Indexes:
        if self.style.counts_tiles:
            return np.array(self.sight.unseen)
        own = [*self.sight.view.rack, *melded_tiles(self.sight.me.melds)]
        return np.array([4 - copies for copies in count_faces(own)])

    def promise(self, rack: Sequence[Tile], melds: Sequence[Meld]) -> Floats:
        """For each face, the promise with one of it thrown, and then `AS_IT_IS`.

        It is 0 but in the places that leave a hand awaiting its draw.
        """
        held, style, prospects = count_faces(rack), self.style, self.prospects
        counts, plays = np.array(held), self.sight.rules.plays
        honour_kind = honour_kinds(prospects.seat, prospects.round)[1]
        worth = worth_with(prospects, melds)
        promise = melds_promise(counts, melds, self.unseen, self.luck, style, honour_kind, worth)
        nearest = standard_shanten(held)
        if not melds:
            pairs, orphans = seven_pairs_shanten(held), orphans_shanten(held)
            nearest = min(nearest, pairs, orphans)
            if pairs <= 4 and plays("seven_pairs"):
                promise += style.pairs_help * pairs_promise(
                    counts, self.unseen, self.luck, prospects
                )
            if orphans <= 5 and plays("thirteen_orphans"):
                promise += style.pairs_help * orphans_promise(
                    counts, self.unseen, self.luck, prospects
                )
        wanted = np.append(counts > 0, False) if len(rack) % 3 == 2 else _NOTHING_THROWN
        promise *= wanted
        if nearest <= 0:
            for place in np.flatnonzero(wanted).tolist():
                promise[place] += self._of_waits(rack, melds, place)
        return promise

    def _of_waits(self, rack: Sequence[Tile], melds: Sequence[Meld], place: int) -> float:
        """The last tile can come from anyone, and is scored exactly."""
        kept = list(rack)
        if place != AS_IT_IS:
            kept.remove(FACES[place])
        outs = sum(
            self.unseen[FACE[wait.tile]] * self.prospects.of_wait(wait.on_discard, wait.self_drawn)
            for wait in self.sight.waits(kept, melds)
        )
        return float(self.style.waiting_help * self.luck * outs)
