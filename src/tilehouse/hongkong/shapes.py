"""Every way in which one suit can take part in a hand of four melds and a pair."""

from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

Small = NDArray[np.int8]


@dataclass(frozen=True)
class Shapes:
    """A column for each shape, and a row for each rank. No shape holds a fifth copy.

    They are sorted by pair, then melds, then chows, so that each kind is one run of columns.
    """

    copies: Small
    pung_at: Small
    pair_at: Small
    chows: Small
    pungs: Small
    pairs: Small
    lacking: Small  # [rank, copies held, shape]

    def lacks(self, held: tuple[int, ...]) -> Small:
        """How many tiles each shape needs, on top of those held."""
        total: Small = self.lacking[0, held[0]].copy()
        for rank in range(1, len(held)):
            total += self.lacking[rank, held[rank]]
        return total


@cache
def shapes(ranks: int) -> Shapes:
    """For a suit of 9 ranks, or for the 7 honours, which make no chows."""
    one = np.eye(ranks, dtype=np.int8)
    nothing = np.zeros((1, ranks), np.int8)
    runs = one[:-2] + one[1:-1] + one[2:] if ranks == 9 else one[:0]
    # A choice is four of: no meld, a pung, a chow.
    choices = np.array(list(combinations_with_replacement(range(1 + ranks + len(runs)), 4)))
    pung_at = np.vstack([nothing, one, 0 * runs])[choices].sum(axis=1, dtype=np.int8)
    chow_at = np.vstack([nothing, 0 * one, runs])[choices].sum(axis=1, dtype=np.int8)
    pair_at = np.vstack([nothing, one])
    copies = (3 * pung_at + chow_at)[:, None] + 2 * pair_at
    melds, pair = np.nonzero(copies.max(axis=2) <= 4)
    chows, pungs = chow_at.sum(axis=1)[melds] // 3, pung_at.sum(axis=1)[melds]
    order = np.lexsort((chows, chows + pungs, pair > 0))
    melds, pair = melds[order], pair[order]
    by_rank = np.ascontiguousarray(copies[melds, pair].T)
    return Shapes(
        copies=by_rank,
        pung_at=pung_at[melds].T,
        pair_at=pair_at[pair].T,
        chows=chows[order].astype(np.int8),
        pungs=pungs[order].astype(np.int8),
        pairs=(pair > 0).astype(np.int8),
        lacking=(by_rank[:, None] - np.arange(5, dtype=np.int8)[:, None]).clip(min=0),
    )
