"""The promise of the two hands that have no melds. `held` has a row of counts for each choice."""

import numpy as np

from tilehouse.hongkong.bots.arrays import Floats, Indexes
from tilehouse.hongkong.bots.worth import Prospects, worth_of
from tilehouse.hongkong.faces import HONOURS, ORPHANS

_SUIT = np.minimum(np.arange(34) // 9, 3)
# The faces that seven pairs may use: any, suits alone, one suit with honours, one suit, honours.
_POOLS = np.array(
    [
        _SUIT >= 0,
        _SUIT < 3,
        *(np.isin(_SUIT, (suit, 3)) for suit in range(3)),
        *(suit == _SUIT for suit in range(3)),
        np.arange(34) >= HONOURS,
    ],
    float,
).T


def pairs_promise(held: Indexes, unseen: Indexes, luck: float, prospects: Prospects) -> Floats:
    pair = _chance_of(2, held, unseen, luck)
    # Newton's identities give the sum over every choice of seven faces.
    powers = [(-1) ** (power + 1) * pair**power @ _POOLS for power in range(1, 8)]
    sums = [np.ones_like(powers[0])]
    for size in range(1, 8):
        sums.append(
            sum((sums[-k] * powers[k - 1] for k in range(2, size + 1)), sums[-1] * powers[0]) / size
        )
    ways = sums[7].clip(min=0)

    def worth(*patterns: str) -> float:
        return worth_of(prospects, "seven_pairs", "concealed_hand", *patterns)

    plain, suited, half = worth(), worth("no_honours"), worth("half_flush")
    full = worth("no_honours", "full_flush") - suited - half + plain
    # Each pool lies within earlier ones, so it adds only what it is worth beyond them.
    extra = [plain, suited - plain, *[half - plain] * 3, *[full] * 3, worth("all_honours") - half]
    return np.asarray(ways @ np.array(extra).clip(min=0))


def orphans_promise(held: Indexes, unseen: Indexes, luck: float, prospects: Prospects) -> Floats:
    held, unseen = held[:, ORPHANS], unseen[list(ORPHANS)]
    single, pair = _chance_of(1, held, unseen, luck), _chance_of(2, held, unseen, luck)
    ways: Floats = single.prod(axis=1) * (pair / np.maximum(single, 1e-12)).sum(axis=1)
    return ways * worth_of(prospects, "thirteen_orphans", "concealed_hand")


def _chance_of(copies: int, held: Indexes, unseen: Indexes, luck: float) -> Floats:
    lacking = (copies - held).clip(min=0)
    return np.choose(lacking, [1.0, unseen * luck, unseen * (unseen - 1) / 2 * luck**2])
