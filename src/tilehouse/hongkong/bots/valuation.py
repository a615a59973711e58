"""A hand's promise: every way to a legal win, weighed by its chance and by what it would pay."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from tilehouse.hongkong.bots.arrays import Floats, Indexes
from tilehouse.hongkong.bots.odd_hands import orphans_promise, pairs_promise
from tilehouse.hongkong.bots.style import Style
from tilehouse.hongkong.bots.ways import QUIET, honour_ways, suit_ways, together, weigh_uses
from tilehouse.hongkong.bots.worth import Prospects, honour_kinds, worth_with
from tilehouse.hongkong.distance import orphans_shanten, seven_pairs_shanten, standard_shanten
from tilehouse.hongkong.faces import FACES, HONOURS, SUITS, count_faces
from tilehouse.hongkong.melds import Meld, melded_tiles
from tilehouse.hongkong.scoring.conditions import of_bonus_tiles
from tilehouse.hongkong.sight import Sight
from tilehouse.tiles import Tile

AS_IT_IS = 34  # the place, after the faces', for the hand with nothing thrown

_PATIENCE = 6  # draws beyond about this many count for less, since another player may win first

# For each suit and each place, the row of that suit's ways.
_ROWS = np.array(
    [
        [face - suit.start + 1 if suit.start <= face < suit.stop else 0 for face in range(35)]
        for suit in SUITS
    ]
)


class Valuation:
    def __init__(self, sight: Sight, style: Style) -> None:
        self.sight = sight
        self.style = style
        view, me = sight.view, sight.me
        bonus = tuple(of_bonus_tiles(me.bonus, me.wind, sight.rules))
        self.prospects = Prospects(sight.rules, me.wind, view.round, bonus, style.greed)
        draws = view.wall.left / 4 + 0.25
        self.luck = style.reach * draws / (draws + _PATIENCE) / sum(sight.unseen, 1)

    @cached_property
    def unseen(self) -> Indexes:
        if self.style.counts_tiles:
            return np.array(self.sight.unseen)
        own = [*self.sight.view.rack, *melded_tiles(self.sight.me.melds)]
        return np.array([4 - copies for copies in count_faces(own)])

    def promise(self, rack: Sequence[Tile], melds: Sequence[Meld]) -> Floats:
        """For each face, the promise with one of it thrown, and then `AS_IT_IS`.

        Only the places that leave a hand awaiting its draw mean anything.
        """
        held = count_faces(rack)
        places = [face for face in range(34) if held[face]] if len(rack) % 3 == 2 else [AS_IT_IS]
        counts = np.array(held)
        found = self._of_melds(counts, melds, places)
        nearest = standard_shanten(held)
        if not melds:
            after = counts - np.eye(35, 34, dtype=np.intp)[places]
            pairs, orphans = seven_pairs_shanten(held), orphans_shanten(held)
            nearest = min(nearest, pairs, orphans)
            if pairs <= 4 and self.sight.rules.plays("seven_pairs"):
                found += self.style.pairs_help * pairs_promise(
                    after, self.unseen, self.luck, self.prospects
                )
            if orphans <= 5 and self.sight.rules.plays("thirteen_orphans"):
                found += self.style.pairs_help * orphans_promise(
                    after, self.unseen, self.luck, self.prospects
                )
        promise = np.zeros(35)
        promise[places] = found
        if nearest <= 0:
            for place in places:
                promise[place] += self._of_waits(rack, melds, place)
        return promise

    def _of_melds(self, held: Indexes, melds: Sequence[Meld], places: list[int]) -> Floats:
        faces = [meld.face for meld in melds]
        honour_pungs = [face for face in faces if face >= HONOURS]
        counted = held.copy()
        counted[honour_pungs] = 4  # with one to spare: the fourth copy is of no use in the rack
        weights = weigh_uses(counted, self.unseen, self.luck, self.style)
        rows = _ROWS[:, places]
        suits = [
            suit_ways(tuple(held[suit].tolist()), weights, suit)[:, row]
            for suit, row in zip(SUITS[:3], rows, strict=False)
        ]
        every = together(together(suits[0], suits[1]), suits[2])
        melded_suits = {face // 9 for face in faces if face < HONOURS}
        open_suits = [ways for suit, ways in enumerate(suits) if melded_suits <= {suit}]
        one_suit = sum(open_suits, np.zeros_like(every))
        one_suit[..., 0] = bool(open_suits)
        suited = np.concatenate([(every - one_suit).clip(min=0), one_suit], axis=-1)
        _, kind_of_shape = honour_kinds(self.prospects.seat, self.prospects.round)
        honours = honour_ways(weights, SUITS[3], [face - HONOURS for face in honour_pungs])
        table = worth_with(self.prospects, melds)
        layers = ((honours @ kind_of_shape @ table)[:, rows[3]] * suited).sum(axis=-1)
        layers[QUIET] *= self.style.quiet_help
        total: Floats = layers.sum(axis=0)
        return total

    def _of_waits(self, rack: Sequence[Tile], melds: Sequence[Meld], place: int) -> float:
        """The last tile can come from anyone, and is scored exactly."""
        kept = list(rack)
        if place != AS_IT_IS:
            kept.remove(FACES[place])
        outs = sum(
            self.unseen[FACES.index(wait.tile)]
            * self.prospects.of_wait(wait.on_discard, wait.self_drawn)
            for wait in self.sight.waits(kept, melds)
        )
        return float(self.style.waiting_help * self.luck * outs)
