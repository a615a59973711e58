"""How every level decides: by the promise of the hand that each choice leaves."""

from collections.abc import Sequence

import numpy as np

from tilehouse.hongkong.bots.arrays import Floats
from tilehouse.hongkong.bots.danger import danger
from tilehouse.hongkong.bots.fitted import fitted
from tilehouse.hongkong.bots.style import Style
from tilehouse.hongkong.bots.valuation import AS_IT_IS, Valuation
from tilehouse.hongkong.bots.worth import cheapest_win
from tilehouse.hongkong.engine import Action
from tilehouse.hongkong.engine import actions as do
from tilehouse.hongkong.faces import FACE
from tilehouse.hongkong.melds import Meld, chow_from
from tilehouse.hongkong.sight import Sight
from tilehouse.tiles import Tile
from tilehouse.tiles.stream import Stream

_FAINT = 1e-30
_KONG_MARGIN = 0.8  # a kong may cost a little, since it brings a draw


def choose(sight: Sight, style: Style, chance: Stream) -> Action:
    view = sight.view
    if do.DeclareMahjong() in view.actions and _has_won(sight):
        return do.DeclareMahjong()
    if view.live_discard:
        claims = [each for each in view.actions if isinstance(each, do.Chow | do.Pung | do.Kong)]
        if not claims or _share(chance) < style.oversight:
            return do.Decline()
        return _claim(Valuation(sight, style), claims, view.live_discard.tile)
    return _turn(Valuation(sight, style), chance)


def merits(valuation: Valuation, promise: Floats) -> Floats:
    """Of throwing each face. For a bot that defends, they are points."""
    sight, caution = valuation.sight, valuation.style.caution
    if not caution:
        return np.log(promise[:AS_IT_IS] + _FAINT)
    chance, cost = danger(sight)
    gain = fitted().gain_from(promise[:AS_IT_IS], sight.view.wall.left, sight.others_melds)
    return gain * cheapest_win(sight.rules, sight.me.wind) * (1 - chance) - caution * cost


def _has_won(sight: Sight) -> bool:
    faan, live = sight.faan_now(), sight.view.live_discard
    return bool(faan and faan.legal and not (live and live.tile in sight.view.barred))


def _turn(valuation: Valuation, chance: Stream) -> Action:
    sight = valuation.sight
    rack, melds = sight.view.rack, sight.me.melds
    promise = valuation.promise(rack, melds)
    tiles = list(dict.fromkeys(rack))
    merit = merits(valuation, promise)[[FACE[tile] for tile in tiles]]
    if doubt := valuation.style.doubt:
        merit += [doubt * _share(chance) for _ in tiles]
    thrown = tiles[int(merit.argmax())]
    for kong in (each for each in sight.view.actions if isinstance(each, do.Kong)):
        added = [meld for meld in melds if meld.tiles == (kong.tile,) * 3]
        made = [*(meld for meld in melds if meld not in added), Meld((kong.tile,) * 4, not added)]
        kept = [tile for tile in rack if tile is not kong.tile]
        if valuation.promise(kept, made)[AS_IT_IS] >= _KONG_MARGIN * promise[FACE[thrown]]:
            return kong
    return do.Discard(thrown)


def _claim(
    valuation: Valuation, claims: Sequence[do.Chow | do.Pung | do.Kong], live: Tile
) -> Action:
    sight, margin = valuation.sight, valuation.style.claim_margin
    rack, melds = sight.view.rack, sight.me.melds
    best: Action = do.Decline()
    to_beat = valuation.promise(rack, melds)[AS_IT_IS]
    for claim in claims:
        size = 4 if isinstance(claim, do.Kong) else 3
        tiles = chow_from(FACE[claim.low]) if isinstance(claim, do.Chow) else (live,) * size
        kept = [*rack, live]
        for tile in tiles:
            kept.remove(tile)
        promise = valuation.promise(kept, [*melds, Meld(tiles)]).max()
        promise /= _KONG_MARGIN if size == 4 else margin
        if promise > to_beat:
            best, to_beat = claim, promise
    return best


def _share(chance: Stream) -> float:
    return chance.below(1 << 20) / (1 << 20)
