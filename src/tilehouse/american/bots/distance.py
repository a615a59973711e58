"""Judging a rack as most players do: by how many tiles its nearest hands lack."""

import numpy as np
from numpy.typing import NDArray

from tilehouse._jit import kernel
from tilehouse.american.bots.needs import Hardness, Needs, Small, Spread, efforts, shortlist
from tilehouse.american.card.model import HAND_SIZE
from tilehouse.american.matching import JOKER, NO_FIT
from tilehouse.table.arrays import Floats, Indexes

AS_IT_IS = JOKER + 1  # the place, after the tiles' columns, for the rack with nothing given up

_STEP = 5.0  # how many hands at one distance are as good as a single hand one tile nearer
# What is harder to get than a tile for an exposed pung, in tiles of extra distance.
_SINGLE = 0.35
_CONCEALED = 0.25
_SCARCE = 0.5
_PLENTY = np.full(JOKER + 1, HAND_SIZE)


def distances(needs: Needs, held: Spread) -> Small:
    """As `Matcher.away`, which cannot use a kernel."""
    away = np.full(len(needs.hands), NO_FIT, np.int16)
    away[held.rows] = efforts(needs, held, _PLENTY, Hardness())
    return away


def nearness(needs: Needs, held: Spread, hands: int, live: Indexes | None) -> Floats:
    """Over so many hands, the worth without a tile of each column held, and then `AS_IT_IS`.

    Without `live`, all missing tiles look alike.
    """
    left, worth = _PLENTY if live is None else live, np.zeros(AS_IT_IS + 1)
    rows = shortlist(efforts(needs, held, left, Hardness()), held, hands)
    careful = live is not None
    _nearness(*needs[:3], held.rack, held.exposed, rows, left, careful, worth)
    return worth


@kernel
def _nearness(
    wants: Indexes,
    hands: Small,
    concealed: NDArray[np.bool_],
    rack: Indexes,
    exposed: Indexes,
    rows: Indexes,
    live: Indexes,
    careful: bool,
    worth: Floats,
) -> None:
    for given in range(AS_IT_IS + 1):
        if given < AS_IT_IS and not rack[given]:
            continue
        jokers = rack[JOKER] - (given == JOKER)
        for row in rows:
            singles = missing = gone = last_copies = hopeless = 0
            for place in range(hands.shape[1]):
                want = hands[row, place]
                column = wants[want, 0]
                held = rack[column] - (column == given)
                lacking = max(wants[want, 1] - exposed[column] - held, 0)
                singles += max(wants[want, 2] - held, 0)
                missing += lacking
                gone += max(lacking - live[column], 0)
                last_copies += lacking >= max(live[column], 1)
                hopeless += wants[want, 2] - held > live[column]
            away = 1.0 * (singles + max(missing - singles - jokers, 0))
            if careful:
                away = away * (1 + _CONCEALED * concealed[row]) + _SINGLE * singles
                away += _SCARCE * (max(gone - jokers, 0) + last_copies / 2)
            if not hopeless:
                worth[given] += _STEP**-away
