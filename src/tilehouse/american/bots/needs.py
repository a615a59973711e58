"""A card laid out for the bots' kernels, and how far a holding is from each of its hands."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tilehouse._jit import kernel
from tilehouse.american.engine.judging import fitting_hands
from tilehouse.american.holding import Holding
from tilehouse.american.matching import COLUMN, JOKER, NO_FIT, Exposure, Matcher, count_tiles
from tilehouse.table.arrays import Floats, Indexes

Small = NDArray[np.int16]

_HOPELESS = 30_000


class Needs(NamedTuple):
    """A want is what a hand asks of one tile. A card has a few hundred, shared by its hands."""

    wants: Indexes  # [want]: the tile's column, its copies, and how many must be natural
    hands: Small  # [hand]: its wants, padded with want 0, which asks for nothing
    concealed: NDArray[np.bool_]
    values: Floats  # as a multiple of `ordinary`
    ordinary: float  # the value of the card's middling line


class Spread(NamedTuple):
    """A holding as counts, by column."""

    rack: Indexes
    exposed: Indexes
    rows: Indexes  # the hands that the exposures fit


class Hardness(NamedTuple):
    """What each missing tile adds to a hand's effort."""

    single: int = 1
    in_group: int = 1
    concealed: int = 1  # in a group that cannot be called
    gone: int = 0  # on top of those, where only a joker will do


@lru_cache(maxsize=16)
def needs_of(matcher: Matcher) -> Needs:
    matrices = matcher.matrices
    rows, columns = matrices.need.nonzero()
    asked = np.stack([columns, matrices.need[rows, columns], matrices.singles[rows, columns]], 1)
    wants, numbers = np.unique(np.vstack([[0, 0, 0], asked]), axis=0, return_inverse=True)
    places = np.arange(len(rows)) - np.searchsorted(rows, rows)
    hands = np.zeros((len(matcher.hands), places.max(initial=0) + 1), np.int16)
    hands[rows, places] = numbers.ravel()[1:]
    ordinary = max(1.0, float(np.median([line.value for line in matcher.card.lines] or 1)))
    values = matrices.value / ordinary
    return Needs(np.ascontiguousarray(wants), hands, matrices.concealed.copy(), values, ordinary)


def spread(matcher: Matcher, holding: Holding) -> Spread:
    rack, exposures = np.array(count_tiles(holding.rack)), holding.exposures
    return Spread(rack, count_exposed(exposures), fitting_hands(matcher, exposures))


@lru_cache(maxsize=256)
def count_exposed(exposures: tuple[Exposure, ...]) -> Indexes:
    """By column, with each joker as the tile that it stands for."""
    exposed = np.zeros(JOKER, np.intp)
    for exposure in exposures:
        exposed[COLUMN[exposure.tile]] += exposure.size
    return exposed


def efforts(needs: Needs, held: Spread, live: Indexes, hardness: Hardness) -> Small:
    """For each of `held.rows`. A hand that lacks a pair or a single for good is far past all."""
    found, scratch = np.empty(len(held.rows), np.int16), np.empty(len(needs.wants), np.intp)
    _efforts(needs.wants, needs.hands, needs.concealed, *held, live, *hardness, scratch, found)
    return found


def shortlist(found: Small, held: Spread, most: int, within: int = NO_FIT) -> Indexes:
    """The rows of least effort, and no more than `within` past the least."""
    order = found.argsort(kind="stable")[:most]
    if len(order):
        order = order[found[order] < min(int(found[order[0]]) + within, _HOPELESS)]
    return held.rows[order]


@kernel
def _efforts(
    wants: Indexes,
    hands: Small,
    concealed: NDArray[np.bool_],
    rack: Indexes,
    exposed: Indexes,
    rows: Indexes,
    live: Indexes,
    single: int,
    in_group: int,
    in_concealed: int,
    when_gone: int,
    lacks: Indexes,
    found: Small,
) -> None:
    # Four counts share a number, a byte each, so that one addition sums them all.
    for want in range(len(wants)):
        column = wants[want, 0]
        singles = max(wants[want, 2] - rack[column], 0)
        missing = max(wants[want, 1] - exposed[column] - rack[column], singles)
        gone, hopeless = max(missing - live[column], 0), singles > live[column]
        lacks[want] = singles | (missing - singles) << 8 | gone << 16 | hopeless << 24
    for at in range(len(rows)):
        total = 0
        for place in range(hands.shape[1]):
            total += lacks[hands[rows[at], place]]
        grouped = max((total >> 8 & 255) - rack[JOKER], 0)
        effort = single * (total & 255) + when_gone * max((total >> 16 & 255) - rack[JOKER], 0)
        effort += grouped * (in_concealed if concealed[rows[at]] else in_group)
        found[at] = _HOPELESS if total >> 24 else effort
