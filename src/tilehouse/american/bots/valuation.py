"""What a rack is worth: over many hands, the chance of finishing each times what it pays."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from tilehouse.american.bots import odds
from tilehouse.american.bots.style import Floats, Ints, racks_without, shortlist
from tilehouse.american.card import Group, Hand
from tilehouse.american.engine import View
from tilehouse.american.holding import Holding
from tilehouse.american.matching import COLUMN, JOKER, Matcher
from tilehouse.tiles import Tile

_HANDS = 48
_SHARES = 4.7  # a win collects four times the line's value on a discard, and six if self-picked
_OVERLAP = 1.5  # the norm that sums hands: they share tiles, so their chances do not simply add
_PATIENCE = 0.3  # share of the draws left that is counted on, since another player may win first
_SURE_DRAWS = 3.0
# A poor rack does better than its hands suggest, as new ones open up. These two fit that curve.
_READY_HAND = 140.0
_SECOND_CHANCES = 0.6
_DRAWS_IN_A_PASS = 1.0
_HIDDEN = 36  # about as many tiles as the other three racks hide
_REDEEMED = 0.8  # an exposed joker may go to another player first
_CONCEALED_CALL = 0.4  # the gain from calling a concealed group's last tile for mahjong


@dataclass(frozen=True)
class Outlook:
    """The chances, between now and the end, of getting any one tile."""

    live: Ints
    drawn: float
    jokers: tuple[float, ...]  # for each joker unseen or exposed


@dataclass(frozen=True)
class Prospects:
    """A row for each rack that was valued, and a column for each hand considered."""

    rows: Ints  # the hands, in `Matcher.hands`
    chances: Floats
    points: Floats  # chance times payment

    @property
    def worth(self) -> Floats:
        """Each rack's expected winnings, in points."""
        total = (self.points**_OVERLAP).sum(axis=1) ** (1 / _OVERLAP)
        worth: Floats = _READY_HAND * (total / _READY_HAND) ** _SECOND_CHANCES
        return worth


def outlook(view: View, live: Ints, wait: int = 4) -> Outlook:
    """For a player whose next tile is the `wait`th to be drawn: the fourth, after discarding."""
    wall = view.wall.left
    draws = (wall + 4 - wait) / 4 + 0.01
    draws = min(draws, _SURE_DRAWS + _PATIENCE * (draws - _SURE_DRAWS))
    # Jokers are neither passed nor thrown, so an unseen one is likelier to be on a rack.
    joker = draws / (114 + wall / 4)
    if (passing := view.passing) and passing.charleston:
        draws += _DRAWS_IN_A_PASS * (10 - 3 * passing.charleston - passing.number)
    drawn = draws / (wall + _HIDDEN)
    exposed = (
        _REDEEMED * (1 - (1 - drawn) ** copies)
        for player in view.players
        for exposure in player.exposures
        for copies in range(live[COLUMN[exposure.tile]], 0, -1)[: exposure.jokers]
    )
    return Outlook(live, drawn, (*[joker] * live[JOKER], *exposed))


def prospects(
    matcher: Matcher, holding: Holding, without: Sequence[Tile | None], ahead: Outlook
) -> Prospects:
    """Value the holding without each of these tiles in turn; None keeps them all."""
    rows = shortlist(matcher, holding, ahead.live, _HANDS)
    if not len(rows):
        nothing = np.zeros((len(without), 0))
        return Prospects(rows, nothing, nothing)
    exposed = tuple(Group(exposure.tile, exposure.size) for exposure in holding.exposures)
    groups = np.array([_open_groups(matcher, row, exposed) for row in rows.tolist()])
    column, size, earlier, natural = groups[:, groups[..., 1].any(axis=0)].transpose(2, 0, 1)
    concealed = matcher.matrices.concealed[rows]

    racks = racks_without(holding, without)
    jokers = racks[:, JOKER]
    surplus = racks[:, column] - earlier
    missing = np.maximum(size - np.maximum(surplus, 0), 0)
    live = np.maximum(ahead.live[column] + np.minimum(surplus, 0), 0)
    called = odds.CALLED + np.minimum(jokers, odds.JOKERS_THAT_HASTEN)[:, None, None]
    way = np.where(natural, odds.NATURAL, np.where(concealed[:, None], odds.CONCEALED, called))

    table = odds.group_odds(ahead.drawn)
    shortfall = table.shortfall[way, missing, live].prod(axis=2)
    # Any one missing tile may be called for mahjong, if it is the last to come.
    singles = (missing * natural).sum(axis=2)
    in_groups = np.maximum(missing.sum(axis=2) - singles - jokers[:, None], 0)
    gain = (table.last_tile[missing, live] * natural).sum(axis=2)
    last = 1 + (gain + _CONCEALED_CALL * concealed * in_groups) / np.maximum(singles + in_groups, 1)

    def chance(cover: odds.Spectra) -> Floats:
        found: Floats = np.einsum("rhf,rf->rh", shortfall, cover).real * last
        # Rounding leaves a trace where the chance is nil.
        return np.where(found > 1e-13, np.minimum(found, 1), 0)

    chances = paid = chance(odds.joker_cover(ahead.jokers)[jokers])
    if not any(exposure.jokers for exposure in holding.exposures):
        doubles = matcher.matrices.joker_places[rows] > 0
        paid = chances + doubles * chance(odds.without_jokers(jokers))
    return Prospects(rows, chances, paid * _SHARES * matcher.matrices.value[rows])


@lru_cache(maxsize=8192)
def _open_groups(matcher: Matcher, row: int, exposed: tuple[Group, ...]) -> Ints:
    """For each group not yet exposed: its tile, its size, how many of that tile earlier groups
    take, and whether it must be natural. Empty groups pad every hand to one length.
    """
    hand: Hand = matcher.hands[row]
    groups = list(hand.groups)
    for group in exposed:
        groups.remove(group)
    taken: Counter[Tile] = Counter()
    for group in groups:
        if not group.takes_jokers:
            taken[group.tile] += group.size
    found = [(COLUMN[tile], size, 0, 1) for tile, size in taken.items()]
    for group in groups:
        if group.takes_jokers:
            found.append((COLUMN[group.tile], group.size, taken[group.tile], 0))
            taken[group.tile] += group.size
    return np.array(found + [(0, 0, 0, 1)] * (len(hand.tiles) - len(found)))
