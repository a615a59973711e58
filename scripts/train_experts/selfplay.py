"""Playing games with the network, and working back to what came of each choice."""

from typing import NamedTuple

import numpy as np

from tilehouse.table.arrays import Floats, Records, Singles
from tilehouse.table.expert.network import COST, DEALS_IN, GAIN, LOSS, WINS
from tilehouse.table.expert.playouts import AT_ONCE, Playouts
from tilehouse.table.playout import DISCARD, KIND

_FORESIGHT = 0.7  # a choice is judged by the seat's next, and this much by what follows that
_SLIPS = 0.015  # of a careful player's choices are random, so that poor positions are seen too
_LARGEST = 30  # stakes


class Lessons(NamedTuple):
    features: Singles
    outcomes: Singles


def carelessness(count: int, random: np.random.Generator) -> Floats:
    """For each game and seat. People slip, and half of the tables have some who slip a lot."""
    careless = (random.random((count, 1)) < 0.5) & (random.random((count, 4)) < 0.6)
    return careless * random.random((count, 4))


def play_games(
    playouts: Playouts, games: Records, careless: Floats, random: np.random.Generator
) -> Lessons:
    steps, features = [], []
    while (games["asked"] >= 0).any():
        judged = playouts.judge(games)
        choices, best = judged.choices, judged.best()
        which = choices["game"][best]
        seats, claiming = games["asked"][which], games["live"][which] >= 0
        # A careless player claims at random more often than they throw at random.
        slips = np.maximum(careless[which, seats] ** np.where(claiming, 0.5, 3), _SLIPS)
        slipped = (random.random(len(best)) < slips) & (choices["worth"][best] < 0)
        chosen = np.where(slipped, judged.best(random.random(len(choices))), best)
        made = choices[chosen]
        kept = made["then"] == AT_ONCE
        taught = kept & (made["worth"] < 0)
        features.append(judged.features[chosen[taught]])
        foreseen = _whole(judged.foreseen[best[kept]]), _whole(judged.foreseen[chosen[kept]])
        throws = (made["move"] >> KIND == DISCARD)[kept]
        steps.append((which[kept], seats[kept], taught[kept], throws, slipped[kept], *foreseen))
        playouts.play(games, which, made["move"].copy())

    paid = (games["payments"] / playouts.stake).clip(-_LARGEST, _LARGEST)
    won = games["winners"][:, None] >> np.arange(4) & 1
    ahead = np.stack([paid.clip(min=0), -paid.clip(max=0), won], axis=-1)
    fed, outcomes = games["fed"][:, None] == np.arange(4), []
    for which, seats, taught, throws, slipped, hoped, foreseen in reversed(steps):
        came, dealt_in = ahead[which, seats], fed[which, seats] & throws
        outcome = np.c_[came, came[:, LOSS] * dealt_in, dealt_in]
        outcomes.append(outcome[taught])
        ahead[which, seats] = hoped + _FORESIGHT * ~slipped[:, None] * (came - foreseen)
        fed[which, seats] = False
    return Lessons(np.concatenate(features), np.concatenate(outcomes[::-1], dtype=np.float32))


def _whole(foreseen: Singles) -> Singles:
    """The gain, the loss and the chance to win, allowing for dealing in at once."""
    whole: Singles = foreseen[:, [GAIN, LOSS, WINS]] * (1 - foreseen[:, [DEALS_IN]])
    whole[:, LOSS] += foreseen[:, COST]
    return whole
