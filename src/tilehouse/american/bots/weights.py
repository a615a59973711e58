"""The strong bot's weights. Each is positive, and is fitted by `scripts/fit_bots`."""

from functools import cache
from typing import NamedTuple

from tilehouse.table.fitted import Fitted, fitted_in


class Weights(NamedTuple):
    # What a rack can expect. These are fitted to what racks went on to win.
    horizon: float  # draws beyond about this many count for less, as another may win first
    pass_draws: float  # the draws that a pass still to come is as good as
    joker_luck: float  # an unseen joker's chance of coming, against any other tile's
    redeeming: float  # the same for the tile that would redeem an exposed joker
    thrown: float  # times as likely that another player throws a given tile as that I draw it
    too_soon: float  # how fast a discard's use falls with each tile lacking before it is callable
    last_tile: float  # the help from calling a single or a pair's tile for mahjong
    last_concealed: float  # the same for a group in a concealed hand
    each_missing: float  # a hand's chance is multiplied by this for each tile that it lacks
    each_single: float  # and by this as well, where the tile must be natural
    each_flower: float  # or is a flower, which others keep
    jokerless: float  # the share of the jokerless double that is counted with no joker held
    overlap: float  # the norm that sums hands: they share tiles, so chances do not simply add
    last_hope: float  # the promise of a rack with no hand in sight
    # How it acts. These are fitted to the points that they bring.
    greed: float  # the power to which payments are raised
    call_margin: float
    spare_loss: float  # a tile is spare if giving it up costs less than a passed tile adds
    stop_loss: float  # the same when voting, as three more passes bring far more than one tile
    gift_cost: float  # of passing a pair or a flower, likewise
    caution: float
    shedding: float  # the gain from throwing, while that is safe, a tile that others will want


JUDGING, ACTING = Weights._fields[:14], Weights._fields[14:]


def fitted() -> Fitted:
    return fitted_in(__package__)


@cache
def fitted_weights() -> Weights:
    return Weights(**fitted().style)
