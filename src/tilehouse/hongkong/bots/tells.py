"""What the table shows of whether an opponent would win on each face."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from tilehouse.hongkong.bots.arrays import Floats
from tilehouse.hongkong.engine import events
from tilehouse.hongkong.engine.state import ShownMeld
from tilehouse.hongkong.faces import DRAGONS, FACE, HONOURS, WINDS, Wind
from tilehouse.hongkong.rules import Rules
from tilehouse.hongkong.scoring.conditions import of_bonus_tiles
from tilehouse.hongkong.scoring.counting import tally
from tilehouse.hongkong.sight import Sight
from tilehouse.tiles import Tile

_FACES = np.arange(34)
_SUIT = np.minimum(_FACES // 9, 3)
_SUITED = _SUIT < 3
_FROM_END = np.minimum(_FACES % 9, 8 - _FACES % 9)
_SAME_SUIT = (_SUIT[:, None] == _SUIT).astype(float)
_EARLY, _RECENT = 6, 3


def _beside(*steps: int) -> Floats:
    """The matrix that brings to each face the numbers of its neighbours, so many steps away."""
    return np.asarray(sum(np.eye(34, k=-step) for step in steps) * _SAME_SUIT * _SUITED)


_NEIGHBOURS = np.stack([_beside(step) for step in (-2, -1, 1, 2)])
_NEXT, _NEAR, _SAME_WAIT = _beside(-1, 1), _beside(-2, -1, 1, 2), _beside(-3, 3)


def tells(sight: Sight, seats: Sequence[int]) -> Floats:
    """[opponent, face, tell]. The fitted weights depend on their order."""
    view = sight.view
    players = [view.players[seat] for seat in seats]
    shown = [_of_melds(sight.rules, view.round, it.wind, it.melds, it.bonus) for it in players]
    unseen = np.array(sight.unseen) / 4
    far_below, below, above, far_above = unseen @ _NEIGHBOURS
    in_chows = (far_below * below + above * far_above, below * above)
    left = np.array([unseen, unseen == 0, unseen >= 0.5, *in_chows]).T
    return np.concatenate([shown, [left] * len(seats), _of_discards(sight, seats)], axis=2)


def _of_discards(sight: Sight, seats: Sequence[int]) -> Floats:
    thrown = [it for it in sight.view.happenings if type(it) is events.Discarded]
    faces = [FACE[each.tile] for each in thrown]
    counts = np.zeros((4, len(seats), 34))
    for row, seat in enumerate(seats):
        turns = [at for at, each in enumerate(thrown) if each.seat == seat]
        its = [faces[at] for at in turns]
        lists = (its, its[:_EARLY], its[-_RECENT:], faces[turns[-1] if turns else 0 :])
        counts[:, row] = [np.bincount(each, minlength=34) for each in lists]
    own, early, recent, since = counts
    turns_had = own.sum(axis=1, keepdims=True)
    in_suit = counts[:3] @ _SAME_SUIT
    share = 3 * in_suit[0] / (turns_had + 1)
    columns = (
        turns_had / 10,
        np.log(turns_had + 1),
        own > 0,
        recent > 0,
        since > 0,
        (own > 0) @ _SAME_WAIT,
        early @ _NEXT,
        recent @ _NEAR,
        share,
        share[:, :HONOURS].min(axis=1, keepdims=True),
        in_suit[1] / 3,
        in_suit[2] / 2,
        in_suit[1, :, -1:] / 3,
    )
    table = np.empty((len(seats), 34, len(columns)))
    for at, column in enumerate(columns):
        table[..., at] = column
    return table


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
    return np.array(np.broadcast_arrays(*columns), float).T
