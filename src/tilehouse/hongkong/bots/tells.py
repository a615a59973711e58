"""What the table shows of whether an opponent would win on each face."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from tilehouse._jit import kernel, part
from tilehouse.hongkong.engine import events
from tilehouse.hongkong.engine.state import ShownMeld
from tilehouse.hongkong.faces import DRAGONS, FACE, HONOURS, WINDS, Wind
from tilehouse.hongkong.rules import Rules
from tilehouse.hongkong.scoring.conditions import of_bonus_tiles
from tilehouse.hongkong.scoring.counting import tally
from tilehouse.hongkong.sight import Sight
from tilehouse.table.arrays import Floats, Indexes
from tilehouse.tiles import Tile

_FACES = np.arange(34)
_SUIT = np.minimum(_FACES // 9, 3)
_SUITED = _SUIT < 3
_FROM_END = np.minimum(_FACES % 9, 8 - _FACES % 9)
_SAME_SUIT = (_SUIT[:, None] == _SUIT).astype(float)
_EARLY, _RECENT = 6, 3
_SHOWN, _TELLS = 20, 38


def tells(sight: Sight, seats: Sequence[int]) -> Floats:
    """[opponent, face, tell]. The fitted weights depend on their order."""
    view, unseen = sight.view, np.array(sight.unseen) / 4
    thrown = np.array(
        [(it.seat, FACE[it.tile]) for it in view.happenings if type(it) is events.Discarded],
        np.intp,
    ).reshape(-1, 2)
    found = np.empty((len(seats), 34, _TELLS))
    for its, seat in zip(found, seats, strict=True):
        player = view.players[seat]
        its[:, :_SHOWN] = _of_melds(
            sight.rules, view.round, player.wind, player.melds, player.bonus
        )
        _of_discards(unseen, thrown, seat, np.zeros((4, 38)), its)
    return found


_OWN, _FIRST, _LAST, _SINCE = range(4)


@kernel
def _of_discards(unseen: Floats, thrown: Indexes, seat: int, counts: Floats, found: Floats) -> None:
    """`counts` takes each kind of discard by face, and then by suit."""
    turns = had = 0
    for at in range(len(thrown)):
        turns += thrown[at, 0] == seat
    for at in range(len(thrown)):
        own, face = thrown[at, 0] == seat, thrown[at, 1]
        had += own
        for place in (face, 34 + _SUIT[face]):
            counts[_OWN, place] += own
            counts[_FIRST, place] += own and had <= _EARLY
            counts[_LAST, place] += own and had > turns - _RECENT
            counts[_SINCE, place] += had == turns
    fewest = min(counts[_OWN, 34], counts[_OWN, 35], counts[_OWN, 36])
    for face in range(34):
        its, suit = found[face, _SHOWN:], 34 + _SUIT[face]
        below, above = _beside(unseen, face, -1), _beside(unseen, face, 1)
        its[0], its[1], its[2] = unseen[face], unseen[face] == 0, unseen[face] >= 0.5
        its[3] = _beside(unseen, face, -2) * below + above * _beside(unseen, face, 2)
        its[4], its[5], its[6] = below * above, turns / 10, np.log(turns + 1)
        its[7], its[8] = counts[_OWN, face] > 0, counts[_LAST, face] > 0
        its[9], its[10], its[11], its[12] = counts[_SINCE, face] > 0, 0.0, 0.0, 0.0
        for way in range(-1, 2, 2):
            its[10] += _beside(counts[_OWN], face, 3 * way) > 0
            its[11] += _beside(counts[_FIRST], face, way)
            its[12] += _beside(counts[_LAST], face, way) + _beside(counts[_LAST], face, 2 * way)
        its[13], its[14] = 3 * counts[_OWN, suit] / (turns + 1), 3 * fewest / (turns + 1)
        its[15], its[16] = counts[_FIRST, suit] / 3, counts[_LAST, suit] / 2
        its[17] = counts[_FIRST, 37] / 3


@part
def _beside(numbers: Floats, face: int, step: int) -> float:
    """The number of the face so many steps away in its suit, if there is one."""
    return numbers[face + step] if face < HONOURS and 0 <= face % 9 + step < 9 else 0.0


@lru_cache(maxsize=256)
def _of_melds(
    rules: Rules, round: Wind, seat: Wind, melds: tuple[ShownMeld, ...], bonus: tuple[Tile, ...]
) -> Floats:
    melded = [meld.face for meld in melds]
    in_suit = np.bincount(melded, minlength=34) @ _SAME_SUIT
    suited = sum(face < HONOURS for face in melded)
    one_suit = len({face // 9 for face in melded if face < HONOURS}) <= 1
    chows = sum(meld.kind == "chow" for meld in melds)
    # What a pung of each honour would be worth to this player.
    honour = (_FACES >= DRAGONS) * 1.0
    for wind in (seat, round):
        honour[HONOURS + WINDS.index(wind)] += 1
    flowers, pungs = tally(of_bonus_tiles(bonus, seat, rules), rules), honour[melded].sum()
    short = rules.minimum - flowers.toward_minimum - pungs
    columns = (
        *(len(melds) == count for count in range(1, 5)),
        chows > 0,
        chows / 2,
        one_suit,
        suited / 2,
        one_suit * _SUITED * in_suit / 2,
        one_suit * _SUITED * (suited > 0) * (in_suit == 0),
        max(short, 0) / 2,
        short <= 0,
        (flowers.total + pungs) / 2,
        rules.plays("concealed_hand") and not melds,
        rules.plays("seven_pairs") and not melds,
        rules.plays("no_honours"),
        ~_SUITED,
        _SUITED & (_FROM_END == 0),
        _SUITED & (_FROM_END == 1),
        honour,
    )
    table = np.empty((34, _SHOWN))
    for at, column in enumerate(columns):
        table[:, at] = column
    return table
