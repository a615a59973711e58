"""Help with the live discard, from a player's view alone."""

from collections.abc import Collection

from tilehouse.american.card.model import SMALLEST_PUNG, Card
from tilehouse.american.engine import View
from tilehouse.american.engine.actions import Call, DeclareMahjong
from tilehouse.american.engine.refusals import Code
from tilehouse.american.holding import Holding, has_mahjong, still_possible
from tilehouse.american.matching import NO_FIT, matcher_for
from tilehouse.tiles import Tile


def worth_stopping(card: Card, view: View, pinned: Collection[int] = ()) -> bool:
    """Whether the live discard wins, or a call would bring a pinned or a nearest line closer.

    Nearest means that no line which is still possible needs fewer tiles.
    """
    if view.live_discard is None:
        return False
    matcher = matcher_for(card)
    if has_mahjong(matcher, view):
        return True
    calls = [each for each in view.actions if isinstance(each, Call) and not each.despite_warning]
    if not calls:
        return False

    def distances(holding: Holding) -> dict[int, int]:
        away = matcher.away(*holding)
        away[~still_possible(matcher, view, holding.exposures)] = NO_FIT
        return {line: distance for line, _, distance in matcher.matrices.nearest(away)}

    holding = Holding.of(view)
    before = distances(holding)
    nearest = min(before.values(), default=0)
    return any(
        away < nearest or (line in pinned and away < before.get(line, 0))
        for call in calls
        for line, away in distances(holding.calling(view.live_discard.tile, call)).items()
    )


def why_not_callable(view: View) -> Code | None:
    """The refusal that a call would meet, or None if some call or mahjong is on offer."""
    live = view.live_discard
    if view.result:
        return "game_over"
    if live is None or view.seat is None:
        return "no_live_discard"
    if view.players[view.seat].dead:
        return "hand_dead"
    if live.seat == view.seat:
        return "own_discard"
    if live.tile is Tile.JOKER:
        return "joker_called"
    if view.prompt is None:
        return "already_answered"
    # A strict table offers mahjong on every discard, so there the offer says nothing.
    wins = DeclareMahjong() in view.actions and not view.options.strict
    if wins or any(isinstance(action, Call) for action in view.actions):
        return None
    if 1 + view.rack.count(live.tile) + view.rack.count(Tile.JOKER) >= SMALLEST_PUNG:
        return "nothing_to_discard"
    if live.tile in view.rack:
        return "call_for_pair"
    return "joker_in_pair" if Tile.JOKER in view.rack else "call_for_single"
