"""Reading the other players' exposures against the card, for the tiles that they may win on."""

import numpy as np
from numpy.typing import NDArray

from tilehouse.american.bots.style import Floats, Ints
from tilehouse.american.engine import View
from tilehouse.american.matching import COLUMN, COPIES, JOKER, Matcher

# The chance, late in a game, that a player with so many exposures lacks just one tile.
_READY = (0.0, 0.2, 0.45, 0.8, 1.0)
# The chance that a ready hand wins on a tile of a given open group, or on one place of a pair.
_IN_GROUP = 0.55
_IN_SINGLES = 0.2
_FIRST_WALL = 99


def expected_payout(matcher: Matcher, view: View, live: Ints) -> Floats:
    """For each kind of tile, the chance that discarding it gives mahjong times the line's value."""
    return _danger(matcher, view, live, matcher.matrices.value)


def chance_of_dealing_in(matcher: Matcher, view: View, live: Ints) -> Floats:
    return _danger(matcher, view, live, np.ones_like(matcher.matrices.value))


def _danger(matcher: Matcher, view: View, live: Ints, stakes: NDArray[np.int64]) -> Floats:
    matrices = matcher.matrices
    danger = np.zeros(len(COPIES))
    lateness = 1 - 0.7 * view.wall.left / _FIRST_WALL
    for seat, player in enumerate(view.players):
        if seat == view.seat or player.dead or not player.exposures:
            continue
        rows = matrices.fits(player.exposures).nonzero()[0]
        need, singles = matrices.need[rows], matrices.singles[rows]
        for exposure in player.exposures:
            need[:, COLUMN[exposure.tile]] -= exposure.size
        # Whatever else the hand holds is unseen, so the scarcer its tiles, the less likely it is.
        likelihood = (0.4 ** np.maximum(need - live[:JOKER], 0).sum(axis=1)) * (
            np.maximum(singles - live[:JOKER], 0).sum(axis=1) <= 1
        )
        if not likelihood.any():
            continue
        wins = np.where(need > singles, _IN_GROUP, _IN_SINGLES * singles)
        wins *= singles <= live[:JOKER] + 1
        ready = _READY[len(player.exposures)] * lateness
        danger[:JOKER] += ready * (likelihood * stakes[rows]) @ wins / likelihood.sum()
    return danger
