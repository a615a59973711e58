"""Which discards nobody could win on."""

from tilehouse.hongkong.faces import FACE, ORPHANS
from tilehouse.hongkong.melds import starts_chow
from tilehouse.hongkong.sight import Sight
from tilehouse.tiles import Tile


def completes_nothing(sight: Sight, tile: Tile) -> bool:
    """A tile that an opponent has thrown is not safe for that: they may still win on it."""
    view, unseen, face = sight.view, sight.unseen, FACE[tile]
    others = [player for seat, player in enumerate(view.players) if seat != view.seat]
    for player in others:
        if any(
            FACE[it.tile] == face for it in sight.waits(player.face_up or (), player.melds, player)
        ):
            return False
    hidden = [player for player in others if player.face_up is None]
    chows = (range(low, low + 3) for low in range(face - 2, face + 1) if starts_chow(low))
    in_a_chow = any(all(unseen[each] or each == face for each in chow) for chow in chows)
    in_orphans = (
        face in ORPHANS
        and sight.rules.plays("thirteen_orphans")
        and any(not player.melds for player in hidden)
        and all(unseen[each] or each == face for each in ORPHANS)
    )
    return not (hidden and (unseen[face] or in_a_chow or in_orphans))
