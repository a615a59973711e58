"""What a discard may cost: the chance that it wins for each opponent, and what it would pay."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from tilehouse.hongkong.bots.style import fitted
from tilehouse.hongkong.bots.tells import tells
from tilehouse.hongkong.bots.worth import HIGHEST_FAAN, every_height, height_of
from tilehouse.hongkong.faces import DRAGONS, FACE, HONOURS, WINDS, Wind
from tilehouse.hongkong.rules import Rules
from tilehouse.hongkong.scoring import charges
from tilehouse.hongkong.scoring.counting import tally
from tilehouse.hongkong.sight import Sight
from tilehouse.table.arrays import Floats
from tilehouse.table.seats import in_turn_after

# A waiting player who is not fed may still win, and I would pay my part of that.
_LATER_SELF_DRAWN, _LATER_FROM_ANOTHER = 0.25, 0.3
# How often the last dragon or wind completes a great hand, for each copy that is unseen.
_FEEDS_GREAT_HAND = 0.07
_FAAN = np.arange(HIGHEST_FAAN + 1.0)
_GREAT_SETS = (
    (range(DRAGONS, 34), ("great_dragons", *["dragon_pung"] * 3)),
    (range(HONOURS, DRAGONS), ("great_winds",)),
)


class Danger(NamedTuple):
    """For each face."""

    chance: Floats
    cost: Floats  # expected points


def danger(sight: Sight) -> Danger:
    view, rules = sight.view, sight.rules
    assert view.seat is not None
    others = in_turn_after(view.seat)
    chance, extra_faan = fitted().read(tells(sight, others))
    cost = np.zeros(34)
    for seat, its_chance, its_extra in zip(others, chance, extra_faan, strict=True):
        player = view.players[seat]
        if player.face_up is not None:
            its_chance[:], its_extra[:] = _known_waits(sight, seat)
        losses = _losses(rules, player.wind, sight.me.wind)
        cost += its_chance * np.interp(rules.minimum + its_extra, _FAAN, losses[:-1])
        melded = {meld.face for meld in player.melds}
        for faces, patterns in _GREAT_SETS if len(melded) >= 2 else ():
            if len(lacking := [face for face in faces if face not in melded]) == 1:
                loss = losses[height_of(tally(patterns, rules))]
                cost[lacking[0]] += _FEEDS_GREAT_HAND * sight.unseen[lacking[0]] * loss
    return Danger(1 - (1 - chance).prod(axis=0), cost)


def _known_waits(sight: Sight, seat: int) -> tuple[Floats, Floats]:
    chance, extra = np.zeros(34), np.zeros(34)
    player = sight.view.players[seat]
    for wait in sight.waits(player.face_up or (), player.melds, player):
        face = FACE[wait.tile]
        chance[face], extra[face] = (
            wait.on_discard.legal,
            wait.on_discard.total - sight.rules.minimum,
        )
    return chance, extra


@lru_cache(maxsize=256)
def _losses(rules: Rules, winner: Wind, me: Wind) -> Floats:
    """By faan, and last for a limit hand: how much more I lose by feeding the win."""
    another: Wind = next(wind for wind in WINDS[::-1] if wind not in (winner, me))

    def loss(faan: int, limit: bool) -> float:
        fed, drawn, spared = (
            next(
                it.amount for it in charges(faan, rules, winner, by, limit=limit) if it.payer == me
            )
            for by in (me, None, another)
        )
        return fed - _LATER_SELF_DRAWN * drawn - _LATER_FROM_ANOTHER * spared

    return np.array([loss(*hand) for hand in every_height(rules)])
