"""Compiled shanten, from a table that holds the row of every holding of a suit."""

import numpy as np
from numpy.typing import NDArray

from tilehouse._jit import kernel, part
from tilehouse.hongkong.distance import NEVER
from tilehouse.hongkong.faces import HONOURS, ORPHANS
from tilehouse.hongkong.shapes import Small, shapes

Counts = NDArray[np.uint8]

_HONOUR_ROWS = 5**9  # where they start


def whole_table() -> Small:
    """Rows as in `distance`. A holding's counts are the digits of its place, in base five."""
    table = np.full((_HONOUR_ROWS + 5**7, 10), NEVER, np.int8)
    for ranks, rows in ((9, table[:_HONOUR_ROWS]), (7, table[_HONOUR_ROWS:])):
        suit = shapes(ranks)
        places = np.ravel_multi_index(tuple(suit.copies), (5,) * ranks)
        rows[places, 5 * suit.pairs + suit.chows + suit.pungs] = 0
        # Spread out from the shapes: a copy fewer lacks one more, and a spare copy does no harm.
        for rank in range(ranks):
            by_copies = rows.reshape(5**rank, 5, -1).swapaxes(0, 1)
            for held in (3, 2, 1, 0):
                np.minimum(by_copies[held], by_copies[held + 1] + 1, out=by_copies[held])
            for held in (1, 2, 3, 4):
                np.minimum(by_copies[held], by_copies[held - 1], out=by_copies[held])
    return table


@kernel
def one_hand(table: Small, counts: bytearray) -> tuple[int, int, int]:
    return _forms(table, counts)


@kernel
def many_hands(table: Small, hands: Counts, found: Small) -> int:
    """Fill in a row of `found` for each hand. Returns the first that is no hand, or -1."""
    for hand in range(len(hands)):
        found[hand, 0], found[hand, 1], found[hand, 2] = _forms(table, hands[hand])
        if found[hand, 0] == NEVER:
            return hand
    return -1


@part
def _forms(table: Small, counts: bytearray | Counts) -> tuple[int, int, int]:
    """The three numbers, which are all `NEVER` for counts that are no hand."""
    total = kinds = pairs = most = 0
    for face in range(34):
        total += counts[face]
        kinds += counts[face] > 0
        pairs += counts[face] > 1
        most = max(most, counts[face])
    if most > 4 or total > 14 or total % 3 == 0:
        return NEVER, NEVER, NEVER

    first, second = table[_place(counts, 0, 9)], table[_place(counts, 9, 18)]
    third, honours = (
        table[_place(counts, 18, 27)],
        table[_HONOUR_ROWS + _place(counts, HONOURS, 34)],
    )
    lacking = NEVER
    for melds in range(5):
        if melds <= total // 3:
            without, with_pair = _both(first, second, melds)
            rest, rest_with_pair = _both(third, honours, total // 3 - melds)
            lacking = min(lacking, without + rest_with_pair, with_pair + rest)
    if total < 13:
        return lacking - 1, NEVER, NEVER

    orphans = paired = 0
    for face in ORPHANS:
        orphans += counts[face] > 0
        paired |= counts[face] > 1
    return lacking - 1, 6 - pairs + max(0, 7 - kinds), 13 - orphans - paired


@part
def _place(counts: bytearray | Counts, start: int, end: int) -> int:
    place = 0
    for face in range(start, end):
        place = 5 * place + counts[face]
    return place


@part
def _both(one: Small, other: Small, melds: int) -> tuple[int, int]:
    """What two suits lack for this many melds between them, without the pair and with it."""
    without = with_pair = NEVER
    for here in range(melds + 1):
        there = melds - here
        without = min(without, one[here] + other[there])
        with_pair = min(with_pair, one[5 + here] + other[there], one[here] + other[5 + there])
    return without, with_pair
