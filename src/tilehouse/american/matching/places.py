"""Laying a player's tiles on the fourteen places of a hand."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from tilehouse.american.card.model import Group, Hand
from tilehouse.american.matching.kinds import COLUMN, JOKER, as_american, count_tiles
from tilehouse.american.matching.racks import Exposure
from tilehouse.table.copying import interned
from tilehouse.tiles import Tile


class Fill(StrEnum):
    NATURAL = "natural"
    JOKER = "joker"
    MISSING = "missing"


@dataclass(frozen=True, slots=True)
class Place:
    tile: Tile  # what the hand asks for here
    fill: Fill
    exposed: bool = False


def fill_places(
    hand: Hand, rack: Iterable[Tile], exposures: Sequence[Exposure] = ()
) -> tuple[tuple[Place, ...], ...]:
    """Each group's places, using as many tiles as can be used. The exposures must fit the hand."""
    left = count_tiles(rack)
    groups = hand.groups
    naturals, jokers = [0] * len(groups), [0] * len(groups)
    hidden = list(range(len(groups)))
    for exposure in exposures:
        wanted = Group(as_american(exposure.tile), exposure.size)
        at = hidden.pop([groups[at] for at in hidden].index(wanted))
        naturals[at], jokers[at] = exposure.size - exposure.jokers, exposure.jokers
    # Singles and pairs are served first, since a joker cannot help them.
    for at in sorted(hidden, key=lambda at: groups[at].takes_jokers):
        column = COLUMN[groups[at].tile]
        naturals[at] = min(groups[at].size, left[column])
        left[column] -= naturals[at]
    for at in sorted(hidden, key=lambda at: groups[at].size - naturals[at]):
        if groups[at].takes_jokers:
            jokers[at] = min(groups[at].size - naturals[at], left[JOKER])
            left[JOKER] -= jokers[at]
    return tuple(
        _places(group.tile, group.size, naturals[at], jokers[at], at not in hidden)
        for at, group in enumerate(groups)
    )


@interned
def _places(tile: Tile, size: int, naturals: int, jokers: int, exposed: bool) -> tuple[Place, ...]:
    return (
        (Place(tile, Fill.NATURAL, exposed),) * naturals
        + (Place(tile, Fill.JOKER, exposed),) * jokers
        + (Place(tile, Fill.MISSING),) * (size - naturals - jokers)
    )
