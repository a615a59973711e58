"""What a discard may cost: the chance that it wins for each opponent, and what it would pay."""

from math import exp
from typing import NamedTuple

import numpy as np

from tilehouse.american.bots.tells import POSSIBLE, SHARE, VALUE, tells
from tilehouse.american.bots.weights import fitted
from tilehouse.american.engine import View
from tilehouse.american.matching import JOKER, Matcher
from tilehouse.table.arrays import Floats, Indexes

# The thrower pays double. But a waiting player who is not fed is likely to win later, unless
# the wall is short, and I would pay my part of that.
_FED, _LATER, _SHORT_WALL = 2.0, 1.3, 12


class Danger(NamedTuple):
    """For each column. Nobody can call a joker."""

    chance: Floats
    cost: Floats  # expected, in values of an ordinary line
    wanted: Floats  # how many opponents would wait on it, were they all ready


def danger(matcher: Matcher, view: View, live: Indexes) -> Danger:
    others = [seat for seat, it in enumerate(view.players) if seat != view.seat and not it.dead]
    told, found = tells(matcher, view, live, others), np.zeros((3, JOKER + 1))
    chance, doubling = fitted().read(told)
    chance *= told[..., POSSIBLE]
    loss = _FED - _LATER * (1 - exp(-view.wall.left / _SHORT_WALL))
    found[0, :JOKER] = 1 - (1 - chance).prod(axis=0)
    found[1, :JOKER] = loss * (chance * told[..., VALUE] * (1 + doubling.clip(0, 1))).sum(axis=0)
    found[2, :JOKER] = told[..., SHARE].sum(axis=0)
    return Danger(*found)
